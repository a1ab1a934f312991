"""The compiled search, made ready for one variant and one strength of play."""

import math
from collections.abc import Container, Iterator
from typing import NamedTuple

import numpy as np

from variants.cards import KING, Card
from variants.dealing import ONE_DECK
from variants.moves import DEAL, Move, goes_home
from variants.position import FOUNDATION, UNCHOSEN, Position, kind_of
from variants.rules.description import Goal
from variants.rules.variant import Variant
from variants.solver.compiling import Array, Record, new
from variants.solver.fair import search as s
from variants.solver.fair.feature_numbers import FAR
from variants.solver.fair.judging import CHANCE, WORTH_SCALE
from variants.solver.fair.playouts import PLAYOUT, play_out
from variants.solver.general.planning import plan_for
from variants.solver.general.weights import Tactics
from variants.solver.generator.records import BLANK, FACE_DOWN
from variants.solver.generator.tables import decode, encode, face_mask, face_of, rulebook_for
from variants.solver.limits import MOST_MOVES
from variants.stocks import Draw, Rotate

SHORTCUTS = ("merges_alike", "reaches_through_stock", "sends_safe_cards")
_NO_NOTES = np.empty((0, 0), "u2")


class Strength(NamedTuple):
    """As the fields of `search.SEARCH`."""

    effort: int
    second_look: int
    noise: int = 0


class Planner:
    """It keeps its last search, so one thread uses it at a time."""

    def __init__(self, variant: Variant, network: Record, strength: Strength) -> None:
        self.variant, self.network, self.playout = variant, network, new(PLAYOUT)
        self.search = search = new(s.SEARCH)
        search["effort"], search["second_look"], search["noise"] = strength
        search["plays_on"] = _brings_cards_round(variant)
        room = strength.effort + strength.second_look + s.FILLING + MOST_MOVES
        self.nodes = np.empty(room, s.NODE)
        self._lists = self.nodes, np.empty(room, "i8"), np.zeros(2 << room.bit_length(), "i8")
        self._outlook = outlook = search["judge"]["outlook"]
        ends_in_columns = variant.description.goal is Goal.PILES_IN_ORDER
        outlook["has_places"], outlook["distance"] = variant.one_card_places or ends_in_columns, FAR
        outlook["targets"][:BLANK] = _targets(variant)
        self._base_moves: list[Move] = []  # best first, while the base rank is to be chosen
        self._base = -1  # no position's, as 0 is a base rank still to be chosen

    def think(self, position: Position, unseen: list[Card]) -> None:
        """The search is given blanks in place of the unseen cards, and the list of their faces."""
        self._plan_from(self._with_base(position, unseen), unseen)

    def lines(self) -> Iterator[list[Move]]:
        """Of the last search, the best line that begins with each move, best first."""
        if self._base_moves:
            yield from ([move] for move in self._base_moves)
            return
        nodes, best = self.nodes[: self.search["stored"]], int(self.search["best"])
        if best == s.NOWHERE:
            return
        yield self._line_to(best)
        first_steps, before = list(range(len(nodes))), nodes["before"].tolist()
        for place, parent in enumerate(before):
            if parent:
                first_steps[place] = first_steps[parent]
        ends, moves = np.flatnonzero(nodes["is_an_end"]), nodes["move"]
        tried = {moves[first_steps[best]].tobytes() if best else b""}
        for end in ends[np.argsort((nodes["toll"] - nodes["worth"])[ends], kind="stable")].tolist():
            if (first := moves[first_steps[end]].tobytes() if end else b"") not in tried:
                tried.add(first)
                yield self._line_to(end)

    def chance(self, *, as_it_lies: bool = False) -> float:
        """Of a win, by the network, from the end of the last search's plan or from its start."""
        if (end := 0 if as_it_lies else int(self.search["best"])) == s.NOWHERE:
            return 0.0
        if self.nodes["worth"][end] == s.WIN:
            return 1.0
        log_odds = s.judge_again(*self._tables[:4], self.nodes[end]["state"], CHANCE) / WORTH_SCALE
        return (1 + math.tanh(log_odds / 2)) / 2

    def play_out(self, position: Position, unseen: list[Card], notes: Array = _NO_NOTES) -> int:
        """Plays the true cards to the end, seeing each only as it shows. Returns the cards left."""
        position = self._with_base(position, unseen)
        self._set_base(position.base)
        self.playout["truth"] = encode(self.variant, position)
        self.playout["sight"] = self._view(position, {card.id for card in unseen})
        self._start = self.playout.copy()
        return play_out(*self._tables, self.playout, notes)

    def play_again(self, seed: int) -> int:
        """The same cards, with other errors."""
        self.search["seed"], self.playout = seed, self._start.copy()
        return play_out(*self._tables, self.playout, _NO_NOTES)

    @property
    def _tables(self) -> tuple[Record, Record, Record, Record, Array, Array, Array]:
        return self._rulebook, self._plan, self.network, self.search, *self._lists

    def _plan_from(self, position: Position, unseen: list[Card]) -> int:
        """Returns the plan's value."""
        self._set_base(position.base)
        once = more = 0
        for card in unseen:
            face = 1 << face_of(card)
            once, more = once | face, more | once & face
        self._outlook["unseen"] = once, more
        self.nodes["state"][0] = self._view(position, {card.id for card in unseen})
        end = self.nodes[max(s.make_plan(*self._tables), 0)]
        return int(end["worth"] - end["toll"])

    def _with_base(self, position: Position, unseen: list[Card]) -> Position:
        """A network counts ranks from the base, so each choice of one gets a search of its own."""
        variant = self.variant
        moves = variant.card_moves(position) if position.base == UNCHOSEN else []
        after: dict[Move, Position] = {m: variant.play(position, m) for m in moves if goes_home(m)}
        self._base_moves = sorted(after, key=lambda move: -self._plan_from(after[move], unseen))
        return after[self._base_moves[0]] if after else position

    def _set_base(self, base: int) -> None:
        if base != self._base:
            self._base, self._rulebook = base, rulebook_for(self.variant, base)
            self._plan = plan_for(self.variant, base, Tactics(), SHORTCUTS)
            self._outlook["rank"][:BLANK] = [(card.rank - base) % KING for card in ONE_DECK]

    def _view(self, position: Position, unseen: Container[int]) -> Record:
        view = encode(self.variant, position)
        is_blank = [card.id in unseen for pile in self.variant.piles for card in position[pile]]
        cards, view["shuffle"] = view["cards"][: len(is_blank)], 0
        cards[is_blank] = cards[is_blank] & FACE_DOWN | BLANK
        return view

    def _line_to(self, end: int) -> list[Move]:
        place, path, before = end, [], self.nodes["before"]
        while place:
            path.append(place)
            place = before[place]
        line = decode(self.variant, self.nodes["move"][path[::-1]].tolist())
        return (
            [*line, DEAL]
            if s.ends_in_a_deal(self._rulebook, self.search, self.nodes, end)
            else line
        )


def _brings_cards_round(variant: Variant) -> bool:
    """Whether the stock can offer seen cards again to build with, one by one and a few times."""
    stock = variant.stock
    is_redrawn = isinstance(stock, Draw) and stock.cards == 1 and (stock.passes or 0) > 1
    return isinstance(stock, Rotate) or (is_redrawn and not variant.description.pairs)


def _targets(variant: Variant) -> list[int]:
    """By card, those on the table that it goes on or pairs with."""
    description = variant.description
    rules = (r for p, r in description.piles.items() if not (kind_of(p) == FOUNDATION and r.holds))
    matches = [match for match in {description.pairs, *(rule.build for rule in rules)} if match]
    return [
        face_mask(other[:2] for other in ONE_DECK if any(m.allows(card, other) for m in matches))
        for card in ONE_DECK
    ]
