"""A position's cards and piles, with what is marked on each."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from django.utils.safestring import SafeString

from games.models import Game
from games.models.preferences import Preferences
from games.table.arrows import Arrow, arrow_for, pile_numbers
from games.table.buttons import Buttons, PileButtons, pile_buttons
from games.table.labels import SPOKEN_STATES, Fact, worded
from games.table.signs import Sign, fixed_signs, needs_of_foundations, sign_of_empty
from games.table.stylesheet import spreads
from variants.autoplay import needed_cards
from variants.base import Variant
from variants.description import Goal
from variants.gestures import Option, obvious_option, options_by_card, single_click
from variants.messages import Message, wording
from variants.moves import DEAL, Pair, Transfer, parse_move
from variants.position import COLUMN, STOCK, Position
from variants.rows import settled_cards
from variants.stocks import StockWords

# The divide between two rows stays put until a column needs more steps than this, since moving it
# restyles every card. Also in paint.js.
RESERVED_STEPS = 6


class StockState(NamedTuple):
    cards: str  # how many, or nothing for a redeal that has no pile
    allowance: Message | None
    action: Message | None  # None while it cannot be used

    @classmethod
    def of(cls, rules: Variant, position: Position) -> "StockState | None":
        if not (stock := rules.stock):
            return None
        return cls(
            str(len(position[STOCK])) if STOCK in position else "",
            stock.allowance(position),
            None if rules.objection(position, DEAL) else stock.action(position),
        )

    @property
    def tag(self) -> Message | None:
        """What never changes is not written across the cards."""
        is_fixed = self.allowance in (StockWords.NO_LIMIT(), StockWords.ONE_PASS())
        return None if is_fixed and self.cards not in ("", "0") else self.allowance


class Board:
    """It needs no saved game, so the table and the viewers both draw one."""

    def __init__(
        self,
        rules: Variant,
        position: Position,
        preferences: Preferences,
        *,
        status: str,
        moved: Sequence[int] = (),
        hint: str = "",
        mistake: str = "",
        selection: int | None = None,
        is_still: bool = False,
    ) -> None:
        self.rules, self.position, self.preferences = rules, position, preferences
        self.status, self.moved, self.hint = status, moved, hint
        self.mistake, self.words = mistake, wording()
        self.is_won = status == Game.Status.WON
        self.is_still = is_still or self.is_won  # so no card can be picked up
        self.options = {} if self.is_still else options_by_card(rules, position)
        self.hinted, self.hint_target = _hint_marks(rules, position, hint)
        self.covered = {pile for pile in rules.covered_by if rules.is_covered(position, pile)}
        self.selected: set[int] = set()
        self.selected_pile = ""
        self.destinations: set[str] = set()
        if selection is not None:
            self._hold(selection)
        self.stock = StockState.of(rules, position)
        self.needs = needs_of_foundations(rules, position)
        self._signs = self._signs_of_slots()
        self._piles = self._buttons_by_pile()

    @property
    def longest(self) -> tuple[tuple[str, int], ...]:
        """Where columns lie in two rows, the steps that each row's longest needs room for."""
        steps: dict[str, int] = {}
        for pile, row in spreads(self.rules).items():
            if row != "whole":
                steps[row] = max(steps.get(row, RESERVED_STEPS), len(self.position[pile]) - 1)
        return tuple(steps.items())

    @property
    def arrows(self) -> list[tuple[str, Arrow]]:
        moves = {"mistake": self.mistake, "hint": self.hint}
        return [
            (kind, arrow)
            for kind, move in moves.items()
            if move and (arrow := arrow_for(self.rules, self.position, parse_move(move)))
        ]

    @property
    def numbers(self) -> list[tuple[str, str]]:
        return list(pile_numbers(self.rules, self.position).items())

    def slots(self) -> SafeString:
        slots = Buttons({pile: buttons.slot for pile, buttons in self._piles.items()})
        slots.flag([pile for pile in self.destinations if not self.position[pile]], "legal")
        if self.rules.row_length:
            slots.flag([pile for pile, sign in self._signs.items() if sign.fact], "gap")
        if self.hint_target:
            slots.flag([self.hint_target], "hint-target")
        if self.selected_pile:
            slots.say([self.selected_pile], worded(self.words, Fact.SELECTED()))
        if stock := self.stock:
            slots.flag([STOCK], "deals")
            if STOCK not in self.position:
                slots.flag([STOCK], "gathers")
            for fact in filter(None, (stock.allowance, stock.action)):
                slots.say([STOCK], worded(self.words, fact))
        return slots.html(self.rules.slots)

    def cards(self) -> SafeString:
        """Always in the order of the deal: moving an element in the page would cancel its slide."""
        cards = Buttons[int]()
        for buttons in self._piles.values():
            cards.update(buttons.cards)
        taps = self._taps()
        for card, options in self.options.items():
            cards.make_movable(card, " ".join(map(_target, options)), taps.get(card, ""))
        for state, marked in self._states().items():
            cards.flag(marked, state)
            if marked and state in SPOKEN_STATES:
                cards.say(marked, worded(self.words, SPOKEN_STATES[state]))
        return cards.html(sorted(cards))

    def _signs_of_slots(self) -> dict[str, Sign]:
        rules, position = self.rules, self.position
        signs = {**fixed_signs(rules), **dict(self.needs)}
        for pile, cards in position.items():
            if not cards:
                signs[pile] = sign_of_empty(rules, position, pile)
        if self.stock:
            signs[STOCK] = Sign("again" if self.stock.action else "closed")
        return signs

    def _buttons_by_pile(self) -> dict[str, PileButtons]:
        words, rules, piles = self.words, self.rules, dict(self.position.items())
        return {
            pile: pile_buttons(words, rules, pile, piles.get(pile, ()), sign, pile in self.covered)
            for pile, sign in self._signs.items()
        }

    def _hold(self, card: int) -> None:
        self.selected_pile, count = self.position.locate(card)
        self.selected = {card.id for card in self.position[self.selected_pile][-count:]}
        self.destinations = {
            option.pile
            for option in self.options[card]
            if option.pile == option.landing or isinstance(option.move, Pair)
        }

    def _states(self) -> dict[str, Collection[int]]:
        needed = needed_cards(self.rules, self.position) if self.preferences.show_needed else []
        return {
            "selected": self.selected,
            "legal": [top.id for pile in self.destinations if (top := self.position.top(pile))],
            "moved": [] if self.is_won else self.moved,
            "hinted": self.hinted,
            "dimmed": self._out_of_play(),
            "settled": self._settled(),
            "needed": [card.id for card in needed],
        }

    def _out_of_play(self) -> set[int]:
        """Where cards lie singly, or a run must be in suit, it is hard to see which are free."""
        rules, column = self.rules, self.rules.description.rule_of(COLUMN)
        is_run_stricter = column.run and column.build and column.run.suits != column.build.suits
        if self.is_still or not (rules.one_card_places or is_run_stricter):
            return set()
        piles = (*rules.columns, *rules.foundations) if rules.one_card_places else rules.columns
        shown = {card.id for pile in piles for card in self.position[pile] if card.face_up}
        return shown - self.options.keys()

    def _settled(self) -> list[int]:
        if self.rules.goal is not Goal.ROWS_IN_ORDER:
            return []
        return [card.id for card in settled_cards(self.position, self.rules.row_length)]

    def _taps(self) -> dict[int, str]:
        """Where one click sends a card, or "-" for nowhere. A click only picks the others up."""
        rules, position, taps = self.rules, self.position, {}
        if self.preferences.one_tap:
            for card, options in self.options.items():
                if option := obvious_option(rules, position, options):
                    taps[card] = option.pile
        if rules.description.plays_at_a_click:
            for pile, cards in position.items():
                if cards and (move := single_click(rules, position, pile)):
                    options = self.options.get(cards[-1].id, [])
                    taps[cards[-1].id] = next((o.pile for o in options if o.move == move), "-")
        return taps


def _hint_marks(rules: Variant, position: Position, notation: str) -> tuple[set[int], str]:
    """The cards that a suggested move takes, and the pile that it needs."""
    move = parse_move(notation) if notation else None
    if isinstance(move, Transfer):
        return {c.id for c in position[move.source][-move.count :]}, rules.landing(position, move)
    if isinstance(move, Pair):
        return {position[pile][-1].id for pile in (move.first, move.second)}, ""
    return set(), STOCK if move else ""


def _target(option: Option) -> str:
    """t3: onto t3. f1:f4: aimed at f1, it lands on f4. t9+f1: with the card on t9, to f1."""
    if isinstance(option.move, Pair):
        return f"{option.pile}+{option.landing}"
    return option.pile if option.pile == option.landing else f"{option.pile}:{option.landing}"
