"""Seconds from starting `gamemaster` in a terminal to its first screen, and to its prompt. POSIX only."""

import os
import pty
import subprocess
import sys
import tempfile
import termios
import time
from select import select
from statistics import median

RUNS, PATIENCE = 11, 20
PROMPT = b"\x1b[?2004h"


def seconds_until(texts, home, *arguments):
    leader, follower = pty.openpty()
    termios.tcsetwinsize(follower, (60, 100))  # or tips would wait for Enter before the board
    environment, began = os.environ | {"GAMEMASTER_HOME": home, "TERM": "xterm"}, time.perf_counter()
    command = [sys.executable, "-m", "gm", *arguments]
    with subprocess.Popen(
        command, stdin=follower, stdout=follower, stderr=follower, env=environment
    ) as process:
        os.close(follower)
        seen, times = b"", []
        for text in texts:
            while text not in seen:
                if not select([leader], [], [], PATIENCE)[0]:
                    process.kill()
                    sys.exit(f"{text!r} did not appear after {seen[-300:]!r}")
                seen += os.read(leader, 1 << 16)
            times.append(time.perf_counter() - began)
        process.kill()
    os.close(leader)
    return times


def bare_start():
    began = time.perf_counter()
    subprocess.run([sys.executable, "-c", "pass"], check=True)
    return time.perf_counter() - began


def timed(text, home, *arguments):
    """Beside bare starts of the same moment, since a shared machine's speed drifts."""
    bare = median(bare_start() for _ in range(3))
    screen, prompt = seconds_until([text, PROMPT], home, *arguments)
    return screen, screen / bare, prompt


def main():
    results = {"first run": [], "new campaign": [], "resumed match": []}
    for _ in range(RUNS):
        with tempfile.TemporaryDirectory() as home:
            results["first run"].append(timed(b"leave whenever you like", home))
            results["new campaign"].append(timed(b"What will you summon", home, "play", "--new"))
            subprocess.run(
                [sys.executable, "-m", "gm", "play", "--theme", "cats"],
                env=os.environ | {"GAMEMASTER_HOME": home},
                input=b"end",
                capture_output=True,
                check=True,
            )
            results["resumed match"].append(timed(b"Your hand", home))
    for name, runs in results.items():
        screen, starts, prompt = map(median, zip(*runs, strict=True))
        print(f"{name}: screen {screen:.2f} s, or {starts:.1f} bare starts; prompt {prompt:.2f} s")


if __name__ == "__main__":
    main()
