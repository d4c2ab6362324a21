"""Writing a file whole or not at all, and without harming one that is there."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from gm.errors import BadInput, Failure


@contextmanager
def writing(what: Path | str) -> Iterator[None]:
    """A full disk's error names no file."""
    try:
        yield
    except OSError as error:
        raise Failure(f"Cannot write {what}: {error.strerror}.") from None


@contextmanager
def _replacing(path: Path) -> Iterator[Path]:
    """A draft, which takes the path's place once it is complete."""
    with writing(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(prefix=".partial-", dir=path.parent) as folder:
            yield (draft := Path(folder, path.name))
            if draft.is_file():
                with draft.open("ab") as file:
                    os.fsync(file.fileno())
            draft.replace(path)


def _refuse_if_there(path: Path) -> None:
    if os.path.lexists(path):
        raise BadInput(f"{path} already exists, and was left as it is.")


@contextmanager
def new_file(path: Path) -> Iterator[Path]:
    """Where to write a file that must not exist yet. It gets its name only if the block ends well."""
    _refuse_if_there(path)
    with _replacing(path) as draft:
        yield draft
        _refuse_if_there(path)


@contextmanager
def new_folder(path: Path) -> Iterator[Path]:
    """As `new_file`, for a folder."""
    _refuse_if_there(path)
    with _replacing(path) as draft:
        draft.mkdir()
        yield draft


def write_new(path: Path, text: str) -> None:
    with new_file(path) as draft:
        draft.write_text(text, encoding="utf-8")


def write_over(path: Path, data: bytes) -> None:
    with _replacing(path) as draft:
        draft.write_bytes(data)


def write_private(path: Path, text: str) -> None:
    """Replace a file with one that only its owner can read."""
    with _replacing(path.resolve()) as draft:
        draft.touch(0o600)
        draft.write_text(text, encoding="utf-8")
