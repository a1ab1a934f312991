"""The markup of cards and piles.

Written here, not in templates, because a click draws over a hundred buttons and a template takes
fifty times as long for each. It holds only the rules' own words, never a player's.
"""

from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from typing import Generic, NamedTuple, TypeVar

from django.utils.safestring import SafeString

from games.table import labels
from games.table.labels import SEPARATOR, Fact, worded
from games.table.signs import Sign
from games.table.stylesheet import spreads
from variants.base import Variant
from variants.cards import Card, Cards
from variants.messages import Message, Wording
from variants.position import STOCK

# In a squared pile, cards are counted from the top only this far, since each attribute that changes
# costs a restyle. Also in paint.js.
DEEPEST_SEEN = 3

UNMOVABLE = ' tabindex="-1"'

Button = tuple[str, str, str]  # the opening of its tag, its label and its text
Key = TypeVar("Key", int, str)  # a card's id, or a pile's name


class PileButtons(NamedTuple):
    """As far as the pile alone decides them."""

    slot: Button
    cards: Mapping[int, Button]


class Marking(Generic[Key]):
    """Adds to buttons what the rest of the table decides: attributes, and the ends of labels."""

    def __init__(self, words: Wording, attributes: dict[Key, str]) -> None:
        """The buttons are written in the order of `attributes`."""
        self._words = words
        self._attributes: dict[Key, str] = attributes
        self._spoken: dict[Key, str] = dict.fromkeys(attributes, "")

    def flag(self, keys: Iterable[Key], state: str) -> None:
        for key in keys:
            self._attributes[key] += f" data-{state}"

    def say(self, keys: Iterable[Key], fact: Message) -> None:
        for key in keys:
            self._spoken[key] += SEPARATOR + worded(self._words, fact)

    def html(self, buttons: Mapping[Key, Button]) -> SafeString:
        in_order = map(buttons.__getitem__, self._attributes)
        marked = zip(in_order, self._attributes.values(), self._spoken.values(), strict=True)
        lines = [
            f'{opening}{attributes} aria-label="{label}{spoken}">{text}</button>'
            for (opening, label, text), attributes, spoken in marked
        ]
        return SafeString("\n".join(lines))


# A move changes two piles, so the rest are nearly always here.
@lru_cache(maxsize=8192)
def pile_buttons(
    words: Wording, rules: Variant, pile: str, cards: Cards, sign: Sign, is_covered: bool
) -> PileButtons:
    spread, last = spreads(rules).get(pile, ""), len(cards) - 1
    face_down = len([card for card in cards if not card.face_up])
    down = _optional("down", spread and face_down)

    opening = (
        f'<button id="slot-{pile}" class="slot" name="input" value="click {pile}"'
        f' data-slot="{pile}" data-last="{max(last, 0)}"{_optional("spread", spread)}{down}'
        f"{_optional('mark', sign.mark)}{'' if cards else ' data-empty'}"
    )
    label = labels.pile_label(words, rules, pile, cards, face_down)
    if sign.fact:
        label += SEPARATOR + worded(words, sign.fact)
    if is_covered:
        opening += " data-covered"
        label += SEPARATOR + worded(words, Fact.COVERED())
    slot = opening, label, "" if cards else sign.index_text

    places, buttons = labels.places(words, rules, pile, len(cards), is_covered), {}
    for depth, card in enumerate(cards):
        which = f" {card.id}" if card.face_up or pile != STOCK else ""
        face, name = _face(words, card)
        above = last - depth if spread else min(last - depth, DEEPEST_SEEN)
        opening = (
            f'<button id="card-{card.id}" class="card" name="input" value="click {pile}{which}"'
            f' data-pile="{pile}" data-depth="{depth}" data-above="{above}"{down}{face}'
        )
        buttons[card.id] = opening, f"{name}{SEPARATOR}{places[depth]}", ""
    return PileButtons(slot, buttons)


def handling(targets: str, tap: str) -> str:
    """For a card that can be picked up."""
    return f' data-targets="{targets}"{_optional("tap", tap)}'


@cache
def _face(words: Wording, card: Card) -> tuple[str, str]:
    if not card.face_up:
        return "", worded(words, Fact.FACE_DOWN_CARD())
    return f' data-card="{card}"', labels.card_name(words, card[:2])


def _optional(name: str, value: str | int) -> str:
    return f' data-{name}="{value}"' if value else ""
