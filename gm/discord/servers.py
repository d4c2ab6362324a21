"""What a server's administrators have decided, and who may play where."""

from collections.abc import Callable
from dataclasses import dataclass

from pydantic import BaseModel

from gm.content.policy import ContentPolicy
from gm.discord.config import Config
from gm.errors import BadInput
from gm.store.store import Store
from gm.text import clean

MAX_BLOCKED = 200


@dataclass(frozen=True, slots=True)
class Visitor:
    """Who asks, and where. In a direct message `guild` is empty; in a thread `channel` is its parent."""

    member: str
    name: str
    guild: str
    channel: int


class ServerRules(BaseModel):
    channels: set[int] = set()
    """Where games may start. Empty: anywhere."""
    voice: str | None = None
    rating: str = ContentPolicy().rating
    blocked: set[str] = set()
    barred: set[str] = set()

    def block(self, words: str) -> None:
        self.blocked |= split_words(words)
        if len(self.blocked) > MAX_BLOCKED:
            raise BadInput(f"A server can block at most {MAX_BLOCKED} words. Nothing was changed.")


def _rules(stored: str | None) -> ServerRules:
    return ServerRules.model_validate_json(stored or "{}")


def split_words(words: str) -> set[str]:
    if not (found := {clean(word).casefold() for word in words.split(",")} - {""}):
        raise BadInput("Give one word, or several with commas between them.")
    return found


class Servers:
    def __init__(self, store: Store, config: Config) -> None:
        self._store, self._config = store, config

    def rules(self, guild: str) -> ServerRules:
        return _rules(self._store.fact(f"server {guild}", "rules"))

    def amend(self, guild: str, change: Callable[[ServerRules], object]) -> ServerRules:
        def amended(stored: str | None) -> str:
            change(rules := _rules(stored))
            return rules.model_dump_json()

        return _rules(self._store.amend_fact(f"server {guild}", "rules", amended))

    def policy(self, guild: str) -> ContentPolicy:
        rules = self.rules(guild)
        return ContentPolicy(rules.voice, rules.rating, tuple(sorted(rules.blocked)))

    def check_words(self, guild: str, words: str) -> None:
        if (blocklist := self.policy(guild).blocklist) and blocklist.search(clean(words)):
            raise BadInput("That holds a word which this server has blocked. Choose other words.")

    def admit(self, visitor: Visitor) -> None:
        config = self._config
        if not visitor.guild and not config.direct_messages:
            raise BadInput("The bot's owner has switched off games in direct messages.")
        if visitor.guild and config.servers and int(visitor.guild) not in config.servers:
            raise BadInput(f"The bot's owner has not listed this server ({visitor.guild}) as allowed.")
        if visitor.member in self.rules(visitor.guild).barred:
            raise BadInput("This server's administrators have barred you from its games.")

    def check_channel(self, visitor: Visitor) -> None:
        if (channels := self.rules(visitor.guild).channels) and visitor.channel not in channels:
            raise WrongChannel(channels)

    def check_room(self, visitor: Visitor) -> None:
        """Refuse one more game beyond the owner's limits."""
        config, community = self._config, self._store.community
        running = sum(not game.over for game in community.games_of(visitor.member, visitor.guild))
        running += sum(
            visitor.member in open.members for open in self._store.invitations.in_guild(visitor.guild)
        )
        if running >= config.games_per_member:
            raise BadInput(f"You have reached the limit of {running} running here. Finish or /delete a game.")
        if visitor.guild and community.count_running(visitor.guild) >= config.games_per_server:
            raise BadInput(f"This server has reached its limit of {config.games_per_server} running games.")


class WrongChannel(BadInput):
    def __init__(self, channels: set[int]) -> None:
        super().__init__("On this server, games start only in:")
        self.channels = sorted(channels)
