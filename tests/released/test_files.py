"""The files that writers and owners made with an earlier release still pass their checks, and are used."""

import pytest

from tests.released.conftest import each, since

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("tool", ["prompts", "themes", "campaigns", "animagica"])
def test_the_files_pass_their_check(gamemaster, released, tool):
    ran = gamemaster(tool, "check")

    assert (ran.status, ran.err) == (0, "")


def test_the_settings_are_read(gamemaster, released):
    ran = gamemaster("doctor")

    assert ran.status == 0 and "nature, in French" in ran.out


def test_a_pack_and_a_campaign_are_played(gamemaster, released):
    view = gamemaster("play", "--theme", "Rabbits", "--campaign", "the-slush-pile", "--json").json["view"]

    assert view["source"] == "pack"
    assert (view["opponent"]["name"], view["terrain"]["name"]) == ("The Editor", "Red Ink")


@pytest.mark.parametrize("config", ["daybreak.toml", "manafields.json", "animagica.toml"])
def test_a_config_file_starts_a_game(gamemaster, released, config):
    ran = gamemaster(
        "play", config.partition(".")[0], "--config", f"configs/{config}", "--level", 1, "--json"
    )

    assert ran.status == 0 and ran.json["legal"]


@each("bundles")
def test_a_bundle_installs_and_tells_its_story(gamemaster, released, item):
    assert gamemaster("campaigns", "install", f"bundles/{item}.json", "--name", "again").status == 0

    assert released["bundles"][item] in " ".join(gamemaster("play", "--campaign", "again").out.split())


@since(2)
def test_an_installed_campaign_is_known_to_be_unedited(gamemaster, released, home):
    assert gamemaster("campaigns", "remove", "installed").status == 0
    assert not list(home.glob("campaigns/arena/installed*"))
