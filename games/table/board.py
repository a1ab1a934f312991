"""Everything that the table's templates show of one game."""

import secrets
from collections.abc import Iterator
from functools import cached_property, lru_cache
from typing import NamedTuple

from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.safestring import SafeString, mark_safe

from games import catalogue
from games.batches import Outcome
from games.coach.advice import Advice
from games.models import Game
from games.preferences import Preferences
from games.record.standing import Standing, standing_of
from games.table import labels
from games.table.stylesheet import spreads
from variants import seeds
from variants.base import Variant
from variants.gestures import Option, obvious_option, options_by_card
from variants.moves import Pair, Transfer, parse_move
from variants.position import STOCK, Position
from variants.solver import is_open

# Both are also in paint.js. They keep attributes steady, since each change costs a restyle.
DEEPEST_SEEN = 3  # in a squared pile, cards are counted from the top only this far
RESERVED_STEPS = 6  # the divide between two rows stays put until a column needs more


class CardButton(NamedTuple):
    id: int
    pile: str
    depth: int
    above: int
    down: int
    code: str  # empty when face down
    label: str
    targets: str | None  # None when the card cannot be picked up
    tap: str
    states: tuple[str, ...]


class SlotButton(NamedTuple):
    pile: str
    spread: str
    last: int
    down: int
    label: str
    mark: str
    states: tuple[str, ...]


# Most buttons are the same from one click to the next, and templates are most of a click's cost.
@lru_cache(maxsize=20_000)
def _card_html(card: CardButton) -> str:
    return " ".join(render_to_string("table/card.html", {"card": card}).split())


@lru_cache(maxsize=5_000)
def _slot_html(slot: SlotButton) -> str:
    return " ".join(render_to_string("table/slot.html", {"slot": slot}).split())


class Board:
    def __init__(self, outcome: Outcome, preferences: Preferences) -> None:
        self.outcome = outcome
        self.game = game = outcome.game
        self.rules = game.rules
        self.position = game.current
        self.preferences = preferences
        self.batch_id = secrets.token_hex(8)  # for a browser without JavaScript
        self._spreads = spreads(self.rules)
        self.advice = Advice(**game.advice)
        self.hinted, self.hint_target = _hint_marks(self.rules, self.position, self.advice.move)
        self.is_won = game.status == Game.Status.WON
        self.options = {} if self.is_won else options_by_card(self.rules, self.position)

    @property
    def url(self) -> str:
        return self.game.get_absolute_url() if self.game.is_stored else self.deal_url

    @property
    def deal_url(self) -> str:
        return reverse("deal", args=[self.game.variant, self.game.deal])

    @property
    def is_open(self) -> bool:
        return is_open(self.rules)

    @property
    def standing(self) -> Standing | None:
        return standing_of(self.game)

    @property
    def advice_url(self) -> str:
        return reverse("advice", args=[self.game.pk])

    @property
    def seed(self) -> seeds.Seed | None:
        return seeds.winnable_deals(self.game.variant).get(self.game.deal)

    @property
    def siblings(self) -> list[Variant]:
        return catalogue.siblings(self.rules)

    @cached_property
    def move_count(self) -> int:
        return len(self.game.moves)

    @property
    def elapsed_ms(self) -> int:
        return round(self.game.elapsed.total_seconds() * 1000)

    @property
    def can_redo(self) -> bool:
        return self.game.cursor < len(self.game.steps)

    @property
    def can_finish(self) -> bool:
        return bool(self.rules.finishing_moves(self.position))

    @property
    def longest(self) -> dict[str, int]:
        """Where columns lie in two rows, the steps that each row's longest needs room for."""
        steps: dict[str, int] = {}
        for pile, row in self._spreads.items():
            if row != "whole":
                steps[row] = max(steps.get(row, RESERVED_STEPS), len(self.position[pile]) - 1)
        return steps

    @property
    def stock(self) -> tuple[int, str] | None:
        """The cards in the stock, and how many more times it can be used."""
        stock = self.rules.stock
        return (len(self.position[STOCK]), stock.allowance(self.position)) if stock else None

    def slots(self) -> SafeString:
        return mark_safe("\n".join(_slot_html(self._slot(pile)) for pile in self.position))

    def cards(self) -> SafeString:
        """In the order of the deal, always: a card that keeps its place in the page can slide."""
        return mark_safe("\n".join(map(_card_html, sorted(self._card_buttons()))))

    @cached_property
    def _selected(self) -> set[int]:
        if self.game.selection is None:
            return set()
        pile, count = self.position.locate(self.game.selection)
        return {card.id for card in self.position[pile][-count:]}

    @cached_property
    def _destinations(self) -> set[str]:
        options = [] if self.game.selection is None else self.options[self.game.selection]
        return {o.pile for o in options if o.pile == o.landing or isinstance(o.move, Pair)}

    def _slot(self, pile: str) -> SlotButton:
        cards = self.position[pile]
        is_selected = bool(cards) and cards[-1].id in self._selected
        states = {
            "empty": not cards,
            "legal": not cards and pile in self._destinations,
            "hint-target": pile == self.hint_target,
            "deals": pile == STOCK,
            "covered": self.rules.is_covered(self.position, pile),
        }
        return SlotButton(
            pile,
            self._spreads.get(pile, ""),
            max(len(cards) - 1, 0),
            self._face_down(pile),
            labels.pile_label(self.rules, self.position, pile, is_selected=is_selected),
            labels.slot_mark(self.rules, self.position, pile),
            tuple(state for state, holds in states.items() if holds),
        )

    def _card_buttons(self) -> Iterator[CardButton]:
        needed = self.rules.needed_cards(self.position) if self.preferences.show_needed else []
        marked = {
            "selected": self._selected,
            "legal": {top.id for pile in self._destinations if (top := self.position.top(pile))},
            "moved": set() if self.is_won else set(self.game.moved),
            "hinted": self.hinted,
            "dimmed": self._out_of_play(),
            "needed": {card.id for card in needed},
        }
        for pile, cards in self.position.items():
            places = labels.places(self.rules, self.position, pile)
            down = self._face_down(pile)
            most_above = len(cards) if pile in self._spreads else DEEPEST_SEEN
            for depth, card in enumerate(cards):
                states = tuple(state for state, ids in marked.items() if card.id in ids)
                options = self.options.get(card.id)
                yield CardButton(
                    card.id,
                    pile,
                    depth,
                    min(len(cards) - 1 - depth, most_above),
                    down,
                    str(card) if card.face_up else "",
                    labels.card_label(card, places[depth], states),
                    None if options is None else " ".join(map(_target, options)),
                    "" if options is None else self._tap(pile, options),
                    states,
                )

    def _out_of_play(self) -> set[int]:
        """Where cards lie singly, nothing else shows which of the face-up ones are free."""
        if self.is_won or not self.rules.one_card_places:
            return set()
        piles = (*self.rules.columns, *self.rules.foundations)
        return {c.id for pile in piles for c in self.position[pile] if c.id not in self.options}

    def _face_down(self, pile: str) -> int:
        return sum(not card.face_up for card in self.position[pile]) * (pile in self._spreads)

    def _tap(self, pile: str, options: list[Option]) -> str:
        """Where one click sends the card: "-" for nowhere, and "" if a click only picks it up."""
        if move := self.rules.single_click(self.position, pile):
            return next((option.pile for option in options if option.move == move), "-")
        option = obvious_option(self.position, options) if self.preferences.one_tap else None
        return option.pile if option else ""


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
