"""Text, frames and the sheet."""

from dataclasses import replace

import pytest
from PIL import Image

from gm.games import GAMES
from gm.pictures import cards
from gm.pictures.text import font, shortened, wrapped
from gm.portraits import CardFace, Portrait

FACE = CardFace(
    portrait=Portrait("Imp", "👿", ""), shape="unit", element="fire", cost="3", kind="Unit", rarity="rare"
)


@pytest.mark.parametrize(
    ("text", "drawn"),
    [
        ("Björn 2 × −3", "Björn 2 × −3"),
        ("竜 용 Дракон", "竜 용 Дракон"),
        ("Bjo\u0308rn", "Björn"),
        ("Łódź", "Lódz"),
        ("שלום", "slvm"),
        ("Imp 🐉", "Imp"),
        ("🐉", "?"),
        ("two\nlines\x1b", "two lines"),
    ],
)
def test_no_text_is_drawn_as_empty_boxes(text, drawn):
    assert shortened(text, 20, 1000) == drawn


@pytest.mark.parametrize(
    "text", ["A line of many small words " * 5, "深海の亡霊" * 20, "Aa" + "a" * 90 + "h!"]
)
def test_wrapped_text_fits_and_loses_nothing(text):
    lines = wrapped(text, 20, 150)

    assert max(map(font(20).getlength, lines)) <= 150
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")


@pytest.mark.parametrize(
    "change",
    [
        {"shape": "spell"},
        {"shape": "building"},
        {"shape": "equipment"},
        {"element": "frost"},
        {"rarity": "epic"},
        {"copies": 3},
        {"portrait": Portrait("Imp", "🐉", "")},
    ],
)
def test_a_frame_shows_kind_damage_type_and_rarity_without_words(change):
    assert cards.card(FACE, None).tobytes() != cards.card(replace(FACE, **change), None).tobytes()


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.slow
def test_every_game_draws_its_deck_on_a_sheet(gamemaster, tmp_path, game):
    ran = gamemaster("deck", "pirate cats", "--game", game, "--picture", tmp_path / "deck.JPG", "--json")

    with Image.open(tmp_path / "deck.JPG") as sheet:
        places = (sheet.width // (cards.WIDTH // 2 + 24)) * (sheet.height // (cards.HEIGHT // 2 + 24))
        assert sheet.format == "JPEG"
    assert len(ran.json["cards"]) <= places < 1.3 * len(ran.json["cards"])
    assert ran.json["subjects"] == ["Alley Cats", "Pirates"]


@pytest.mark.parametrize(
    ("name", "problem"), [("deck.gif", "ends in .png, .jpg, .jpeg or .webp"), ("old.png", "already exists")]
)
def test_a_bad_name_for_a_sheet_is_refused_before_a_model_is_paid(gamemaster, write, server, name, problem):
    old = write("old.png", "precious")

    ran = gamemaster("deck", "cats", "--picture", old.with_name(name))

    assert (ran.status, server.requests, old.read_text()) == (2, [], "precious")
    assert problem in " ".join(ran.err.split())
