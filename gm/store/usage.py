"""Every request made to a model, and the caps that they count against."""

import time
from dataclasses import asdict, dataclass

from gm.store.database import Database

PAINTING = "art"


def midnight(moment: float) -> float:
    """The start of that day in UTC, when allowances are renewed."""
    return moment - moment % (24 * 60 * 60)


@dataclass(frozen=True, slots=True)
class Payer:
    game_id: int | None = None
    member: str = ""
    guild: str = ""


@dataclass(frozen=True, slots=True)
class Caps:
    """In tokens; None is no cap. All but a game's are for the day, in UTC."""

    game: int | None = None
    member: int | None = None
    guild: int | None = None
    everyone: int | None = None


@dataclass(frozen=True, slots=True)
class Total:
    """Tokens are None if no call reported any; `unknown` counts the calls that did not."""

    name: str
    calls: int
    retries: int
    input_tokens: int | None
    output_tokens: int | None
    unknown: int


class CapReached(Exception):
    """The message names the cap."""


class Usage:
    def __init__(self, db: Database) -> None:
        self._db = db

    def reserve(self, payer: Payer, caps: Caps, task: str, model: str, retry: bool, tokens: int) -> int:
        """Charge a request's worst case before it is sent, so that many at once cannot pass a cap."""
        today = midnight(time.time())
        with self._db.transaction(lock="usage"):
            for name, cap, where, values in (
                ("this game's token budget", caps.game, "game_id = ?", (payer.game_id,)),
                ("your daily allowance", caps.member, "at >= ? AND member = ?", (today, payer.member)),
                ("this server's daily allowance", caps.guild, "at >= ? AND guild = ?", (today, payer.guild)),
                ("the bot's daily allowance", caps.everyone, "at >= ?", (today,)),
            ):
                sql = f"SELECT coalesce(sum(charged), 0) FROM usage WHERE {where}"
                if cap is not None and self._db.value(sql, *values) + tokens > cap:
                    raise CapReached(f"{name} of {cap:,} tokens is spent")
            return self._add(payer, task, model, retry, tokens)

    def reserve_image(self, payer: Payer, model: str, daily: int) -> int:
        """Paintings have a cap of their own, and use up nobody's tokens."""
        with self._db.transaction(lock="usage"):
            sql = "SELECT count(*) FROM usage WHERE at >= ? AND task = ?"
            if self._db.value(sql, midnight(time.time()), PAINTING) >= daily:
                raise CapReached(
                    f"today's {daily:,} paintings are used up; GAMEMASTER_DAILY_IMAGES sets how many"
                )
            return self._add(payer, PAINTING, model, retry=False, tokens=0)

    def _add(self, payer: Payer, task: str, model: str, retry: bool, tokens: int) -> int:
        row = {"at": time.time(), "task": task, "model": model, "retry": retry, "charged": tokens}
        return int(self._db.insert("usage", row | asdict(payer), "RETURNING id").rows[0]["id"])

    def settle(self, id: int, input_tokens: int | None, output_tokens: int | None, charged: int) -> None:
        sql = "UPDATE usage SET input_tokens = ?, output_tokens = ?, charged = ? WHERE id = ?"
        self._db.write(sql, input_tokens, output_tokens, charged, id)

    def spent_today(self, guild: str) -> dict[str, int]:
        """Each member's tokens, the most first."""
        sql = """SELECT member, CAST(sum(charged) AS BIGINT) AS tokens FROM usage
            WHERE at >= ? AND guild = ? GROUP BY member ORDER BY tokens DESC"""
        return {row["member"]: row["tokens"] for row in self._db.query(sql, midnight(time.time()), guild)}

    def latest(self) -> int:
        """A mark for `totals`."""
        return int(self._db.value("SELECT max(id) FROM usage") or 0)

    def totals(self, by_member: bool = False, game_id: int | None = None, after: int = 0) -> list[Total]:
        """By task, or by member. A member is named by a login, since our own ids tell an owner nothing."""
        login = "coalesce((SELECT min(handle) FROM logins WHERE user_id = member), member)"
        sql = f"""SELECT {login if by_member else "task"} AS name, count(*) AS calls,
            count(*) FILTER (WHERE retry) AS retries,
            CAST(sum(input_tokens) AS BIGINT) AS input_tokens,
            CAST(sum(output_tokens) AS BIGINT) AS output_tokens,
            count(*) FILTER (WHERE input_tokens IS NULL OR output_tokens IS NULL) AS unknown
            FROM usage WHERE id > ? AND (? OR game_id = ?)
            GROUP BY {"member" if by_member else "task"} ORDER BY sum(charged) DESC"""
        return [Total(**row) for row in self._db.query(sql, after, game_id is None, game_id)]
