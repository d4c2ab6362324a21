"""What the administrators of a chat server have decided."""

from collections.abc import Callable
from pathlib import Path

from pydantic import BaseModel, ConfigDict

from gm.content.policy import ContentPolicy
from gm.content.voices import load_voice
from gm.errors import BadInput
from gm.store.store import Store
from gm.text import clean

MAX_BLOCKED = 200


class CommunityRules(BaseModel):
    model_config = ConfigDict(defer_build=True)

    channels: set[int] = set()
    """Where games may start. Empty: anywhere."""
    voice: str | None = None
    rating: str = ContentPolicy().rating
    blocked: set[str] = set()
    barred: set[str] = set()
    """By their handles in that chat."""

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

    def content_policy(self, community: str) -> ContentPolicy:
        if not community:
            return ContentPolicy()
        rules = self.rules(community)
        return ContentPolicy(rules.voice, rules.rating, tuple(sorted(rules.blocked)))

    def check_words(self, community: str, words: str) -> None:
        if (blocklist := self.content_policy(community).blocklist) and blocklist.search(clean(words)):
            raise BadInput("That holds a word which this server has blocked. Choose other words.")
