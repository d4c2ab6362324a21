"""Files as people save them, and files made to be slow."""

import unicodedata

import pytest

from gm import validation
from gm.content.library import Library
from gm.content.voices import read_voice
from gm.content.wordbook import Wordbook
from gm.errors import BadInput
from gm.files.finding import packaged
from gm.files.parsing import read_data
from gm.files.reading import read_text
from gm.games import kit_for
from gm.games.animagica.cardset import PACKAGED, load_cards
from gm.games.arena.campaigns import load_ladder
from gm.games.arena.card_files import CreatureEntry
from gm.games.arena.library import ArenaPack, Roster, read_pack
from gm.games.ladder.campaigns import load_campaign
from gm.settings import load_settings
from gm.text import clean

UNIT = {"attack": 1, "defense": 0, "health": 1, "speed": 1}


def shipped(name):
    return read_text(packaged("themes") / name)


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("a.toml", "a" + ".a" * 400_000 + " = 1", "32 levels"),
        ("a.toml", "[a" + " . 'b' . \"c\"" * 50_000 + "]", "32 levels"),
        ("a.toml", "x = {a" + ".a" * 400_000 + " = 1}", "32 levels"),
        ("a.json", "[" * 34 + "]" * 34, "32 levels"),
        ("a.json", "[" * 9000 + "]" * 9000, "32 levels"),
        ("a.json", "[" + "{}," * 40_000 + "{}]", "65,536 items"),
        ("a.toml", "a = 0x" + "f" * 9000, "too large"),
        ("a.json", " \n", "It is empty"),
        ("a.json", "```json\n{}\n```", "Remove the ``` lines"),
        ("a.toml", "```toml\na = 1\n```", "Remove the ``` lines"),
        ("a.json", '{"a": 1,\n}', "comma"),
        ("a.json", '{\n  // mine\n  "a": 1}', "Remove that comment"),
        ("a.toml", "a = 1\nb =\xa02", "no-break"),
        ("a.toml", "a = “b”", "straight quotes"),
        ("a.toml", 'a = "one\ntwo"', 'between """ and """'),
        ("a.toml", 'a = "He said "no" twice"', "write a quote as"),
        ("a.toml", "a = The Slush Pile", "Put words in quotes"),
        ("a.toml", "a = True", "true and false in small letters"),
        ("a.toml", "{\\rtf1\\ansi a = 1}", "saved as rich text"),
    ],
    ids=lambda value: ascii(value[:16]),
)
def test_an_unreadable_file_is_refused_with_its_cause(write, name, text, cause):
    with pytest.raises(BadInput, match=cause):
        read_data(write(name, text))


def test_a_pile_of_accents_is_cut_before_it_is_normalised(monkeypatch):
    lengths = []
    monkeypatch.setattr(unicodedata, "normalize", lambda _, text: lengths.append(len(text)) or text)

    assert len(clean("a" + "\u0301" * 9000 + "\u0316" * 9000, 40)) == 40
    assert max(lengths) < 1000


@pytest.mark.parametrize("name", ["", " ", "\\u200b", "\\u0000", "\\u001b[31m"])
def test_a_name_must_show(write, home, name):
    pack = write("p.toml", shipped("alley-cats.toml").replace("Alley Cats", name))
    bears = read_text(PACKAGED / "bears.toml").replace("Bruno Five-Minutes", name)
    write("animagica/cards/bears.toml", bears)

    with pytest.raises(BadInput, match=r"name: .* must not be empty"):
        validation.load(ArenaPack, pack)
    with pytest.raises(BadInput, match=r"name: .* must not be empty"):
        load_cards(home)


@pytest.mark.parametrize(
    ("change", "cause"),
    [({"attack": True}, "must be a number"), ({"resistances": {"fire": 1, "Fire": 2}}, "given twice")],
)
def test_a_doubtful_value_is_not_guessed(change, cause):
    with pytest.raises(BadInput, match=cause):
        validation.validate(CreatureEntry, UNIT | change, "unit")


def test_closed_words_in_full_width_letters_or_with_special_spaces():
    unit = CreatureEntry.model_validate(
        UNIT | {"Damage\xa0Type": "Ｆｉｒｅ", "abilities": ["double\xa0strike"]}
    )

    assert (unit.damage_type, unit.abilities[0].id) == ("fire", "double_strike")


def test_a_pack_is_found_however_its_accents_are_stored_and_only_by_its_name(write, home):
    for stem in "Cre\u0300me", "🐸":
        write(f"themes/{stem}.toml", shipped("alley-cats.toml"))

    assert read_pack(Library(home).pack_file("Crème")).name == "Alley Cats"
    assert Library(home).pack_file("🐙") is None


@pytest.mark.parametrize(
    ("model", "path"),
    [
        (Wordbook, "themes"),
        (Wordbook, "given_names"),
        (Wordbook, "nouns.soldier"),
        (Wordbook, "nouns.evolved"),
        (Wordbook, "flavors.unit"),
        (Wordbook, "motifs.plain.folk"),
        (Roster, "rivals"),
        (Roster, "bosses"),
    ],
)
def test_the_generator_needs_words_to_draw_from(model, path):
    name = "words" if model is Wordbook else "rivals"
    part = data = read_data(packaged("themes") / f"offline/{name}.toml")
    *tables, key = path.split(".")
    for table in tables:
        part = part[table]
    part[key] = []

    with pytest.raises(BadInput, match=path):
        validation.validate(model, data, name)


@pytest.mark.parametrize("game", ["daybreak", "manafields"])
def test_a_ladder_takes_numbers_in_quotes(write, home, game):
    text = 'title = "T"\nlives = "2"\n[[rungs]]\nname = "N"\ngreeting = "G"\nlevel = 4.0'
    write(f"campaigns/{game}/mine.toml", text)

    climb = load_campaign(kit_for(game), "mine", home)

    assert (climb.lives, climb.rung.level) == (2, 4)


def test_a_pinned_cards_kind_may_have_stray_spaces(write, home):
    card = 'cards = [{ name = "Hat", Kind = " Equipment ", cost = 1, attack = 2 }]'
    write("campaigns/arena/mine.toml", 'name = "M"\n' + "[[opponents]]\nlevel = 1\n" * 10 + card)

    assert load_ladder(home, "mine")[0].rungs[-1].cards[0].gear.attack == 2


@pytest.mark.parametrize("heading", ["## kill", "##Kill", "  ## kill ##", "### Kill:", "##\xa0kill"])
@pytest.mark.parametrize("bullet", ["- ", "* ", ""])
def test_a_voice_in_any_markdown(write, heading, bullet):
    voice = read_voice(write("v.md", f"Whisper.\n{heading}\n{bullet}{{who}} wins.\n-\n"))

    assert (voice.prose, voice.lines) == ("Whisper.", {"kill": ["{who} wins."]})
    assert voice.say("kill", "ann", "bob", 0, 0) == "Ann wins."


def test_a_voices_line_has_a_limit(write):
    with pytest.raises(BadInput, match="line 2: a line takes at most 400"):
        read_voice(write("v.md", "## kill\n" + "{" * 30_000))


def test_settings_do_not_ignore_a_home(write):
    write("settings.toml", 'home = "elsewhere"')

    with pytest.raises(BadInput, match="GAMEMASTER_HOME sets"):
        load_settings()


def test_a_home_of_no_user(monkeypatch):
    monkeypatch.setenv("GAMEMASTER_HOME", "~nobody-of-this-name/games")

    with pytest.raises(BadInput, match="names no user"):
        load_settings()


def test_blank_variables_are_unset_and_a_models_name_is_plain(monkeypatch):
    monkeypatch.setenv("GAMEMASTER_TIMEOUT", " ")
    monkeypatch.setenv("GAMEMASTER_MODEL", "\ufeffOpenAI: tiny\r")

    assert (load_settings().timeout, load_settings().model) == (60, "openai:tiny")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_text_with_a_bom_reads_as_written(write, encoding, newline):
    assert read_text(write("a.txt", f"\ufeffCrème{newline}寿司".encode(encoding))) == "Crème\n寿司"


@pytest.mark.parametrize("encoding", ["cp1252", "mac-roman", "utf-16-le", "utf-16-be", "utf-32", "utf-32-be"])
@pytest.mark.parametrize("text", ["Crème", "Cream “tea”"])
def test_any_other_encoding_is_refused_and_never_misread(write, encoding, text):
    with pytest.raises(BadInput, match="line 1: this is not UTF-8"):
        read_text(write("a.txt", text.encode(encoding)))


@pytest.mark.parametrize(
    "litter", ["~$mine.toml", "._mine.toml", ".mine.toml.swp", "mine.toml~", "#mine.toml#", "Thumbs.db"]
)
def test_what_an_editor_leaves_beside_a_file_does_not_take_its_place(write, home, litter):
    write("campaigns/arena/mine.toml", 'name = "Mine"\n[[opponents]]\nlevel = 3')
    write(f"campaigns/arena/{litter}", b"\0\xff")

    assert load_ladder(home, "mine")[0].name == "Mine"


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ('prolog = "Once."\n[[opponents]]\nlevel = 3', "prolog: no such key. Did you mean `prologue`?"),
        ('[[opponents]]\nlevel = 3\ngreting = "Hi"', "1.greting: no such key. Did you mean `greeting`?"),
        (
            '[[opponents]]\nlevel = 3\nepilogue = "Fin."',
            "no such key here. It belongs at the top of the file",
        ),
        ('[[opponents]]\nlevel = 3\n[[lore]]\nname = "Ink"', "lore.1.name: no such key\n"),
        ('[[opponents]]\nname = "Ed"', "opponents.1.level: it is missing"),
    ],
)
def test_a_stray_key_is_told_where_it_belongs(write, home, text, advice):
    write("campaigns/arena/mine.toml", f'name = "Mine"\n{text}')

    with pytest.raises(BadInput) as refusal:
        load_ladder(home, "mine")

    assert advice in f"{refusal.value}\n"


def test_a_file_that_notepad_named_is_pointed_out(write):
    with pytest.raises(BadInput, match=r"There is numbers\.toml\.txt: take the \.txt off"):
        read_data(write("numbers.toml.txt", "").with_suffix(""))
