"""The markup of cards and piles.

Written here, not in templates, because a click draws over a hundred buttons and a template takes
fifty times as long for each. It holds only the rules' own words, never a player's.

Asking Django for the language costs more than finding a pile in a cache, so the board asks once
and passes it in as part of each key.
"""

from collections.abc import Mapping
from functools import cache, lru_cache
from typing import NamedTuple

from games.table import labels
from games.table.signs import Sign
from games.table.stylesheet import spreads
from variants.base import Variant
from variants.cards import Card, Cards
from variants.messages import Message
from variants.position import STOCK
from variants.translation import cache_by_language

# In a squared pile, cards are counted from the top only this far, since each attribute that changes
# costs a restyle. Also in paint.js.
DEEPEST_SEEN = 3

UNMOVABLE = ' tabindex="-1"'


class Marks(NamedTuple):
    """A card's states, as attributes and as the end of its label."""

    flags: str = ""
    spoken: str = ""


UNMARKED = Marks()


class CardButton(NamedTuple):
    """As far as the card's own pile decides it."""

    opening: str
    label: str

    def html(self, handling: str = UNMOVABLE, marks: Marks = UNMARKED) -> str:
        flags, spoken = marks
        return f'{self.opening}{handling}{flags} aria-label="{self.label}{spoken}"></button>'


class PileButtons(NamedTuple):
    cards: Mapping[int, CardButton]  # by id
    at_rest: Mapping[int, str]  # each one's HTML while it is unmarked and cannot be picked up


# A move changes two piles, so the rest are nearly always here.
@lru_cache(maxsize=8192)
def pile_buttons(
    language: str, rules: Variant, pile: str, cards: Cards, is_covered: bool
) -> PileButtons:
    most_above = len(cards) if pile in spreads(rules) else DEEPEST_SEEN
    face_down = _face_down(rules, pile, cards)
    places = labels.places(rules, pile, len(cards), is_covered=is_covered)
    buttons = {}
    for depth, card in enumerate(cards):
        which = f" {card.id}" if card.face_up or pile != STOCK else ""
        face, name = _face(card)
        above = min(len(cards) - 1 - depth, most_above)
        buttons[card.id] = CardButton(
            f'<button id="card-{card.id}" class="card" name="input" value="click {pile}{which}"'
            f' data-pile="{pile}" data-depth="{depth}" data-above="{above}"{face_down}{face}',
            labels.SEPARATOR.join((name, places[depth])),
        )
    return PileButtons(buttons, {id: button.html() for id, button in buttons.items()})


def handling(targets: str, tap: str) -> str:
    """For a card that can be picked up."""
    return f' data-targets="{targets}"{_optional("tap", tap)}'


@cache
def marks(language: str, states: tuple[str, ...]) -> Marks:
    return Marks(_flags(states), "".join(labels.SEPARATOR + fact for fact in labels.spoken(states)))


@lru_cache(maxsize=8192)
def slot_html(
    language: str,
    rules: Variant,
    pile: str,
    cards: Cards,
    sign: Sign,
    states: tuple[str, ...],
    facts: tuple[Message, ...],
) -> str:
    if "covered" in states:
        facts = (labels.Fact.COVERED(), *facts)
    if sign.fact:
        facts = (sign.fact, *facts)
    label = labels.pile_label(rules, pile, cards, facts)
    return (
        f'<button id="slot-{pile}" class="slot" name="input" value="click {pile}"'
        f' data-slot="{pile}" data-last="{max(len(cards) - 1, 0)}"'
        f"{_optional('spread', spreads(rules).get(pile, ''))}{_face_down(rules, pile, cards)}"
        f'{_optional("mark", sign.mark)}{_flags(states)} aria-label="{label}">'
        f"{'' if cards else sign.index_text}</button>"
    )


@cache_by_language()
def _face(card: Card) -> tuple[str, str]:
    return (f' data-card="{card}"' if card.face_up else ""), labels.card_name(card)


def _face_down(rules: Variant, pile: str, cards: Cards) -> str:
    return _optional("down", pile in spreads(rules) and sum(not card.face_up for card in cards))


def _optional(name: str, value: str | int) -> str:
    return f' data-{name}="{value}"' if value else ""


def _flags(states: tuple[str, ...]) -> str:
    return " data-" + " data-".join(states) if states else ""
