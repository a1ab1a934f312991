"""Taking a place in a challenge, and being dealt its games."""

from http import HTTPStatus

from django.http import Http404, HttpRequest
from django.utils import timezone

from games.challenges.models import Challenge, Entry, Round
from games.models import Game, Player
from games.players.rate_limits import owner_for_new_game
from games.refusals import Refusal, Remedy
from variants.language.messages import Phrase

MOST_PLAYERS = 200


class NoEntry(Phrase):
    """The heading of a refusal."""

    CLOSED = "This challenge is closed"
    FULL = "This challenge is full, with {most} players"
    NOT_A_DEAL = "Only a numbered deal can be a challenge"


def accept(request: HttpRequest, challenge: Challenge, name: str, *, deals: bool) -> Entry:
    """Enters the player if need be. If it `deals`, and none is under way, a round begins.

    That is always a new game, whatever the player has already done with its deal.
    """
    with owner_for_new_game(request) as player:
        challenge = locked(challenge)
        if not (entry := challenge.entries.filter(player=player).first()):
            if challenge.is_closed:
                raise Refusal(HTTPStatus.CONFLICT, NoEntry.CLOSED(), Remedy.NOTHING_CHANGED())
            if challenge.entries.public().count() >= MOST_PLAYERS:
                problem = NoEntry.FULL(most=MOST_PLAYERS)
                raise Refusal(HTTPStatus.CONFLICT, problem, Remedy.NOTHING_CHANGED())
            entry = enter(challenge, player, name)
        if deals and not entry.under_way and (coming := entry.round_to_play):
            game = Game.dealt(coming.variant, coming.deal)
            game.player, game.revision = player, 1
            if challenge.closes_at:
                game.save_as_secret(challenge.token, challenge.closes_at)
            else:
                game.save()
            record_attempt(entry, coming, game)
        return entry


def enter(challenge: Challenge, player: Player, name: str) -> Entry:
    return challenge.entries.create(player=player, name=name, started_at=timezone.now())


def record_attempt(entry: Entry, begun: Round, game: Game) -> None:
    had_played = game.has_earlier_attempt()
    entry.latest = entry.attempts.create(round=begun, game=game, had_played=had_played)


def last_name_of(player: Player) -> str:
    return player.entries.order_by("pk").values_list("name", flat=True).last() or ""


def locked(challenge: Challenge) -> Challenge:
    if found := Challenge.objects.public().select_for_update().filter(pk=challenge.pk).first():
        return found
    raise Http404
