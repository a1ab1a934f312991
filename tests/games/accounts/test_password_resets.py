import re
import threading
from socketserver import StreamRequestHandler, ThreadingTCPServer

import pytest
from django.core import mail
from django.test import Client

from tests.server import PASSWORD
from tests.visitor import Visitor

NEW = "knave of hearts 7"


class Smtp(StreamRequestHandler):
    """Refuses the command named by its server's `refuses`, and hangs up if that is "everything"."""

    def handle(self):
        if self.server.refuses == "everything":
            return
        self.wfile.write(b"220 ready\r\n")
        for line in self.rfile:
            command = line[:4].decode().upper()
            if command == "DATA":
                self.wfile.write(b"354 go on\r\n")
                self.server.delivered.append(b"".join(iter(self.rfile.readline, b".\r\n")))
            self.wfile.write(b"550 no\r\n" if command == self.server.refuses else b"250 ok\r\n")


@pytest.fixture
def mail_server(settings):
    with ThreadingTCPServer(("127.0.0.1", 0), Smtp) as server:
        server.refuses, server.delivered = None, []
        settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
        settings.EMAIL_HOST, settings.EMAIL_PORT = server.server_address
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.shutdown()


@pytest.fixture(autouse=True)
def ada(db, settings):
    settings.SENDS_EMAIL = True
    member = Visitor(Client())
    member.sign_up(email="ada@example.org")
    return member


def ask(email):
    response = Client().post("/accounts/password_reset/", {"email": email}, follow=True)
    return response.status_code, re.sub(r'value="[^"]*"', "", response.text)


def reset_in(visitor):
    ask("ada@example.org")
    link = re.search(r"/accounts/reset/\S+", mail.outbox[-1].body)[0]
    new = dict.fromkeys(["new_password1", "new_password2"], NEW)
    visitor.client.post(visitor.client.get(link)["Location"], new)


@pytest.mark.parametrize("refused", ["everything", "MAIL", "RCPT"])
def test_a_failing_mail_server_is_admitted_alike_to_all(mail_server, refused):
    mail_server.refuses = refused
    for _ in range(6):  # which must not use up the mailbox's allowance
        status, page = ask("ada@example.org")
        assert (status, "no link was sent" in page, "on its way" in page) == (503, True, False)
    assert ask("nobody@example.org") == (status, page)

    mail_server.refuses = None
    assert ask("ada@example.org") == ask("nobody@example.org")
    [message] = mail_server.delivered
    assert b"/accounts/reset/" in message


def test_a_reset_on_another_device_lifts_the_lock_out(guest):
    assert [guest.log_in("ada", "wrong").status_code for _ in range(11)][-1] == 429
    reset_in(Visitor(Client(REMOTE_ADDR="192.0.2.7")))
    assert guest.log_in("ada", NEW).status_code == 302


def test_a_reset_lifts_the_lock_out_of_a_browser_that_tried_many_names(guest):
    assert [guest.log_in(f"ada{n}", "wrong").status_code for n in range(31)][-1] == 429
    reset_in(guest)
    assert guest.log_in("ada", NEW).status_code == 302


def test_an_address_is_seen_changed_and_removed_with_the_password(ada):
    def change(email, password=PASSWORD):
        fields = {"email": email, "password": password}
        return ada.client.post("/accounts/email/", fields, follow=True).text

    assert "not your password" in change("thief@example.org", "wrong")
    assert "valid email" in change("nonsense")
    assert "<b>ada@example.org</b>" in ada.client.get("/accounts/").text
    assert "<b>lovelace@example.org</b>" in change("lovelace@example.org")
    ask("ada@example.org")
    ask("lovelace@example.org")
    assert [message.to for message in mail.outbox] == [["lovelace@example.org"]]
    assert "Add an email address" in change("")
