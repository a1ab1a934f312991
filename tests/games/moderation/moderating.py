import json
import re

from games.made.models import MadeRules
from games.moderation.admin.base import url_of
from games.moderation.models import Action
from variants import from_rules


def make_game(visitor, name):
    rules = f'name = "{name}"\nbased_on = "freecell"\ncells = 3\n'
    made = MadeRules.objects.create(slug=from_rules(rules).slug, rules=rules)
    made.makings.create(player=visitor.start().game.player)
    return made


def press(client, row, label):
    """A button on the row's page in the admin."""
    page = client.get(url_of(row)).text
    form = re.search(r'<form class="measures" method="post" action="(.*?)".*?</form>', page, re.S)
    fields = dict(re.findall(r'type="hidden" name="(.*?)" value="(.*?)"', form[0]))
    fields["action"] = re.search(f'value="([^"]*)">{label}<', form[0])[1]
    assert client.post(form[1], fields)["Location"] == url_of(row)


def act(client, action, *rows):
    """From the list's menu."""
    fields = {"action": action, "index": 0, "_selected_action": [row.pk for row in rows]}
    return client.post(url_of(rows[0], "changelist"), fields, follow=True).text


def undo_last(client):
    press(client, Action.objects.latest("pk"), "Undo")


def exported(visitor):
    return json.loads(visitor.client.get("/accounts/export/").text)
