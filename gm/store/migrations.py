"""The schema, as steps that are only ever appended. A schema's version is its number of steps."""

import json
from contextlib import suppress

from gm.store.database import Database
from gm.store.logs import Logs


def m001_games(db: Database) -> None:
    for statement in (
        f"""CREATE TABLE games (
            id {db.dialect.serial},
            name TEXT NOT NULL UNIQUE,
            game TEXT NOT NULL,
            rules_version BIGINT NOT NULL,
            seed BIGINT NOT NULL,
            seats TEXT NOT NULL,
            guild TEXT NOT NULL,
            ranked BOOLEAN NOT NULL,
            voice TEXT,
            opening TEXT NOT NULL,
            snapshot TEXT NOT NULL,
            length BIGINT NOT NULL,
            revision BIGINT NOT NULL,
            decisions TEXT NOT NULL,
            checkpoint TEXT,
            undoable BIGINT NOT NULL,
            over BOOLEAN NOT NULL,
            progress TEXT NOT NULL,
            deadline DOUBLE PRECISION,
            updated DOUBLE PRECISION NOT NULL)""",
        "CREATE INDEX games_by_deadline ON games (deadline) WHERE deadline IS NOT NULL",
        """CREATE TABLE log (
            game_id BIGINT NOT NULL REFERENCES games ON DELETE CASCADE,
            number BIGINT NOT NULL,
            seat BIGINT,
            move TEXT,
            content TEXT,
            events TEXT NOT NULL,
            PRIMARY KEY (game_id, number))""",
        """CREATE TABLE players (
            member TEXT NOT NULL,
            game_id BIGINT NOT NULL REFERENCES games ON DELETE CASCADE,
            PRIMARY KEY (member, game_id))""",
        "CREATE INDEX players_by_game ON players (game_id)",
        """CREATE TABLE notes (
            game_id BIGINT NOT NULL REFERENCES games ON DELETE CASCADE,
            key TEXT NOT NULL,
            value TEXT NOT NULL,
            PRIMARY KEY (game_id, key))""",
        f"""CREATE TABLE results (
            id {db.dialect.serial},
            game_id BIGINT NOT NULL,
            seat BIGINT NOT NULL,
            member TEXT NOT NULL,
            guild TEXT NOT NULL,
            game TEXT NOT NULL,
            name TEXT NOT NULL,
            board TEXT NOT NULL,
            score BIGINT NOT NULL,
            summary TEXT NOT NULL,
            rating_change BIGINT NOT NULL,
            unlocks TEXT,
            ranked BOOLEAN NOT NULL,
            at DOUBLE PRECISION NOT NULL,
            UNIQUE (game_id, seat))""",
        "CREATE INDEX results_by_member ON results (member, game)",
        "CREATE INDEX results_by_guild ON results (guild, game)",
        f"""CREATE TABLE usage (
            id {db.dialect.serial},
            at DOUBLE PRECISION NOT NULL,
            game_id BIGINT,
            member TEXT NOT NULL,
            guild TEXT NOT NULL,
            task TEXT NOT NULL,
            model TEXT NOT NULL,
            retry BOOLEAN NOT NULL,
            input_tokens BIGINT,
            output_tokens BIGINT,
            charged BIGINT NOT NULL)""",
        "CREATE INDEX usage_by_time ON usage (at)",
        "CREATE INDEX usage_by_game ON usage (game_id)",
        """CREATE TABLE facts (
            owner TEXT NOT NULL,
            key TEXT NOT NULL,
            value TEXT NOT NULL,
            PRIMARY KEY (owner, key))""",
        """CREATE TABLE places (
            game_id BIGINT PRIMARY KEY REFERENCES games ON DELETE CASCADE,
            channel BIGINT NOT NULL,
            message BIGINT NOT NULL,
            own_thread BOOLEAN NOT NULL)""",
        "CREATE INDEX places_by_channel ON places (channel)",
        f"""CREATE TABLE invitations (
            id {db.dialect.serial},
            guild TEXT NOT NULL,
            channel BIGINT NOT NULL,
            message BIGINT NOT NULL,
            game TEXT NOT NULL,
            theme TEXT NOT NULL,
            members TEXT NOT NULL,
            challenged TEXT,
            deadline DOUBLE PRECISION NOT NULL)""",
        "CREATE INDEX games_by_guild ON games (guild, over)",
    ):
        db.write(statement)


def m002_users_requests_and_revisions(db: Database) -> None:
    for statement in (
        "CREATE TABLE users (id TEXT PRIMARY KEY, name TEXT, forgotten_at DOUBLE PRECISION)",
        "CREATE INDEX users_forgotten ON users (forgotten_at) WHERE forgotten_at IS NOT NULL",
        """CREATE TABLE logins (
            kind TEXT NOT NULL,
            handle TEXT NOT NULL,
            user_id TEXT NOT NULL REFERENCES users ON DELETE CASCADE,
            PRIMARY KEY (kind, handle),
            UNIQUE (user_id, kind))""",
        """CREATE TABLE requests (
            game_id BIGINT NOT NULL REFERENCES games ON DELETE CASCADE,
            key TEXT NOT NULL,
            prompt TEXT NOT NULL,
            answer_schema TEXT NOT NULL,
            answer TEXT,
            fault TEXT,
            holder TEXT,
            lease_ends DOUBLE PRECISION,
            PRIMARY KEY (game_id, key))""",
        f"""CREATE TABLE packed (
            game_id BIGINT PRIMARY KEY REFERENCES games ON DELETE CASCADE,
            opening {db.dialect.blob} NOT NULL,
            snapshot {db.dialect.blob} NOT NULL,
            log {db.dialect.blob} NOT NULL)""",
        "CREATE UNIQUE INDEX games_by_name ON games (lower(name))",
        "ALTER TABLE log ADD COLUMN revision BIGINT",
        "ALTER TABLE notes ADD COLUMN revision BIGINT",
        "ALTER TABLE games ADD COLUMN undone_at BIGINT NOT NULL DEFAULT 0",
        # Entries so far have no revision, so no reader can follow the log from an earlier one.
        "UPDATE games SET undone_at = revision",
    ):
        db.write(statement)
    _make_members_users(db)
    _number_stories(db)
    _move_answers(db)
    _pack_finished_games(db)


def _make_members_users(db: Database) -> None:
    """Schema 1 knew people by their Discord ids, which stay on as their user ids."""
    sql = """SELECT member FROM players UNION SELECT member FROM results UNION SELECT member FROM usage
        UNION SELECT substr(owner, 8) FROM facts WHERE substr(owner, 1, 7) = 'member '
        UNION SELECT key FROM facts WHERE owner = 'forgotten'
        UNION SELECT challenged FROM invitations WHERE challenged IS NOT NULL"""
    members = {row["member"] for row in db.query(sql)}
    for row in db.query("SELECT members FROM invitations"):
        with suppress(ValueError, TypeError):  # no damaged row may keep the database shut
            members.update(json.loads(row["members"]))
    db.insert("users", {"id": "local"})
    for member in members - {"", "local", "forgotten"}:
        db.insert("users", {"id": member})
        db.insert("logins", {"kind": "discord", "handle": member, "user_id": member})
    db.write("""UPDATE users SET
        name = (SELECT value FROM facts WHERE owner = 'member ' || id AND key = 'name'),
        forgotten_at = (
            SELECT CAST(value AS DOUBLE PRECISION) FROM facts WHERE owner = 'forgotten' AND key = id)""")
    db.write(
        "DELETE FROM facts WHERE owner = 'forgotten' OR (substr(owner, 1, 7) = 'member ' AND key = 'name')"
    )


def _number_stories(db: Database) -> None:
    for row in db.query("SELECT game_id, value FROM notes WHERE key = 'story'"):
        with suppress(ValueError, TypeError):
            revision, story = json.loads(row["value"])
            sql = "UPDATE notes SET revision = ?, value = ? WHERE game_id = ? AND key = 'story'"
            db.write(sql, int(revision), str(story), row["game_id"])


def _move_answers(db: Database) -> None:
    """Schema 1 kept a model's answers among the notes, without what had been asked."""
    sql = """INSERT INTO requests (game_id, key, prompt, answer_schema, answer, fault)
        SELECT note.game_id, note.key, '', '', note.value, fault.value FROM notes note
        LEFT JOIN notes fault ON fault.game_id = note.game_id AND fault.key = note.key || ': fault'
        WHERE note.key LIKE ? AND note.key NOT LIKE ?"""
    for keys in "rival %", "deck of rival %", "terrain %", "spoils %":
        db.write(sql, keys, "%: fault")
        db.write("DELETE FROM notes WHERE key LIKE ?", keys)


def _pack_finished_games(db: Database) -> None:
    db.write("DELETE FROM requests WHERE game_id IN (SELECT id FROM games WHERE over)")
    for game in db.query("SELECT id FROM games WHERE over"):
        (states,) = db.query("SELECT opening, snapshot FROM games WHERE id = ?", game["id"])
        with suppress(TypeError):  # bytes where text belongs: the game is left as it is
            Logs(db).pack(game["id"], **states)


def m003_exchanges(db: Database) -> None:
    db.write("""CREATE TABLE exchanges (
        game_id BIGINT NOT NULL REFERENCES games ON DELETE CASCADE,
        usage_id BIGINT NOT NULL,
        prompt TEXT NOT NULL,
        answer TEXT NOT NULL,
        PRIMARY KEY (game_id, usage_id))""")


def m004_links_and_watchers(db: Database) -> None:
    db.write("ALTER TABLE invitations ADD COLUMN code TEXT")
    db.write("""CREATE TABLE links (
        code TEXT PRIMARY KEY,
        game_id BIGINT NOT NULL UNIQUE REFERENCES games ON DELETE CASCADE)""")
    db.write("""CREATE TABLE watchers (
        game_id BIGINT NOT NULL REFERENCES games ON DELETE CASCADE,
        user_id TEXT NOT NULL REFERENCES users ON DELETE CASCADE,
        PRIMARY KEY (game_id, user_id))""")


def m005_titles(db: Database) -> None:
    db.write("CREATE INDEX games_by_update ON games (updated)")
    db.write("ALTER TABLE results ADD COLUMN title TEXT")
    sql = "SELECT id, summary FROM results WHERE game = 'arena' AND board IN ('campaigns', 'stories')"
    for row in db.query(sql):  # so far, a title was only the start of its summary
        db.write(
            "UPDATE results SET title = ? WHERE id = ?", str(row["summary"]).partition(": ")[0], row["id"]
        )


def m006_jobs(db: Database) -> None:
    db.write("""CREATE TABLE jobs (
        game_id BIGINT PRIMARY KEY REFERENCES games ON DELETE CASCADE,
        revision BIGINT NOT NULL,
        tries BIGINT NOT NULL,
        due DOUBLE PRECISION NOT NULL)""")


STEPS = (
    m001_games,
    m002_users_requests_and_revisions,
    m003_exchanges,
    m004_links_and_watchers,
    m005_titles,
    m006_jobs,
)
