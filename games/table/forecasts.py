"""The best move and an estimated chance, for a pasted position with unknown cards.

No game is stored, since it would have to be played with made-up cards.
"""

from itertools import accumulate
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from games.coach.advice import name_with_purpose
from games.coach.solver_client import SolverClient, StillThinking, Trouble, Unavailable
from games.models import Game
from games.play import narration
from games.players.owners import guest_token, preferences_of
from games.players.rate_limits import FORECASTS
from games.refusals import Refusal
from games.table.board import Board
from games.table.forms import PositionForm
from variants.assists.purposes import code_of, purpose_of
from variants.boards import Reading, write_board
from variants.moves import Move
from variants.rules.unseen import lists_stock
from variants.rules.variant import Variant
from variants.solver.answers import Forecast
from variants.solver.questions import Question, Task
from variants.words.forecasts import Odds, chance_in_words


class VisitorsClient(SolverClient):
    """For a visitor who may have stored nothing, and so be no player yet."""

    def __init__(self, request: HttpRequest, game: Game) -> None:
        super().__init__(game)
        self.request, self.asker = request, guest_token(request)

    def is_allowed_a_search(self) -> bool:
        try:
            FORECASTS.spend(self.request)
        except Refusal:  # whose own page would lose what was typed
            return False
        return True


def show_forecast(request: HttpRequest, form: PositionForm) -> HttpResponse:
    variant, reading = form.variant, form.cleaned_data["board"]
    position, context = reading.position, dict[str, Any]()
    question = Question(variant, position, Task.FORECAST, unknown=reading.unknown)
    try:
        reply = VisitorsClient(request, Game.starting_at(variant, position)).ask(question)
    except StillThinking as thinking:
        context["is_thinking"] = True
        context["trouble"] = Trouble.WARMING_UP() if thinking.is_warming_up else None
    except Unavailable as error:
        context["trouble"] = error.trouble()
    else:
        line, *_ = forecast = Forecast.from_stored(reply.line)
        context = _advice(variant, reading, line) if line else {"trouble": Odds.NO_MOVE()}
        context["chance"] = chance_in_words(forecast)
    board = Board(
        variant,
        position,
        preferences_of(request),
        status=Game.Status.PLAYING,
        is_still=True,
        **context.pop("marks", {}),
    )
    return render(request, "table/forecast.html", {"form": form, "board": board, **context})


def _advice(variant: Variant, reading: Reading, line: tuple[Move, ...]) -> dict[str, Any]:
    position, unknown = reading
    purpose = purpose_of(variant, position, line, knows_stock=lists_stock(position, unknown))
    *positions, end = accumulate(line, variant.play, initial=position)
    names = [narration.name_of(variant, *step) for step in zip(positions, line, strict=True)]
    return {
        "marks": {"hint": str(line[0]), "hint_reason": code_of(purpose)},
        "best_move": name_with_purpose(variant, position, line[0], purpose),
        "later_moves": names[1:],
        "next_board": write_board(variant, end, unknown),
        "turned_up": " ".join(
            pile for pile, cards in end.items() if any(c.face_up and c.id in unknown for c in cards)
        ),
    }
