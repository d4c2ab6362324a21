"""The databases and exports of earlier releases open, and play on."""

import gzip
import json
from pathlib import Path

import pytest

from engine.arena.game import GAME
from gm.games import kit_for
from gm.games.records import load_state
from tests.gm.conftest import server as server
from tests.gm.llm.server import text_of
from tests.released.conftest import each
from tests.released.surface import as_released, fields

pytestmark = pytest.mark.slow


def play_on(gamemaster, name, moves):
    """The save's first answer."""
    length = gamemaster("replay", name, "--json").json["moves"]
    first = last = gamemaster("play", "--save", name, "--json").json
    for _ in range(moves):
        if not last["over"]:
            last = gamemaster("play", "--save", name, "--json", typed=last["legal"][-1]).lines[-1]
            assert last["ok"]
    assert first["over"] or gamemaster("replay", name, "--json").json["moves"] > length
    return first


@each("saves")
def test_a_save_replays_with_every_field_of_its_events(gamemaster, released, item):
    replay = gamemaster("replay", item, "--json").json

    assert replay["ok"] and set(released["replays"][item]) - fields(replay) == set()


@each("saves")
def test_a_save_and_its_export_open_as_they_were_and_play_on(gamemaster, released, item):
    assert gamemaster("import", f"exports/{item}.json", "--save", "imported").status == 0

    stored, imported = (play_on(gamemaster, name, 1) for name in (item, "imported"))

    assert imported["view"] == stored["view"]
    if expected := released["openings"].get(item):
        assert as_released(stored, expected) == expected


def test_prefetched_content_is_not_asked_for_again(gamemaster, released, server):
    ran = gamemaster("play", "--save", "arena-prefetched", "--json", typed="concede\n")

    assert ran.lines[-1]["view"]["opponent"]["name"] == "Old Friend"
    asked = [text_of(body) for body in server.requests]
    assert not [text for text in asked if "Fetched Ahead" in text and '"signature_name"' in text]


@pytest.mark.parametrize("game", ["arena", "daybreak", "manafields", "animagica"])
def test_the_oldest_saves_open_and_play_on(gamemaster, write, game):
    folder = Path(__file__).parent / "1"
    write("gamemaster.db", gzip.decompress((folder / "gamemaster.db.gz").read_bytes()))
    export = write("export.json", gzip.decompress((folder / f"{game}.json.gz").read_bytes()))
    assert gamemaster("import", export, "--save", "imported").status == 0

    stored, imported = (gamemaster("replay", name, "--json").json for name in (game, "imported"))

    assert stored["moves"] > 5 and imported | {"name": game} == stored
    for name in game, "imported":
        play_on(gamemaster, name, 5)


def test_an_arena_turn_begun_under_rules_1_ends_under_them():
    """Its rival has not been paid or chosen yet. From the next turn it commits."""
    export = json.loads(gzip.decompress((Path(__file__).parent / "1/arena.json.gz").read_bytes()))
    state = load_state(kit_for("arena"), json.dumps(export["snapshot"]))
    match = state.match
    rival, turn = match.sides[1], match.turn
    assert (state.stage, match.actor, rival.tell) == ("action", 0, None)
    due = rival.mana + match.income_of(1)

    GAME.apply(state, 0, ("end",), None)
    assert (rival.mana, len(rival.hand), rival.readied) == (due, 6, None)
    GAME.apply(state, 1, ("end",), None)

    assert (match.turn, match.readying, rival.mana) == (turn + 1, True, due + match.income_of(1))
