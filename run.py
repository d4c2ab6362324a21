"""Install gamemaster into .venv if it is not there yet, then run it.

    python3 run.py [ARGUMENTS]    play, or any other gamemaster command
    python3 run.py test           run the tests
    python3 run.py SCRIPT.py      run a benchmark
    python3 run.py --compiled …   any of those, with Arena's engine compiled by mypyc and a C compiler

It needs only Python: not even `ensurepip`, which Debian packages apart, if a `pip` is at hand.
"""

import hashlib
import importlib.util
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parent
VENV = Path(os.environ.get("GAMEMASTER_VENV") or ROOT / ".venv")
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
COMPILED = VENV / "compiled"
HAS_OWN_PIP = importlib.util.find_spec("ensurepip") is not None


def digest(*parts: bytes) -> str:
    return hashlib.sha256(b"".join(parts)).hexdigest()[:12]


def pip_install(*arguments: str, **variables: str) -> None:
    pip = (
        [str(PYTHON), "-m", "pip"] if HAS_OWN_PIP else [sys.executable, "-m", "pip", "--python", str(PYTHON)]
    )
    command = [*pip, "install", "--quiet", *arguments]
    if subprocess.call(command, stdin=subprocess.DEVNULL, stdout=sys.stderr, env=os.environ | variables):
        sys.exit("The install failed; pip's message is above.")


def install(extras: str) -> None:
    """Again whenever pyproject.toml changes, or the checkout moves."""
    stamp = VENV / f"installed-{digest((ROOT / 'pyproject.toml').read_bytes(), os.fsencode(ROOT))}"
    if stamp.exists() and extras in stamp.read_text():
        return
    if not HAS_OWN_PIP and importlib.util.find_spec("pip") is None:
        sys.exit("This Python has no pip. On Debian or Ubuntu: sudo apt install python3-venv")
    print(f"Installing into {VENV}. This takes a minute, once.", file=sys.stderr)
    venv.create(VENV, with_pip=HAS_OWN_PIP, symlinks=os.name != "nt")
    pip_install("--editable", f"{ROOT}{extras}")
    stamp.write_text(extras)


def compile_engine() -> None:
    """Again whenever the engine changes."""
    sources = [ROOT / "pyproject.toml", *sorted(ROOT.glob("engine/**/*.py"))]
    stamp = COMPILED / f"compiled-{digest(*map(Path.read_bytes, sources))}"
    if stamp.exists():
        return
    print("Compiling the engine. This takes a minute or two, once.", file=sys.stderr)
    shutil.rmtree(COMPILED, ignore_errors=True)
    # mypyc leaves its output beside the source, where it would hide every later edit.
    with TemporaryDirectory() as copy:
        needless = shutil.ignore_patterns(".*", "__pycache__", "node_modules")
        shutil.copytree(ROOT, copy, ignore=needless, dirs_exist_ok=True)
        pip_install("--no-deps", "--target", str(COMPILED), copy, HATCH_BUILD_HOOKS_ENABLE="1")
    shutil.rmtree(COMPILED / "gm")  # the rest still runs from the checkout
    stamp.touch()


def main(arguments: list[str]) -> None:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("gamemaster needs Python 3.11 or later.")
    compiled = arguments[:1] == ["--compiled"]
    arguments = arguments[compiled:]
    first = arguments[0] if arguments else ""
    install("[dev]" if first == "test" or first.endswith(".py") else "")
    if compiled:
        compile_engine()
        os.environ["PYTHONPATH"] = str(COMPILED)
    if first == "test":
        os.chdir(ROOT)
        checkout_last = ["-o", "pythonpath="] if compiled else []
        command = [str(PYTHON), "-P", "-m", "pytest", "-n", "auto", *checkout_last, *arguments[1:]]
    else:
        command = [str(PYTHON), *([] if first.endswith(".py") else ["-P", "-m", "gm"]), *arguments]
    if os.name == "nt":
        sys.exit(subprocess.call(command))
    os.execv(PYTHON, command)


if __name__ == "__main__":
    main(sys.argv[1:])
