"""A player over real HTTP, with cookies and CSRF."""

import gzip
import re
import uuid
from http.client import HTTPConnection
from http.cookies import SimpleCookie
from urllib.parse import urlencode

from tests.positions import input_for
from variants import VARIANTS


class Player:
    def __init__(self, server, slug, deal):
        self.connection = HTTPConnection("127.0.0.1", server.port, timeout=60)
        self.cookies, self.rules = SimpleCookie(), VARIANTS[slug]
        self.position, self.url, self.revision = self.rules.deal(deal), f"/play/{slug}/{deal}/", 0
        self.game = re.search(r'name="game" value="([^"]+)"', self.get(""))[1]

    def request(self, method, url, fields=None):
        headers = {
            "Accept-Encoding": "gzip",
            "Cookie": "; ".join(f"{name}={cookie.value}" for name, cookie in self.cookies.items()),
        }
        if method == "POST":
            headers["Content-Type"] = "application/x-www-form-urlencoded"
            headers |= {"HX-Request": "true", "X-CSRFToken": self.cookies["csrftoken"].value}
        self.connection.request(method, url, urlencode(fields or {}, doseq=True), headers)
        response = self.connection.getresponse()
        body = response.read()
        if response.status != 200:
            raise OSError(f"{response.status} from {url}")
        for cookie in response.headers.get_all("Set-Cookie") or ():
            self.cookies.load(cookie)
        return (gzip.decompress(body) if response.headers["Content-Encoding"] else body).decode()

    def get(self, suffix):
        return self.request("GET", self.url + suffix)

    def poll(self):
        return self.request("POST", f"{self.url}advice/")

    def send(self, *inputs):
        batch = {"game": self.game, "batch": uuid.uuid4().hex, "revision": self.revision}
        page = self.request("POST", self.url, batch | {"input": inputs, "elapsed": 0})
        self.url, self.revision = re.search(
            r'data-url="(.*?)" data-revision="(\d+)"', page
        ).groups()
        return page

    def play(self, move):
        page = self.send(input_for(self.rules, self.position, move))
        self.position = self.rules.play(self.position, move)
        return page
