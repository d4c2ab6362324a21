"""Paintings from an image model, and a writer's own pictures."""

import threading
from io import BytesIO

import pytest
from PIL import Image

from gm.content.game_content import ContentServices
from gm.games.animagica.cardset import load_cards
from gm.games.animagica.portraits import Portraits
from gm.llm import images
from gm.portraits import portrait
from gm.service.actions import Action, NewGame
from gm.service.games import GameService
from gm.service.users import Login
from gm.settings import load_settings
from gm.store.store import Store
from tests.gm.conftest import KEY
from tests.gm.llm.server import Raw, painting, png

IMP, OGRE = (portrait(name, "👿", "unit", "fiends") for name in ("Little Imp", "Ogre"))


@pytest.fixture
def easel(server, monkeypatch):
    """Only the image model is on."""
    monkeypatch.delenv("GAMEMASTER_MODEL")
    monkeypatch.setenv("GAMEMASTER_IMAGE_MODEL", "openai:brush")
    return server


class Visit:
    """A new process's gallery."""

    def __init__(self):
        settings, self.reports = load_settings(), []
        self.content = ContentServices(settings, Store(settings.database)).for_game(0)

    def colour(self, portrait):
        """Of the art, once all that could be painted is."""
        gallery = self.content.gallery(self.reports.append)
        gallery.order(portrait)
        gallery.wait()
        art = gallery.art(portrait)
        gallery.wait()
        return art and tuple(round(part / 255) for part in art.getpixel((5, 5)))


def magenta(file):
    with Image.open(file) as picture:
        colours = picture.convert("RGB").getcolors(1 << 24)
    return sum(count for count, (r, g, b) in colours if min(r, b) > 245 and g < 10)


def test_nothing_is_painted_by_default(server):
    assert (Visit().colour(IMP), server.paintings) == (None, [])


def test_a_sheet_is_painted_once_and_counted(gamemaster, easel, tmp_path):
    for name in "one.png", "two.png":
        dealt = gamemaster("deck", "Dogs", "--seed", 1, "--picture", tmp_path / name, "--json").json["cards"]

    prompts = " ".join(body["prompt"] for body in easel.paintings)
    assert len(easel.paintings) == 12
    assert all(card["name"] in prompts for card in dealt)
    assert magenta(tmp_path / "two.png") > 12 * 40_000
    (usage,) = gamemaster("usage", "--json").json
    assert (usage["name"], usage["calls"], usage["output_tokens"]) == ("art", 12, 12_000)


def test_art_never_holds_up_a_move_or_a_board(easel):
    may_finish = threading.Event()
    easel.paint = lambda body: may_finish.wait(60) and painting()
    service = GameService(load_settings())
    user = service.sign_in(Login(kind="discord", handle="1"), "Ann")
    update = service.start(user, NewGame(game="arena", themes=("Dogs",), seed=1))
    for _ in range(3):
        update = [update, *service.until_ready(update)][-1]
        before = service.art.board(update).paint("PNG")
        update = service.act(user, update.save, Action(line="end"))
    update = [update, *service.until_ready(update)][-1]
    service.art.board(update)

    may_finish.set()
    service._table.content_services.painter.wait()

    assert magenta(BytesIO(before)) == 0 < magenta(BytesIO(service.art.board(update).paint("PNG")))


def test_the_daily_cap_holds_across_processes_and_spends_no_tokens(easel, monkeypatch):
    monkeypatch.setenv("GAMEMASTER_DAILY_IMAGES", "1")
    monkeypatch.setenv("GAMEMASTER_TOKEN_BUDGET", "0")

    first, second = Visit(), Visit()

    assert (first.colour(IMP), second.colour(OGRE), len(easel.paintings)) == ((1, 0, 1), None, 1)
    assert "GAMEMASTER_DAILY_IMAGES" in second.reports[0]


@pytest.mark.parametrize(("name", "format"), [("little-imp.png", "PNG"), ("Little Imp.JPG", "JPEG")])
def test_a_writers_picture_wins_and_is_never_painted(easel, write, name, format):
    assert Visit().colour(IMP) == (1, 0, 1)
    write(f"art/{name}", png("blue", format=format))
    write("art/ogre.webp", png("lime", format="WEBP"))

    assert (Visit().colour(IMP), Visit().colour(OGRE), len(easel.paintings)) == ((0, 0, 1), (0, 1, 0), 1)


@pytest.mark.parametrize("content", [b"", b"<svg/>", png("blue")[:60]])
def test_a_broken_picture_is_named_and_the_emoji_stands_in(write, content):
    path, visit = write("art/ogre.png", content), Visit()

    assert visit.colour(OGRE) is None
    assert visit.reports == [f"{path} cannot be read as a PNG, JPEG or WEBP picture."]


@pytest.mark.parametrize(
    ("reply", "cause", "holds_up_others"),
    [
        (Raw({"error": {"message": f"Incorrect API key {KEY}"}}, 401), "the key was refused", True),
        (Raw({"error": {"message": "no"}}, 404), "GAMEMASTER_IMAGE_MODEL", True),
        (Raw({"error": {"message": "down"}}), "busy or failing", True),
        (Raw({"data": [{"url": "file:///picture.png"}]}), "links are not followed", True),
        (Raw([b"<html>"], kind="text/html"), "not a model's answer", True),
        (painting(b"no picture"), "cannot be read as", True),
        (Raw({"error": {"code": "content_policy_violation", "message": "no"}}, 400), "flagged", False),
        (painting(bytes(2 << 20)), "passed the limit", False),
    ],
)
def test_a_failure_is_named_and_not_tried_again_at_once(easel, monkeypatch, reply, cause, holds_up_others):
    monkeypatch.setattr(images, "MAX_REPLY", 1 << 20)
    easel.paint, visit = lambda body: reply if "Imp" in body["prompt"] else painting(), Visit()

    assert (visit.colour(IMP), visit.colour(IMP), len(easel.paintings)) == (None, None, 1)
    assert cause in visit.reports[0] and KEY not in visit.reports[0]
    assert (visit.colour(OGRE) is None) == holds_up_others


@pytest.mark.parametrize(("model", "format"), [("dall-e-3", "b64_json"), ("gpt-image-1", None)])
def test_each_model_is_asked_in_the_way_that_it_takes(easel, monkeypatch, model, format):
    monkeypatch.setenv("GAMEMASTER_IMAGE_MODEL", f"openai:{model}")

    Visit().colour(IMP)

    assert (easel.paintings[0]["model"], easel.paintings[0].get("response_format")) == (model, format)


def test_a_service_without_images_is_refused(gamemaster, monkeypatch):
    monkeypatch.setenv("GAMEMASTER_IMAGE_MODEL", "anthropic:any")

    assert "Anthropic has no images endpoint" in " ".join(gamemaster("deck", "cats").err.split())


def test_animagicas_paintings_follow_its_art_rules_under_any_name(home):
    entry, portraits = load_cards().entries[0], Portraits(home)

    renamed = portraits.of(entry.card._replace(name="Captain Hook")).prompt

    assert portraits.of(entry.card).prompt == entry.art
    assert "Captain Hook" in renamed and f"anthropomorphic {entry.card.animal}" in renamed
    assert renamed.partition("Avoid")[2] == entry.art.partition("Avoid")[2]
