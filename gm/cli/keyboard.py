"""Ctrl-D while nothing reads the keyboard."""

import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from select import select

_GLANCE_SECONDS = 0.05


@contextmanager
def ctrl_d_interrupts() -> Iterator[None]:
    """Ctrl-D acts as Ctrl-C does. Nothing is read, so lines that are typed ahead are kept."""
    if sys.platform == "win32" or not (sys.stdin and sys.stdin.isatty()):
        yield
        return
    from fcntl import ioctl
    from termios import FIONREAD

    done, waiter = threading.Event(), threading.get_ident()

    def watch() -> None:
        while not done.wait(_GLANCE_SECONDS):
            # A terminal that is ready to be read, and yet holds no byte, is at the end of its input.
            if select([sys.stdin], [], [], 0)[0] and not any(ioctl(sys.stdin, FIONREAD, bytes(4))):
                signal.pthread_kill(waiter, signal.SIGINT)
                return

    watcher = threading.Thread(target=watch, name="keyboard", daemon=True)
    watcher.start()
    try:
        yield
    finally:
        done.set()
        watcher.join()
