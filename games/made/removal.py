"""Removing made games that nothing needs, while players may be starting them."""

import time

from django.db import transaction

from games.lookup import unnamed
from games.made.models import MadeRules, MadeRulesQuerySet


def remove(unused: MadeRulesQuerySet) -> None:
    """Finding them reads every saved game, so it is done with no lock.

    Making or starting a game changes its `opened_at`, and it is then left alone.
    """
    for slug, opened_at in list(unused.values_list("slug", "opened_at")):
        began, untouched = time.monotonic(), MadeRules.objects.filter(pk=slug, opened_at=opened_at)
        with transaction.atomic():
            if row := untouched.select_for_update().first():
                _remove(row)
        time.sleep(time.monotonic() - began)  # so that a waiting click gets SQLite's lock


def _remove(row: MadeRules) -> None:
    """One that was taken down stays without its name, or its text would bring its links back."""
    if row.is_hidden:
        row.makings.all().delete()
        row.rules = unnamed(row.as_written).rules_text
        row.save(update_fields=["rules"])
    else:
        row.delete()
