"""A player who has played a great deal, and a site with many players."""

import copy
import random
import uuid
from datetime import timedelta

from django.utils import timezone

from games.models import DailyWin, Game, Player, Win
from games.stats.daily import deal_on, was_ever_daily
from tests.positions import WINS, after
from variants import VARIANTS


def add_win(game, at, day, **figures):
    daily_won_on = day if was_ever_daily(game.slug, game.deal, day) else None
    Game.objects.filter(pk=game.pk).update(won_at=at, daily_won_on=daily_won_on)
    figures = {"moves": 50, "seconds": 60} | figures
    Win.objects.create(game=game, start_key=game.start_key, day=day, **figures)


def _win_of(game, moves, seconds):
    figures = {"day": game.won_at.date(), "moves": moves, "seconds": seconds}
    return Win(game_id=game.pk, start_key=game.start_key, **figures)


def add_games(player, count):
    """Half are won, over the last two years, each with a whole game's steps."""
    chance, now, models = random.Random(count), timezone.now(), []
    for slug, (deal, line) in WINS.items():
        model = Game.dealt(VARIANTS[slug], deal)
        model.player, model.is_started, model.steps, model.cursor = player, True, line, 20
        model.position = after(slug, deal, line[:20]).to_json()
        models.append(model)
    games = [copy.copy(chance.choice(models)) for _ in range(count)]
    for game in games:
        game.pk, game.start_key = uuid.uuid4(), uuid.uuid4().hex
        game.played_at = now - timedelta(minutes=chance.randrange(10**6))
        game.elapsed, game.is_set_aside = (
            timedelta(seconds=chance.randrange(900)),
            chance.random() < 0.99,
        )
        game.given_up_at = game.played_at if game.is_set_aside else None
        if chance.random() < 0.5:
            game.won_at, game.status = game.played_at, Game.Status.WON
    Game.objects.bulk_create(games, batch_size=500)
    wins = (_win_of(game, 90, game.elapsed.seconds) for game in games if game.won_at)
    Win.objects.bulk_create(wins, batch_size=500)


def add_winners(count):
    """Of today's deal of Golf, each a guest with that one game."""
    today, chance = timezone.localdate(), random.Random(count)
    model = Game.dealt(VARIANTS["golf"], deal_on("golf", today))
    model.is_started, model.status = True, "won"
    players = Player.objects.bulk_create(Player(guest_token=uuid.uuid4().hex) for _ in range(count))
    games, wins, daily_wins = [copy.copy(model) for _ in players], [], []
    for game, player in zip(games, players, strict=True):
        game.pk, game.player, game.won_at = uuid.uuid4(), player, timezone.now()
        wins.append(win := _win_of(game, 50, chance.randrange(30, 900)))
        result = {"won_at": game.won_at, "seconds": win.seconds, "moves": win.moves}
        result |= {"was_helped": False, "is_retry": False}
        daily_wins.append(DailyWin(player=player, slug="golf", day=today, **result))
    Game.objects.bulk_create(games, batch_size=500)
    Win.objects.bulk_create(wins, batch_size=500)
    DailyWin.objects.bulk_create(daily_wins, batch_size=500)
