"""Story campaigns: writing, reading, playing and sharing one."""

import json
import shutil

import pytest

from engine.arena.events import CampaignEnded, SceneTold
from engine.arena.game import GAME
from engine.game import IllegalMove
from engine.rng import Rng
from gm.games.arena.campaigns import load_ladder
from gm.games.arena.kit import KIT
from gm.games.blocks import plain
from gm.writers import bundles
from tests.engine.arena.runs import Campaign
from tests.gm.llm.server import text_of

STORY = """
name = "Moth Tale"
voice = "dusty"
prologue = '''
One [b]lamp[/b],
{far} off.

Two moths.
'''
epilogue = "Morning."
defeat = "Dust."

[hero]
theme = "Lamp Moths"

[[lore]]
keywords = ["Bat"]
text = "The Bat was once a mouse."

[[lore]]
keywords = ["owl"]
text = "There is no owl."

[[opponents]]
name = "The Bat"
theme = "Vampires"
greeting = "Eek."
level = 1
before = "A shadow."
won = "It flees."
lost = "It laughs."
next = "Fork"

[[scenes]]
id = "fork"
question = "Which way?"
choices = [{ text = "To the candle.", next = "candle" }, { text = "To the moon.", next = "moon" }]

[[opponents]]
id = "candle"
name = "The Candle"
level = 1
boss = false
next = "warm"
next_if_lost = "end"

[[opponents]]
id = "moon"
name = "The Moon"
level = 1

[[scenes]]
id = "warm"
text = "Warm at last."
legacy = "The Singed"
"""
VOICE = "You are a dusty lampshade.\n## legacy\n- So much for {who}.\n"
PACK = """
name = "Lamp Moths"
style = "swarm"
cards = [{ name = "Lamp Lover", role = "scout" }]
"""


@pytest.fixture
def story(write):
    write("prompts/voices/dusty.md", VOICE)
    write("themes/lamp-moths.toml", PACK)
    return write("campaigns/arena/moths.toml", STORY)


def told(game):
    return [words for scene in game.events(SceneTold) for words in scene.text]


def one_line(text):
    return " ".join(text.split())


def test_results_and_choices_lead_to_different_endings(home, story):
    game = Campaign(home, theme="", campaign="moths")
    game.win_and_take_rewards()
    assert [KIT.input.choice(game.view, move).label for move in GAME.legal(game.state, 0)][
        1
    ] == "To the moon."
    game.move(KIT.input.parse(game.view, "candle")[0])
    assert (game.state.rival.name, game.state.number) == ("The Candle", 2)
    game.win()

    assert told(game) == [
        "One [b]lamp[/b], {far} off.",
        "Two moths.",
        "A shadow.",
        "It flees.",
        "Warm at last.",
        "Morning.",
    ]
    assert game.events(CampaignEnded)[0].title == "The Singed"
    assert "Chose: To the candle." in plain(KIT.presenter.commands["journal"].show(game.view, ""))

    game = Campaign(home, theme="", campaign="moths")
    for move in ("concede",), ("pick", 2), ("concede",):
        game.move(move)
    assert told(game)[-2:] == ["It laughs.", "Morning."]
    assert [record.opponent for record in game.state.records] == ["The Bat", "The Moon"]


def test_the_hero_deck_is_the_same_in_every_run_and_cannot_be_changed(home, story, gamemaster):
    one, two = (Campaign(home, seed, theme="", campaign="moths") for seed in (1, 2))

    assert one.deck == two.deck and "Lamp Lover" in [card.name for card in one.deck]
    with pytest.raises(IllegalMove, match="its own deck"):
        one.move(("reroll",))
    assert "takes no theme" in one_line(gamemaster("play", "--campaign", "moths", "--theme", "cats").err)


def test_with_a_model_pinned_text_stands_and_lore_comes_when_it_is_spoken_of(gamemaster, story, server):
    ran = gamemaster("play", "--campaign", "moths", "--save", "m", typed="say hello\nsay any owls?\n")

    hello, owls = (text_of(body) for body in server.requests if "The player says" in text_of(body))
    assert "One [b]lamp[/b], {far} off.\n\nTwo moths." in ran.out and "Lamp Lover" in ran.out
    assert "once a mouse" in hello and "no owl" not in hello and "no owl" in owls
    assert "dusty lampshade" in hello and "once a mouse" not in ran.out
    assert gamemaster("replay", "m").status == 0


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        ('next = "warm"', 'next = "wram"', "“candle” leads to “wram”"),
        ('next = "warm"', 'next = "fork"', "round in a circle"),
        ('id = "moon"', 'id = "warm"', "“warm” is taken"),
        ('next = "warm"', 'next = "end"', "nothing leads to “warm”"),
        ('voice = "dusty"', 'start = "warm"', "end before its first match"),
        ('question = "Which way?"', 'next = "warm"', "`choices` or `next`"),
        ("Warm at last.", "word " * 500, "paragraphs of 2,000"),
    ],
)
def test_check_names_a_story_that_goes_wrong(gamemaster, story, old, new, problem):
    story.write_text(STORY.replace(old, new))

    ran = gamemaster("campaigns", "check", "moths")

    assert ran.status == 2 and problem in one_line(ran.err)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_story_reads_alike_however_it_was_saved(home, story, encoding):
    clean = load_ladder(home, "moths")
    story.write_bytes(STORY.replace("next =", "Next =").replace("\n", " \r\n").encode(encoding))

    assert load_ladder(home, "Moths") == clean


def test_every_path_can_be_read_without_playing(gamemaster, story):
    whole = gamemaster("campaigns", "read", "moths").out
    one = gamemaster("campaigns", "read", "moths", "--path", "lost 1 won").out

    assert all(
        words in whole for words in ("It flees.", "It laughs.", "Dust.", '"won 1 lost"', '"won 2 won"')
    )
    assert "It laughs." in one and "Warm at last." in one and "It flees." not in one
    assert "needs 1 or 2" in gamemaster("campaigns", "read", "moths", "--path", "won won").err


def test_a_ladder_may_be_of_any_length(home, write):
    write("campaigns/arena/two.toml", 'name = "Two"\nopponents = [{ level = 1 }, { level = 1 }]')
    game = Campaign(home, campaign="two")

    assert "Match 1 of 2" in plain(KIT.presenter.board(game.view))[0]
    game.win_and_take_rewards()
    assert game.state.match.phases
    game.win()
    assert game.view.tale.title == "Conqueror of the Arena"


@pytest.mark.parametrize("name", ["the-salt-road", "the-parish-cup"])
def test_the_stories_that_we_ship_are_sound_and_end(gamemaster, home, name):
    checked, game, rng = (
        gamemaster("campaigns", "check", name),
        Campaign(home, theme="", campaign=name),
        Rng(1),
    )
    while game.state.stage != "over":
        game.win() if game.state.stage == "action" else game.move(rng.choice(GAME.legal(game.state, 0)))

    assert (checked.status, checked.err) == (0, "")
    assert game.state.title and len(game.state.decisions) >= 2


@pytest.fixture
def bundled(gamemaster, home, story, write, tmp_path):
    """The bundle, with the home folder emptied."""
    write("prompts/say.j2", "Whisper {{ words | quote }}")
    write("themes/unused.toml", PACK.replace("Lamp Moths", "Unused"))
    file = tmp_path / "moths.json"
    assert gamemaster("campaigns", "bundle", "moths", file).status == 0
    shutil.rmtree(home)
    return file


@pytest.mark.slow
def test_a_bundle_applies_to_its_campaign_alone(gamemaster, home, bundled, server):
    assert list(json.loads(bundled.read_text())["files"]) == [
        "prompts/say.j2",
        "prompts/voices/dusty.md",
        "themes/lamp-moths.toml",
    ]
    bundled.write_bytes(bundled.read_text().replace("\n", "\r\n").encode("utf-16"))
    assert gamemaster("campaigns", "install", bundled).status == 0

    own = gamemaster("play", "--campaign", "moths", typed="say hi\n").out
    inside = [text_of(body) for body in server.requests if '"hi"' in text_of(body)]
    gamemaster("play", "--theme", "Lamp Moths", typed="say hi\n")
    (outside,) = [text_of(body) for body in server.requests if '"hi"' in text_of(body)][1:]

    assert "Lamp Lover" in own and "Whisper" in inside[0] and "lampshade" in inside[0]
    assert "Whisper" not in outside and "lampshade" not in outside
    assert "Lamp Moths" not in gamemaster("themes", "list").out


def test_install_and_remove_lose_nothing(gamemaster, home, bundled, write):
    def refusal(*arguments):
        ran = gamemaster("campaigns", *arguments)
        assert ran.status == 2
        return one_line(ran.err)

    assert "already a campaign" in refusal("install", bundled, "--name", "Normal")
    gamemaster("campaigns", "install", bundled)
    gamemaster("play", "--campaign", "moths", "--save", "m")
    assert "already a campaign" in refusal("install", bundled)
    assert "comes with gamemaster" in refusal("remove", "normal")
    mine = write("campaigns/arena/mine.toml", STORY)
    assert "not installed" in refusal("remove", "mine")
    notes = write("campaigns/arena/moths/notes.txt", "mine")
    assert "has been edited" in refusal("remove", "moths")
    notes.unlink()

    assert gamemaster("campaigns", "remove", "moths").status == 0
    assert list((home / "campaigns/arena").iterdir()) == [mine]
    assert "It laughs." in gamemaster("play", "--save", "m", typed="concede\n").out


@pytest.mark.parametrize(
    ("files", "problem"),
    [
        ({"../../settings.toml": ""}, "is not where"),
        ({"themes/../../x.toml": ""}, "is not where"),
        ({"/tmp/x.toml": ""}, "is not where"),
        ({"themes\\..\\x.toml": ""}, "is not where"),
        ({"prompts/x.py": ""}, "is not where"),
        ({"prompts/say.j2": "{{ words.__class__ }}"}, "say.j2"),
        ({"prompts/say.j2": "{% for n in range(10**9) %}x{% endfor %}"}, "say.j2"),
        ({"themes/lamp-moths.toml": "name = 1"}, "lamp-moths.toml"),
        ({f"themes/p{n}.toml": "" for n in range(70)}, "at most 64"),
        ({"themes/big.toml": "#" * (bundles.MAX_BYTES // 2)}, "larger than the limit"),
        ({"themes/big.toml": "#" * bundles.MAX_BYTES}, "larger than the limit"),
    ],
)
def test_a_bad_bundle_is_refused_and_leaves_nothing(gamemaster, tmp_path, files, problem):
    file = tmp_path / "bad.json"
    whole = {"format": "gamemaster campaign", "version": 1, "name": "../moths", "campaign": STORY}
    file.write_text(json.dumps(whole | {"files": {"prompts/voices/dusty.md": VOICE} | files}))

    ran = gamemaster("campaigns", "install", file)

    assert ran.status == 2 and problem in one_line(ran.err)
    assert {path.name for path in tmp_path.rglob("*") if path.is_file()} == {"bad.json", "typed"}


def test_a_campaigns_voice_travels_with_an_export(gamemaster, home, story, tmp_path, monkeypatch, server):
    monkeypatch.setenv("GAMEMASTER_MODEL", "offline")
    gamemaster("play", "--campaign", "moths", "--save", "m", typed="concede\n")
    gamemaster("export", "m", tmp_path / "m.json")
    monkeypatch.setenv("GAMEMASTER_HOME", str(tmp_path / "friend"))
    gamemaster("import", tmp_path / "m.json", "--afresh")
    monkeypatch.setenv("GAMEMASTER_MODEL", "openai:fake")

    ran = gamemaster("play", "--save", "m", typed="say hi\n")

    assert "Two moths." in ran.out and "Lamp Lover" in ran.out
    assert "dusty lampshade" in text_of(server.requests[-1])


@pytest.mark.parametrize(
    ("command", "file", "text", "found"),
    [
        ("prompts", "prompts/voices/bot.md", "You are {{char}}, talking to <USER>.", "{{char}} and <USER>"),
        ("prompts", "prompts/theme.j2", "Like {{ examples | first }}, for {user}.", "{user}"),
        ("themes", "themes/lamp-moths.toml", f'blurb = "For ${{name}}"\n{PACK}', "${name}"),
        ("campaigns", "campaigns/arena/moths.toml", STORY, "{far}"),
    ],
    ids=["voice", "template", "pack", "campaign"],
)
def test_a_placeholder_that_nothing_fills_is_pointed_out(
    gamemaster, story, write, command, file, text, found
):
    write(file, text)

    ran = gamemaster(command, "check", *{"themes": ["lamp moths"], "campaigns": ["moths"]}.get(command, []))

    assert ran.status == 0 and f"nothing fills in {found}," in one_line(ran.err)


def test_a_campaigns_own_pack_can_be_dealt_and_its_pinned_lines_get_no_others(gamemaster, home, story, write):
    write("campaigns/arena/moths/themes/lamp-moths.toml", PACK.replace("Lamp Lover", "Wick Nibbler"))
    story.write_text(STORY.replace('greeting = "Eek."', 'lines = ["Squeak."]'))

    assert "Wick Nibbler" in gamemaster("deck", "Lamp Moths", "--campaign", "moths").out
    assert "Wick Nibbler" not in gamemaster("deck", "Lamp Moths").out
    assert "The Bat: “Squeak.”" in gamemaster("play", "--campaign", "moths", typed="say hi\n").out


def test_three_losses_end_a_story_with_its_own_words(home, write):
    ends = 'epilogue = "Home."\ndefeat = "Dust."\ndefeat_legacy = "The Fallen"'
    write("campaigns/arena/four.toml", f'name = "Four"\n{ends}\n' + "[[opponents]]\nlevel = 1\n" * 4)
    game = Campaign(home, campaign="four")

    for _ in range(3):
        game.move(("concede",))

    assert (told(game), game.view.tale.title) == (["Dust."], "The Fallen")
