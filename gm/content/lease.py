"""The right to answer a stored request. It is short, so that a crash holds nobody up for long."""

import secrets
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from gm.errors import Failure
from gm.store.requests import RequestId, Requests

SECONDS = 5.0
_RENEWALS_A_TERM = 5


@contextmanager
def lease(requests: Requests, id: RequestId) -> Iterator[bool]:
    """True if this worker has it. It is then renewed until the block ends, however that ends."""
    holder, ended = secrets.token_hex(8), threading.Event()

    def renew() -> None:
        while not ended.wait(SECONDS / _RENEWALS_A_TERM):
            with suppress(Failure):  # the next renewal may get through
                requests.renew(id, holder, SECONDS)

    if not requests.claim(id, holder, SECONDS):
        yield False
        return
    try:
        threading.Thread(target=renew, name="lease", daemon=True).start()
        yield True
    finally:
        ended.set()
        requests.release(id, holder)
