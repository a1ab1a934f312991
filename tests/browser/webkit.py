"""A real WebKit, driven by its WebDriver on a virtual screen. Playwright needs a patched one."""

import json
import os
import shutil
import signal
import subprocess
from contextlib import ExitStack, contextmanager
from urllib.error import HTTPError
from urllib.request import Request

from tests.browser.table import IS_SETTLED, READ_PILES, VISIBLE_POINT
from tests.server import fetch, free_port, is_listening, missing, wait_for

KEYS = {"Tab": "\ue004", "Enter": "\ue007", "Escape": "\ue00c", "ArrowRight": "\ue014"}
NOTE_FAULTS = """() => {
  window.faults = [];
  for (const type of ["error", "unhandledrejection", "securitypolicyviolation"])
    addEventListener(type, (event) => faults.push(`${type} ${event.message ?? event.reason}`));
}"""


class WebKitTable:
    def __init__(self, driver, server):
        self.server, self._url = server, driver
        self._url += "/session/" + self.ask("/session", capabilities={})["sessionId"]

    def ask(self, command, **parameters):
        request = Request(self._url + command, json.dumps(parameters).encode())
        try:
            with fetch(request, timeout=120) as reply:
                return json.load(reply)["value"]
        except HTTPError as error:
            raise AssertionError(error.read().decode()) from None

    def evaluate(self, function, *arguments):
        return self.ask(
            "/execute/sync", script=f"return (\n{function})(...arguments)", args=arguments
        )

    def has(self, selector):
        return self.evaluate("(selector) => document.querySelector(selector) !== null", selector)

    def expect(self, selector, seconds=30):
        wait_for(lambda: self.has(selector), seconds)
        return self

    def open(self, slug="bakers-dozen", deal=1):
        self.ask("/url", url=f"{self.server.url}/play/{slug}/{deal}/")
        self.evaluate(NOTE_FAULTS)
        return self.settled()

    def settled(self):
        wait_for(lambda: self.evaluate(IS_SETTLED))
        return self

    def resize(self, size):
        """The page's size, within the window's own bars."""
        inner, outer = "() => [innerWidth, innerHeight]", "() => [outerWidth, outerHeight]"
        sizes = zip(size, self.evaluate(outer), self.evaluate(inner), strict=True)
        width, height = (wanted + window - page for wanted, window, page in sizes)
        self.ask("/window/rect", width=width, height=height)
        wait_for(lambda: self.evaluate(inner) == [*size], seconds=30)
        self.evaluate("() => new Promise(requestAnimationFrame)")  # by when `resize` has fired
        return self

    def _act(self, device, *actions):
        self.ask("/actions", actions=[{"type": device, "id": device, "actions": actions}])
        return self

    def _move_to(self, selector):
        x, y = map(round, self.evaluate(VISIBLE_POINT, selector))
        return {"type": "pointerMove", "x": x, "y": y}

    def drag(self, start, end):
        down, up = ({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))
        return self._act("pointer", self._move_to(start), down, self._move_to(end), up)

    def click(self, *selectors):
        for selector in selectors:
            self.drag(selector, selector)
        return self

    def press(self, *keys):
        kinds = ("keyDown", "keyUp")
        return self._act(
            "key", *({"type": k, "value": KEYS.get(key, key)} for key in keys for k in kinds)
        )

    @property
    def piles(self):
        return self.evaluate(READ_PILES)

    @property
    def steps(self):
        game = self.settled().evaluate("() => document.getElementById('game').dataset.id")
        return self.server.steps(game.replace("-", ""))


@contextmanager
def _running(*command, **options):
    options = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL} | options
    with subprocess.Popen(command, start_new_session=True, **options) as process:
        try:
            yield process
        finally:
            os.killpg(process.pid, signal.SIGTERM)


@contextmanager
def webkit(home, server):
    if not (shutil.which("WebKitWebDriver") and shutil.which("Xvfb")):
        missing("WebKit is needed: apt-get install webkit2gtk-driver xvfb")
    (home / ".config/gtk-3.0").mkdir(parents=True)
    (home / ".config/gtk-3.0/settings.ini").write_text("[Settings]\ngtk-enable-animations=0\n")
    with ExitStack() as stack:
        xvfb = "Xvfb", "-displayfd", "1", "-screen", "0", "1500x1000x24"
        screen = stack.enter_context(_running(*xvfb, stdout=subprocess.PIPE, text=True))
        environment = {
            "PATH": os.environ["PATH"],
            "HOME": str(home),
            "DISPLAY": f":{screen.stdout.readline().strip()}",
            "NO_AT_BRIDGE": "1",
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",  # there is no GPU
        }
        port = free_port()
        stack.enter_context(_running("WebKitWebDriver", f"--port={port}", env=environment))
        wait_for(lambda: is_listening(port))
        yield WebKitTable(f"http://127.0.0.1:{port}", server)
