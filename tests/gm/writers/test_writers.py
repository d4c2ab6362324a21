"""Templates, voices, packs, campaigns and settings."""

import pytest

from gm.errors import BadInput
from gm.files.finding import packaged
from gm.files.reading import read_text
from gm.llm.templates import Templates

RUNGS = "[[opponents]]\nlevel = 1\n" * 9
BOSS = """
[[opponents]]
level = 1
name = "The Editor"
greeting = "Cut that."
terrain = { name = "Red Ink", effects = [{ id = "speed", value = -1 }] }
[[opponents.cards]]
name = "Blue Pencil"
kind = "unit"
cost = 1
attack = 40
defense = 1
health = 2
speed = 3
abilities = ["siege"]
[[opponents.cards]]
name = "Stet"
role = "spell"
abilities = ["revive"]
"""


def test_ejected_templates_check_win_and_are_never_overwritten(gamemaster, home):
    gamemaster("prompts", "eject")
    mine = home / "prompts/arena/deck.j2"
    mine.write_text(mine.read_text().replace("Design a deck", "Dream a deck"))
    gamemaster("prompts", "eject")

    assert gamemaster("prompts", "check").status == 0
    assert 'Dream a deck on the theme "cats"' in gamemaster("prompts", "show", "deck", "--theme", "cats").out
    rows = {row["name"]: row for row in gamemaster("prompts", "list", "--json").json}
    assert (rows["arena/deck"]["layer"], rows["arena/deck"]["note"], rows["voices/noir"]["layer"]) == (
        "user",
        "",
        "packaged",
    )


def test_an_override_of_an_older_default_is_flagged(gamemaster, write):
    write("prompts/say.j2", "Hello.\n{# copied from default 0123abcd #}\n")

    assert "its default has changed" in gamemaster("prompts", "list").out


def test_check_gives_file_line_and_valid_names(gamemaster, write):
    write("prompts/arena/deck.j2", "A deck\n{% if false %}{{ them }}{% endif %}")
    write("prompts/say.j2", "\n\n{% if words %}unclosed")
    write("prompts/naration.j2", "misnamed")
    write("prompts/voices/mine.md", "Whisper.\n## kill\n- {killer} wins")

    ran = gamemaster("prompts", "check")

    assert ran.status == 2
    assert (
        "deck.j2, line 2: “them” is not defined. The valid names are language, lore, parts, rating" in ran.err
    )
    assert "say.j2, line 3" in ran.err and "naration.j2" in ran.err and "mine.md, line 3" in ran.err


def test_show_takes_data_from_a_save(gamemaster):
    rival = gamemaster("play", "--theme", "velvet moles", "--save", "moles", "--json").json["view"][
        "opponent"
    ]["name"]

    shown = gamemaster("prompts", "show", "narration", "--save", "moles").out

    assert "velvet moles" in shown and rival in shown


@pytest.mark.parametrize(
    "source",
    [
        "{{ theme.__class__.__mro__ }}",
        "{{ theme.ljust(10**9) }}",
        "{{ theme * 999999999 }}",
        "{{ '%999999999d' % 1 }}",
        "{{ theme | center(999999999) }}",
        "{% include '/etc/passwd' %}",
        "{% include '../../_settings.j2' %}",
        "{% import 'system.j2' as s %}",
        "{% macro a() %}{{ a() }}{% endmacro %}",
        "{% for a in range(99999) %}{% endfor %}",
        "{% for a in theme %}{% for b in theme %}{% for c in theme %}{% endfor %}{% endfor %}{% endfor %}",
        "{% set a = 'x' %}" + "{% set a = a ~ a %}" * 60,
        "{% for a in '" + "x" * 9000 + "' %}{% for b in '" + "x" * 9000 + "' %}{% endfor %}{% endfor %}",
        "{{ theme" + " | join('xxxxxxxxx')" * 30 + " }}",
        "{{ " + "(" * 5000 + " }}",
        "x" * 40_000,
    ],
    ids=lambda source: source[:30],
)
def test_a_strangers_template_cannot_read_run_or_hang(home, write, source):
    write("prompts/theme.j2", source)

    with pytest.raises(BadInput, match=r"theme\.j2"):
        Templates(home).render("theme", {"theme": "cats"})


def test_a_voice_may_use_only_the_names_of_its_section(gamemaster, write):
    write("prompts/voices/mine.md", "Whisper.\n## arrival\n- {who} faces {whom}.")

    assert "line 3: this section has {who}, not {whom}" in gamemaster("play", "--voice", "mine").err


def test_a_voices_faults_are_all_named_at_once(gamemaster, write):
    write("prompts/voices/mine.md", "Whisper.\n## kills\n- {who} falls.\n## lull\n- {who} waits.")

    error = gamemaster("play", "--voice", "mine").err

    assert "line 2: the headings are" in error and "line 5: this section has no names" in error
    assert "line 3" not in error


def test_a_pinned_theme_drops_the_rosters_words_and_pinned_taunts_are_heard(gamemaster, write):
    first = '[[opponents]]\nlevel = 5\ntheme = "tax auditors"\nlines = ["Stet."]\n'
    write("campaigns/arena/mine.toml", f'name = "Mine"\n{first}{RUNGS}')

    start, *turns = gamemaster(
        "play", "--campaign", "mine", "--theme", "cats", "--seed", 1, "--json", typed="end\n" * 4
    ).lines

    assert [event["greeting"] for event in start["events"] if event["type"] == "MatchBegan"] == [""]
    assert any("“Stet.”" in turn["text"] for turn in turns)


def test_a_voice_speaks_offline(gamemaster, write):
    lines = "".join(
        f"## {occasion}\r\n- Quoth the raven.\r\n"
        for occasion in ("kill", "Breach", "lull", "arrival", "heal")
    )
    write("prompts/voices/Raven.MD", ("Be gloomy.\r\n" + lines).encode("utf-8-sig"))

    assert "Quoth the raven" in gamemaster("play", "--theme", "cats", "--voice", "raven", typed="end").out


def test_a_new_pack_is_used_and_a_broken_one_is_named(gamemaster, home):
    gamemaster("themes", "new", 'Velvet "Moles"')
    assert gamemaster("deck", "velvet moles", "--json").json["source"] == "pack"
    assert gamemaster("themes", "new", "velvet moles").status == 2
    pack = home / "themes/velvet-moles.toml"
    pack.write_text(pack.read_text().replace('role = "', 'role = "x', 1))

    check, deal = gamemaster("themes", "check"), gamemaster("deck", "velvet moles", "--json")

    assert (check.status, deal.json["source"]) == (2, "offline")
    assert "cards.1.role" in check.err and "cards.1.role" in deal.err
    assert "Time Wizards" in check.out and "Broken" in gamemaster("themes", "list").out


def test_a_pack_from_another_editor_reads_the_same(gamemaster, write):
    text = read_text(packaged("themes") / "alley-cats.toml")
    copy = write("themes/alley-cats.toml", text)
    clean = gamemaster("deck", "Alley Cats", "--seed", 1, "--json").json
    copy.unlink()
    text = text.replace("\n", "\r\n")
    write(
        "themes/Alley Cats.TOML",
        text.replace("role", "Role").replace("double_strike", "Double Strike").encode("utf-8-sig"),
    )

    again = gamemaster("deck", "Alley Cats", "--seed", 1, "--json")

    assert (again.json, again.err) == (clean, "")


def test_nothing_overwrites_what_a_campaign_pins(gamemaster, write, table):
    write("campaigns/arena/mine.toml", f'name = "Mine"\n{RUNGS}{BOSS}')

    reply = gamemaster(
        "play", "--campaign", "mine", "--match", 10, "--theme", "cats", "--save", "s", "--json"
    ).json

    assert (reply["view"]["opponent"]["name"], reply["view"]["terrain"]["name"]) == ("The Editor", "Red Ink")
    assert "Cut that." in reply["text"]
    pencil, stet, *_ = table.load("s").state.summoners[1].deck
    assert (pencil.cost, pencil.creature.attack, stet.effects[0].do) == (1, 40, "revive")
    assert "Blue Pencil" in gamemaster("campaigns", "check", "mine").out


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (RUNGS * 12, "at most 100"),
        (RUNGS + BOSS.replace("cost = 1", ""), "opponents.10"),
        (RUNGS + BOSS.replace("unit", "hero"), "`kind`"),
    ],
    ids=["too many", "no cost", "kind"],
)
def test_a_broken_campaign_is_named(gamemaster, write, text, cause):
    write("campaigns/arena/mine.toml", f'name = "Mine"\n{text}')

    ran = gamemaster("campaigns", "check")

    assert ran.status == 2 and cause in ran.err


@pytest.mark.parametrize("game", ["arena", "daybreak", "manafields"])
def test_a_new_campaign_plays(gamemaster, game):
    assert gamemaster("campaigns", "new", "My Run", "--game", game).status == 0
    assert gamemaster("play", game, "--campaign", "my run", "--theme", "cats", "--json").json["legal"]


@pytest.mark.parametrize(
    ("text", "cause"), [("modle = 'x'", "modle: no such key"), ("timeout = 0", "timeout"), ("= =", "TOML")]
)
def test_bad_settings_are_named(gamemaster, write, text, cause):
    write("settings.toml", text)

    ran = gamemaster("saves")

    assert ran.status == 2 and "settings.toml" in ran.err and cause in ran.err
