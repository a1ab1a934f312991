"""As much of a line as a player could foresee: up to the move that shows an unseen card."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from variants.assists.steps import Step, step_of
from variants.moves import DEAL, Move
from variants.position import Position
from variants.rules.unseen import unseen_cards
from variants.rules.variant import Variant

LOOK_AHEAD = 8  # moves of cards, after the first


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
            instead = step_of(self.variant, position, step.move, self.unseen) if is_legal else None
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
            yield (step := step_of(self.variant, position, move, self.unseen))
            position, left = step.after, left - (move != DEAL)
            if step.is_news or not left:
                return
