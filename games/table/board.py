"""A position's cards and piles, with what is marked on each."""

from collections.abc import Collection, Sequence
from html import escape

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from games.models import Game
from games.models.preferences import Preferences
from games.table.arrows import Arrow, arrow_for, arrows_html, pile_numbers
from games.table.buttons import PileButtons, data, pile_buttons_in
from games.table.card_lists import CardList, open_stock
from games.table.divides import divides, pairs
from games.table.labels import SPOKEN_STATES, Fact, spelled_out, worded
from games.table.placeholders import Placeholder, fixed_placeholders, placeholder_for
from games.table.stock import StockState
from games.table.tags import tags
from variants.assists.autoplay import needed_cards
from variants.assists.gestures import (
    Option,
    merci_for,
    obvious_option,
    options_by_card,
    single_click,
    sole_option,
)
from variants.assists.purposes import code_of, purpose_of
from variants.language.messages import wording
from variants.moves import Merci, Pair, Transfer, parse_move
from variants.position import COLUMN, FOUNDATION, STOCK, Position, settled_cards
from variants.rules.conditions import against_merci
from variants.rules.description import Goal
from variants.rules.variant import Variant

LONGEST_SHORT_ROW = 10  # places


class Board:
    """It needs no saved game, so the table and the viewers both draw one."""

    def __init__(
        self,
        variant: Variant,
        position: Position,
        preferences: Preferences,
        *,
        status: str,
        moved: Sequence[int] = (),
        hint: str = "",
        hint_reason: str = "",  # a code, or else it is worked out from the move alone
        mistake: str = "",
        selection: int | None = None,
        is_still: bool = False,
    ) -> None:
        self.variant, self.position, self.preferences = variant, position, preferences
        self.status, self.moved, self.hint = status, moved, hint
        self.hint_reason = hint and (
            hint_reason or code_of(purpose_of(variant, position, [parse_move(hint)]))
        )
        self.mistake, self.words = mistake, wording()
        self.is_won = status == Game.Status.WON
        self.is_still = is_still or self.is_won  # so no card can be picked up
        self.options = {} if self.is_still else options_by_card(variant, position)
        self.buried = {  # those that only a merci can move
            card for card, ways in self.options.items() if ways and isinstance(ways[0].move, Merci)
        }
        self.merci_input = ""  # which draws out the card in hand
        self.hinted, self.hint_target = _hint_marks(variant, position, hint)
        self.covered = {pile for pile in variant.covered_by if variant.is_covered(position, pile)}
        self.selected: set[int] = set()
        self.selected_pile = ""
        self.destinations: set[str] = set()
        if selection is not None:
            self._hold(selection)
        self.stock = StockState.of(variant, position)
        self.tags = tags(variant, position)
        self._placeholders = self._placeholders_of_slots()
        self._piles = self._buttons_by_pile()
        self._pairs, self._divides = pairs(variant), divides(variant, position)

    @property
    def attributes(self) -> SafeString:
        fullest = max(self._divides.values(), key=sum, default=None)  # it limits the cards' size
        marks = (
            data("status", self.status),
            data("long-rows", self.variant.row_length > LONGEST_SHORT_ROW),
            fullest.attributes if fullest else "",
            data("hint", escape(self.hint)),
            data("hint-reason", escape(self.hint_reason)),
            f' aria-label="{escape(_("Card table"))}"',
        )
        return SafeString("".join(marks))

    @property
    def known(self) -> list[CardList]:
        return open_stock(self.variant, self.position)

    @property
    def has_merci(self) -> bool:
        description = self.variant.description
        return description.merci and not (
            self.is_still or against_merci(description, self.position)
        )

    @property
    def arrows(self) -> list[tuple[str, Arrow]]:
        moves = {"mistake": self.mistake, "hint": self.hint}
        return [
            (kind, arrow)
            for kind, move in moves.items()
            if move and (arrow := arrow_for(self.variant, self.position, parse_move(move)))
        ]

    @property
    def numbers(self) -> list[tuple[str, str]]:
        return list(pile_numbers(self.variant, self.position).items())

    def contents(self) -> SafeString:
        stock = self.stock.html(self.words) if self.stock else ""
        arrows = arrows_html(self.arrows) if self.hint else ""
        return SafeString("\n".join([self.slots(), self.cards(), stock, arrows]))

    def slots(self) -> str:
        notes = (tag.html(self.words, pile) for pile, tag in self.tags.items())
        return "\n".join([*map(self._slot, self.variant.slots), *notes])

    def cards(self) -> str:
        """Always in the order of the deal: moving an element in the page would cancel its slide."""
        cards = {n: card for pile in self._piles.values() for n, card in pile.cards.items()}
        marks, taps = dict.fromkeys(cards, ' tabindex="-1"'), self._taps()
        for card, options in self.options.items():
            targets = " ".join(map(_target, options))
            marks[card] = f' data-targets="{targets}"{data("tap", taps.get(card, ""))}'
            if options and card not in taps and self.preferences.touch_plays:
                sole = sole_option(self.variant, self.position, options)
                marks[card] += data("touch", sole.pile if sole else "")
        for pile, pair in self._pairs.items():
            divide = self._divides[pair].attributes
            for card in self._piles[pile].cards:
                marks[card] += divide
        said: dict[int, list[str]] = {}
        for state, marked in self._states().items():
            for card in cards.keys() & marked:
                marks[card] += f" data-{state}"
                if state in SPOKEN_STATES:
                    said.setdefault(card, []).append(worded(self.words, SPOKEN_STATES[state]))
        return "\n".join([cards[n].html(marks[n], said.get(n)) for n in sorted(cards)])

    def _slot(self, pile: str) -> str:
        marks, said = "", []
        if pile in self.destinations and not self.position[pile]:
            marks += " data-legal"
        if self.variant.row_length and self._placeholders[pile].fact:
            marks += " data-gap"
        if pile == self.hint_target:
            marks += " data-hint-target"
        if pair := self._pairs.get(pile):
            marks += data("pair", pair) + self._divides[pair].attributes
        if pile == self.selected_pile:
            said.append(worded(self.words, Fact.SELECTED()))
        if pile == STOCK and self.stock:
            marks += " data-deals" + data("gathers", STOCK not in self.position)
            facts = spelled_out(self.stock.allowance), self.stock.action
            said += [worded(self.words, fact) for fact in facts if fact]
        return self._piles[pile].slot.html(marks, said)

    def _placeholders_of_slots(self) -> dict[str, Placeholder]:
        variant, position = self.variant, self.position
        placeholders = {**fixed_placeholders(variant)}
        for pile, tag in self.tags.items():
            placeholders[pile] = placeholders[pile]._replace(fact=tag.fact)
        for pile, cards in position.items():
            if not cards:
                placeholders[pile] = placeholder_for(variant, position, pile)
        if self.stock:
            placeholders[STOCK] = Placeholder("again" if self.stock.action else "closed")
        return placeholders

    def _buttons_by_pile(self) -> dict[str, PileButtons]:
        words, variant, piles = self.words, self.variant, dict(self.position.items())
        buttons = pile_buttons_in(variant)
        return {
            pile: buttons(words, variant, pile, piles.get(pile, ()), shown, pile in self.covered)
            for pile, shown in self._placeholders.items()
        }

    def _hold(self, card: int) -> None:
        self.selected_pile, count = self.position.locate(card)
        lifted = {card.id for card in self.position[self.selected_pile][-count:]}
        self.selected = {card} if card in self.buried else lifted
        if merci_for(self.variant, self.position, card):
            self.merci_input = f"move {card} {self.selected_pile}"
        self.destinations = {
            option.pile
            for option in self.options[card]
            if option.pile == option.landing or isinstance(option.move, Pair)
        }

    def _states(self) -> dict[str, Collection[int]]:
        needed = needed_cards(self.variant, self.position) if self.preferences.show_needed else []
        return {
            "selected": self.selected,
            "legal": [top.id for pile in self.destinations if (top := self.position.top(pile))],
            "moved": [] if self.is_won else self.moved,
            "hinted": self.hinted,
            "merci": self.buried,
            "dimmed": self._out_of_play(),
            "settled": self._settled(),
            "needed": [card.id for card in needed],
        }

    def _out_of_play(self) -> set[int]:
        """Where cards lie singly, or a run must be in suit, it is hard to see which are free."""
        variant, column = self.variant, self.variant.description.rule_of(COLUMN)
        is_run_stricter = column.run and column.build and column.run.suits != column.build.suits
        if self.is_still or not (variant.one_card_places or is_run_stricter):
            return set()
        has_discards = variant.one_card_places and not variant.description.rule_of(FOUNDATION).build
        piles = (*variant.columns, *variant.foundations * has_discards)
        shown = {card.id for pile in piles for card in self.position[pile] if card.face_up}
        return shown - (self.options.keys() - self.buried)

    def _settled(self) -> list[int]:
        if self.variant.goal is Goal.PILES_IN_ORDER:
            rules, position = self.variant.description.piles, self.position
            right = (p for p in self.variant.columns if rules[p].is_started_rightly(position[p]))
            return [card.id for pile in right for card in position[pile]]
        if self.variant.goal is not Goal.ROWS_IN_ORDER:
            return []
        return [card.id for card in settled_cards(self.position, self.variant.row_length)]

    def _taps(self) -> dict[int, str]:
        """Where one click sends a card, or "-" for nowhere. A click only picks the others up."""
        variant, position, taps = self.variant, self.position, {}
        if self.preferences.one_tap:
            for card, options in self.options.items():
                if option := obvious_option(variant, position, options):
                    taps[card] = option.pile
        if variant.description.plays_at_a_click:
            for pile, cards in position.items():
                if cards and (move := single_click(variant, position, pile)):
                    options = self.options.get(cards[-1].id, [])
                    taps[cards[-1].id] = next((o.pile for o in options if o.move == move), "-")
        return taps


def _hint_marks(variant: Variant, position: Position, notation: str) -> tuple[set[int], str]:
    """The cards that a suggested move takes, and the pile that it needs."""
    move = parse_move(notation) if notation else None
    if isinstance(move, Merci):
        return {position[move.source][-move.count].id}, move.source
    if isinstance(move, Transfer):
        return {c.id for c in position[move.source][-move.count :]}, variant.landing(position, move)
    if isinstance(move, Pair):
        return {position[pile][-1].id for pile in (move.first, move.second)}, ""
    return set(), STOCK if move else ""


def _target(option: Option) -> str:
    """t3: onto t3. f1:f4: aimed at f1, it lands on f4. t9+f1: with the card on t9, to f1."""
    if isinstance(option.move, Pair):
        return f"{option.pile}+{option.landing}"
    return option.pile if option.pile == option.landing else f"{option.pile}:{option.landing}"
