"""The terminal and Discord are two ways into one service."""

from dataclasses import replace

import pytest

from gm.games import GAMES
from gm.service import GameService
from tests.gm.discord.club import controls, press, said, type_in, use

pytestmark = pytest.mark.slow

STEPS = 10
LOOKS = {2: "hint", 4: "rules attack", 6: "log", 7: "Help!"}


@pytest.fixture
def answers(monkeypatch):
    """Every update that an action is answered with, without what names the save and its player."""
    heard, act = [], GameService.act

    def spy(service, *arguments):
        update = act(service, *arguments)
        people = tuple(replace(person, user="", name="") for person in update.people)
        heard.append(replace(update, save="", game_id=0, community="", people=people))
        return update

    monkeypatch.setattr(GameService, "act", spy)
    return heard


@pytest.mark.parametrize("game", GAMES)
async def test_one_script_gives_the_same_updates_through_both(club, gamemaster, answers, no_pictures, game):
    # The name that the terminal gives its player.
    member, script = club.guild.add_member(club.env.create_user("You")), []
    await member.slash(club.channel, "play", game=game, theme="Alley Cats", level=2, seed=5)
    for step in range(STEPS):
        if club.save.row.over:
            break
        choices = [choice for choice in club.service.public(club.save.row.name).choices if not choice.extra]
        shown = {control.detail: (control, menu) for _, control, menu in controls(club.board)}
        choice = [choice for choice in choices if choice.id in shown][-(step % 3 == 2)]
        script.append(LOOKS.get(step, choice.line))
        if step % 2 or step in LOOKS:
            await type_in(member, club.board, script[-1])
        else:
            await use(member, club.board, *shown[choice.id])
        if step == 0 and answers[-1].may_undo:
            script.append("undo")
            await press(member, club.board, "Undo")
    on_discord, answers[:] = list(answers), []

    gamemaster("play", game, "--theme", "Alley Cats", "--level", 2, "--seed", 5, typed="\n".join(script))

    assert len(answers) == len(script) and sum(bool(update.events) for update in answers) >= 4
    assert answers == on_discord


@pytest.mark.parametrize(
    ("line", "shows"),
    [("hint", "Hint:"), ("log", "Terrain"), ("rules trample", "damage to spare"), ("say hello", "“")],
)
async def test_commands_can_be_typed_on_discord(club, line, shows):
    await club.play(seed=3)

    assert shows in said(await type_in(club.alice, club.board, line))


async def test_a_typed_concession_is_asked_about_first(club):
    await club.play(level=1)

    assert "It counts as a loss" in said(await type_in(club.alice, club.board, "Resign."))
    assert not club.save.row.over


async def test_asking_before_a_theme_is_chosen_names_no_theme(club):
    await club.alice.slash(club.channel, "play")

    assert "pierce N" in said(await type_in(club.alice, club.board, "tell me of pierce", "Ask…"))
    assert club.save.state.stage == "theme"


async def test_the_models_guess_is_confirmed_with_a_button(server, club):
    await club.play()

    question = await type_in(club.alice, club.board, "let them come to us")

    assert "Did you mean: End turn?" in said(question) and club.save.state.match.turn == 1
    await press(club.alice, question.followups[-1], "Yes")
    assert club.save.state.match.turn == 2
