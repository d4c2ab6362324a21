"""What brings members back: reminders, the daily challenge, profiles, sharing, and the browser."""

import re
from datetime import timedelta
from urllib.parse import parse_qs

import discord
import pytest

from gm.service import Action, daily
from gm.service.communities import Barred
from gm.web.credentials import Credentials
from tests.gm.discord.club import controls, described, press, reply_to, said, text_of

pytestmark = pytest.mark.usefixtures("no_pictures")

HOUR = 3600


def told(member):
    return [message.content for message in member.user.dm_channel.history()]


async def test_one_who_opts_in_is_told_once_of_a_challenge_their_turn_and_a_forfeit(club):
    assert "first message" in said(await club.bob.slash(club.channel, "notify"))
    await club.duel(theme="Ancient Dragons")
    await club.tick(10)
    assert len(told(club.bob)) == 2 and "alice challenges you" in told(club.bob)[1]

    await club.tick(30)
    await club.restart()
    await club.tick(22 * HOUR)
    assert told(club.bob)[2:] == [f"It is your turn in **Summoner's Arena**: {club.board.jump_url}"]

    await club.tick(1.5 * HOUR)
    await club.restart()
    await club.tick(60)
    assert len(told(club.bob)) == 4 and "you forfeit" in told(club.bob)[3]
    assert not told(club.alice)


async def test_nobody_is_told_in_the_middle_of_their_own_turn_or_after_opting_out(club):
    players = club.alice, club.bob
    for player in players:
        await player.slash(club.channel, "notify")
    await club.duel(game="manafields")
    for _ in range(3):  # two races, and the first of two actions
        seat = club.save.awaited[0]
        await club.click_a_good_move(players[seat], lambda: club.board, seat)
    mover, waiter = players[:: -1 if club.save.awaited == [1] else 1]
    await waiter.slash(club.channel, "notify", on=False)

    await club.tick(60)
    await press(mover, club.board, "End turn")
    await club.tick(60)

    assert not any("It is your turn" in words for words in told(mover) + told(waiter))


async def test_closed_direct_messages_are_reported(club):
    club.env.inject_error("POST", "/channels/*/messages", status=403, code=50007)

    assert "cannot reach you" in said(await club.alice.slash(club.channel, "notify"))


async def test_the_daily_challenge_is_the_same_for_all_and_has_a_table(club):
    await club.alice.slash(club.channel, "daily")
    hand = club.save.view(0).hand
    await club.lose_a_campaign(club.alice)

    result = await club.bob.slash(club.channel, "daily")

    assert club.save.view(0).hand == hand and len(club.channel.threads) == 2
    assert re.search(r"2 players\n1\\. alice: .*0 wins.*\nbob, still playing", said(result))
    await press(club.bob, reply_to(result), "Post to the channel")
    assert "bob, still playing" in text_of(club.channel.last_message)
    await club.bob.slash(club.channel, "daily")
    assert len(club.channel.threads) == 2


async def test_a_second_try_at_the_daily_challenge_does_not_count(club):
    await club.alice.slash(club.channel, "daily", game="manafields")
    await club.alice.slash(club.channel, "delete", save=club.save.row.name)

    assert "0 players" in said(await club.alice.slash(club.channel, "daily", game="manafields"))
    assert not club.save.row.ranked


async def test_a_streak_grows_each_day_and_ends_with_a_missed_one(club, monkeypatch):
    first, streaks = daily.today(), []

    for day in 0, 1, 2, 4:
        monkeypatch.setattr(daily, "today", lambda day=day: first + timedelta(day))
        streaks.append(
            re.findall(r"🔥 (\d)", said(await club.alice.slash(club.channel, "daily", game="manafields")))
        )

    assert streaks == [[], ["2"], ["3"], []]


async def test_a_profile_has_the_record_the_titles_and_the_best_deck(club):
    assert "not played here" in said(await club.alice.slash(club.channel, "profile", member=club.bob))
    await club.play()
    await club.lose_a_campaign(club.alice)

    result = await club.alice.slash(club.channel, "profile")

    assert "1 game finished" in said(result) and f"**Titles:** {club.save.view(0).tale.title}" in said(result)
    assert described(reply_to(result)).startswith("The deck “Ancient Dragons”")
    assert not reply_to(await club.bob.slash(club.channel, "profile", member=club.alice)).components


async def test_a_deck_a_legacy_and_a_leaderboard_can_be_shown_to_the_channel(club):
    await club.play()
    await press(club.alice, reply_to(await club.alice.slash(club.thread, "deck")), "Share to the channel")
    assert described(club.channel.last_message).startswith("The deck")

    await club.lose_a_campaign(club.alice)
    assert "not playing" in said(await press(club.bob, club.board, "Share to the channel"))
    await press(club.alice, club.board, "Share to the channel")
    assert described(club.channel.last_message).startswith("The legacy")

    await press(club.bob, reply_to(await club.bob.slash(club.channel, "leaderboard")), "Post to the channel")
    assert "alice" in text_of(club.channel.last_message) and not club.channel.last_message.flags.ephemeral


async def test_nothing_is_posted_for_a_member_who_may_not_post(club):
    muted = club.guild.create_text_channel(
        "news", overwrites={club.bob: discord.PermissionOverwrite(send_messages=False)}
    )

    result = await press(
        club.bob, reply_to(await club.bob.slash(muted, "leaderboard")), "Post to the channel"
    )

    assert "may not post" in said(result)


async def browser_link(club):
    link = said(await press(club.alice, club.board, "Open in a browser"))
    address, fragment = re.match("<(.*)/#(.*)>", link).groups()
    return address, {key: value for key, (value,) in parse_qs(fragment).items()}


async def test_a_private_link_opens_the_game_in_a_browser_and_the_board_follows(club, write):
    await club.play()
    assert "Open in a browser" not in [label for label, *_ in controls(club.board)]
    write("settings.toml", '[web]\naddress = "https://cards.example.org"')
    await club.restart()
    await club.alice.slash(club.channel, "resume")

    (_, old), (address, new) = await browser_link(club), await browser_link(club)

    door = Credentials(club.service)
    assert address == "https://cards.example.org" and door.user_of(old["token"]) is None
    club.service.act(alice := door.user_of(new["token"]), new["game"], Action(line="end"))
    await club.tick(5)
    assert "turn 2" in described(club.board)
    assert "not playing" in said(await press(club.bob, club.board, "Open in a browser"))

    await club.admin.slash(club.channel, "admin bar", member=club.alice)
    with pytest.raises(Barred):
        club.service.act(alice, new["game"], Action(line="end"))
    await press(club.alice, reply_to(await club.alice.slash(club.channel, "forget")), "Delete my data")
    assert door.user_of(new["token"]) is None
