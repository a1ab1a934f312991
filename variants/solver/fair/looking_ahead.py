"""The fair player for any game on the generator: the cheapest position that seen cards allow."""

import numpy as np

from variants.cards import KING, SUITS
from variants.moves import DEAL, Move
from variants.position import STOCK, Position
from variants.rules.description import Lift
from variants.rules.variant import Variant
from variants.solver.compiling import Record, new
from variants.solver.fair import blind_search as b
from variants.solver.fair.styles import Style, style_of
from variants.solver.general.appraising import appraise
from variants.solver.general.planning import plan_for
from variants.solver.general.records import WORK
from variants.solver.generator.records import FACE_DOWN
from variants.solver.generator.tables import decode, encode, face_of, rulebook_for
from variants.solver.limits import MOST_MOVES

SHORTCUTS = ("merges_alike", "reaches_through_stock", "sends_safe_cards")
STATES_WITH_ALL_SEEN = 40_000
SPACE_BEFORE_A_DEAL = 1000  # a cost above all else, as a space bars the deal


def choose(variant: Variant, position: Position, *, knows_stock: bool) -> list[Move]:
    view = _View(variant, position, style_of(variant.description), knows_stock=knows_stock)
    look = _Look(view, view.start)
    if look.found(b.WINNING) or look.found(b.SHOWING):
        return look.best_line()
    if variant.stock and variant.stock.needs_full_columns and position[STOCK]:
        # The tidiest position may have too few cards left to fill its spaces.
        for line, state in (look.line(b.RESTING), look.state(b.RESTING)), ([], view.start):
            filling = _Look(view, state, space_cost=SPACE_BEFORE_A_DEAL)
            if filling.found(b.DEALING):
                return line + filling.line(b.DEALING)
    return look.best_line()


def warm_up(variant: Variant) -> None:
    choose(variant, variant.deal(1), knows_stock=True)


class _View:
    """A position with one face in place of every unseen card: the one that goes home last."""

    def __init__(
        self, variant: Variant, position: Position, style: Style, *, knows_stock: bool
    ) -> None:
        self.variant, self.style = variant, style
        self.rulebook = rulebook_for(variant, position.base)
        self.plan = plan_for(variant, position.base, style.tactics, SHORTCUTS)
        self.start = encode(variant, position.with_piles({}, shuffle=0))
        self.unseen, self.hiding = [0] * len(variant.piles), 0
        blank, cards = face_of(((position.base - 2) % KING + 1, SUITS[0])), self.start["cards"]
        for index, (pile, rule) in enumerate(variant.description.piles.items()):
            down = [at for at, card in enumerate(position[pile], 1) if not card.face_up]
            if down and not (pile == STOCK and knows_stock):
                first, self.unseen[index] = int(self.start["start"][index]), down[-1]
                hidden = slice(first, first + down[-1])
                cards[hidden] = cards[hidden] & FACE_DOWN | blank
                self.hiding |= (rule.lift is not Lift.NOTHING) << index
        shuffles = variant.will_shuffle(position)
        has_unseen_stock = STOCK in position and self.unseen[variant.piles.index(STOCK)] > 0
        self.deal_is_news = shuffles or has_unseen_stock
        self.states = style.states if shuffles or any(self.unseen) else STATES_WITH_ALL_SEEN
        appraise(self.rulebook, self.plan, self.start)


class _Look:
    """One search, and the best line that it found to each kind of ending."""

    def __init__(self, view: _View, start: Record, space_cost: int = 0) -> None:
        self.view, look, room = view, new(b.LOOK), view.states + MOST_MOVES
        look["unseen"][: len(view.unseen)], look["hiding"] = view.unseen, view.hiding
        look["move_cost"], look["shown_gain"] = view.style.move, view.style.shown
        look["deal_is_news"], look["space_cost"] = view.deal_is_news, space_cost
        look["value"] = b.NEVER
        self.nodes = np.empty(room, b.NODE)
        self.nodes["state"][0], self.nodes["depth"][0] = start, 0
        heap, seen = np.empty(room, "i8"), np.zeros(2 << room.bit_length(), "i8")
        b.search(view.rulebook, view.plan, look, new(WORK), self.nodes, heap, seen)
        self.best, self.value = look["best"].tolist(), look["value"].tolist()

    def found(self, ending: int) -> bool:
        return bool(self.value[ending] < b.NEVER)

    def state(self, ending: int) -> Record:
        return self.nodes["state"][self.best[ending]]

    def line(self, ending: int) -> list[Move]:
        place, path, before = self.best[ending], [], self.nodes["before"]
        while place:
            path.append(place)
            place = before[place]
        moves = decode(self.view.variant, self.nodes["move"][path[::-1]].tolist())
        return [*moves, DEAL] if ending == b.DEALING else moves

    def best_line(self) -> list[Move]:
        endings = [b.WINNING, b.SHOWING, b.DEALING, b.RESTING]
        if self.value[b.DEALING] + self.view.style.deal < self.value[b.SHOWING]:
            endings.remove(b.SHOWING)
        return self.line(next(filter(self.found, endings)))
