"""A real PostgreSQL in a temporary folder, on loopback."""

import os
import shutil
import socket
import subprocess
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

import psycopg

INITDB = max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None) or shutil.which("initdb")
PASSWORD = "hunter2secret"
_USER = "postgres" if os.name == "posix" and os.geteuid() == 0 else None  # it refuses to run as root


class Postgres:
    def __init__(self, folder, fsync):
        self.folder, self._numbers = Path(folder), count()
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self._options = f"-k {folder} -p {self.port} -c listen_addresses=127.0.0.1 -c fsync={fsync}"
        (self.folder / "password").write_text(PASSWORD)
        (self.folder / "password").chmod(0o644)
        self._run(
            "initdb", "-Upostgres", "--auth=password", "--pwfile=password", "-EUTF8", "--locale=C", "-N"
        )

    def _run(self, program, *arguments):
        command = [Path(INITDB).with_name(program), "-D", "data", *arguments]
        subprocess.run(command, user=_USER, cwd=self.folder, check=True, capture_output=True)

    def client(self, program, *arguments, typed=b""):
        return subprocess.check_output([Path(INITDB).with_name(program), *arguments], input=typed)

    def start(self):
        self._run("pg_ctl", "start", "--log=log", "-o", self._options)

    def stop(self):
        """As a crash would."""
        self._run("pg_ctl", "stop", "--mode=immediate")

    def url(self, name):
        return f"postgresql://postgres:{PASSWORD}@127.0.0.1:{self.port}/{name}"

    def new_database(self):
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {(name := f'games{next(self._numbers)}')}")
        return self.url(name)


@contextmanager
def running_server(fsync="off"):
    with TemporaryDirectory() as folder:
        if _USER:
            shutil.chown(folder, _USER)
        (server := Postgres(folder, fsync)).start()
        try:
            yield server
        finally:
            server.stop()
