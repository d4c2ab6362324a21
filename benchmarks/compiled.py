"""Run one of Arena's benchmarks on a copy of the engine that mypyc has compiled. It needs a C compiler.

    python benchmarks/compiled.py SCRIPT [ARGUMENTS]

The results are the same, only sooner. The product stays pure Python: compiled dataclasses lose
the annotations by which saves are read.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

HERE = Path(__file__).parent
HOT = (
    "cards/model", "match/state", "match/damage", "match/boons", "match/effects", "match/battle",
    "match/turns", "bots/greedy", "bots/search", "design/prices",
)  # fmt: skip

if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    with TemporaryDirectory() as folder:
        shutil.copytree(HERE.parent / "engine", Path(folder, "engine"))
        modules = ["engine/rng.py", *(f"engine/arena/{name}.py" for name in HOT)]
        subprocess.run(
            [sys.executable, "-m", "mypyc", *modules], cwd=folder, check=True, stdout=subprocess.DEVNULL
        )
        environment = os.environ | {"PYTHONPATH": folder}
        sys.exit(subprocess.call([sys.executable, HERE / sys.argv[1], *sys.argv[2:]], env=environment))
