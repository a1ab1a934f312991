"""A position's cards and piles, with what is marked on each."""

from collections import defaultdict
from collections.abc import Iterable

from django.utils.safestring import SafeString

from games.models import Game
from games.models.preferences import Preferences
from games.table import buttons, labels
from variants.autoplay import needed_cards
from variants.base import Variant
from variants.cards import ACE
from variants.gestures import Option, obvious_option, options_by_card, single_click
from variants.moves import Pair, Transfer, parse_move
from variants.position import STOCK, Position


class Pieces:
    def __init__(self, game: Game, preferences: Preferences, hint: str) -> None:
        self.game, self.rules, self.position = game, game.rules, game.current
        self.preferences = preferences
        self.is_won = game.status == Game.Status.WON
        self.options = {} if self.is_won else options_by_card(self.rules, self.position)
        self.hinted, self.hint_target = _hint_marks(self.rules, self.position, hint)
        self.covered = {p for p in self.rules.covered_by if self.rules.is_covered(self.position, p)}
        self.selected: set[int] = set()
        self.selected_pile = ""
        self.destinations: set[str] = set()
        if game.selection is not None:
            self._hold(game.selection)

    def slots(self) -> SafeString:
        rules, position, html = self.rules, self.position, []
        marks = labels.fixed_marks(rules)
        base = position.base if position.base != ACE else 0  # an Ace goes without saying
        for pile in rules.slots:
            cards = position.get(pile, ())
            states: tuple[str, ...] = ()
            remarks = ""
            if not cards:
                states += ("empty", "legal") if pile in self.destinations else ("empty",)
            if pile == self.hint_target:
                states += ("hint-target",)
            if pile in self.covered:
                states, remarks = (*states, "covered"), ", covered"
            if pile == self.selected_pile:
                remarks += ", selected"
            if pile == STOCK:
                states += ("deals",)
                remarks += labels.stock_remarks(rules, position)
            mark = labels.stock_mark(rules, position) if pile == STOCK else marks.get(pile, "")
            first_rank = base if base and not cards and pile in rules.foundations else 0
            html.append(buttons.slot_html(rules, pile, cards, mark, states, remarks, first_rank))
        return SafeString("\n".join(html))

    def cards(self) -> SafeString:
        """In the order of the deal, always: a card that keeps its place in the page can slide."""
        html: dict[int, str] = {}
        drawn: dict[int, buttons.CardButton] = {}
        handling: dict[int, str] = {}
        for pile, cards in self.position.items():
            if cards:
                in_pile = buttons.pile_buttons(self.rules, pile, cards, pile in self.covered)
                html.update(in_pile.at_rest)
                drawn.update(in_pile.cards)
                for card in in_pile.cards.keys() & self.options.keys():
                    handling[card] = self._handling(pile, self.options[card])
        states = self._states()
        for card in handling.keys() | states.keys():
            html[card] = drawn[card].html(handling.get(card, buttons.UNMOVABLE), states[card])
        return SafeString("\n".join(map(html.__getitem__, sorted(html))))

    def _hold(self, card: int) -> None:
        self.selected_pile, count = self.position.locate(card)
        self.selected = {card.id for card in self.position[self.selected_pile][-count:]}
        self.destinations = {
            option.pile
            for option in self.options[card]
            if option.pile == option.landing or isinstance(option.move, Pair)
        }

    def _states(self) -> defaultdict[int, tuple[str, ...]]:
        needed = needed_cards(self.rules, self.position) if self.preferences.show_needed else []
        marked: dict[str, Iterable[int]] = {
            "selected": self.selected,
            "legal": [top.id for pile in self.destinations if (top := self.position.top(pile))],
            "moved": [] if self.is_won else self.game.moved,
            "hinted": self.hinted,
            "dimmed": self._out_of_play(),
            "needed": [card.id for card in needed],
        }
        states: defaultdict[int, tuple[str, ...]] = defaultdict(tuple)
        for state, cards in marked.items():
            for card in cards:
                states[card] += (state,)
        return states

    def _out_of_play(self) -> set[int]:
        """Where cards lie singly, nothing else shows which of the face-up ones are free."""
        if self.is_won or not self.rules.one_card_places:
            return set()
        piles = (*self.rules.columns, *self.rules.foundations)
        return {c.id for pile in piles for c in self.position[pile] if c.id not in self.options}

    def _handling(self, pile: str, options: list[Option]) -> str:
        return buttons.handling(" ".join(map(_target, options)), self._tap(pile, options))

    def _tap(self, pile: str, options: list[Option]) -> str:
        """Where one click sends the card: "-" for nowhere, and "" if a click only picks it up."""
        if move := single_click(self.rules, self.position, pile):
            return next((option.pile for option in options if option.move == move), "-")
        option = (
            obvious_option(self.rules, self.position, options) if self.preferences.one_tap else None
        )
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
