"""The markup of cards and piles.

Written here, because a template for a hundred buttons would nearly double the cost of a click.
Only a label holds words, and it comes escaped.
"""

from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import NamedTuple

from games.lookup import is_made
from games.table import labels
from games.table.divides import face_down_beneath
from games.table.labels import Fact, worded
from games.table.placeholders import Placeholder
from games.table.stylesheet import spreads
from variants.cards import Cards
from variants.language.messages import Wording
from variants.position import STOCK
from variants.rules.description import Lift
from variants.rules.variant import Variant

# In a squared pile, cards are counted from the top only this far, since each attribute that changes
# costs a restyle. Also in paint.js.
DEEPEST_SEEN = 3


class Button(NamedTuple):
    """As far as its own pile decides it."""

    attributes: str
    label: str
    text: str = ""

    def html(self, marks: str, said: list[str] | None) -> str:
        """With the attributes and facts that the rest of the table decides."""
        label = ", ".join([self.label, *said]) if said else self.label
        return f'<button {self.attributes}{marks} aria-label="{label}">{self.text}</button>'


class PileButtons(NamedTuple):
    slot: Button
    cards: Mapping[int, Button]


def pile_buttons_in(variant: Variant) -> Callable[..., PileButtons]:
    """Keeping them saves 10% of a click, as a move changes only two piles.

    Made games have a small cache of their own, since each entry keeps its whole game in memory.
    """
    return _kept_for_made if is_made(variant) else _kept


def _pile_buttons(
    words: Wording,
    variant: Variant,
    pile: str,
    cards: Cards,
    placeholder: Placeholder,
    is_covered: bool,
) -> PileButtons:
    spread, last = spreads(variant).get(pile, ""), len(cards) - 1
    down = data("down", spread and face_down_beneath(cards))
    plays = pile == STOCK and variant.description.rule_of(STOCK).lift is not Lift.NOTHING
    covered = [Fact.COVERED()] if is_covered else []
    facts = [*labels.pile_facts(variant, pile, cards), placeholder.fact, *covered]
    slot = Button(
        f'id="slot-{pile}" class="slot" name="input" value="click {pile}"'
        f' data-slot="{pile}" data-last="{max(last, 0)}"{data("spread", spread)}{down}'
        f"{data('mark', placeholder.mark)}{data('empty', not cards)}{data('covered', is_covered)}"
        f"{data('plays', plays)}",
        ", ".join(worded(words, fact) for fact in facts if fact),
        "" if cards else placeholder.index_text,
    )
    buttons = {}
    for depth, label in enumerate(labels.card_labels(words, variant, pile, cards, is_covered)):
        card = cards[depth]
        deals = pile == STOCK and not (plays and depth == last)
        which = "" if deals else f" {card.id}"
        above = last - depth if spread else min(last - depth, DEEPEST_SEEN)
        buttons[card.id] = Button(
            f'id="card-{card.id}" class="card" name="input" value="click {pile}{which}"'
            f' data-pile="{pile}" data-depth="{depth}" data-above="{above}"{down}'
            f"{data('card', card.face_up and str(card))}",
            label,
        )
    return PileButtons(slot, buttons)


_kept, _kept_for_made = lru_cache(8192)(_pile_buttons), lru_cache(1024)(_pile_buttons)


def data(name: str, value: str | int) -> str:
    """An attribute: bare for True, and left out for anything false."""
    if value is True:
        return f" data-{name}"
    return f' data-{name}="{value}"' if value else ""
