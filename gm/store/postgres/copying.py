"""Copying a SQLite file into an empty PostgreSQL database: all of it, or nothing."""

from gm.errors import BadInput
from gm.store.postgres.database import PostgresDatabase, storable
from gm.store.sqlite.database import SqliteDatabase

_FIRST = "games", "users"
"""The other tables refer to these."""
_COLUMNS = """SELECT table_name, column_name FROM information_schema.columns
    WHERE table_schema = current_schema() ORDER BY ordinal_position"""


def copy_all(source: SqliteDatabase, target: PostgresDatabase) -> None:
    with source.transaction(), target.transaction(lock="schema"), target.connection() as connection:
        columns, ours = target.query(_COLUMNS), source.tables()
        tables = [*_FIRST, *sorted(({column["table_name"] for column in columns} & ours) - set(_FIRST))]
        target.write(f"LOCK TABLE {', '.join(tables)}")
        target.write("DELETE FROM users WHERE id = 'local'")  # every database begins with that one
        if any(target.value(f"SELECT 1 FROM {table} LIMIT 1") for table in tables):
            raise BadInput(f"The database {target.label} is not empty. Nothing was copied.")
        for table in tables:
            names = ", ".join(c["column_name"] for c in columns if c["table_name"] == table)
            with connection.cursor().copy(f"COPY {table} ({names}) FROM STDIN") as copy:
                for row in source.stream(f"SELECT {names} FROM {table}"):
                    copy.write_row(list(map(storable, row)))  # COPY reads 0 and 1 as booleans
        # Results outlive their games, so the id of a deleted game must never be given again.
        for ids in source.query("SELECT name, seq FROM sqlite_sequence WHERE seq > 0"):
            if ids["name"] in tables:
                target.query("SELECT setval(pg_get_serial_sequence(?, 'id'), ?)", ids["name"], ids["seq"])
