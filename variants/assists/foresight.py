"""As much of a line as a player could foresee: up to the move that shows an unseen card."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from variants.cards import Card, Cards
from variants.moves import DEAL, Merci, Move, Pair, Transfer
from variants.position import COLUMN, Position, kind_of
from variants.rules.unseen import shows_any, unseen_cards
from variants.rules.variant import Variant

LOOK_AHEAD = 8  # moves of cards, after the first


class Step(NamedTuple):
    before: Position
    move: Move
    after: Position
    is_news: bool  # it shows an unseen card, or shuffles
    sources: tuple[str, ...] = ()
    lifted: Cards = ()
    landing: str = ""

    @property
    def built_on(self) -> Card | None:
        """The card of a column on which the lifted ones are put."""
        is_built = kind_of(self.landing) == COLUMN and not isinstance(self.move, Merci)
        return self.before.top(self.landing) if is_built else None


class Foresight:
    def __init__(
        self, variant: Variant, start: Position, line: Sequence[Move], *, knows_stock: bool
    ) -> None:
        self.variant = variant
        self.unseen = {card.id for card in unseen_cards(start, knows_stock=knows_stock)}
        self.steps = list(self._follow(start, line))
        self.first = self.steps[0]

    @cached_property
    def made_possible(self) -> list[Step]:
        """The later moves of cards that could not be made if the first were left out."""
        position, needy = self.first.before, []
        for step in self.steps[1:]:
            is_legal = not self.variant.objection(position, step.move)
            instead = self._step(position, step.move) if is_legal else None
            if not instead or instead.lifted != step.lifted:
                needy.append(step)
            elif instead.is_news:
                break
            else:
                position = instead.after
        return [step for step in needy if step.lifted]

    def _follow(self, position: Position, line: Sequence[Move]) -> Iterator[Step]:
        left = LOOK_AHEAD + 1
        for move in line:
            yield (step := self._step(position, move))
            position, left = step.after, left - (move != DEAL)
            if step.is_news or not left:
                return

    def _step(self, before: Position, move: Move) -> Step:
        after = self.variant.play(before, move)
        is_news = shows_any(after, self.unseen) or after.shuffle != before.shuffle
        step = Step(before, move, after, is_news)
        lifted: Cards
        if isinstance(move, Merci):
            sources, lifted = [move.source], (before[move.source][-move.count],)
        elif isinstance(move, Transfer):
            sources, lifted = [move.source], before[move.source][-move.count :]
        elif isinstance(move, Pair):
            sources = [move.first, move.second]
            lifted = tuple(before[pile][-1] for pile in sources)
        else:
            return step
        landing = self.variant.landing(before, move)
        return step._replace(sources=tuple(sources), lifted=lifted, landing=landing)
