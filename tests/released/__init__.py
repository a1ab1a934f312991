"""Databases as releases wrote them. They are never edited, and every later release must open them.

To add the current version's: python -m tests.released
"""

import re
from pathlib import Path

FOLDER = Path(__file__).parent
SECRET_KEY = "the key of the databases in tests/released"


def face_up_cards(page):
    cards = re.findall(r'data-pile="(\w+)" data-depth="(\d+)"[^>]*data-card="(\w+)"', page)
    return " ".join(sorted(":".join(card) for card in cards))
