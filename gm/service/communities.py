"""What the administrators of a chat server have decided."""

import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path

from pydantic import BaseModel, ConfigDict

from gm.content.policy import ContentPolicy
from gm.content.voices import load_voice
from gm.errors import BadInput
from gm.store.store import Store
from gm.text import clean

MAX_BLOCKED = 200
_WEEK = 7 * 24 * 3600


class CommunityRules(BaseModel):
    model_config = ConfigDict(defer_build=True)

    channels: set[int] = set()
    """Where games may start. Empty: anywhere."""
    voice: str | None = None
    rating: str = ContentPolicy().rating
    blocked: set[str] = set()
    barred: set[str] = set()
    """By their handles in that chat."""
    log: int | None = None
    """The channel that is told what happens."""

    def block(self, words: str) -> None:
        self.blocked |= _split(words)
        if len(self.blocked) > MAX_BLOCKED:
            raise BadInput(f"A server can block at most {MAX_BLOCKED} words. Nothing was changed.")

    def unblock(self, words: str) -> None:
        self.blocked -= _split(words)


def _split(words: str) -> set[str]:
    if not (found := {clean(word).casefold() for word in words.split(",")} - {""}):
        raise BadInput("Give one word, or several with commas between them.")
    return found


@dataclass(frozen=True, slots=True, kw_only=True)
class CommunityUsage:
    running: int
    games_this_week: int
    members_this_week: int
    tokens_today: Mapping[str, int]
    """By user, the most first."""


class Barred(BadInput):
    def __init__(self) -> None:
        super().__init__("This server's administrators have barred you from its games.")


class Communities:
    def __init__(self, store: Store, home: Path) -> None:
        self._store, self._home = store, home

    def rules(self, community: str) -> CommunityRules:
        return CommunityRules.model_validate_json(self._store.fact(f"server {community}", "rules") or "{}")

    def amend(self, community: str, change: Callable[[CommunityRules], object]) -> CommunityRules:
        def amended(stored: str | None) -> str:
            rules = CommunityRules.model_validate_json(stored or "{}")
            voice = rules.voice
            change(rules)
            if rules.voice != voice:
                load_voice(self._home, rules.voice)
            return rules.model_dump_json()

        self._store.amend_fact(f"server {community}", "rules", amended)
        return self.rules(community)

    def usage(self, community: str) -> CommunityUsage:
        games, members = self._store.community.activity(community, time.time() - _WEEK)
        return CommunityUsage(
            running=self._store.community.count_running(community),
            games_this_week=games,
            members_this_week=members,
            tokens_today=self._store.usage.spent_today(community),
        )

    def check_welcome(self, community: str, user: str) -> None:
        """A bar holds in a browser too."""
        if (
            community
            and (barred := self.rules(community).barred)
            and barred & self._store.users.handles(user)
        ):
            raise Barred

    def content_policy(self, community: str) -> ContentPolicy:
        if not community:
            return ContentPolicy()
        rules = self.rules(community)
        return ContentPolicy(rules.voice, rules.rating, tuple(sorted(rules.blocked)))

    def check_words(self, community: str, words: str) -> None:
        blocklist = self.content_policy(community).blocklist if words else None
        if blocklist and blocklist.search(clean(words)):
            raise BadInput("That holds a word which this server has blocked. Choose other words.")
