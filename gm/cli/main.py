"""The `gamemaster` command."""

import gc
import os
import sys

_INTERRUPTED = 130
_OBJECTS_A_COLLECTION = 100_000
"""Starting up makes many objects and no garbage, and Python's own 700 would sweep them a hundred times."""


def main() -> None:
    gc.set_threshold(_OBJECTS_A_COLLECTION)
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")  # looking for them reads every installed package
    try:
        from gm.cli.app import run  # here, so that Ctrl-C during the slow imports is quiet too

        run()
    except KeyboardInterrupt:
        sys.exit(_INTERRUPTED)
