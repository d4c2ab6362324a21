"""Each limit of docs/scripting.md, under caps on time and memory. Linux only.

    python3 run.py benchmarks/stated_limits.py [WORD]

An input at its limit must be taken. One just past it must be refused with words that give the limit,
and one far past it must be refused too.
"""

import json
import os
import resource
import sys
import tempfile
import traceback
from contextlib import suppress
from itertools import repeat
from pathlib import Path

from benchmarks.stated_limits_cases import CASES
from gm.cli.main import main
from gm.games import GAMES, kit_for
from tests.browser.hosting import Server
from tests.gm.llm.server import FakeModel

MEMORY, TAKING_SECONDS, REFUSING_SECONDS = 1 << 30, 60, 10
FAR = 1000


def run(case, size, seconds):
    """Its status, CPU seconds, peak MiB and last words. A fork has no start-up to pay for."""
    with tempfile.TemporaryDirectory() as home:
        os.chdir(home)
        if not (child := os.fork()):
            _prepare(case, size)
        assert os.waitpid(child, 0)[1] == 0, case.name
        if not (child := os.fork()):
            _play(case, size, home, seconds)
        _, status, used = os.wait4(child, 0)
        status, said = os.waitstatus_to_exitcode(status), Path("err").read_text()
        if status == 0 and case.typed:
            said = json.loads(Path("out").read_text().splitlines()[-1])["error"] or ""
        if status == 0 and case.only_warns and said:
            status = 2
        return status, used.ru_utime + used.ru_stime, used.ru_maxrss >> 10, " ".join(said.split())


def _prepare(case, size):
    try:
        for name, content in {"typed": case.typed(size) if case.typed else "", **case.files(size)}.items():
            Path(name).parent.mkdir(parents=True, exist_ok=True)
            Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())
        Path("command").write_text(case.command.replace("{text}", "x" * min(size, 100_000)))
        os._exit(0)
    except Exception:  # noqa: BLE001
        traceback.print_exc()
        os._exit(1)


def _play(case, size, home, seconds):
    status = 1
    try:
        os.environ.update(GAMEMASTER_HOME=home, GAMEMASTER_MODEL="offline")
        if case.reply:
            model = FakeModel()
            model.rule = model.paint = lambda body: case.reply(size)
            os.environ.update(OPENAI_BASE_URL=f"{model.url}/v1", OPENAI_API_KEY="none")
        for number, name in enumerate(("typed", "out", "err")):
            os.dup2(os.open(name, os.O_RDWR | os.O_CREAT), number)
        resource.setrlimit(resource.RLIMIT_CPU, (seconds, seconds))
        resource.setrlimit(resource.RLIMIT_DATA, (MEMORY, MEMORY))
        sys.argv = ["gamemaster", *Path("command").read_text().split()]
        main()
    except SystemExit as stop:
        status = stop.code or 0
    finally:
        with suppress(OSError):
            sys.stdout.flush()
        os._exit(status)


def check(cases):
    faults, refusals, takings = 0, [], []
    for case in cases:
        sizes = [case.most] * case.can_be_met + [case.most + 1, min(case.most * FAR, case.farthest)]
        for size in sizes:
            is_within = size == case.most
            status, seconds, peak, said = run(case, size, TAKING_SECONDS if is_within else REFUSING_SECONDS)
            (takings if is_within else refusals).append((seconds, peak))
            is_right = status == (0 if is_within else 2) and (is_within or case.says in said)
            if size == case.most + 1 and case.gives_its_limit:
                is_right &= any(
                    f"{n:,}" in said or str(n) in said
                    for n in (case.most, case.most >> 10, case.most >> 20)
                    if n
                )
            faults += not is_right
            verdict = "ok" if is_right else f"WRONG: status {status}"
            print(f"{case.name} {size:,}: {verdict}, {seconds:.1f} s, {peak} MiB. {said[-130:]}", flush=True)
    for what, costs in ("refusing", refusals), ("taking", takings):
        seconds, peak = map(max, zip((0, 0), *costs, strict=True))
        print(f"{len(cases)} limits: {what} took at most {seconds:.1f} s and {peak} MiB")
    print(f"{faults} wrong")
    return faults


def check_bodies():
    """Of requests, to a server under the same caps. A chunked body does not say how long it is."""
    faults, ping = 0, b'{"jsonrpc": "2.0", "id": 1, "method": "ping", "game": "manafields"}'
    with tempfile.TemporaryDirectory() as home:
        server = Server(Path(home), command=("mcp", "--http"))
        resource.prlimit(server.process.pid, resource.RLIMIT_DATA, (MEMORY, MEMORY))
        resource.prlimit(server.process.pid, resource.RLIMIT_CPU, (TAKING_SECONDS, TAKING_SECONDS))
        headers = {"Content-Type": "application/json", "Accept": "application/json"}
        for path, most in ("/api/games", 16 << 10), ("/mcp", 64 << 10):
            bodies = ping.ljust(most), ping.ljust(most + 1), repeat(b" " * (1 << 20), 2 * MEMORY >> 20)
            found = [
                server.api.post(server.url + path, content=each, headers=headers).status_code
                for each in bodies
            ]
            faults += found != [200, 413, 413]
            print(f"{path}: {found}")
        server.kill()
    return faults


if __name__ == "__main__":
    for game in GAMES:
        kit_for(game)
    import gm.cli.app  # noqa: F401

    word = "".join(sys.argv[1:])
    wrong = check_bodies() if word in "bodies" else 0
    sys.exit(bool(wrong + check([case for case in CASES if word in case.name])))
