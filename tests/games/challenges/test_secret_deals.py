"""A tournament's player learns no deal's number, and gets no help, until they have finished."""

import re
from itertools import product

import pytest

from games.challenges.models import Round
from games.models import SECRET, CoachLines, Game, Help, ReplayLink
from tests.games.challenges.racing import LINE, challenge_at, join, standings, tournament_by, win
from tests.games.puzzles.solving import PUZZLE
from tests.games.test_routes import ROUTES, body, each_afresh
from tests.positions import WINS
from variants import VARIANTS, seeds
from variants.boards import write_board
from variants.position import Position

pytestmark = pytest.mark.one_database

SLUGS = "golf", "tripeaks", "klondike", "yukon"
NUMBERS = {slug: 1_987_654_320 + n for n, slug in enumerate(SLUGS)}
ANY_NUMBER = re.compile(r"1\W?987\W?654\W?32\d")


@pytest.fixture
def link(guest, monkeypatch):
    """Its deals have numbers that nothing else has, and the cards that `win` knows."""
    link = tournament_by(guest, *SLUGS)
    for slug, number in NUMBERS.items():
        variant = VARIANTS[slug]

        def deal(asked, number=number, known=WINS[slug][0], real=variant.deal):
            return real(known if asked == number else asked)

        monkeypatch.setitem(vars(variant), "deal", deal)
        Round.objects.filter(slug=slug).update(deal=number)
    return link


def finish(link, visitor):
    while visitor.client.post(link)["Location"] != link:
        visitor.client.post(f"{link}give-up/")
    return visitor


def addresses(route, games, link, entry_id):
    """For each game if the route is a game's, and for the first and last round if a round's."""
    found, is_a_rounds = set(), route.startswith("/challenge/")
    games = games if "game_id" in route else games[-1:]
    for game, number in product(games, (1, 4) if is_a_rounds else (1,)):
        values = {"game_id": game.pk, "slug": game.slug, "number": number, "line": 1}
        values |= {"challenge_token": link.split("/")[2], "entry_id": entry_id}
        values |= {"slug": PUZZLE.slug, "deal": PUZZLE.deal} if "<int:deal>" in route else {}
        url = re.sub(r"<(?:\w+:)?(\w+)>", lambda m, v=values: str(v.get(m[1], "x")), route)
        found.add((url, game.pk))
    return sorted(found)


def test_no_route_gives_anything_away_in_mid_tournament(guest, link, solver):
    """The player is the maker, who has won a deal, given one up, and is in the third of four."""
    rival = finish(link, win(join(link, "Rival")))
    rivals_entry = rival.game.entries.get().pk
    guest.choose(live_signal=True)
    won = win(join(link, visitor=guest)).game
    left = join(link, visitor=guest).play(*WINS["tripeaks"][1][:3]).game
    guest.client.post("/play/tripeaks/new/", {"game": left.pk})
    playing = join(link, visitor=guest).send("click s").game
    games, solver.searches = [won, left, playing], 0
    board, opening = write_board(playing.variant, playing.opening), playing.opening.describe()
    keys = [game.start_key for game in games]
    hidden = [opening["t7"], opening["s"][:20], *keys]

    def assert_nothing_shown(reply, where):
        shown = body(reply) + str(reply.headers) + str(reply.cookies)
        assert reply.status_code < 500, where
        assert not ANY_NUMBER.search(shown), where
        assert not re.search("data-(hint|verdict|thinking)=|The solver took", shown), where
        assert not any(text in shown for text in hidden), where

    for route in ROUTES:
        if route.startswith(("/puzzles/<", "/puzzles/daily", "/learn/")):
            continue  # with hints of their own, on other cards
        for url, game_id in each_afresh(addresses(route, games, link, rivals_entry), guest.client):
            fields = {"game": game_id, "at": 0}
            replies = [guest.client.get(url, {"at": 1})]
            if not url.endswith("/close/"):  # which would end it for everyone
                replies.append(guest.client.post(url, fields))
            for reply in replies:
                assert_nothing_shown(reply, url)
                assert reply.status_code != 200 or "/entries/" not in url or "remove" in url, url
            own = Game.objects.filter(player=playing.player_id)
            assert not own.filter(~SECRET, start_key__in=keys).exists(), url
            assert ReplayLink.objects.count() == Help.objects.count() == 0, url

    for game in games:
        guest.open(game.get_absolute_url())
        for given in ("undo", "hint", "check", "solution", "restart"):
            assert_nothing_shown(guest.send(given).response, given)
            assert (guest.game_id, guest.game.advice) == (str(game.pk), {})
        assert ('value="restart" hidden' in guest.text) == (game == won)
    assert "until you have finished the tournament" in guest.send("hint").notice
    pasted = {"board": board, "check": ""}
    assert guest.client.post("/play/klondike/position/", pasted).status_code == 403
    assert (solver.searches, CoachLines.objects.count()) == (0, 0)

    exported = guest.client.get("/accounts/export/").json()
    assert {game[key] for game in exported["games"] for key in ("deal", "start", "position")} == {
        None
    }
    states = [deal["final_state"] for deal in exported["entries"][0]["deals"]]
    assert states == ["won", "gave-up", "", ""]


def test_what_is_sent_is_the_same_whichever_cards_are_face_down(guest):
    game = join(tournament_by(guest, "klondike"), visitor=guest).send("click s").game
    urls = guest.url, f"{guest.url}picture.svg", "/games/", "/accounts/export/"
    afresh = r'(csrfmiddlewaretoken|batch)" value="\w+|"exported_at": "[^"]+|<time.*?</time>'

    def sent():
        return [re.sub(afresh, "", guest.client.get(url).text) for url in urls]

    def all_aces(position):
        piles = {
            pile: tuple(card if card.face_up else card._replace(rank=1, suit="S") for card in cards)
            for pile, cards in position.items()
        }
        return Position(piles).to_json()

    before = sent()
    Game.objects.update(start=all_aces(game.opening), position=all_aces(game.current))
    assert guest.game.current != game.current
    assert sent() == before


@pytest.mark.parametrize("ending", ["give-up", "close"])
def test_a_game_whose_entry_was_dropped_at_a_login_is_revealed_with_the_others(guest, ending):
    link = tournament_by(guest, "golf")
    join(link, visitor=guest).sign_up()
    phone = join(link).play(LINE[0])
    phone.log_in()
    assert (phone.game.is_secret, phone.game.attempts.count()) == (True, 0)
    guest.client.post(f"{link}{ending}/")
    assert phone.game.deal == WINS["golf"][0]
    assert phone.game.is_in_open_tournament == (ending != "close")


def test_keeping_both_lines_makes_no_copy(link):
    ada = join(link)
    late = ada.batch(seen=re.search('data-seen="(.*?)"', ada.text)[1], unsent="click s")
    ada.play(next(m for m in ada.game.variant.legal_moves(ada.game.current) if str(m) != "deal"))
    ada.post(late | {"choice": "both", "over": ada.game.revision})
    assert ("data-differs" in ada.text, Game.objects.count()) == (True, 1)


def test_a_new_deal_is_not_the_secret_one_and_a_copy_that_is_found_is_marked(guest, monkeypatch):
    link, deal = tournament_by(guest, "golf", "tripeaks"), WINS["golf"][0]
    secret = join(link, visitor=guest).url
    monkeypatch.setattr(seeds.deals, "usual_deals", lambda *_: [deal] * 99 + [deal + 1])
    assert guest.client.get("/play/golf/")["Location"] == f"/play/golf/{deal + 1}/"
    guest.start("golf", deal).play(LINE[0])
    win(guest.open(secret))
    assert standings(link, guest)[0].results[0].had_played


def test_finishing_reveals_all_to_that_player_and_closing_allows_sharing(guest, link, solver):
    ada = win(join(link, "Ada"))
    first, grace = ada.url, join(link, "Grace").play(LINE[0])
    finish(link, ada)
    assert len(set(ANY_NUMBER.findall(ada.client.get(link).text))) == len(SLUGS)
    assert f'data-deal="{NUMBERS["golf"]}"' in ada.open(first).text
    assert ada.send("undo", "hint").hint
    assert len(ANY_NUMBER.findall(ada.client.get("/accounts/export/").text)) > len(SLUGS)
    watched = f"{link}entries/{grace.game.entries.get().pk}/1/"
    assert ada.client.get(watched, {"at": 1}).status_code == 200
    assert grace.game.is_secret
    assert not ANY_NUMBER.search(grace.client.get(link).text + guest.client.get(link).text)

    sharing = [f"{first}share/", f"{first}challenge/"]
    assert [ada.client.post(url).status_code for url in sharing] == [403, 403]
    guest.client.post(f"{link}close/")
    assert [ada.client.post(url).status_code for url in sharing] == [302, 302]
    assert grace.send("hint").hint
    assert challenge_at(link).is_over


@pytest.mark.parametrize("page", ["/games/", "/stats/golf/", "/accounts/export/"])
def test_the_closing_time_reveals_a_deal_with_no_visit_to_the_tournament(link, let_time_pass, page):
    ada = join(link).play(LINE[0])
    let_time_pass()
    assert ANY_NUMBER.search(ada.client.get(page).text)
    assert ada.game.attempts.get().final_state == "timed-out"
