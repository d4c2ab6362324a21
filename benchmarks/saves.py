"""The room that a finished Arena campaign takes, and how `saves` and `history` bear thousands of them."""

import argparse
import os
import subprocess
import sys
import tempfile
from dataclasses import replace
from pathlib import Path
from statistics import median

from engine.rng import Rng
from gm.games.kit import Setup
from gm.settings import Settings
from gm.table.table import Table

RUNS = 9
COMMANDS = ("saves", "saves --json", "history", "history --json")


def size(table):
    return table.store.db.value("PRAGMA page_count") * table.store.db.value("PRAGMA page_size")


def finish_campaign(table, seed):
    name, rng = f"campaign-{seed}", Rng(seed)
    table.create(name, "arena", Setup(seed, themes=("Ancient Dragons",), campaign="easy"))
    while not (save := table.advance(name).save).row.over:
        table.play(save, 0, save.kit.game.bot(3).plan(save.state, 0, rng))
    return save.row


def multiply(table, row, count):
    """Copies the packed bytes as they are, since packing each anew would take minutes."""
    store, (result,) = table.store, table.store.results.history("local")
    with store.db.transaction():
        for number in range(1, count):
            copy = store.games.create(replace(row, name=f"copy-{number}", over=False, snapshot=""), "")
            store.db.write("UPDATE games SET over = TRUE WHERE id = ?", copy.id)
            sql = "INSERT INTO packed SELECT ?, opening, snapshot, log FROM packed WHERE game_id = ?"
            store.db.write(sql, copy.id, row.id)
            store.results.record(replace(result, game_id=copy.id, name=copy.name))


def seconds(home, command):
    """Of CPU, which a busy machine distorts less than the clock."""
    environment, began = os.environ | {"GAMEMASTER_HOME": str(home)}, os.times()
    subprocess.run(
        [sys.executable, "-m", "gm", *command.split()], env=environment, capture_output=True, check=True
    )
    ended = os.times()
    return ended.children_user + ended.children_system - began.children_user - began.children_system


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--campaigns", type=int, default=5, help="how many to weigh")
    parser.add_argument("--saves", type=int, default=2000)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        one, many = Path(folder, "one"), Path(folder, "many")
        table = Table(Settings(home=one))
        print(f"an empty database: {size(table) / 1000:.0f} KB")
        row = finish_campaign(table, 1)
        table.store.db.backup(Settings(home=many).database)
        multiply(crowded := Table(Settings(home=many)), row, options.saves)
        print(f"{options.saves:,} campaigns: {size(crowded) / 1e6:.0f} MB")
        for command in COMMANDS:
            runs = [(seconds(one, command), seconds(many, command)) for _ in range(RUNS)]
            alone, among = map(median, zip(*runs, strict=True))
            print(f"{command}: {alone:.2f} s with one, {among:.2f} s with all ({among / alone:.2f} times)")
        table = Table(Settings(home=Path(folder, "weighed")))
        for seed in range(1, options.campaigns + 1):
            before, row = size(table), finish_campaign(table, seed)
            print(f"{row.progress}, {row.length} entries: {(size(table) - before) / 1000:.0f} KB")


if __name__ == "__main__":
    main()
