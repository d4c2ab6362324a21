"""A server goes on where an earlier release's bot left it, with the buttons that it left."""

import pytest
import simcord

from gm.discord.bot import Bot
from gm.settings import load_settings
from tests.gm.discord.club import controls, described, press, said, text_of
from tests.released import guild

pytestmark = pytest.mark.slow


@pytest.fixture
async def club(released):
    env = simcord.Env(Bot(load_settings()), settle_timeout=120, check_errors=False)
    await env.start()
    try:
        yield guild.load_club(env, released["server"])
    finally:
        await env.shutdown()


def message_with(label, *channels):
    (message,) = [
        message
        for channel in channels
        for message in channel.history()
        if label in [shown for shown, *_ in controls(message)]
    ]
    return message


async def test_every_slash_command_and_option_exists(club, released):
    assert set(released["slash commands"]) - guild.slash_commands(club.env.bot) == set()


async def test_a_servers_rules_and_results_stand(club):
    rules = said(await club.admin.slash(club.channel, "admin show"))

    assert all(rule in rules for rule in (club.channel.mention, "noir", "family", "ogre", "Barred:** <@"))
    assert "blocked" in said(await club.play(theme="ogres"))
    assert "alice" in said(await club.bob.slash(club.channel, "leaderboard"))


async def test_a_game_goes_on_in_its_thread(club):
    board = message_with("End turn", *club.channel.threads)

    assert said(await press(club.bob, board, "End turn"))
    await press(club.alice, board, "End turn")

    edited = message_with("End turn", *club.channel.threads)
    assert edited.id == board.id and "turn 2" in described(edited)


async def test_a_duel_goes_on(club):
    board = club.thread.last_message
    label, *_ = next(controls(board))

    assert "not your turn" in said(await press(club.bob, board, label))
    await press(club.alice, board, label)

    assert club.board.id == board.id and "Waiting for bob" in club.board.content


async def test_a_challenge_can_be_accepted(club):
    challenge = message_with("Accept", club.channel)

    assert "someone else" in said(await press(club.alice, challenge, "Accept"))
    await press(club.admin, challenge, "Accept")

    assert "Daybreak" in club.thread.name and "bob" in text_of(club.board)


async def test_a_lobby_can_be_joined_and_started(club):
    await press(club.bob, message_with("Join", club.channel), "Join")

    await press(club.alice, message_with("Start now", club.channel), "Start now")

    assert "Waiting for alice and bob" in club.board.content
