"""Reading text, however an editor saved it."""

from pathlib import Path

import webencodings

from gm.errors import BadInput

MAX_BYTES = 1 << 20
RICH_TEXT, NOT_PLAIN = "{\\rtf", "It was saved as rich text. Save it as plain text."
"""How what WordPad and TextEdit save begins, and what to tell its writer."""


def read_text(path: Path, limit: int = MAX_BYTES) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        hidden = isinstance(error, FileNotFoundError) and Path(f"{path}.txt").is_file()
        advice = f" There is {path.name}.txt: take the .txt off its name." * hidden
        raise BadInput(f"Cannot read {path}: {error.strerror}.{advice}") from None
    if len(data) > limit:
        raise BadInput(f"{path} is larger than the limit of {limit // 1024:,} KiB.")
    return decode(data, path)


def decode(data: bytes, origin: Path | str) -> str:
    """UTF-8, unless a BOM says UTF-16."""
    try:
        text: str = webencodings.decode(data, webencodings.UTF8, errors="strict")[0]
    except UnicodeDecodeError as error:
        raise _not_text(origin, error.object.count(b"\n", 0, error.start)) from None
    if "\0" in text:  # what UTF-32, or UTF-16 without a BOM, would be misread as
        raise _not_text(origin, text.count("\n", 0, text.index("\0")))
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _not_text(origin: Path | str, lines_before: int) -> BadInput:
    return BadInput(
        f"{origin}, line {lines_before + 1}: this is not UTF-8 text. Save it as plain text, in UTF-8."
    )
