"""Checking or playing a pasted position."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.html import format_html_join
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from games import catalogue
from games.coach.answers import answer_question
from games.models import Game, Help
from games.play import attempts
from games.play.access import secret_refusal
from games.play.batches import Outcome
from games.players.owners import own_games
from games.table.forecasts import show_forecast
from games.table.forms import PositionForm
from variants.boards import has_plain_board, rows_heading
from variants.language.messages import Phrase
from variants.position import Position
from variants.rules.unseen import unseen_cards
from variants.rules.variant import Variant
from variants.words.pile_names import pile_name


class Typing(Phrase):
    """How to type a position."""

    LINES = "Give one line for each {word}, bottom card first, and a colon alone for an empty one."


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def own_position(request: HttpRequest, slug: str) -> HttpResponse:
    variant = catalogue.variant_or_404(slug)
    # After the best moves, the board comes back to have the cards that they showed filled in.
    turned_up = [
        pile for pile in request.POST.get("turned_up", "").split() if pile in variant.piles
    ]
    form = PositionForm(
        request.POST if request.method == "POST" and not turned_up else None, variant
    )
    form.initial["board"] = request.POST.get("board")
    if form.is_valid():
        position, unknown = form.cleaned_data["board"]
        if unknown:
            return show_forecast(request, form)
        messages.info(request, " ".join(form.remarks))  # Django drops an empty one
        return redirect(_start_from(request, variant, position))
    firsts = [piles[0] for piles in variant.description.by_kind.values() if piles]
    context = {
        "variant": variant,
        "form": form,
        "instruction": Typing.LINES(word=variant.description.word),
        "rows_heading": rows_heading(variant),
        "turned_up": ", ".join(turned_up),
        "has_cards_down": bool(unseen_cards(variant.deal(1), knows_stock=False)),
        "is_plain": has_plain_board(variant),
        "piles": format_html_join(
            "; ", "<code>{}</code>&nbsp;{}", ((pile, pile_name(variant, pile)) for pile in firsts)
        ),
    }
    return render(request, "table/own_position.html", context)


def _start_from(request: HttpRequest, variant: Variant, position: Position) -> Game:
    game = Game.starting_at(variant, position)
    game.revision = 1
    same_cards = own_games(request).filter(start_key=game.start_key)
    same_cards.reveal_overdue()
    if same_cards.secret().exists():
        raise secret_refusal()
    twin = same_cards.filter(deal=game.deal, is_started=False, cursor=0)
    game = twin.first_readable() or attempts.store(request, game)
    if "check" in request.POST:
        game.advice = {"question": Help.Kind.CHECK}
        answer_question(Outcome(game))
    return game
