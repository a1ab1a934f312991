"""Stepping through a line of play, on a table that takes no clicks."""

import re
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from games.models import Game, count_moves
from games.models.preferences import Preferences
from games.play import narration
from games.play.checkpoints import Timeline
from games.play.history import cards_moved
from games.players.owners import preferences_of
from games.table.board import Board
from variants.language.messages import Message
from variants.moves import parse_move
from variants.position import Position
from variants.rules.unseen import knows_stock
from variants.rules.variant import Variant

LISTED = 7  # moves


class ListedMove(NamedTuple):
    frame: int  # the one that shows it made
    number: int
    name: Message


class Viewer:
    """One frame. `positions` has one more entry than `steps`."""

    def __init__(
        self, variant: Variant, positions: Sequence[Position], steps: list[str], at: str | int
    ) -> None:
        self.variant, self.positions, self.steps = variant, positions, steps
        self.last = len(steps)
        self.at = min(int(at), self.last) if re.fullmatch("[0-9]{1,9}", str(at)) else 0
        self.previous, self.next = max(self.at - 1, 0), min(self.at + 1, self.last)
        self.better_move = self.losing_move = ""  # to be drawn on this frame

    @classmethod
    def of(cls, game: Game, steps: list[str], at: str | int) -> "Viewer":
        return cls(game.variant, Timeline(game, steps), steps, at)

    @cached_property
    def moves_made(self) -> int:
        return count_moves(self.steps[: self.at])

    @cached_property
    def moves_in_all(self) -> int:
        return count_moves(self.steps)

    @cached_property
    def caption(self) -> Message:
        if not self.at:
            return narration.Narration.START()
        first_move = parse_move(self.steps[self.previous].split()[0])
        return narration.announce(self.variant, self.positions[self.previous], first_move)

    @property
    def listed_moves(self) -> list[ListedMove]:
        """Only those nearby, so that a frame does not grow with the game."""
        first = max(0, min(self.at - LISTED // 2, self.last - LISTED))
        number, listed = count_moves(self.steps[:first]) + 1, []
        for index, step in enumerate(self.steps[first : first + LISTED], first):
            name = narration.name_of(
                self.variant, self.positions[index], parse_move(step.split()[0])
            )
            listed.append(ListedMove(index + 1, number, name))
            number += count_moves([step])
        return listed

    @property
    def position_before(self) -> Position:
        """The cards that have moved since are marked."""
        return self.positions[self.previous]

    def board(self, preferences: Preferences) -> Board:
        before, now = self.position_before, self.positions[self.at]
        seen = knows_stock(self.variant, self.positions[0], self.steps[: self.at])
        status = Game.status_of(self.variant, now, knows_stock=seen)
        moved = cards_moved(before, now)
        hint, mistake = self.better_move, self.losing_move
        return Board(
            self.variant, now, preferences, status=status, moved=moved, hint=hint, mistake=mistake
        )


def show_frame(
    request: HttpRequest,
    page: str,
    game: Game | None,
    viewer: Viewer,
    *,
    is_owner: bool = True,
    **more: object,
) -> HttpResponse:
    """One of the pages in templates/viewer/, or for htmx just its frame."""
    preferences = game.player.preferences if game and is_owner else preferences_of(request)
    board = viewer.board(preferences)
    is_partial = request.htmx  # type: ignore[attr-defined]
    template = f"viewer/{page}_frame.html" if is_partial else f"viewer/{page}.html"
    context = {"game": game, "viewer": viewer, "board": board, "is_owner": is_owner}
    return render(request, template, context | more)
