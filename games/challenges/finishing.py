"""Making results final, and closing.

Nothing runs at the closing time. Whatever next reads the standings, or opens or changes a game that
was under way, first stores that game as it stands. Each step is one conditional statement, so two
servers may do it at once.
"""

from typing import Any

from django.db.models.functions import Coalesce
from django.utils import timezone

from games.challenges.models import Attempt, Challenge, Entry
from games.models import Game, Help, TournamentDeal


def finish_attempts_of(game: Game, **kwargs: Any) -> None:
    """As a win, or else as it stands. Nothing that happens to the game later changes it."""
    unfinished = Attempt.objects.filter(game=game, final_state="")
    if not (unfinished.exists() and game.is_readable):
        return
    result = figures_of(game)
    if game.won_at:
        win = game.win
        result |= {"seconds": win.seconds, "moves": win.moves, "was_helped": win.was_helped}
        result["final_state"] = Attempt.State.WON
    else:
        had_help = Help.objects.filter(player=game.player_id, start_key=game.start_key)
        result["was_helped"] = had_help.exists()
        result["final_state"] = (
            Attempt.State.TIMED_OUT if game.is_overdue else Attempt.State.GAVE_UP
        )
    if game.is_secret and game.has_earlier_attempt():  # the cards were copied to another table
        result["had_played"] = True
    unfinished.update(**result)
    if game.is_secret and (entry := game.entries.first()):
        reveal_if_finished(entry)
        game.refresh_from_db(fields=["deal"])


def figures_of(game: Game) -> dict[str, Any]:
    return {
        "position": game.position,
        "moves": game.move_count,
        "undos": game.undos,
        "was_restarted": bool(game.restarted_lines),
    }


def reveal_if_finished(entry: Entry) -> None:
    """Not at the closing, when a game must first be stored as it stands."""
    challenge = entry.challenge
    is_due = challenge.is_tournament and not challenge.is_over and entry.is_finished
    games = Game.objects.in_tournament(challenge.token).filter(player=entry.player_id)
    if is_due and games.secret().exists():
        games.reveal()


def close(challenge: Challenge) -> None:
    if not challenge.is_closed:
        Challenge.objects.filter(pk=challenge.pk, closed_at=None).update(closed_at=timezone.now())
    settle(Challenge.objects.get(pk=challenge.pk))


def settle(challenge: Challenge) -> None:
    """Fixes a tournament's standings, if it has closed."""
    if not challenge.is_over:
        return
    if not challenge.closed_at:  # the UPDATE also waits for anyone who is just being dealt a game
        Challenge.objects.filter(pk=challenge.pk).update(
            closed_at=Coalesce("closed_at", "closes_at")
        )
        challenge.refresh_from_db(fields=["closed_at"])
    early = TournamentDeal.objects.filter(token=challenge.token, closes_at__gt=challenge.closed_at)
    if early.exists():
        early.update(closes_at=challenge.closed_at)
    games = Game.objects.in_tournament(challenge.token).secret()
    if not games.exists():
        return
    for game in games.filter(attempts__final_state="").select_related("tournament_deal"):
        finish_attempts_of(game)
    for each in challenge.deals:  # in one statement, it could deadlock with a player's last win
        games.filter(slug=each.slug, tournament_deal__number=each.deal).reveal()
