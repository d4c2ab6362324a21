"""The part of the layering that imports cannot show."""

import re
from pathlib import Path

GM = Path(__file__).parents[1] / "gm"


def test_only_the_store_opens_a_transaction_or_runs_sql():
    outside = (path for path in GM.rglob("*.py") if GM / "store" not in path.parents)
    uses = re.compile(r"\.(transaction|atomic)\(|\bdb\.(write|query|value|insert|run)\(")

    assert [str(path.relative_to(GM)) for path in outside if uses.search(path.read_text("utf-8"))] == []
