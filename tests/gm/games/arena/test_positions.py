import json

import pytest

UNIT = {"id": "u1", "order": 1, "attack": 6, "defense": 0, "health": 5, "speed": 5}
TOWER = {
    "id": "b1",
    "order": 2,
    "health": 9,
    "each_battle": [{"do": "damage", "target": "enemy_unit", "value": 3, "damage_type": "lightning"}],
}


def position(**changes):
    return {
        "player": {"fortress": 20, "units": [UNIT | changes]},
        "opponent": {"fortress": 14, "buildings": [TOWER]},
    }


def test_a_battle_and_then_the_next_from_its_own_output(gamemaster, write):
    first = gamemaster("battle", write("one.json", position()), "--json").json
    second = gamemaster("battle", write("two.json", first), "--json").json

    assert first["winner"] is None
    assert (first["player"]["units"][0]["health"], first["player"]["units"][0]["max_health"]) == (5 - 3, 5)
    assert first["opponent"]["buildings"][0]["health"] == 9 - 6
    assert second["player"]["units"] == []


def test_the_winner_is_named(gamemaster, write):
    ran = gamemaster("battle", write("p.json", position(attack=19, abilities=["siege", "Double Strike"])))

    assert "19 − 5 Defense = 14" in ran.out
    assert "The player wins." in ran.out


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_from_another_editor_reads_the_same(gamemaster, write, encoding):
    text = json.dumps(position(), indent=1)
    saved = text.replace("\n", "\r\n").replace("lightning", "Lightning").replace("fortress", "Fortress")

    ran = gamemaster("battle", write("odd.json", saved.encode(encoding)), "--json")

    assert ran.json == gamemaster("battle", write("clean.json", text), "--json").json


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("{", "not valid JSON"),
        ("[" * 100_000, "nested too deeply"),
        (" " * (2 << 20), "larger than the limit"),
        (b"\xff\x00\x81", "not UTF-8"),
        ('{"turn": 1, "turn": 2}', "given twice"),
        ([], "must be a table"),
        ({"player": {"fortress": 21}, "opponent": {}}, "opponent.fortress: it is missing"),
        (position(atack=1), "atack: no such key"),
        (position(health=0), "health: 0 is refused"),
        (position(max_health=2), "above `max_health`"),
        (position(order=2), "2 pieces have the order 2"),
        (position(abilities=[{"id": "swimming"}]), "'swimming' is refused"),
        (position(abilities=[{"id": "seige"}]), "did you mean `siege`?"),
        (position(abilities=["guard"] * 25), "it takes at most 24, and has 25"),
        (position(abilities=[{"id": "aura", "value": 1}]), "needs a `stat`"),
        (position() | {"terrain": {"abilities": ["flying"]}}, "a terrain cannot have `flying`"),
        (position() | {"player": {"fortress": 9, "plays": ["play 1"]}}, "player.plays.1: There is no card 1"),
        (
            position() | {"player": {"fortress": 9, "pending": [{"name": "X", "due": 2}]}},
            "either an `effect`",
        ),
        (position(abilities=[{"id": "pierce"}]), "needs a `value`"),
        (
            position(abilities=[{"id": "on_death", "effect": {"do": "heal", "target": "enemy_unit"}}]),
            "as its target",
        ),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 40 else "",
)
def test_a_broken_position_names_the_cause(gamemaster, write, content, cause):
    ran = gamemaster("battle", write("broken.json", content), "--json")

    assert (ran.status, ran.out) == (2, "")
    assert cause in ran.err


def test_names_stay_plain_text(gamemaster, write):
    ran = gamemaster("battle", write("p.json", position(name="[/INST] \x1b[31m[bold]")))

    assert "[/INST] [bold]" in ran.out
    assert "\x1b" not in ran.out


def test_cards_are_played_before_the_battle_and_what_waits_comes_in_a_later_one(gamemaster, write):
    body = {"kind": "unit", "attack": 9, "defense": 0, "health": 5, "speed": 1}
    giant = {"name": "Giant", "cost": 9, "abilities": [{"id": "delayed", "value": 1}], **body}
    effects = [
        {"do": "damage", "target": "enemy_fortress", "mode": "a"},
        {"do": "search", "match": {"label": "giant"}, "mode": "b"},
        {"do": "discount", "value": 7, "mode": "b"},
    ]
    horn = {"name": "Horn", "kind": "spell", "cost": 1, "effects": effects}
    player = {
        "fortress": 20,
        "mana": 4,
        "hand": [horn],
        "draw_pile": [giant],
        "plays": ["play 1 b", "play 1"],
    }

    first = gamemaster(
        "battle", write("one.json", {"player": player, "opponent": {"fortress": 20}}), "--json"
    ).json
    second = gamemaster("battle", write("two.json", first | {"turn": 2, "opening": True}), "--json").json

    assert (first["player"]["mana"], first["player"]["units"], first["player"]["pending"][0]["due"]) == (
        1,
        [],
        2,
    )
    assert (second["player"]["units"][0]["name"], second["opponent"]["fortress"]) == ("Giant", 20 - (9 - 3))


def test_the_seed_decides_chance(gamemaster, write):
    gamble = {"id": "on_battle", "effect": {"do": "damage", "target": "enemy_fortress", "chance": 50}}

    def told(seed):
        return gamemaster("battle", write("p.json", position(abilities=[gamble]) | {"seed": seed})).out

    assert told(1) == told(1)
    assert {"it works" in told(seed) for seed in range(8)} == {True, False}
