"""Exports that are well formed, and hold a game that cannot be."""

import json

import pytest

from gm.errors import BadInput
from gm.games import GAMES, kit_for
from gm.games.kit import Setup
from gm.table import archive, trial

pytestmark = pytest.mark.slow


def without_a_log(table, game):
    """So that nothing but the state itself can give an edit away."""
    table.create("game", game, Setup(1, themes=("Alley Cats",), campaign=kit_for(game).default_campaign))
    run = json.loads(archive.export(table, table.advance("game").save))
    return run | {"opening": run["snapshot"], "log": []}


def put(data, key, value):
    """Wherever the key is."""
    for inner in list(data) if isinstance(data, dict) else range(len(data)) if isinstance(data, list) else ():
        if inner == key:
            data[key] = value
        else:
            put(data[inner], key, value)


EDITS = {
    "arena": [("mana", 10**12), ("level", 99), ("hand", [40]), ("name", "x" * 9000)],
    "daybreak": [("lives", "1000000000000"), ("level", 0), ("age", 7), ("rungs", [])],
    "manafields": [("hp", 10**12), ("gems", -1), ("wires", []), ("mana", [])],
    "animagica": [("copies", 900_000), ("tolls", []), ("stalls", []), ("tier", 99)],
}


@pytest.mark.parametrize("game", GAMES)
def test_an_impossible_state_is_refused_and_nothing_is_stored(table, game):
    sound = json.dumps(without_a_log(table, game))
    assert archive.restore(table, json.loads(sound), "run.json", "sound").awaited == [0]

    for key, value in EDITS[game]:
        run = json.loads(sound)
        put([run["opening"], run["snapshot"]], key, value)

        with pytest.raises(BadInput, match="cannot be imported"):
            archive.restore(table, run, "run.json", f"edited {key}")
    assert len(table.store.games.listing()) == 2


@pytest.mark.parametrize("key", ["seats", "log"])
def test_a_long_list_of_faults_is_not_read_to_its_end(table, key):
    run = without_a_log(table, "daybreak")
    run[key] = run["seats"] * 20_000

    with pytest.raises(BadInput) as refusal:
        archive.restore(table, run, "run.json", "copy")

    assert key in str(refusal.value) and "more" not in str(refusal.value)


def inflate(run, *keys):
    for key in keys:
        run = run[key]
    run *= 1500


@pytest.mark.parametrize(
    ("game", "keys"),
    [
        ("arena", ("match", "sides", 1, "hand")),
        ("daybreak", ("match", "sides", 1, "collection", "cards")),
        ("manafields", ("match", "wires")),
        ("animagica", ("players", 1, "market")),
    ],
)
def test_an_inflated_list_is_refused_by_its_bound(table, game, keys):
    run = without_a_log(table, game)
    inflate(run["snapshot"], *keys)
    if game == "arena":
        put(run["snapshot"], "mana", 999_999)

    with pytest.raises(BadInput, match=r"cannot be imported. Its “\w+” has [\d,]+ items, and the limit"):
        archive.restore(table, run, "run.json", "inflated")


@pytest.mark.parametrize(("cap", "most"), [("MAX_MEMORY", 1 << 20), ("MAX_SECONDS", 0)])
def test_an_import_is_tried_out_under_caps(table, monkeypatch, cap, most):
    run = without_a_log(table, "animagica")
    monkeypatch.setattr(trial, cap, most)

    with pytest.raises(BadInput, match="more memory or time"):
        archive.restore(table, run, "run.json", "copy")
    assert not table.store.games.exists("copy")


def test_an_edit_that_shows_only_in_play_is_named_as_damage(table, gamemaster):
    run = without_a_log(table, "arena")
    for state in run["opening"], run["snapshot"]:
        state["ladder"]["rungs"][1]["persona"] = {"shoe size": "9"}
    archive.restore(table, run, "run.json", "edited")

    ran = gamemaster("play", "--save", "edited", "--json", typed="concede")

    assert ran.status == 1
    assert "“edited” is damaged" in ran.err and "edited: TypeError" in " ".join(ran.err.split())
    assert gamemaster("play", "--save", "game", "--json").json["ok"]


def test_a_fault_in_a_game_begun_here_is_not_passed_off_as_damage(table):
    save = table.create("own", "arena", Setup(1)).save

    with pytest.raises(IndexError), table.faults_as_damage(save):
        raise IndexError
