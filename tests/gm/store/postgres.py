"""A real PostgreSQL in a temporary folder, and the store's `Database` on it."""

import os
import shutil
import subprocess
import threading
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import psycopg
from psycopg.rows import dict_row

from gm.store.database import Database, Outcome
from gm.store.dialect import POSTGRESQL

INITDB = max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None) or shutil.which("initdb")


@contextmanager
def running_server():
    """The folder of its socket. It listens on no port."""
    user = "postgres" if os.geteuid() == 0 else None  # it refuses to run as root
    with TemporaryDirectory() as folder:

        def run(program, *arguments):
            command = [Path(INITDB).with_name(program), "-D", "data", *arguments]
            subprocess.run(command, user=user, cwd=folder, check=True, capture_output=True)

        if user:
            shutil.chown(folder, user)
        run("initdb", "--username=postgres", "--auth=trust", "--encoding=UTF8", "--locale=C", "--no-sync")
        run("pg_ctl", "start", "--log=log", "-o", f"-k {folder} -c listen_addresses= -c fsync=off")
        try:
            yield folder
        finally:
            run("pg_ctl", "stop", "--mode=immediate")


class PostgresDatabase(Database):
    dialect = POSTGRESQL

    def __init__(self, socket_folder):
        self._folder, self._connections = socket_folder, {}

    @property
    def _connection(self):
        if (thread := threading.get_ident()) not in self._connections:
            self._connections[thread] = psycopg.connect(
                host=self._folder, user="postgres", autocommit=True, row_factory=dict_row
            )
        return self._connections[thread]

    def run(self, sql, parameters):
        cursor = self._connection.execute(sql, parameters)
        return Outcome(cursor.fetchall() if cursor.description else [], cursor.rowcount)

    def atomic(self):
        return self._connection.transaction()

    def close(self):
        for connection in self._connections.values():
            connection.close()
