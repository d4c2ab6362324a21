"""Every prompt that a saved game has sent to a model, with its answer. They go when the game does."""

from dataclasses import dataclass, replace

from gm.store.database import Database


@dataclass(frozen=True, slots=True)
class Exchange:
    at: float
    template: str
    model: str
    retry: bool
    prompt: str
    answer: str
    input_tokens: int | None
    output_tokens: int | None


class Exchanges:
    def __init__(self, db: Database) -> None:
        self._db = db

    def add(self, game_id: int, usage_id: int, prompt: str, answer: str) -> None:
        sql = """INSERT INTO exchanges (game_id, usage_id, prompt, answer)
            SELECT id, ?, ?, ? FROM games WHERE id = ?"""
        self._db.write(sql, usage_id, prompt, answer, game_id)

    def of(self, game_id: int) -> list[Exchange]:
        sql = """SELECT at, task AS template, model, retry, prompt, answer, input_tokens, output_tokens
            FROM exchanges JOIN usage ON usage.id = usage_id WHERE exchanges.game_id = ? ORDER BY usage_id"""
        sent = (Exchange(**row) for row in self._db.query(sql, game_id))
        return [replace(each, retry=bool(each.retry)) for each in sent]
