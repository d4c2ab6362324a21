"""The `gamemaster` command."""

import sys

_INTERRUPTED = 130


def main() -> None:
    try:
        from gm.cli.app import run  # here, so that Ctrl-C during the slow imports is quiet too

        run()
    except KeyboardInterrupt:
        sys.exit(_INTERRUPTED)
