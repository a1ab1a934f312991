"""A player over real HTTP, with cookies and CSRF."""

import copy
import gzip
import re
import time
import uuid
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection, HTTPException
from http.cookies import SimpleCookie
from urllib.parse import urlencode

from tests.positions import input_for
from tests.server import PASSWORD
from variants import VARIANTS


class BadStatus(OSError):
    def __init__(self, status, text):
        super().__init__(f"{status}: {text[:200]}")
        self.status, self.text = status, text


class Player:
    def __init__(self, server, slug=None, deal=1, headers=None):
        self.cookies, self.headers = SimpleCookie(), headers or {}
        self.connect(server)
        if slug:
            self.open(slug, deal)

    def connect(self, server):
        self.connection = HTTPConnection("127.0.0.1", server.port, timeout=60)

    def open(self, slug, deal):
        self.variant, self.url, self.revision = VARIANTS[slug], f"/play/{slug}/{deal}/", 0
        self.position = self.variant.deal(deal)
        self.game = re.search(r'name="game" value="([^"]+)"', self.get(""))[1]

    def headers_for(self, method):
        headers = {
            **self.headers,
            "Accept-Encoding": "gzip",
            "Cookie": "; ".join(f"{name}={cookie.value}" for name, cookie in self.cookies.items()),
        }
        if method == "POST":
            headers["Content-Type"] = "application/x-www-form-urlencoded"
            headers |= {"HX-Request": "true", "X-CSRFToken": self.cookies["csrftoken"].value}
        return headers

    def request(self, method, url, fields=None):
        form = urlencode(fields or {}, doseq=True)
        try:
            self.connection.request(method, url, form, self.headers_for(method))
            response = self.connection.getresponse()
            body = response.read()
        except BaseException:
            self.connection.close()  # the next request opens it again
            raise
        self.reply_size, self.location = len(body), response.headers["Location"]
        text = (gzip.decompress(body) if response.headers["Content-Encoding"] else body).decode()
        if response.status >= 400:
            raise BadStatus(response.status, text)
        for cookie in response.headers.get_all("Set-Cookie") or ():
            self.cookies.load(cookie)
        return text

    def get(self, suffix):
        return self.request("GET", self.url + suffix)

    def poll(self):
        return self.request("POST", f"{self.url}advice/")

    def sign_up(self, username, **fields):
        fields |= {"username": username, "password1": PASSWORD, "password2": PASSWORD}
        self.request("POST", "/accounts/signup/", fields)

    def log_in(self, username, password=PASSWORD):
        self.request("GET", "/accounts/login/")
        return self.request(
            "POST", "/accounts/login/", {"username": username, "password": password}
        )

    def batch(self, *inputs):
        fields = {"game": self.game, "batch": uuid.uuid4().hex, "revision": self.revision}
        return fields | {"input": inputs, "elapsed": 0}

    def post(self, batch):
        return self.follow(self.request("POST", self.url, batch))

    def follow(self, page):
        self.url, revision = re.search(r'data-url="(.*?)" data-revision="(\d+)"', page).groups()
        self.revision = int(revision)
        return page

    def deliver(self, batch):
        """Sends a batch until it is answered."""
        deadline = time.monotonic() + 120
        while True:
            try:
                return self.post(batch)
            except (OSError, HTTPException) as error:
                is_final = isinstance(error, BadStatus) and error.status not in (429, 503)
                if is_final or time.monotonic() > deadline:
                    raise
            time.sleep(0.05)

    def send(self, *inputs):
        return self.post(self.batch(*inputs))

    def play(self, move):
        page = self.send(input_for(self.variant, self.position, move))
        self.position = self.variant.play(self.position, move)
        return page


def race(server, other_server):
    """Sends two different moves for one revision at once, and counts those that are applied."""
    player = Player(server, "bakers-dozen", 1)
    player.send("release")
    twin = copy.copy(player)
    twin.connect(other_server)
    batches = player.batch("click t2", "click t4"), twin.batch("click t6", "click t4")
    with ThreadPoolExecutor() as pool:
        pages = list(pool.map(Player.post, (player, twin), batches))
    assert "<b>1</b> move" in player.get("")
    return sum("data-stale" not in page for page in pages)
