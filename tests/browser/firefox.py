"""A real Firefox, driven by Marionette, which is built into it. Playwright needs a patched one."""

import json
import shutil
import socket
import subprocess
from contextlib import contextmanager

from tests.server import free_port, is_listening, missing, wait_for


class Firefox:
    def __init__(self, stream):
        self._stream = stream
        self._read()  # its greeting
        self.ask("NewSession")

    def _read(self):
        length = b"".join(iter(lambda: self._stream.read(1) or b":", b":"))
        return json.loads(self._stream.read(int(length)))

    def ask(self, command, **parameters):
        message = json.dumps([0, 1, f"WebDriver:{command}", parameters]).encode()
        self._stream.write(b"%d:%s" % (len(message), message))
        self._stream.flush()
        _, _, error, result = self._read()
        assert not error, error
        return result

    def evaluate(self, function, *arguments):
        script = f"return ({function})(...arguments)"
        return self.ask("ExecuteScript", script=script, args=arguments)["value"]

    def click(self, x, y):
        move = {"type": "pointerMove", "x": round(x), "y": round(y)}
        press = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self.ask(
            "PerformActions", actions=[{"type": "pointer", "id": "m", "actions": [move, *press]}]
        )


@contextmanager
def firefox(profile):
    if not (program := shutil.which("firefox-esr") or shutil.which("firefox")):
        missing("Firefox")
    port = free_port()
    settings = {"marionette.port": port, "ui.prefersReducedMotion": 1, "network.proxy.type": 0}
    (profile / "user.js").write_text(
        "".join(f'user_pref("{k}", {v});\n' for k, v in settings.items())
    )
    command = [program, "--headless", "--marionette", "--no-remote", "--profile", profile]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            wait_for(lambda: is_listening(port), seconds=120)
            with (
                socket.create_connection(("127.0.0.1", port), 120) as line,
                line.makefile("rwb") as stream,
            ):
                yield Firefox(stream)
        finally:
            process.kill()
