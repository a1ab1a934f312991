"""A player over real HTTP, with cookies and CSRF."""

import gzip
import re
import uuid
from http.client import HTTPConnection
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
    def __init__(self, server, slug, deal):
        self.cookies = SimpleCookie()
        self.connect(server)
        self.open(slug, deal)

    def connect(self, server):
        self.connection = HTTPConnection("127.0.0.1", server.port, timeout=60)

    def open(self, slug, deal):
        self.rules, self.url, self.revision = VARIANTS[slug], f"/play/{slug}/{deal}/", 0
        self.position = self.rules.deal(deal)
        self.game = re.search(r'name="game" value="([^"]+)"', self.get(""))[1]

    def request(self, method, url, fields=None):
        headers = {
            "Accept-Encoding": "gzip",
            "Cookie": "; ".join(f"{name}={cookie.value}" for name, cookie in self.cookies.items()),
        }
        if method == "POST":
            headers["Content-Type"] = "application/x-www-form-urlencoded"
            headers |= {"HX-Request": "true", "X-CSRFToken": self.cookies["csrftoken"].value}
        try:
            self.connection.request(method, url, urlencode(fields or {}, doseq=True), headers)
            response = self.connection.getresponse()
            body = response.read()
        except BaseException:
            self.connection.close()  # the next request opens it again
            raise
        self.reply_size = len(body)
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

    def sign_up(self, username):
        fields = {"username": username, "password1": PASSWORD, "password2": PASSWORD}
        self.request("POST", "/accounts/signup/", fields)

    def batch(self, *inputs):
        fields = {"game": self.game, "batch": uuid.uuid4().hex, "revision": self.revision}
        return fields | {"input": inputs, "elapsed": 0}

    def post(self, batch):
        page = self.request("POST", self.url, batch)
        self.url, revision = re.search(r'data-url="(.*?)" data-revision="(\d+)"', page).groups()
        self.revision = int(revision)
        return page

    def send(self, *inputs):
        return self.post(self.batch(*inputs))

    def play(self, move):
        page = self.send(input_for(self.rules, self.position, move))
        self.position = self.rules.play(self.position, move)
        return page
