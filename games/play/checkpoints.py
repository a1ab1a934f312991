"""The position at any step of a game, at a cost that does not grow with the game."""

import hashlib
from collections.abc import Iterable, Sequence
from typing import Any

from games.models import Checkpoint, Game
from variants.position import Position
from variants.rules.variant import Variant

STRIDE = 64  # steps from one checkpoint to the next


def replay(variant: Variant, position: Position, steps: Iterable[str]) -> Position:
    for step in steps:
        for move in step.split():
            position = variant.play(position, move)
    return position


class Checkpoints:
    """One game's, for one request. Any that are missing are made again from the steps."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self._unsaved: dict[int, Checkpoint] = {}
        # By the digest of a checkpoint and the steps since, so that many undos replay only once.
        self._reached: dict[tuple[str, ...], Position] = {}

    def position_after(self, steps: list[str]) -> Position:
        whole_strides = len(steps) - len(steps) % STRIDE
        path: tuple[str, ...] = (_digest(steps[:whole_strides]),)
        if path not in self._reached:
            self._reached[path] = self._at_checkpoint(steps[:whole_strides])
        for step in steps[whole_strides:]:
            before, path = self._reached[path], (*path, step)
            if path not in self._reached:
                self._reached[path] = replay(self.game.variant, before, [step])
        return self._reached[path]

    def note(self, steps: list[str], position: Position) -> None:
        """Makes a checkpoint, if one is due after these steps."""
        if len(steps) % STRIDE == 0:
            digest = _digest(steps)
            self._reached[digest,] = position
            self._unsaved[len(steps)] = Checkpoint(
                game_id=self.game.pk, step=len(steps), digest=digest, position=position.to_json()
            )

    def save(self) -> None:
        if not self._unsaved:
            return
        Checkpoint.objects.bulk_create(
            self._unsaved.values(),
            update_conflicts=True,
            unique_fields=["game", "step"],
            update_fields=["digest", "position"],
        )
        self._unsaved = {}

    def _at_checkpoint(self, steps: list[str]) -> Position:
        known, position = self._nearest_stored(steps)
        for end in range(known + STRIDE, len(steps) + 1, STRIDE):
            position = replay(self.game.variant, position, steps[end - STRIDE : end])
            self.note(steps[:end], position)
        return position

    def _nearest_stored(self, steps: list[str]) -> tuple[int, Position]:
        at_most = len(steps) if self.game.is_stored else 0
        while at_most and (
            stored := self.game.checkpoints.filter(step__lte=at_most).order_by("step").last()
        ):
            if stored.digest == _digest(steps[: stored.step]):
                return stored.step, Position.from_json(stored.position)
            at_most = stored.step - STRIDE
        return 0, self.game.opening


class Timeline(Sequence[Position]):
    """A game's start and its position after each of `steps`, worked out as they are asked for."""

    def __init__(self, game: Game, steps: list[str]) -> None:
        self._checkpoints, self._steps = Checkpoints(game), steps
        self._known: dict[int, Position] = {}

    def __len__(self) -> int:
        return len(self._steps) + 1

    def __getitem__(self, index: Any) -> Any:
        if (step := range(len(self))[index]) not in self._known:
            self._known[step] = self._checkpoints.position_after(self._steps[:step])
            self._checkpoints.save()
        return self._known[step]


def copy_checkpoints(game: Game, branch: Game) -> None:
    shared = game.checkpoints.filter(step__lte=branch.cursor).values("step", "digest", "position")
    Checkpoint.objects.bulk_create(Checkpoint(game=branch, **fields) for fields in shared)


def _digest(steps: list[str]) -> str:
    return hashlib.sha256("\n".join(steps).encode()).hexdigest()[:32]
