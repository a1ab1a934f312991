"""Playing cards, and what players call them."""

from typing import NamedTuple

ACE, JACK, QUEEN, KING = 1, 11, 12, 13
RANKS = range(ACE, KING + 1)
RANK_CODES = "A23456789TJQK"
SUITS = "CDHS"
SUIT_NAMES = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}
RED_SUITS = frozenset("DH")

_RANK_NAMES = {ACE: "Ace", JACK: "Jack", QUEEN: "Queen", KING: "King"}


class Card(NamedTuple):
    rank: int
    suit: str
    # Its place in the dealing order: that tells twins apart, and says nothing about the face.
    id: int = 0
    face_up: bool = True

    @classmethod
    def parse(cls, text: str, id: int = 0) -> "Card":
        """Read "TD", or "td" for the same card face down."""
        code = text.upper()
        if len(code) != 2 or code[0] not in RANK_CODES or code[1] not in SUITS:
            raise ValueError(f"{text!r} is not a card")
        return cls(RANK_CODES.index(code[0]) + 1, code[1], id, face_up=text == code)

    def __str__(self) -> str:
        code = RANK_CODES[self.rank - 1] + self.suit
        return code if self.face_up else code.lower()

    @property
    def name(self) -> str:
        return f"{rank_name(self.rank)} of {SUIT_NAMES[self.suit]}"

    @property
    def is_red(self) -> bool:
        return self.suit in RED_SUITS

    def turned(self, *, up: bool) -> "Card":
        return Card(self.rank, self.suit, self.id, up)


Cards = tuple[Card, ...]


def rank_name(rank: int) -> str:
    return _RANK_NAMES.get(rank) or str(rank)


def a_rank(rank: int) -> str:
    """The rank with its article: "a 7", "an 8"."""
    return f"{'an' if rank in (ACE, 8) else 'a'} {rank_name(rank)}"
