"""What any variant declares, and how that becomes its description."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import chain

from variants.about import About
from variants.cards import ACE, Card, Cards
from variants.dealing import ONE_DECK, Deal, Shuffler, face_down, face_up, pick_out, renumbered
from variants.language.messages import PileWord
from variants.layouts import Layouts
from variants.matching import Match
from variants.position import CELL, COLUMN, FOUNDATION, RESERVE, STOCK, WASTE, Position, kind_of
from variants.rules.description import Description, Goal, Lift, PileRule, Space
from variants.rules.referee import Referee
from variants.scoring import Scoring
from variants.stocks import Stock


class Declarations(Referee):
    slug: str
    about: About

    pack: Cards = ONE_DECK
    foundation_suits: Sequence[str | None] = ()  # one entry for each foundation
    cells = 0
    stock: Stock | None = None
    goal = Goal.COLUMNS_CLEARED
    scoring: Scoring | None = None
    pairs: Match | None = None
    pairs_must_touch = False

    set_aside: Cards = ()  # of the first deck. They come first in the dealing order
    columns_face_up: bool | None = None  # all the cards, or only the top ones. None: as laid out
    reserves_face_up: bool | None = None
    stock_face_up = False  # whether its cards can all be seen, in order

    covered_by: Mapping[str, Sequence[str]] = {}  # for piles that lie under other piles
    one_card_places = False  # whether each "column" is a place for a single card
    row_length = 0  # where those places lie in a grid
    column_word = "column"
    reserve_word = "reserve"  # or "braid"

    @abstractmethod
    def lay_out(self, pack: Cards) -> Deal:
        """Place a shuffled pack, which comes in dealing order."""

    @abstractmethod
    def layouts(self) -> Layouts:
        """Where the piles are drawn."""

    def pile_rules(self) -> dict[str, PileRule]:
        """For each kind of pile. A family of games adds to these."""
        top_card_leaves = PileRule(Lift.ONE_CARD)
        return {
            COLUMN: top_card_leaves,
            CELL: PileRule(Lift.ONE_CARD, space=Space.ANY_CARD, at_once=1, holds=1),
            RESERVE: top_card_leaves,
            FOUNDATION: PileRule(),
            STOCK: PileRule(),
            WASTE: top_card_leaves,
        }

    def shuffled(self, shuffler: Shuffler) -> Cards:
        """The pack in dealing order."""
        if not self.set_aside:
            return shuffler.dealing_order(self.pack)
        aside, _ = pick_out(pack := numbered(self.pack), self.set_aside)
        return aside + tuple(card for card in shuffler.dealing_order(pack) if card not in aside)

    def as_dealt(self, deal: Deal) -> Deal:
        """What `lay_out` returned, with all that the other declarations change in it."""
        columns = [_turned(cards, self.columns_face_up) for cards in deal.columns]
        reserves = [_turned(cards, self.reserves_face_up) for cards in deal.reserves]
        return replace(deal, columns=columns, reserves=reserves)

    def is_misdeal(self, dealt: Position) -> bool:
        """Whether a deal breaks the game's own rule for dealing. New deal skips it."""
        return False

    def deal(self, number: int) -> Position:
        shuffler = Shuffler.for_deal(number)
        position = self._position_of(numbered(self.shuffled(shuffler)))
        if self.stock and self.stock.shuffles:
            position = position.with_piles({}, shuffle=shuffler.state)
        if self.description.size < len(self.pack) or self._picks_cards_out_of_hiding:
            position = renumbered(position)
        return self.turn_up(position)

    @cached_property
    def _picks_cards_out_of_hiding(self) -> bool:
        """If so, the places in the pack of the cards left face down would say what they are not."""
        deals = (self._position_of(numbered(pack)) for pack in (self.pack, self.pack[::-1]))
        one, other = ({c.id for c in chain(*dealt.values()) if not c.face_up} for dealt in deals)
        return one != other

    def describe(self, position: Position) -> dict[str, str]:
        return position.describe()

    @cached_property
    def description(self) -> Description:
        dealt, by_kind = self._position_of(numbered(self.pack)), self.pile_rules()
        places = [pile for pile in dealt if kind_of(pile) == COLUMN]
        description = Description(
            size=sum(map(len, dealt.values())),
            piles={pile: self.pile_rule(by_kind[kind_of(pile)], pile, places) for pile in dealt},
            goal=self.goal,
            stock=self.stock,
            pairs=self.pairs,
            pairs_must_touch=self.pairs_must_touch,
            row_length=self.row_length,
            stock_face_up=self.stock_face_up,
            word=PileWord(self.column_word),
        )
        return self.amended(description)

    def amended(self, description: Description) -> Description:
        """With a family's rules that belong to no one pile."""
        return description

    @cached_property
    def piles(self) -> tuple[str, ...]:
        return tuple(self.description.piles)

    @cached_property
    def slots(self) -> tuple[str, ...]:
        """What is drawn: the piles, and a place to click for a redeal that has no stock."""
        return (*self.piles, STOCK) if self.stock and STOCK not in self.piles else self.piles

    @cached_property
    def columns(self) -> tuple[str, ...]:
        return self.description.by_kind[COLUMN]

    @cached_property
    def foundations(self) -> tuple[str, ...]:
        return self.description.by_kind[FOUNDATION]

    @cached_property
    def free_cells(self) -> tuple[str, ...]:
        return self.description.by_kind[CELL]

    @cached_property
    def is_open(self) -> bool:
        description = self.description
        return (
            description.builds_up_in_suit
            and self.decks == 1
            and not (self.stock or RESERVE in description.by_kind)
            and description.rule_of(FOUNDATION).lift is Lift.NOTHING
            and not (description.merci or description.chooses_base)
            and not self.hides_cards(self.deal(1))
        )

    @cached_property
    def has_base_rank(self) -> bool:
        """Whether the deal, or the player, decides the rank with which the foundations start."""
        return any(self.deal(number).base != ACE for number in (1, 2, 3))

    def hides_cards(self, position: Position) -> bool:
        """Whether any card is face down, or a shuffle is still to come."""
        shown = (card.face_up for cards in position.values() for card in cards)
        return self.will_shuffle(position) or not all(shown)

    def will_shuffle(self, position: Position) -> bool:
        return bool(self.stock and self.stock.shuffles and not self.stock.objection(position))

    @property
    def decks(self) -> int:
        return len(self.pack) // len(ONE_DECK)

    def _position_of(self, pack: Cards) -> Position:
        return self.as_dealt(self.lay_out(pack)).position(self.foundation_suits, self.cells)

    def pile_rule(self, rule: PileRule, pile: str, places: list[str]) -> PileRule:
        """The rule for one pile, from that for its kind."""
        rule = replace(rule, covered_by=tuple(self.covered_by.get(pile, ())))
        if kind_of(pile) == FOUNDATION:
            return replace(rule, suit=self.foundation_suits[int(pile[1:]) - 1])
        if not (self.row_length and pile in places):
            return rule
        spots = {place: divmod(n, self.row_length) for n, place in enumerate(places)}
        y, x = spots.pop(pile)
        touches = tuple(p for p, (row, at) in spots.items() if max(abs(row - y), abs(at - x)) == 1)
        left = places[places.index(pile) - 1] if x else ""
        return replace(rule, left_neighbour=left, touches=touches)


def _turned(cards: Cards, up: bool | None) -> Cards:
    return cards if up is None else face_up(cards) if up else face_down(cards)


def numbered(pack: Cards) -> Cards:
    """With the ids that tell twins apart."""
    return tuple(Card(card.rank, card.suit, n, card.face_up) for n, card in enumerate(pack))
