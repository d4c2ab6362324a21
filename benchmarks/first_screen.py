"""Seconds from starting `gamemaster` in a terminal to its first screen, and to its prompt. POSIX only."""

import os
import pty
import subprocess
import sys
import tempfile
import time
from statistics import median

RUNS = 9


def seconds_until(texts, home, *arguments):
    leader, follower = pty.openpty()
    environment, began = os.environ | {"GAMEMASTER_HOME": home, "TERM": "xterm"}, time.perf_counter()
    command = [sys.executable, "-m", "gm", *arguments]
    with subprocess.Popen(
        command, stdin=follower, stdout=follower, stderr=follower, env=environment
    ) as process:
        os.close(follower)
        seen, times = b"", []
        for text in texts:
            while text not in seen:
                seen += os.read(leader, 1 << 16)
            times.append(time.perf_counter() - began)
        process.kill()
    os.close(leader)
    return times


def bare_start():
    began = time.perf_counter()
    subprocess.run([sys.executable, "-c", "pass"], check=True)
    return time.perf_counter() - began


def main():
    prompt, results = b"\x1b[?2004h", {"first run": [], "new campaign": [], "resumed match": []}
    bare = []
    for _ in range(RUNS):
        bare += [bare_start() for _ in range(3)]
        with tempfile.TemporaryDirectory() as home:
            results["first run"].append(seconds_until([b"leave whenever you like", prompt], home))
            results["new campaign"].append(
                seconds_until([b"What will you summon", prompt], home, "play", "--new")
            )
            seconds_until([prompt], home, "play", "--theme", "cats")
            results["resumed match"].append(seconds_until([b"Your hand", prompt], home))
    print(f"a bare interpreter starts in {median(bare):.3f} s")
    for name, runs in results.items():
        screens, asks = zip(*runs, strict=True)
        screen = f"{median(screens):.2f} s, or {median(screens) / median(bare):.0f} bare starts"
        print(f"{name}: screen {screen} (worst {max(screens):.2f} s), prompt {median(asks):.2f} s")


if __name__ == "__main__":
    main()
