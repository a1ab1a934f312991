"""The markup of cards and piles.

Written here, not in templates, because a click draws over a hundred buttons and a template takes
fifty times as long for each. It holds only the rules' own words, never a player's.
"""

from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from typing import NamedTuple, TypeVar

from django.utils.safestring import SafeString

from games.table import labels
from games.table.labels import SEPARATOR, Fact, worded
from games.table.placeholders import Placeholder
from games.table.stylesheet import spreads
from variants.cards import Card, Cards
from variants.language.messages import Wording
from variants.position import STOCK
from variants.rules.variant import Variant

# In a squared pile, cards are counted from the top only this far, since each attribute that changes
# costs a restyle. Also in paint.js.
DEEPEST_SEEN = 3

_UNMOVABLE = ' tabindex="-1"'

Key = TypeVar("Key", int, str)  # a card's id, or a pile's name


class PileButtons(NamedTuple):
    """As far as the pile alone decides them."""

    slot: str
    cards: Mapping[int, str]


class Buttons(dict[Key, str]):
    """A table's cards or slots, for marking with what the rest of the table decides."""

    def make_movable(self, key: Key, targets: str, tap: str) -> None:
        handling = f' data-targets="{targets}"' + (tap and f' data-tap="{tap}"')
        self[key] = self[key].replace(_UNMOVABLE, handling)

    def flag(self, keys: Iterable[Key], state: str) -> None:
        for key in self.keys() & keys:
            self[key] = self[key].replace(" aria-label=", f" data-{state} aria-label=")

    def say(self, keys: Iterable[Key], fact: str) -> None:
        """At the end of the label, which is the last attribute."""
        for key in keys:
            self[key] = self[key].replace('">', f'{SEPARATOR}{fact}">')

    def html(self, order: Iterable[Key]) -> SafeString:
        return SafeString("\n".join(map(self.__getitem__, order)))


# A move changes two piles, so the rest are nearly always here.
@lru_cache(maxsize=8192)
def pile_buttons(
    words: Wording,
    variant: Variant,
    pile: str,
    cards: Cards,
    placeholder: Placeholder,
    is_covered: bool,
) -> PileButtons:
    spread, last = spreads(variant).get(pile, ""), len(cards) - 1
    face_down = len([card for card in cards if not card.face_up])
    down = _optional("down", spread and face_down)

    label, covered = labels.pile_label(words, variant, pile, cards, face_down), ""
    if placeholder.fact:
        label += SEPARATOR + worded(words, placeholder.fact)
    if is_covered:
        label += SEPARATOR + worded(words, Fact.COVERED())
        covered = " data-covered"
    slot = (
        f'<button id="slot-{pile}" class="slot" name="input" value="click {pile}"'
        f' data-slot="{pile}" data-last="{max(last, 0)}"{_optional("spread", spread)}{down}'
        f"{_optional('mark', placeholder.mark)}{'' if cards else ' data-empty'}{covered}"
        f' aria-label="{label}">{"" if cards else placeholder.index_text}</button>'
    )

    places, buttons = labels.places(words, variant, pile, len(cards), is_covered), {}
    for depth, card in enumerate(cards):
        which = f" {card.id}" if card.face_up or pile != STOCK else ""
        face, name = _face(words, card)
        above = last - depth if spread else min(last - depth, DEEPEST_SEEN)
        buttons[card.id] = (
            f'<button id="card-{card.id}" class="card" name="input" value="click {pile}{which}"'
            f' data-pile="{pile}" data-depth="{depth}" data-above="{above}"{down}{face}'
            f'{_UNMOVABLE} aria-label="{name}{SEPARATOR}{places[depth]}"></button>'
        )
    return PileButtons(slot, buttons)


@cache
def _face(words: Wording, card: Card) -> tuple[str, str]:
    if not card.face_up:
        return "", worded(words, Fact.FACE_DOWN_CARD())
    return f' data-card="{card}"', labels.card_name(words, card[:2])


def _optional(name: str, value: str | int) -> str:
    return f' data-{name}="{value}"' if value else ""
