"""A player at a table in a real browser."""

from itertools import count

from playwright.sync_api import expect

from tests.http_player import Player
from tests.positions import inputs_for
from tests.server import PASSWORD
from variants import VARIANTS
from variants.assists.gestures import single_click
from variants.moves import DEAL, Pair, parse_move
from variants.rules.safe_cards import forced_move

DESKTOP = (1366, 768)
_UNPLAYED_DEALS = count(1000)

READ_PILES = """() => {
  const piles = {};
  for (const slot of document.querySelectorAll("[data-slot]")) piles[slot.dataset.slot] = [];
  for (const { dataset } of document.querySelectorAll("[data-pile]"))
    piles[dataset.pile][dataset.depth] = dataset.card ?? "??";
  return Object.fromEntries(Object.entries(piles).map(([pile, cards]) => [pile, cards.join(" ")]));
}"""

# The middle of the part of a button that is not covered.
VISIBLE_POINT = """(selector) => {
  const button = document.querySelector(selector);
  const box = button.getBoundingClientRect();
  const isSlot = button.matches(".slot");
  for (const [across, down] of [[.5, .5], [.5, .12], [.5, .05], [.08, .5], [.92, .5]]) {
    const [x, y] = [box.x + box.width * across, box.y + box.height * down];
    const hit = document.elementFromPoint(x, y);
    if (hit === button || (isSlot && hit?.dataset.pile === button.dataset.slot)) return [x, y];
  }
  throw new Error(`${selector} is out of reach`);
}"""

IS_SETTLED = """() => document.querySelector('#board[aria-busy="false"]') !== null"""

SEND = """(inputs) => {
  const form = document.getElementById("play");
  const button = form.appendChild(document.createElement("button"));
  for (button.value of inputs) button.click();
  button.remove();
}"""

# The table reads its shortest time-out from this tag, once the page has been parsed.
SET_TIME_OUT = """document.addEventListener("readystatechange", () => {
  const tag = document.querySelector("[name=htmx-config]");
  if (tag) tag.content = JSON.stringify({ ...JSON.parse(tag.content), timeout: %d });
}, { once: true })"""


def as_seen(position):
    return {
        pile: " ".join(str(card) if card.face_up else "??" for card in cards)
        for pile, cards in position.items()
    }


def clicks_for(slug, deal, line):
    """For each move that the player has to make, the selectors to click."""
    variant = VARIANTS[slug]
    position = variant.deal(deal)
    for move in map(parse_move, line):
        if move != forced_move(variant, position):
            yield clicks_to_make(variant, position, move)
        position = variant.play(position, move)


def clicks_to_make(variant, position, move):
    if move == DEAL:
        return [slot("s")]
    if isinstance(move, Pair):
        return [place(position, move.first), place(position, move.second)]
    if move == single_click(variant, position, move.source):
        return [place(position, move.source)]
    return [
        place(position, move.source, move.count),
        place(position, variant.landing(position, move)),
    ]


def place(position, pile, lifted=1):
    """The card that lifts so many from a pile, or the pile if it is empty."""
    depth = len(position[pile]) - lifted
    return f'[data-pile="{pile}"][data-depth="{depth}"]' if depth >= 0 else slot(pile)


def slot(pile):
    return f'[data-slot="{pile}"]'


def card(code):
    return f'[data-card="{code}"]'


class Table:
    def __init__(self, page, server):
        self.page, self.server = page, server
        self.board = page.locator("#board")
        self.notice = page.locator("#notice")
        self.announcer = page.locator("#announcer")
        self.faults, self._sessions = [], []
        page.on("pageerror", lambda error: self.faults.append(str(error)))
        page.on("console", self._note_blocked)

    def _note_blocked(self, message):
        if "Content Security Policy" in message.text:
            self.faults.append(message.text)

    def clear(self, size):
        """Leaves nothing of one test for the next, but the browser's caches."""
        context = self.page.context
        for other in context.pages[1:]:
            other.close()
        self.page.unroute_all(behavior="ignoreErrors")
        context.set_offline(False)
        while self._sessions:
            self._sessions.pop().detach()
        self.page.goto("/healthz")
        self.page.mouse.up()
        self.page.mouse.move(0, 0)
        self.page.evaluate("localStorage.clear(), sessionStorage.clear()")
        context.clear_cookies()
        self.page.emulate_media(reduced_motion="reduce", color_scheme="light", forced_colors="none")
        self.resize(size)

    def resize(self, size):
        self.page.set_viewport_size({"width": size[0], "height": size[1]})
        return self

    def with_motion(self):
        self.page.emulate_media(reduced_motion="no-preference")
        return self

    def with_time_out(self, milliseconds):
        """For a profile of the test's own, as it cannot be undone."""
        self.page.add_init_script(SET_TIME_OUT % milliseconds)
        return self

    def devtools(self):
        self._sessions.append(self.page.context.new_cdp_session(self.page))
        return self._sessions[-1]

    def open(self, slug="bakers-dozen", deal=1):
        self.page.goto(f"/play/{slug}/{deal}/")
        return self

    def open_position(self, slug, position, status="playing"):
        player = self._stored_game(slug, next(_UNPLAYED_DEALS))
        key = player.game.replace("-", "")
        self.server.rearrange(key, position)
        self.server.query("UPDATE games_game SET status = ? WHERE id = ?", status, key)
        self.page.goto(player.url)
        return self

    def open_after(self, slug, deal, line):
        player, inputs = self._stored_game(slug, deal), inputs_for(slug, deal, line)
        for start in range(0, len(inputs), 100):
            player.send(*inputs[start : start + 100])
        self.page.goto(player.url)
        return self

    def _stored_game(self, slug, deal):
        """Made as this browser's player, without the cost of drawing it."""
        context, player = self.page.context, Player(self.server)
        player.cookies.load({cookie["name"]: cookie["value"] for cookie in context.cookies()})
        player.open(slug, deal)
        player.send("restart")
        cookies = player.cookies.items()
        context.add_cookies(
            [{"name": n, "value": c.value, "url": self.server.url} for n, c in cookies]
        )
        return player

    def choose(self, *settings):
        self.page.goto("/settings/")
        for label in settings:
            self.page.get_by_label(label).click()
        self.page.get_by_role("button", name="Save").click()
        expect(self.page.get_by_text("Settings saved")).to_be_visible()
        return self

    def sign_up(self, name):
        self.page.get_by_label("Username").fill(name)
        self.page.get_by_label("Password", exact=True).fill(PASSWORD)
        self.page.get_by_label("Password again").fill(PASSWORD)
        self.control("Sign up").click()

    def settled(self):
        self.page.wait_for_function(IS_SETTLED, polling=10)
        return self

    def at_rest(self):
        self.page.wait_for_function("() => !document.getAnimations().length")
        return self

    def point(self, selector):
        return self.page.evaluate(VISIBLE_POINT, selector)

    def click(self, *selectors):
        for selector in selectors:
            self.page.mouse.click(*self.point(selector))
        return self

    def tap(self, *selectors):
        for selector in selectors:
            self.page.touchscreen.tap(*self.point(selector))
        return self

    def hold(self, selector):
        """A long touch. It is dated, so that the test need not wait."""
        self.page.wait_for_function("() => performance.now() > 700")  # no event predates its page
        (x, y), now = self.point(selector), self.page.evaluate("Date.now() / 1000")
        session = self.devtools()
        for kind, points, ago in [("touchStart", [{"x": x, "y": y}], 0.6), ("touchEnd", [], 0)]:
            touch = {"type": kind, "touchPoints": points, "timestamp": now - ago}
            session.send("Input.dispatchTouchEvent", touch)
        return self

    def move_by_touch(self, source, target):
        """A card that a tap would play is held instead, unless it is to go home."""
        is_held = self.page.get_attribute(source, "data-touch") and '"f' not in target
        (self.hold if is_held else self.tap)(source).settled()
        if self.page.locator("[data-selected]").count():
            self.tap(target)

    def send(self, *inputs):
        """As a keyboard would, and all at once."""
        self.page.evaluate(SEND, inputs)
        return self

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
        return self

    def control(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def box(self, selector):
        return self.page.locator(selector).bounding_box()

    def slow_down(self, latency):
        conditions = {"offline": False, "downloadThroughput": -1, "uploadThroughput": -1}
        session = self.devtools()
        session.send("Network.enable")
        session.send("Network.emulateNetworkConditions", conditions | {"latency": latency})
        return self

    def hold_requests(self):
        """Clicks go nowhere until the returned function is called."""
        held = []
        self.page.route("**/*", lambda r: held.append(r) if is_post(r) else r.continue_())

        def release():
            while not held:
                self.page.wait_for_timeout(10)
            self.page.route("**/*", lambda route: route.continue_())
            for route in held:
                route.continue_()

        return release

    @property
    def piles(self):
        return self.page.evaluate(READ_PILES)

    @property
    def game_id(self):
        return self.page.locator("#play [name=game]").get_attribute("value").replace("-", "")

    @property
    def steps(self):
        return self.server.steps(self.settled().game_id)


def is_post(route):
    return route.request.method == "POST"
