"""Thousands of players on one thread. With a thread each, they would give way before the server."""

import asyncio
import random
import re
import time
from dataclasses import dataclass, field
from urllib.parse import urlencode

from isal import isal_zlib

# As in the page's outbox, in seconds.
FIRST_PAUSE, LONGEST_PAUSE = 0.25, 3
SHORTEST_TIME_OUT, LONGEST_TIME_OUT = 5, 40
POLL_EVERY = 3
GZIP = 16 + isal_zlib.MAX_WBITS


class Unavailable(OSError):
    """A reply that the page would retry."""


@dataclass
class RateCount:
    waits: list[float] = field(default_factory=list)  # of each click, from when it was due
    retried: list[str] = field(default_factory=list)  # why each request failed
    lost: int = 0  # games that do not hold each batch exactly once


class Seat:
    """A player in mid-game, who clicks once a second."""

    def __init__(self, player, inputs, port, race=None):
        self.player, self.inputs, self.port, self.race = player, inputs, port, race
        self.random = random.Random(player.game)
        self.reader = self.writer = None
        self.time_out = SHORTEST_TIME_OUT

    async def play(self, began, tally):
        """Clicks that fall due while one is in flight go together, as from the page's outbox."""
        began += self.random.random()
        sent, revision = 0, self.player.revision
        while sent < len(self.inputs):
            await asyncio.sleep(began + sent - time.monotonic())
            due = self.inputs[sent : max(int(time.monotonic() - began), sent) + 1]
            page = await self.deliver(self.player.batch(*due), tally)
            tally.waits += [time.monotonic() - began - n for n in range(sent, sent + len(due))]
            self.player.follow(page)
            sent, revision = sent + len(due), revision + 1
            if "data-stale" in page or self.player.revision != revision:
                tally.lost += 1
                break
        self.hang_up()

    async def poll(self, seconds):
        """On a connection of its own, as a browser would."""
        line = Seat(self.player, [], self.port)
        await asyncio.sleep(self.random.uniform(0, POLL_EVERY))
        for _ in range(seconds // POLL_EVERY):
            await asyncio.gather(line.request("GET", self.race, {}), asyncio.sleep(POLL_EVERY))
        line.hang_up()

    async def deliver(self, batch, tally):
        pause = FIRST_PAUSE
        while True:
            sent_at = time.monotonic()
            try:
                async with asyncio.timeout(self.time_out):
                    return await self.request("POST", self.player.url, batch)
            except Unavailable as error:
                tally.retried.append(str(error))
            except (OSError, EOFError) as error:
                tally.retried.append(type(error).__name__)
                self.hang_up()
            finally:
                took = time.monotonic() - sent_at
                self.time_out = min(max(3 * took, SHORTEST_TIME_OUT), LONGEST_TIME_OUT)
            await asyncio.sleep(pause * self.random.uniform(0.75, 1.25))
            pause = min(2 * pause, LONGEST_PAUSE)

    async def request(self, method, url, fields):
        if not self.writer or self.reader.at_eof():
            self.hang_up()
            self.reader, self.writer = await asyncio.open_connection("127.0.0.1", self.port)
        body = urlencode(fields, doseq=True)
        headers = self.player.headers_for(method)
        headers |= {"Host": f"127.0.0.1:{self.port}", "Content-Length": len(body)}
        lines = "".join(f"{name}: {value}\r\n" for name, value in headers.items())
        self.writer.write(f"{method} {url} HTTP/1.1\r\n{lines}\r\n{body}".encode())
        head = (await self.reader.readuntil(b"\r\n\r\n")).decode().lower()
        reply = await self.reader.readexactly(int(re.search(r"content-length: (\d+)", head)[1]))
        status = int(head.split()[1])
        if status >= 500:
            raise Unavailable(status)
        assert status == 200, head
        return isal_zlib.decompress(reply, wbits=GZIP).decode()

    def hang_up(self):
        if self.writer:
            self.writer.close()
        self.reader = self.writer = None
