import json
import re
import sys
import tempfile

from site_config import __version__
from tests.games.puzzles.solving import PUZZLE, drag, url_of
from tests.http_player import Player
from tests.positions import WINS, inputs_for
from tests.released import FOLDER, SECRET_KEY, face_up_cards
from tests.server import Server


def play_halfway(player, slug):
    """Leaves one step to redo, and returns what the test needs to finish the game."""
    deal, line = WINS[slug]
    inputs = inputs_for(slug, deal, line)
    half = min(len(inputs) // 2, 60)
    player.open(slug, deal)
    page = player.send(*inputs[: half + 1], "undo")
    face_up = face_up_cards(page)
    return {"url": player.url, "face_up": face_up, "rest": ",".join(inputs[half + 1 :])}


def win_a_challenge(player, name, link):
    """The first player makes it."""
    deal, line = WINS["golf"]
    if not link:
        player.open("golf", deal)
        player.request("POST", f"{player.url}challenge/", {"game": player.game})
        link = player.location
    player.request("POST", link, {"name": name})
    player.follow(player.request("GET", player.location))
    player.send(*inputs_for("golf", deal, line))
    return {"challenge": link, "name": name}


def solve_a_puzzle(player):
    player.follow(player.request("GET", url_of(PUZZLE)))
    player.send(drag(PUZZLE, PUZZLE.answer))
    rating = json.loads(player.request("GET", "/accounts/export/"))["puzzle_rating"]
    return {"puzzle": player.url, "rating": rating}


def populate(server):
    usernames = ["ada", "Émile", None, None]
    records, link = [], None
    for number, username in enumerate(usernames):
        player = Player(server, "golf", 1)
        if username:
            player.sign_up(username)
        looks = {"felt": "wine", "theme": "dark", "deals": "hard", "time_zone": "Asia/Tokyo"}
        looks |= {"speed": "normal", "back": "blue", "face": "pictured"}
        player.request("POST", "/settings/", looks)
        deal, line = WINS["tripeaks"]
        player.open("tripeaks", deal)
        page = player.send("hint")
        while "data-thinking" in page:
            page = player.poll()
        player.send(*inputs_for("tripeaks", deal, line))
        player.request("POST", f"{player.url}share/")
        replay = re.search(r"/replay/[\w-]+/", player.get("share/"))[0]
        record = win_a_challenge(player, f"Zoë {number}", link) | solve_a_puzzle(player)
        link = record["challenge"]
        games = [play_halfway(player, slug) for slug in list(WINS)[number :: len(usernames)]]
        cookies = {name: c.value for name, c in player.cookies.items() if name != "messages"}
        record |= {"username": username, "cookies": cookies, "replay": replay, "games": games}
        records.append(record)
    return records


def main():
    database = FOLDER / f"{__version__}.sqlite3"
    if database.exists():
        sys.exit(f"{database} exists already.")
    with tempfile.TemporaryDirectory() as folder, Server(folder, SECRET_KEY=SECRET_KEY) as server:
        records = populate(server.compile_solver().start())
        server.query("UPDATE django_session SET expire_date = '2999-01-01 00:00:00'")
        server.manage("backup", database, check=True)
    database.chmod(0o644)
    database.with_suffix(".json").write_text(json.dumps(records, indent=1) + "\n")


main()
