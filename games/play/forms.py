"""A batch of inputs, as posted. Not a Django form, which would add 8% to a click's CPU."""

import re
from datetime import timedelta
from uuid import UUID

from django.http import QueryDict

from games.play.batches import Batch
from games.play.inputs import Malformed, MalformedInput, parse_input
from variants.rules.variant import Variant

MOST_INPUTS = 100  # in one batch

_FIELDS = {
    "game": re.compile(r"[0-9a-f]{8}(-?[0-9a-f]{4}){3}-?[0-9a-f]{12}"),
    "batch": re.compile(r"[\w-]{1,64}"),
    "revision": re.compile(r"[0-9]{1,9}"),
    "elapsed": re.compile(r"[0-9]{0,12}"),  # milliseconds; empty without JavaScript
}


def parse_batch(data: QueryDict, variant: Variant) -> Batch:
    fields = {name: data.get(name, "") for name in _FIELDS}
    for name, pattern in _FIELDS.items():
        if not pattern.fullmatch(fields[name]):
            raise MalformedInput(Malformed.FIELD(name=name))
    if len(texts := data.getlist("input")) > MOST_INPUTS:
        raise MalformedInput(Malformed.BATCH(most=MOST_INPUTS))
    return Batch(
        fields["batch"],
        UUID(fields["game"]),
        int(fields["revision"]),
        [parse_input(text, variant) for text in texts],
        timedelta(milliseconds=int(fields["elapsed"])) if fields["elapsed"] else None,
    )
