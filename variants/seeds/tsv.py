"""Files of tab-separated rows under one line of headings."""

from collections.abc import Iterable
from pathlib import Path


def read_rows(path: Path) -> list[list[str]]:
    rows = path.read_text().splitlines()[1:] if path.exists() else []
    return [row.split("\t") for row in rows]


def write_rows(path: Path, headings: Iterable[str], rows: Iterable[Iterable[object]]) -> None:
    """It replaces the file in one step. Empty fields at the end of a row are left out."""
    lines = ("\t".join(map(str, row)).rstrip() for row in [headings, *rows])
    draft = path.with_suffix(".tmp")
    draft.write_text("".join(f"{line}\n" for line in lines))
    draft.replace(path)
