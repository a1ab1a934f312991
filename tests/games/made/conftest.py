import pytest

from games.made import surveys

GRANDMAS = 'name = "Grandma\'s FreeCell"\nbased_on = "freecell"\ncells = 3\n'


class IdleSolver:
    """The real search on the test's own thread, for as many questions as the test allows."""

    def __init__(self):
        self.questions_left, self.asked = 0, []

    def is_compiling_for(self, question):
        return not self.questions_left

    def ask_when_idle(self, series):
        reply = None
        try:
            while self.questions_left:
                question = series.send(reply)
                self.questions_left -= 1
                self.asked.append(question)
                reply = question.from_json(question.to_json()).reply(states=20_000)
            series.send(reply)
        except StopIteration:
            pass
        series.close()
        return True


@pytest.fixture(autouse=True)
def idle_solver(monkeypatch):
    monkeypatch.setattr(surveys, "solver", solver := IdleSolver())
    monkeypatch.setattr(surveys, "close_old_connections", lambda: None)
    monkeypatch.setattr(surveys, "STORE_EVERY", -1)
    monkeypatch.setattr(surveys, "RUN_SECONDS", 600)
    monkeypatch.setattr(surveys, "FAIR_SECONDS", 600)
    return solver


def make(visitor, rules=GRANDMAS):
    """Its slug."""
    reply = visitor.client.post("/make/", {"rules": rules})
    assert reply.status_code == 302, reply.context["draft"].error
    return reply["Location"].removeprefix("/play/").removesuffix("/")
