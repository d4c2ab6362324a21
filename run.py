"""Install gamemaster into .venv if it is not there yet, then run it.

    python3 run.py [ARGUMENTS]    play, or any other gamemaster command
    python3 run.py test           run the tests

It needs only Python: not even `ensurepip`, which Debian packages apart, if a `pip` is at hand.
"""

import hashlib
import importlib.util
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = Path(os.environ.get("GAMEMASTER_VENV") or ROOT / ".venv")
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def install(extras: str) -> None:
    """Again whenever pyproject.toml changes, or the checkout moves."""
    recipe = (ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT)
    stamp = VENV / f"installed-{hashlib.sha256(recipe).hexdigest()[:12]}"
    if stamp.exists() and extras in stamp.read_text():
        return
    own_pip = importlib.util.find_spec("ensurepip") is not None
    if not own_pip and importlib.util.find_spec("pip") is None:
        sys.exit("This Python has no pip. On Debian or Ubuntu: sudo apt install python3-venv")
    print(f"Installing into {VENV}. This takes a minute, once.", file=sys.stderr)
    venv.create(VENV, with_pip=own_pip, symlinks=os.name != "nt")
    pip = [str(PYTHON), "-m", "pip"] if own_pip else [sys.executable, "-m", "pip", "--python", str(PYTHON)]
    command = [*pip, "install", "--quiet", "--editable", f"{ROOT}{extras}"]
    if subprocess.call(command, stdin=subprocess.DEVNULL, stdout=sys.stderr):
        sys.exit("The install failed; pip's message is above.")
    stamp.write_text(extras)


def main(arguments: list[str]) -> None:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("gamemaster needs Python 3.11 or later.")
    testing = arguments[:1] == ["test"]
    install("[dev]" if testing else "")
    if testing:
        os.chdir(ROOT)
    command = [
        str(PYTHON),
        "-m",
        *(["pytest", "-n", "auto", *arguments[1:]] if testing else ["gm", *arguments]),
    ]
    if os.name == "nt":
        sys.exit(subprocess.call(command))
    os.execv(PYTHON, command)


if __name__ == "__main__":
    main(sys.argv[1:])
