"""Databases as releases wrote them. They are never edited, and every later release must open them.

To add the current version's: python -m tests.released
"""

from pathlib import Path

FOLDER = Path(__file__).parent
SECRET_KEY = "the key of the databases in tests/released"
