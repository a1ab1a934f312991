"""Making a challenge, and taking a place in one."""

from http import HTTPStatus
from typing import Any

from django.db.models import Exists, OuterRef
from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404
from django.utils import timezone

from games.challenges.models import Challenge, Entry
from games.challenges.results import finish
from games.models import Game, Player
from games.play.dealing import new_deal_for
from games.players.owners import locked_player
from games.players.rate_limits import NEW_CHALLENGES, owner_for_new_game
from games.refusals import Refusal, Remedy
from variants.language.messages import Phrase

MOST_PLAYERS = 200


class NoEntry(Phrase):
    """The heading of a refusal."""

    CLOSED = "This challenge is closed"
    FULL = "This challenge is full, with {most} players"
    NOT_A_DEAL = "Only a numbered deal can be a challenge"


def challenge_from(request: HttpRequest, game: Game) -> Challenge:
    """The game is its maker's entry. Asking again gives the same challenge, until it is closed."""
    if not game.deal:
        raise Refusal(HTTPStatus.BAD_REQUEST, NoEntry.NOT_A_DEAL(), Remedy.NOTHING_CHANGED())
    made = Challenge.objects.public().filter(
        entries__game=game, maker=game.player_id, closed_at=None
    )
    if not made.exists():
        NEW_CHALLENGES.spend(request)
    with locked_player(request) as player:
        if challenge := made.first():
            return challenge
        game = get_object_or_404(player.games.select_for_update(), pk=game.pk)  # as it is now
        challenge = Challenge.objects.create(maker=player, slug=game.slug, deal=game.deal)
        _enter(challenge, player, game, last_name_of(player))
    return challenge


def accept(request: HttpRequest, challenge: Challenge, name: str) -> Entry:
    """Always with a new game, whatever the player has already done with this deal."""
    with owner_for_new_game(request) as player:
        challenge = _locked(challenge)
        if entry := challenge.entries.filter(player=player).first():  # by a double click
            return entry
        if challenge.closed_at:
            raise Refusal(HTTPStatus.CONFLICT, NoEntry.CLOSED(), Remedy.NOTHING_CHANGED())
        if challenge.entries.public().count() >= MOST_PLAYERS:
            problem = NoEntry.FULL(most=MOST_PLAYERS)
            raise Refusal(HTTPStatus.CONFLICT, problem, Remedy.NOTHING_CHANGED())
        game = Game.dealt(challenge.variant, challenge.deal)
        game.player, game.revision = player, 1
        game.save()
        return _enter(challenge, player, game, name)


def rematch_of(request: HttpRequest, challenge: Challenge) -> Challenge:
    """The first to ask makes it, and everyone else is led to the same one."""
    if challenge.public_rematch:
        return challenge.public_rematch
    NEW_CHALLENGES.spend(request)
    deal = new_deal_for(request, challenge.variant, challenge.deal).number
    with locked_player(request) as player:
        challenge = _locked(challenge)
        if challenge.public_rematch:
            return challenge.public_rematch
        challenge.rematch = player.challenges.create(slug=challenge.slug, deal=deal)
        challenge.save(update_fields=["rematch"])
        return challenge.rematch


def last_name_of(player: Player) -> str:
    return player.entries.order_by("pk").values_list("name", flat=True).last() or ""


def move_into_account(member: Player, guest: Player, **kwargs: Any) -> None:
    """Where both have entered a challenge, the earlier attempt stands."""
    guest.challenges.update(maker=member)
    both = Entry.objects.filter(player__in=[member, guest])
    both.filter(
        Exists(both.filter(challenge=OuterRef("challenge"), pk__lt=OuterRef("pk")))
    ).delete()
    earlier_games = member.games.filter(
        start_key=OuterRef("game__start_key"),
        is_started=True,
        created_at__lt=OuterRef("game__created_at"),
    )
    guest.entries.update(player=member)
    member.entries.filter(pk__in=member.entries.filter(Exists(earlier_games))).update(
        had_played=True
    )
    member.entries.filter(final_state=Entry.State.WON, game__win__was_helped=True).update(
        was_helped=True
    )


def forget_names(instance: Player, **kwargs: Any) -> None:
    """Of a player who is being deleted. Their results stay."""
    instance.entries.update(name="", game=None)


def _locked(challenge: Challenge) -> Challenge:
    if locked := Challenge.objects.public().select_for_update().filter(pk=challenge.pk).first():
        return locked
    raise Http404


def _enter(challenge: Challenge, player: Player, game: Game, name: str) -> Entry:
    entry = challenge.entries.create(
        player=player,
        game=game,
        name=name,
        started_at=timezone.now(),
        had_played=game.has_earlier_attempt(),
    )
    if game.won_at:
        finish(Entry.objects.filter(pk=entry.pk), game)
    return entry
