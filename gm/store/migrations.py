"""The schema, as steps that are only ever appended. `SCHEMA_VERSION` in database.py counts them."""

from sqlite_utils import Database, Migrations

migrations = Migrations("gm")


@migrations()
def m001_games(db: Database) -> None:
    for statement in (
        """CREATE TABLE games (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            name TEXT NOT NULL UNIQUE COLLATE NOCASE,
            game TEXT NOT NULL,
            rules_version INTEGER NOT NULL,
            seed INTEGER NOT NULL,
            seats TEXT NOT NULL,
            guild TEXT NOT NULL,
            ranked INTEGER NOT NULL,
            voice TEXT,
            opening TEXT NOT NULL,
            snapshot TEXT NOT NULL,
            length INTEGER NOT NULL,
            revision INTEGER NOT NULL,
            decisions TEXT NOT NULL,
            checkpoint TEXT,
            undoable INTEGER NOT NULL,
            over INTEGER NOT NULL,
            progress TEXT NOT NULL,
            deadline REAL,
            updated REAL NOT NULL)""",
        "CREATE INDEX games_by_deadline ON games (deadline) WHERE deadline IS NOT NULL",
        """CREATE TABLE log (
            game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
            number INTEGER NOT NULL,
            seat INTEGER,
            move TEXT,
            content TEXT,
            events TEXT NOT NULL,
            PRIMARY KEY (game_id, number))""",
        """CREATE TABLE players (
            member TEXT NOT NULL,
            game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
            PRIMARY KEY (member, game_id))""",
        "CREATE INDEX players_by_game ON players (game_id)",
        """CREATE TABLE notes (
            game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
            key TEXT NOT NULL,
            value TEXT NOT NULL,
            PRIMARY KEY (game_id, key))""",
        """CREATE TABLE results (
            id INTEGER PRIMARY KEY,
            game_id INTEGER NOT NULL,
            seat INTEGER NOT NULL,
            member TEXT NOT NULL,
            guild TEXT NOT NULL,
            game TEXT NOT NULL,
            name TEXT NOT NULL,
            board TEXT NOT NULL,
            score INTEGER NOT NULL,
            summary TEXT NOT NULL,
            rating_change INTEGER NOT NULL,
            unlocks TEXT,
            ranked INTEGER NOT NULL,
            at REAL NOT NULL,
            UNIQUE (game_id, seat))""",
        "CREATE INDEX results_by_member ON results (member, game)",
        "CREATE INDEX results_by_guild ON results (guild, game)",
        """CREATE TABLE usage (
            id INTEGER PRIMARY KEY,
            at REAL NOT NULL,
            game_id INTEGER,
            member TEXT NOT NULL,
            guild TEXT NOT NULL,
            task TEXT NOT NULL,
            model TEXT NOT NULL,
            retry INTEGER NOT NULL,
            input_tokens INTEGER,
            output_tokens INTEGER,
            charged INTEGER NOT NULL)""",
        "CREATE INDEX usage_by_time ON usage (at)",
        "CREATE INDEX usage_by_game ON usage (game_id)",
        """CREATE TABLE facts (
            owner TEXT NOT NULL,
            key TEXT NOT NULL,
            value TEXT NOT NULL,
            PRIMARY KEY (owner, key))""",
        """CREATE TABLE places (
            game_id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
            channel INTEGER NOT NULL,
            message INTEGER NOT NULL,
            own_thread INTEGER NOT NULL)""",
        "CREATE INDEX places_by_channel ON places (channel)",
        """CREATE TABLE invitations (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            guild TEXT NOT NULL,
            channel INTEGER NOT NULL,
            message INTEGER NOT NULL,
            game TEXT NOT NULL,
            theme TEXT NOT NULL,
            members TEXT NOT NULL,
            challenged TEXT,
            deadline REAL NOT NULL)""",
        "CREATE INDEX games_by_guild ON games (guild, over)",
    ):
        db.execute(statement)
