"""Making steps in a game, and walking back and forth through them."""

from collections.abc import Iterable
from itertools import accumulate
from typing import NamedTuple

from games.models import Game, moves_in
from games.play.checkpoints import Checkpoints, replay
from games.play.notices import Cannot
from variants.moves import IllegalMove, Move, Transfer, goes_home
from variants.position import COLUMN, FOUNDATION, Position, kind_of
from variants.rules.safe_cards import forced_move, safe_moves
from variants.rules.variant import Variant

MOST_STEPS = 10_000
MOST_RESTARTED_LINES = 10  # the latest are kept


class Played(NamedTuple):
    before: Position
    move: Move
    after: Position


def play_through(variant: Variant, position: Position, moves: Iterable[Move]) -> list[Played]:
    line = []
    for move in moves:
        line.append(Played(position, move, variant.play(position, move)))
        position = line[-1].after
    return line


def positions_along(variant: Variant, start: Position, steps: Iterable[str]) -> list[Position]:
    """The start, and the position after each step."""
    return list(accumulate(steps, lambda at, step: replay(variant, at, [step]), initial=start))


def places(position: Position) -> dict[int, str]:
    return {card.id: pile for pile, cards in position.items() for card in cards}


def cards_moved(before: Position, after: Position) -> list[int]:
    moved = []
    for pile, cards in after.items():
        if cards != before[pile]:
            were_here = {card.id for card in before[pile]}
            moved += [card.id for card in cards if card.id not in were_here]
    return moved or _drawn_out(before, after)


def _drawn_out(before: Position, after: Position) -> list[int]:
    """The card of a merci, made or undone, which stays in its pile."""
    for pile, cards in after.items():
        if (was := before[pile]) != cards and kind_of(pile) == COLUMN:
            is_made = tuple(card for card in was if card != cards[-1]) == cards[:-1]
            return [(cards if is_made else was)[-1].id]
    return []


class History:
    """Changes a Game in memory. Storing it is the caller's job."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.variant = game.variant
        self.checkpoints = Checkpoints(game)

    @property
    def position(self) -> Position:
        return self.game.current

    def step(self, moves: list[Move], *, autoplay: bool) -> list[Played]:
        """Play the player's moves, and those that follow by themselves."""
        game, variant = self.game, self.variant
        if game.cursor >= MOST_STEPS:
            raise IllegalMove(Cannot.GO_ON(most=MOST_STEPS))
        line = play_through(variant, self.position, moves)
        position, kept = line[-1].after, self._kept_after(moves[0])
        while move := forced_move(variant, position) or (
            autoplay and self._safe_move(position, kept, line)
        ):
            line += play_through(variant, position, [move])
            position = line[-1].after
        game.steps = [*game.played_steps, " ".join(str(played.move) for played in line)]
        game.kept_from_autoplay = sorted(kept)
        self.checkpoints.note(game.steps, position)
        self._arrive(position, game.cursor + 1)
        return line

    def undo(self, steps: int = 1) -> None:
        before = places(self.position)
        self.go_to(self.game.cursor - steps)
        self.game.undos += steps
        came_back = {card for card in self.game.moved if kind_of(before[card]) == FOUNDATION}
        self.game.kept_from_autoplay = sorted(came_back.union(self.game.kept_from_autoplay))

    def redo(self) -> list[Played]:
        moves = moves_in([self.game.steps[self.game.cursor]])
        line = play_through(self.variant, self.position, moves)
        self._arrive(line[-1].after, self.game.cursor + 1)
        return line

    def restart(self) -> None:
        game = self.game
        if game.cursor:
            lines = [*game.restarted_lines, game.played_steps]
            game.restarted_lines = lines[-MOST_RESTARTED_LINES:]
        self.go_to(0)
        game.moved, game.kept_from_autoplay = [], []

    def undo_restart(self) -> None:
        game = self.game
        *game.restarted_lines, left = game.restarted_lines
        if game.steps[: len(left)] != left:
            game.steps = left
        self.go_to(len(left))
        game.moved = []

    def go_to(self, cursor: int) -> None:
        if self.game.status == Game.Status.WON:
            self.game.winning_steps = self.game.played_steps
        self._arrive(self.checkpoints.position_after(self.game.steps[:cursor]), cursor)

    def _safe_move(self, position: Position, kept: set[int], made: list[Played]) -> Move | None:
        """After a hinted move autoplay keeps to the hint's line, or the known win could be lost."""
        safe, advice = safe_moves(self.variant, position, kept), self.game.advice
        if advice.get("move") != str(made[0].move):
            return next(safe, None)
        next_in_line = advice.get("then_home", [])[len(made) - 1 :][:1]
        return next((move for move in safe if str(move) in next_in_line), None)

    def _kept_after(self, move: Move) -> set[int]:
        """Autoplay leaves a card that came off a foundation until the player sends it back."""
        kept = set(self.game.kept_from_autoplay)
        if isinstance(move, Transfer):
            card = self.position[move.source][-1].id
            if kind_of(move.source) == FOUNDATION:
                kept.add(card)
            elif goes_home(move):
                kept.discard(card)
        return kept

    def _arrive(self, position: Position, cursor: int) -> None:
        game = self.game
        # A move leads out of a dead end only by giving up progress, which can then be made again.
        stays_dead = game.status == Game.Status.STUCK and cursor == game.cursor + 1
        left = self.variant.cards_left
        if not stays_dead or left(position) > left(self.position):
            game.status = game.status_after(game.steps[:cursor], position)
        game.moved = cards_moved(self.position, position)
        game.current, game.cursor, game.selection = position, cursor, None
        game.advice = {}  # a verdict belongs to one position
