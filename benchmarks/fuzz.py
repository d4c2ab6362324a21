"""Fuzzes a parser. It needs Linux or macOS.

    .venv/bin/pip install -e ".[fuzz]"
    python3 run.py benchmarks/fuzz.py TARGET [--inputs 20000] [--replay FILE]

An input must be accepted or refused with a `Failure`, within 3 CPU seconds and 2 GiB. Each other
outcome is printed once and its input kept, and the exit status is then 1. Playing with an accepted input
takes far longer than reading it, so only as many are played as fit in about `--playing` seconds.
"""

import argparse
import os
import resource
import signal
import sys
import tempfile
import time
import traceback
from collections import Counter
from contextlib import closing, suppress
from importlib import import_module
from pathlib import Path

import atheris

PARSERS = [
    "gm.files.parsing", "gm.text", "gm.settings", "gm.table.archive", "gm.table.replay", "gm.writers.bundles",
    "gm.llm.reading", "gm.llm.reasoning", "gm.llm.templates", "gm.llm.sandbox", "gm.llm.server_errors",
    "gm.content.voices", "gm.content.campaign_files", "gm.games.typed", "gm.games.ladder.campaigns",
    "gm.games.animagica.cardset", "engine.arena.design.grammar",
    *(f"gm.games.arena.{name}" for name in ("library", "card_files", "story_files", "wishes", "answers")),
    *(f"gm.games.{game}.parse" for game in ("arena", "daybreak", "manafields", "animagica")),
    *(f"gm.games.{game}.config" for game in ("daybreak", "manafields", "animagica")),
]  # fmt: skip
CPU_SECONDS = 3
MEMORY = 2 << 30
HOME = Path(tempfile.mkdtemp(prefix="fuzz-"))
os.environ.update(GAMEMASTER_HOME=str(HOME), GAMEMASTER_MODEL="offline")

with atheris.instrument_imports(include=PARSERS, enable_loader_override=False):
    from benchmarks.fuzz_targets import TARGETS
    from engine.arena.design import fairness
    from gm.errors import Failure

    for module in PARSERS:  # a game is otherwise imported when it is first played
        import_module(module)


class TooSlow(BaseException):
    """Not an `Exception`, so that no parser can pass it off as a refusal."""


def too_slow(*_):
    raise TooSlow


class Run:
    def __init__(self, name, inputs, playing):
        self._name, self._inputs, self._playing = name, inputs, playing
        self._count, self._played_for, self._faults = Counter(), 0, set()

    def attempt(self, data):
        self._count["inputs"] += 1
        signal.setitimer(signal.ITIMER_PROF, CPU_SECONDS)
        try:
            with suppress(Failure), closing(TARGETS[self._name](atheris.FuzzedDataProvider(data))) as steps:
                next(steps)
                self._count["accepted"] += 1
                if self._played_for <= self._playing * self._count["inputs"] / self._inputs:
                    self._play(steps)
        finally:
            signal.setitimer(signal.ITIMER_PROF, 0)

    def _play(self, steps):
        self._count["played"] += 1
        began = time.process_time()
        try:
            next(steps, None)
        finally:
            self._played_for += time.process_time() - began

    def one(self, data):
        try:
            self.attempt(data)
        except (Exception, TooSlow) as error:  # noqa: BLE001
            self._keep(data, error)
        if self._count["inputs"] == self._inputs:
            counts = ", ".join(f"{number:,} {what}" for what, number in self._count.items())
            print(
                f"{self._name}: {counts}, {len(self._faults)} faults, {time.process_time():.0f} s", flush=True
            )
            os._exit(bool(self._faults))  # libFuzzer has no way to stop with a status of ours

    def _keep(self, data, error):
        frames = traceback.extract_tb(error.__traceback__)
        last = ([f for f in frames if {"gm", "engine"} & set(Path(f.filename).parts)] or frames)[-1]
        place = "too slow" if isinstance(error, TooSlow) else f"{last.filename}:{last.lineno}"
        if place not in self._faults:
            self._faults.add(place)
            (kept := HOME / f"fault-{len(self._faults)}").write_bytes(data)
            print(f"{place}: {error!a:.160} ({kept})", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("target", choices=TARGETS)
    parser.add_argument("--inputs", type=int, default=20_000)
    parser.add_argument("--playing", type=float, default=30, help="seconds of CPU time")
    parser.add_argument("--replay", type=Path, help="a kept input; `lines` also depends on those before it")
    options = parser.parse_args()
    fairness.lead = lambda deck, rng, length: 0  # a playtest takes a second, and reads nothing
    signal.signal(signal.SIGPROF, too_slow)
    resource.setrlimit(resource.RLIMIT_DATA, (MEMORY, MEMORY))
    run = Run(options.target, options.inputs, options.playing)
    if options.replay:
        run.attempt(options.replay.read_bytes())
        return
    # Short inputs would all choose the first of everything, so the corpus starts with random ones.
    (corpus := HOME / "corpus").mkdir()
    for number in range(options.inputs // 4):
        (corpus / str(number)).write_bytes(os.urandom(96))
    flags = "-verbosity=0", "-max_len=256", "-report_slow_units=600"
    atheris.Setup([sys.argv[0], str(corpus), *flags], run.one)
    atheris.Fuzz()


if __name__ == "__main__":
    main()
