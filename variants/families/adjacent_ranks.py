"""One click plays a card onto the waste, if it is one rank above or below."""

from abc import abstractmethod
from functools import cached_property

from variants.about import About, Family, Skill
from variants.base import Variant
from variants.cards import KING, RANKS, Cards, a_rank
from variants.dealing import Deal, face_down, in_rounds, one_each
from variants.layouts import Fan, Layouts, beside_stock, heaps, over_stock, row
from variants.moves import Move, Transfer
from variants.position import WASTE, Position
from variants.stocks import Draw


class WasteBuilder(Variant):
    stock = Draw()

    @abstractmethod
    def followers(self, rank: int) -> list[int]:
        """The ranks that may be played on a rank."""

    @cached_property
    def targets(self) -> tuple[str, ...]:
        return (WASTE,)

    def lift_objection(self, pile: str, cards: Cards) -> str | None:
        if pile == WASTE:
            return "Nothing leaves the waste"
        if len(cards) > 1:
            return f"The {cards[0].name} is covered. Only the top card can be played"
        return None

    def landing_objection(self, position: Position, cards: Cards, target: str) -> str | None:
        top = position[WASTE][-1]
        followers = self.followers(top.rank)
        if cards[0].rank in followers:
            return None
        if not followers:
            return f"Nothing can be played on {a_rank(top.rank)}"
        return f"The {top.name} takes {' or '.join(map(a_rank, followers))}"

    def single_click(self, position: Position, pile: str) -> Move | None:
        return Transfer(pile, WASTE)


class Golf(WasteBuilder):
    slug = "golf"
    about = About(
        "Golf",
        Family.QUICK,
        "Run up and down the ranks to clear seven columns. A King stops you dead.",
        minutes=3,
        skill=Skill.BALANCED,
    )

    def lay_out(self, pack: Cards) -> Deal:
        return Deal(columns=in_rounds(pack[:35], columns=7), waste=pack[35:36], stock=pack[36:])

    def followers(self, rank: int) -> list[int]:
        return [] if rank == KING else [other for other in (rank - 1, rank + 1) if other in RANKS]

    def layouts(self) -> Layouts:
        columns = row(self.columns, 0, 0, Fan.DOWN)
        return Layouts(
            tall=over_stock(columns, self.piles, spread=2.2),
            wide=over_stock(columns, self.piles, spread=1.1),
            low=beside_stock(columns, self.piles, spread=1.3),
        )


class TriPeaks(WasteBuilder):
    slug = "tripeaks"
    about = About(
        "TriPeaks",
        Family.QUICK,
        "Clear three peaks in long runs up and down, round the corner from King to Ace.",
        minutes=3,
        skill=Skill.LITTLE,
    )
    column_word = "place"
    one_card_places = True
    covered_by = {
        f"t{place}": (f"t{left}", f"t{left + 1}")
        for place, left in enumerate([4, 6, 8, 10, 11, 13, 14, 16, 17, *range(19, 28)], 1)
    }

    def lay_out(self, pack: Cards) -> Deal:
        return Deal(columns=one_each(face_down(pack[:28])), waste=pack[28:29], stock=pack[29:])

    def followers(self, rank: int) -> list[int]:
        return [(rank - 2) % KING + 1, rank % KING + 1]

    def layouts(self) -> Layouts:
        base = self.columns[-10:]
        wide = over_stock(heaps(self.covered_by, base, rise=0.5), self.piles)
        return Layouts(over_stock(heaps(self.covered_by, base, rise=0.8), self.piles), wide, wide)
