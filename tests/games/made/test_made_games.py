"""A made game around the site, and for how long it is kept."""

import gzip
import html
import json
from datetime import timedelta

from django.test import Client
from django.utils import timezone

from games.accounts.erasure import erase
from games.accounts.export import gzipped_export
from games.challenges import making
from games.made import removal
from games.made.models import MadeRules, Making, Survey
from games.models import Game, Player
from games.play import attempts
from games.play.history import positions_along
from tests.games.made.conftest import GRANDMAS, make
from tests.games.test_prune import prune
from tests.positions import input_for
from tests.visitor import Visitor
from variants import from_rules
from variants.rules_text import write_rules

NAME = '<i x="1">{0} %(a)s %s \\ &amp; |b=</script>'
RULES = write_rules({"name": NAME, "based_on": "freecell", "cells": 8})


def pages_with_its_name(visitor, slug):
    """After a move, a shared replay and a challenge."""
    game = visitor.start(slug).play("t1-c").url
    visitor.client.post(f"{game}share/")
    challenge = visitor.client.post(f"{game}challenge/")["Location"]
    replay = f"/replay/{visitor.game.replay_link.token}/"
    lasting = [game, f"{game}review/", f"{game}share/", replay, challenge, "/challenges/"]
    lasting += ["/", "/games/", f"/games/?variant={slug}", "/stats/"]
    own = [f"/rules/{slug}/", f"/stats/{slug}/", f"/play/{slug}/2/", f"/make/?from={slug}"]
    return lasting, own


def export_of(visitor):
    return json.loads(gzip.decompress(gzipped_export(None, visitor.game.player)))


def test_it_has_all_that_a_built_in_game_has_and_its_name_stays_text(guest, stranger, solver):
    slug = make(guest, RULES)
    lasting, own = pages_with_its_name(guest, slug)
    languages = ["en", "de", "es", "fr", "ja"]
    for n, url in enumerate([*lasting, *own, "/made/", "/play/golf/1/"]):
        page = guest.client.get(url, headers={"Accept-Language": languages[n % 5]}, follow=True)
        assert html.escape(NAME) in page.text, url
        assert "<i x" not in page.text, url
    for url in [*own, *lasting[3:5]]:
        assert 'content="noindex"' in stranger.client.get(url).text, url
    for url in ("/", "/sitemap.xml", "/daily/", "/made/", "/play/golf/1/"):
        assert slug not in stranger.client.get(url).text, url
    assert "noindex" not in stranger.client.get("/play/freecell/1/").text

    assert guest.open(f"/play/{slug}/").game.steps == ["t1-c"]
    assert guest.send("hint").hint
    line = guest.send("solution").game.coach_lines.solution["line"]
    variant = guest.game.variant
    positions = positions_along(variant, guest.game.current, line)
    guest.send(*(input_for(variant, at, move) for at, move in zip(positions, line, strict=False)))
    assert guest.client.get(f"/stats/{slug}/").context["overall"].won == 1
    assert guest.client.get("/stats/freecell/").context["overall"].played == 0
    [made] = export_of(guest)["made_games"]
    assert (made["variant"], from_rules(made["rules"]).name) == (slug, NAME)


def test_a_click_costs_one_query_more(guest, django_assert_num_queries):
    guest.start(make(guest))
    with django_assert_num_queries(3):
        guest.send("click t2")


def test_a_hidden_game_loses_its_name_and_addresses_but_no_saved_game(guest, stranger, solver):
    slug = make(stranger)
    lasting, own = pages_with_its_name(guest, slug)
    MadeRules.objects.update(is_hidden=True)  # with no signal, as in another process
    for url in [*lasting, "/made/", f"/layouts/{slug}.css"]:
        page = guest.client.get(url, follow=True)
        assert (page.status_code, "Grandma" in page.text) == (200, False), url
    for url in own:
        page = guest.client.get(url)
        assert (page.status_code, "taken down" in page.text) == (404, True), url
    assert guest.play("t2-c").game.cursor == 2
    assert "Grandma" not in str(export_of(guest))
    assert stranger.client.post("/make/", {"rules": GRANDMAS}).status_code == 403
    MadeRules.objects.update(is_hidden=False)
    assert "Grandma" in guest.client.get(own[0]).text


def test_a_game_stays_taken_down_when_its_maker_is_erased(guest, stranger):
    make(guest)
    MadeRules.objects.update(is_hidden=True)
    erase(None, Player.objects.get())
    prune()
    assert stranger.client.post("/make/", {"rules": GRANDMAS}).status_code == 403
    assert "Grandma" not in MadeRules.objects.get().rules


def test_nothing_is_stored_without_its_rules_when_it_crosses_their_removal(
    guest, stranger, monkeypatch
):
    def before(owner, name, crossing):
        def crossed(*arguments):
            monkeypatch.setattr(owner, name, real)
            crossing()
            return real(*arguments)

        real = getattr(owner, name)
        monkeypatch.setattr(owner, name, crossed)

    started, too_late = make(guest), make(guest, RULES)
    Making.objects.filter(game=started).delete()
    before(removal.time, "monotonic", lambda: stranger.start(started))  # once it is found unused
    removal.remove(MadeRules.objects.forgotten())
    assert stranger.play("t1-c").game.is_readable

    stranger.open(f"/play/{too_late}/1/")
    before(attempts, "owner_for_new_game", lambda: erase(None, Making.objects.get().player))
    assert stranger.post(stranger.batch("click t1")).status_code == 404
    assert Game.objects.get().slug == started

    fields = {"game_1": make(guest, RULES), "closes_at": timezone.now() + timedelta(days=1)}
    before(making, "locked_player", lambda: erase(None, Making.objects.get().player))
    assert stranger.client.post("/challenges/new/", fields).status_code == 404
    assert stranger.client.get("/challenges/").status_code == 200


def test_it_survives_a_login_and_goes_with_the_last_player_who_needs_it(guest, stranger):
    shared, private = make(guest), make(guest, RULES)
    guest.start(private).sign_up()
    again = Visitor(Client())
    make(again)
    again.log_in()
    assert {v.slug for v, _ in again.client.get("/made/").context["tiles"]} == {shared, private}
    stranger.start(shared)

    member = Player.objects.get(user__isnull=False)
    erase(member.user, member)
    assert MadeRules.objects.get().slug == shared
    assert again.client.get(f"/play/{private}/").status_code == 404
    assert stranger.play("t1-c").game.is_readable
    erase(None, stranger.game.player)
    assert not MadeRules.objects.exists()


def test_prune_removes_only_those_that_nothing_needs(guest):
    unplayed, played, raced, opened = (make(guest, f"cells = {n}") for n in range(1, 5))
    guest.start(played)
    guest.client.post(f"{guest.start(raced).url}challenge/")
    Game.objects.filter(slug=raced).delete()
    long_ago = timezone.now() - timedelta(days=31)
    MadeRules.objects.update(opened_at=long_ago)
    Survey.objects.create(key="old", checked_at=long_ago)
    guest.client.get(f"/rules/{opened}/")
    prune()
    assert set(MadeRules.objects.values_list("slug", flat=True)) == {played, raced, opened}
    assert not Survey.objects.exists()
    assert guest.client.get(f"/play/{unplayed}/").status_code == 404
