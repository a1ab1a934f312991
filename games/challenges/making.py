"""Making a challenge: from a game, as a tournament, or as a rematch."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from http import HTTPStatus

from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404
from django.utils import timezone

from games.challenges import entering
from games.challenges.finishing import finish_attempts_of
from games.challenges.models import Challenge, Round
from games.lookup import keep_rules
from games.models import Game, Player
from games.play.access import refuse_until_closed
from games.play.dealing import new_deal_for
from games.players.owners import locked_player
from games.players.rate_limits import NEW_CHALLENGES
from games.refusals import Refusal, Remedy
from games.stats.daily import DAY, deal_on
from variants import seeds
from variants.rules.variant import Variant

SHORTEST_REMATCH = timedelta(hours=1)

Deals = list[tuple[str, int]]  # each a slug and a number


def challenge_from(request: HttpRequest, game: Game) -> Challenge:
    """The game is its maker's entry. Asking again gives the same challenge, until it is closed."""
    refuse_until_closed(game)
    if not game.deal:
        problem = entering.NoEntry.NOT_A_DEAL()
        raise Refusal(HTTPStatus.BAD_REQUEST, problem, Remedy.NOTHING_CHANGED())
    made = Challenge.objects.public().filter(
        entries__games=game, maker=game.player_id, closes_at=None, closed_at=None
    )
    if not made.exists():
        NEW_CHALLENGES.spend(request)
    with locked_player(request) as player:
        if challenge := made.first():
            return challenge
        game = get_object_or_404(player.games.select_for_update(), pk=game.pk)  # as it is now
        challenge = _create(player, [(game.slug, game.deal)])
        entry = entering.enter(challenge, player, entering.last_name_of(player))
        entering.record_attempt(entry, challenge.deals[0], game)
        if game.won_at:
            finish_attempts_of(game)
            if game.win.is_struck:  # a new challenge does not bring it back
                challenge.entries.update(is_struck=True)
    return challenge


def tournament_of(request: HttpRequest, variants: list[Variant], closes_at: datetime) -> Challenge:
    """A deal of each, in that order."""
    NEW_CHALLENGES.spend(request)
    with locked_player(request) as player:
        if not all(map(keep_rules, sorted(variants, key=lambda variant: variant.slug))):
            raise Http404
        return _create(player, _drawn(player, variants, closes_at), closes_at)


def rematch_of(request: HttpRequest, challenge: Challenge) -> Challenge:
    """The same games for as long again. The first to ask makes it, and the rest are led to it."""
    if challenge.public_rematch:
        return challenge.public_rematch
    NEW_CHALLENGES.spend(request)
    rounds, closes_at, deals = challenge.deals, None, Deals()
    if challenge.closes_at:
        lasts = max(challenge.closes_at - challenge.created_at, SHORTEST_REMATCH)
        closes_at = (timezone.now() + lasts).replace(second=0, microsecond=0)
    else:  # before the locks, as it may wait for the solver
        deals = [(r.slug, new_deal_for(request, r.variant, r.deal).number) for r in rounds]
    with locked_player(request) as player:
        challenge = entering.locked(challenge)
        if challenge.public_rematch:
            return challenge.public_rematch
        if closes_at:
            deals = _drawn(player, [each.variant for each in rounds], closes_at, rounds)
        challenge.rematch = _create(player, deals, closes_at)
        challenge.save(update_fields=["rematch"])
        return challenge.rematch


def _drawn(
    maker: Player, variants: list[Variant], closes_at: datetime, before: Iterable[Round] = ()
) -> Deals:
    """By chance, but none that the maker knows, or that is a daily deal meanwhile.

    A made game's checked deals are its first few, which anyone could look through.
    """
    yesterday = timezone.now().date() - DAY
    days = [yesterday + n * DAY for n in range((closes_at.date() - yesterday).days + 2)]
    deals = Deals()
    for variant in variants:
        slug = variant.slug
        if not seeds.winnable_deals(slug):
            deals.append((slug, seeds.any_deal(variant)))
            continue
        known = {deal_on(slug, day) or 0 for day in days} | {each.deal for each in before}
        known |= {number for _, number in deals}
        known |= maker.games.filter(slug=slug).deal_numbers()
        known |= {*maker.help.filter(slug=slug).values_list("deal", flat=True)}
        number = seeds.pick_deal(slug, known)
        deals.append((slug, seeds.any_deal(variant) if number in known else number))
    return deals


def _create(maker: Player, deals: Deals, closes_at: datetime | None = None) -> Challenge:
    challenge = Challenge.objects.create(maker=maker, closes_at=closes_at)
    Round.objects.bulk_create(
        Round(challenge=challenge, number=number, slug=slug, deal=deal)
        for number, (slug, deal) in enumerate(deals, 1)
    )
    return challenge
