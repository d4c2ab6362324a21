"""What the writers' tools say to a newcomer's usual slips."""

import tomllib

import pytest

from gm.files.finding import packaged
from gm.files.reading import read_text


@pytest.mark.parametrize("name", ["noir", "voices/noir", "Noir.md"])
def test_a_voice_can_be_ejected_and_is_then_kept(gamemaster, home, name):
    assert gamemaster("prompts", "eject", name).out.startswith("copied")
    assert read_text(home / "prompts/voices/noir.md") == read_text(packaged("prompts") / "voices/noir.md")
    assert gamemaster("prompts", "eject", name).out.startswith("kept")


def test_a_template_named_twice_is_copied_once(gamemaster):
    ran = gamemaster("prompts", "eject", "deck", "arena/deck")

    assert (ran.status, ran.out.count("copied")) == (0, 1)


@pytest.mark.parametrize(
    ("name", "advice"),
    [
        ("voices/noir", "`narration --voice noir`"),
        ("names", "Do you mean animagica/names, daybreak/names or manafields/names?"),
        ("naration", "There is no template called “naration”"),
        ("_cards", "only included by other templates"),
    ],
)
def test_what_cannot_be_shown_says_what_can(gamemaster, name, advice):
    ran = gamemaster("prompts", "show", name)

    assert ran.status == 2 and advice in ran.err


def test_a_broken_template_shows_only_its_fault(gamemaster, write):
    write("prompts/narration.j2", "{{ rivl }}")

    ran = gamemaster("prompts", "show", "narration")

    assert (ran.status, ran.out) == (2, "") and "“rivl” is not defined" in ran.err


def test_show_says_when_the_save_cannot_give_the_data(gamemaster):
    gamemaster("play", "manafields", "--save", "duel", "--json", typed="red\n")
    assert gamemaster("prompts", "show", "say", "--save", "duel").err == ""
    for name in ("legacy", "arena/deck"):
        assert (
            f"Mana Fields does not send {name}" in gamemaster("prompts", "show", name, "--save", "duel").err
        )

    gamemaster("play", "manafields", "--save", "duel", "--json", typed="concede\n")

    assert "That game is over" in gamemaster("prompts", "show", "narration", "--save", "duel").err


@pytest.mark.parametrize(
    ("tool", "file"),
    [
        ("prompts", "narration.j2.txt"),
        ("prompts", "whisper.md"),
        ("prompts", "voices/whisper.txt"),
        ("themes", "moles.toml.txt"),
        ("themes", "arena/moles.toml"),
        ("campaigns", "mine.toml"),
        ("animagica", "cards/bears.toml.txt"),
    ],
)
def test_check_names_a_file_that_nothing_reads(gamemaster, write, tool, file):
    path = write(f"{tool}/{file}", "")
    for left_by_an_editor in (".git/HEAD", ".mine.swp", "mine.toml~", "Thumbs.db", "desktop.ini"):
        write(f"{tool}/{left_by_an_editor}", "")

    ran = gamemaster(tool, "check")

    assert ran.status == 0
    assert [line.partition(" is not read. ")[0] for line in ran.err.splitlines()] == [str(path)]


def test_check_passes_over_no_file_that_is_read(gamemaster, write):
    for file in ("offline/words.toml", "offline/rivals.toml", "manafields/cyber.toml", "alley-cats.toml"):
        write(f"themes/{file}", read_text(packaged("themes") / file))
    gamemaster("prompts", "eject", "noir", "deck", "_cards")
    gamemaster("campaigns", "new", "Mine")

    assert [gamemaster(tool, "check").err for tool in ("themes", "prompts", "campaigns")] == [""] * 3


def test_a_pack_or_a_setting_is_checked_by_name_or_by_file(gamemaster, write):
    setting = write("themes/manafields/gnats.toml", read_text(packaged("themes") / "manafields/cyber.toml"))
    gamemaster("themes", "new", "St. Louis")

    ran = gamemaster("themes", "check", "Gnats", setting, "St. Louis", "st-louis.toml")

    assert ran.out.splitlines() == ["Cyber: a Mana Fields setting"] * 2 + ["St. Louis: 12 cards"] * 2


@pytest.mark.parametrize(("game", "key"), [("arena", "name"), ("daybreak", "title"), ("manafields", "title")])
def test_a_new_campaign_bears_its_own_title(gamemaster, home, game, key):
    gamemaster("campaigns", "new", "My Run", "--game", game)

    assert tomllib.loads(read_text(home / f"campaigns/{game}/my-run.toml"))[key] == "My Run"


def test_a_campaign_in_the_wrong_folder_is_pointed_out(gamemaster, write):
    write("campaigns/mine.toml", "")

    ran = gamemaster("campaigns", "check", "mine")

    assert ran.status == 2
    assert "campaigns/GAME/NAME.toml" in ran.err and "no campaign called “mine”. Choose brutal" in ran.err


def test_show_has_the_saves_talk_and_adds_none_to_it(gamemaster):
    gamemaster("play", "manafields", "--save", "duel", typed="red\nsay one\nsay two\nsay three\n")

    first, again = (gamemaster("prompts", "show", "say", "--save", "duel").out for _ in range(2))

    assert "Player: one" in first and "Player: three" in first
    assert "Player: Your walls" not in again


def test_one_bad_opponent_is_not_also_reported_as_missing(gamemaster, write):
    write(
        "campaigns/arena/mine.toml",
        'name = "Mine"\n' + "[[opponents]]\nlevel = 3\n" * 9 + "[[opponents]]\nlevel = 0",
    )

    ran = gamemaster("play", "--campaign", "mine")

    assert "opponents.10.level" in ran.err and "at least" not in ran.err


@pytest.mark.parametrize(
    ("file", "command", "name"),
    [
        ("prompts/voices/Whisper.txt", "play --voice whisper", "whisper.md"),
        ("campaigns/arena/mine.toml.txt", "play --campaign mine", "mine.toml"),
        ("themes/moles.toml.txt", "themes check moles", "moles.toml"),
    ],
)
def test_a_file_with_a_hidden_ending_is_named_when_it_is_asked_for(gamemaster, write, file, command, name):
    write(file, "")

    ran = gamemaster(*command.split())

    assert (ran.status, ran.err) == (
        2,
        f"Error: {file} is not read. Rename it to {name}, with no other ending.\n",
    )


@pytest.mark.parametrize("file", ["settings.toml.txt", "manafields/config.json.txt", "art/hopper.gif"])
def test_doctor_names_settings_and_pictures_that_are_not_read(gamemaster, write, file):
    for each in file, "art/Crater Hopper.PNG", "art/Thumbs.db":
        write(each, "")

    ran = gamemaster("doctor")

    (warning,) = (line for line in ran.out.splitlines() if line.startswith("warn"))
    assert ran.status == 0 and f"{file} is not read." in warning


def test_check_warns_of_a_voice_in_rich_text(gamemaster, write):
    path = write("prompts/voices/whisper.md", "{\\rtf1\\ansi Whisper.}")

    assert (
        gamemaster("prompts", "check").err == f"{path}: It was saved as rich text. Save it as plain text.\n"
    )


def test_a_drafts_signature_is_changed_in_one_place(gamemaster, home):
    gamemaster("themes", "new", "Moon Rabbits")

    pack = tomllib.loads(read_text(home / "themes/moon-rabbits.toml"))

    (signature,), bearers = pack["signatures"], [card for card in pack["cards"] if "signature" in card]
    assert sum(signature["rule"] in card.get("rules", ()) for card in bearers) == 0 < len(bearers)


def test_a_bundle_is_not_edited_by_what_windows_leaves_in_its_folder(gamemaster, write, tmp_path):
    gamemaster("campaigns", "bundle", "easy", tmp_path / "easy.json")
    gamemaster("campaigns", "install", tmp_path / "easy.json", "--name", "gift")
    write("campaigns/arena/gift/desktop.ini", "")

    assert gamemaster("campaigns", "remove", "gift").out == "Removed “gift”.\n"


def test_words_lock_file_is_no_template(gamemaster, write):
    write("prompts/~$narration.j2", b"\x05Ann\0\0")

    ran = gamemaster("prompts", "list")

    assert ran.status == 0 and "~$" not in ran.out


def test_a_file_of_the_generator_may_be_named_in_capitals(gamemaster, write):
    usual = read_text(packaged("themes") / "offline/arc.toml")
    write("themes/offline/Arc.TOML", usual.replace("prologue = [", 'prologue = ["Mine."]\nprologues = [', 1))

    ran = gamemaster("play", "--theme", "cats")

    assert "Arc.TOML: prologues: no such key" in " ".join((ran.out + ran.err).split())


def test_doctor_names_a_recording_that_no_browser_is_sent(gamemaster, write):
    write("sounds/bear.wma", b"growl")
    write("sounds/Owl.M4A", b"hoot")

    said = gamemaster("doctor").out

    assert "bear.wma" in said.replace("\n", "").replace(" ", "") and "Owl" not in said
