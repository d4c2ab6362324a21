"""Discord's rules that the bot relies on, and that simcord lacks."""

import re

from discord import ChannelType
from simcord.backend.errors import BackendError
from simcord.http import router

_check_faults = router._check_faults


def enforce(monkeypatch):
    monkeypatch.setattr(router, "_check_faults", _check)


def _check(backend, method, path):
    _check_faults(backend, method, path)
    found = re.fullmatch(r"/channels/(\d+)(/.*)?", path)
    if not (found and (channel := backend.channels.get(int(found[1])))):
        return
    if channel.type == ChannelType.forum.value and (method, found[2]) == ("POST", "/messages"):
        raise BackendError(400, 40058, "Cannot send a message in a forum channel")
    is_reopening = not found[2] and (backend.http_requests[-1].json or {}).get("archived") is False
    if method == "PATCH" and channel.is_thread and channel.thread_metadata.archived and not is_reopening:
        raise BackendError(400, 50083, "Thread is archived")
