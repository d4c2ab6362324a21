"""Web processes that share a PostgreSQL: `python3 run.py benchmarks/cluster.py speed` or `kills`. Linux only.

Each player makes random moves in Arena without a pause, and sends each to a random process. One that gets
no answer sends the same decision again. While a game waits for content, its player only watches the
database, so that nothing but the servers themselves can make it go on.
"""

import os
import random
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx2

from gm.errors import Failure
from gm.settings import Settings
from gm.table.checkup import check_saves
from gm.table.table import Table
from tests.browser.hosting import Server
from tests.gm.store.postgres import running_server

PLAYERS, KILLS, SECONDS, PATIENCE = 6, 50, 20, 90


class Load:
    def __init__(self, home, url, processes):
        self.servers = [Server(home / str(n), GAMEMASTER_DATABASE=url) for n in range(processes)]
        self.table, self.ended = Table(Settings(home=home, database_url=url)), threading.Event()
        self.made, self.doubts, self.waits = {}, 0, []
        self._line = httpx2.Client(headers=self.servers[0].api.headers, timeout=60, trust_env=False)

    def ask(self, rng, method, path, body=None):
        """The first answer, and whether an earlier try may have got through."""
        for tries in range(1000):
            try:
                response = self._line.request(method, f"{rng.choice(self.servers).url}/api{path}", json=body)
                if response.status_code != 503:
                    return response, tries > 0
            except httpx2.TransportError:
                pass
            time.sleep(0.1)
        raise TimeoutError(path)

    def wait_for(self, save):
        began = time.monotonic()
        while time.monotonic() < began + PATIENCE:
            try:
                if not self.table.load(save).waits_for_host:
                    return self.waits.append(time.monotonic() - began)
            except Failure:
                pass
            time.sleep(0.2)
        raise TimeoutError(f"{save} never went on")

    def play(self, number):
        rng, update = random.Random(number), {"over": True}
        while not self.ended.is_set():
            if update["over"]:
                update = self.ask(rng, "POST", "/games", {"game": "arena", "theme": "pirates"})[0].json()
                continue
            path = f"/games/{(save := update['save'])}"
            if update["waiting"]:
                self.wait_for(save)
                update = self.ask(rng, "GET", path)[0].json()
                continue
            line = rng.choice([choice["line"] for choice in update["choices"] if not choice["extra"]])
            move = {"line": line, "decision": update["decision"]}
            response, was_in_doubt = self.ask(rng, "POST", f"{path}/actions", move)
            assert response.status_code == 200 or (was_in_doubt and response.status_code == 409), (
                response.text
            )
            self.made.setdefault(save, []).append(line)
            if response.status_code == 409:
                self.doubts, response = self.doubts + 1, self.ask(rng, "GET", path)[0]
            update = response.json()

    def run(self, meanwhile):
        with ThreadPoolExecutor(PLAYERS) as pool:
            players = [pool.submit(self.play, number) for number in range(PLAYERS)]
            try:
                meanwhile()
            finally:
                self.ended.set()
        for server in self.servers:
            server.kill()
        for player in players:
            player.result()

    def moves(self):
        return sum(map(len, self.made.values()))


def cpu_seconds(postgres):
    """Of the server and all its processes, living or not."""
    root = (postgres.folder / "data/postmaster.pid").read_text().split()[0]
    family = [root, *Path(f"/proc/{root}/task/{root}/children").read_text().split()]
    fields = (Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split() for pid in family)
    return sum(int(ticks) for each in fields for ticks in each[11:15]) / os.sysconf("SC_CLK_TCK")


def speed(home, postgres):
    for processes in 1, 2:
        load = Load(home, postgres.new_database(), processes)

        def measure(load=load, processes=processes):
            time.sleep(8)  # the pools of bots start up
            moves, cpu = load.moves(), cpu_seconds(postgres)
            time.sleep(SECONDS)
            moves, cpu = load.moves() - moves, cpu_seconds(postgres) - cpu
            rate, each = moves / SECONDS, 1000 * cpu / moves
            print(f"{processes}: {rate:.1f} moves a second; {each:.1f} ms of database CPU each")

        load.run(measure)


def kills(home, postgres):
    load, rng = Load(home, postgres.new_database(), 3), random.Random(0)

    def disturb():
        for number in range(KILLS):
            load.servers[2].api.get("/games")  # it is serving
            time.sleep(rng.uniform(0.2, 1))
            load.servers[2].kill()
            if number == KILLS // 2:
                postgres.stop()
                postgres.start()
            load.servers[2].start()

    load.run(disturb)
    games = load.table.store.games
    for save, lines in load.made.items():
        assert [entry.move for entry in games.log(games.get(save)) if entry.seat == 0] == lines, save
    print(f"{load.moves()} moves, each stored once; {load.doubts} had been stored but not answered")
    long = sum(wait > 8 for wait in load.waits)
    print(f"{len(load.waits)} waits all ended; {long} took over 8 s, and the longest {max(load.waits):.0f} s")
    print(check_saves(load.table, lambda done, count: None))


if __name__ == "__main__":
    with TemporaryDirectory() as folder, running_server(fsync="on") as server:
        {"speed": speed, "kills": kills}[sys.argv[1]](Path(folder), server)
