"""What the owner, a server's administrators and a member control."""

import time

import discord

from gm.store.usage import Caps, Payer
from tests.gm.discord.club import press, reply_to, said, type_in
from tests.gm.llm.server import text_of


async def configure(club, write, settings):
    write("settings.toml", f"[discord]\n{settings}")
    await club.restart()


async def admin(club, command, **options):
    return said(await club.admin.slash(club.channel, f"admin {command}", **options))


async def lose_a_campaign(club):
    await club.play()
    await club.lose_a_campaign(club.alice)


async def test_the_owner_lists_servers_and_can_close_direct_messages(club, write):
    await configure(club, write, "servers = [1]\ndirect_messages = false")

    assert "not listed this server" in said(await club.play())
    assert "switched off" in said(await club.alice.user.slash("play"))


async def test_running_games_are_limited(club, write):
    await configure(club, write, "games_per_member = 1\ngames_per_server = 2")
    await club.alice.slash(club.channel, "play")

    assert "limit of 1" in said(await club.alice.slash(club.channel, "play"))
    await club.bob.slash(club.channel, "play")
    assert "limit of 2" in said(await club.admin.slash(club.channel, "play"))


async def test_a_lobby_is_called_off_if_the_server_has_filled_up_meanwhile(club, write, no_pictures):
    await configure(club, write, "games_per_server = 1")
    await club.bob.slash(club.channel, "lobby")
    lobby = club.channel.last_message.id
    await club.play()

    await club.run_out_of_time()

    (message,) = (each for each in club.channel.history() if each.id == lobby)
    assert (
        message.content == "This game could not begin. This server has reached its limit of 1 running games."
    )
    assert len(club.store.games.listing()) == 1 and not club.service.lobbies.overdue()


async def test_past_the_daily_cap_play_goes_on_offline(server, club, write):
    await configure(club, write, "daily_tokens = 100")

    result = await club.alice.user.slash("play", theme="Muses")

    assert "daily allowance" in said(result)
    assert club.save.awaited == [0] and not server.requests


async def test_game_channels(club):
    elsewhere = club.guild.create_text_channel("arena")
    await admin(club, "channel", channel=elsewhere)

    assert elsewhere.mention in said(await club.play())
    assert "Your game is here" in said(await club.alice.slash(elsewhere, "play"))


async def test_voice_and_rating_reach_the_games(server, club):
    assert "no voice called" in await admin(club, "voice", name="opera")
    await admin(club, "voice", name="noir")
    await admin(club, "rating", audience="family")
    await club.play()

    assert "detective" in text_of(server.requests[0]) and "family audience" in text_of(server.requests[0])


async def test_blocked_words_are_refused_wherever_they_are_typed(club):
    await admin(club, "block", words="Dragon, ogre")

    assert "blocked" in said(await club.play())
    assert "blocked" in said(await club.alice.slash(club.channel, "duel", member=club.bob, theme="OGRES"))
    await club.alice.slash(club.channel, "play")
    assert "blocked" in said(await type_in(club.alice, club.board, "big ogres"))
    await admin(club, "unblock", words="dragon")
    assert "Your game is here" in said(await club.play())


async def test_a_barred_member_can_neither_start_nor_click_but_can_be_forgotten(club):
    await club.play()
    await admin(club, "bar", member=club.alice)

    assert "barred" in said(await club.play())
    assert "barred" in said(await press(club.alice, club.board, "End turn"))
    assert "cannot be undone" in said(await club.alice.slash(club.channel, "forget"))


async def test_an_administrator_ends_a_game(club):
    await club.play()

    assert "No game called" in await admin(club, "end", save="arena")
    await admin(club, "end", save=club.save.row.name)

    assert "administrator ended" in club.board.content
    assert not club.board.components and not club.store.games.listing()


async def test_an_administrator_removes_a_leaderboard_entry(club, no_pictures):
    await lose_a_campaign(club)
    assert "alice" in said(await club.bob.slash(club.channel, "leaderboard"))

    assert "1 result" in await admin(club, "unrank", member=club.alice, game="arena")

    assert "alice" not in said(await club.bob.slash(club.channel, "leaderboard"))


async def test_a_member_deletes_their_data(club, no_pictures):
    await lose_a_campaign(club)
    store, member = club.store, str(club.alice.id)
    store.usage.reserve(Payer(None, club.user(club.alice)), Caps(), "deck", "model", False, 10)

    question = await club.alice.slash(club.channel, "forget")
    await press(club.alice, reply_to(question), "Delete my data")

    # Today's usage still counts against her allowance.
    assert [total.name for total in store.usage.totals(by_member=True)] == [member]
    store.community.finish_forgetting(time.time() + 24 * 3600)
    for (table,) in (
        row.values() for row in store.db.query("SELECT name FROM sqlite_master WHERE type = 'table'")
    ):
        everything = str(store.db.query(f"SELECT * FROM {table}"))
        assert member not in everything and "alice" not in everything


async def test_forgetting_does_not_delete_a_running_duel(club):
    await club.duel()
    question = await club.alice.slash(club.channel, "forget")

    assert "concede it first" in said(await press(club.alice, reply_to(question), "Delete my data"))
    assert "not yours alone" in said(await club.alice.slash(club.channel, "delete", save=club.save.row.name))


async def test_a_missing_permission_is_named_before_a_game_is_made(club):
    denied = {club.guild.default_role: discord.PermissionOverwrite(attach_files=False)}
    channel = club.guild.create_text_channel("strict", overwrites=denied)
    club.env.backend.get_guild(club.guild.id).members[club.env.bot.user.id].role_ids.clear()

    assert "Attach Files" in said(await club.alice.slash(channel, "play"))
    assert not club.store.games.listing()


async def test_a_forgotten_name_leaves_archived_threads_and_every_file(club, home, no_pictures):
    await club.duel(game="daybreak")
    await press(club.alice, club.board, "Open my hand")
    await club.concede(club.alice, club.hand(club.alice))
    await (await club.env.bot.fetch_channel(club.thread.id)).edit(archived=True)
    files = list(home.glob("gamemaster.db*"))
    assert "alice" in club.thread.name and any(b"alice" in file.read_bytes() for file in files)

    await press(club.alice, reply_to(await club.alice.slash(club.channel, "forget")), "Delete my data")

    assert club.board.content == "This game was deleted." and not club.board.attachments
    assert "alice" not in club.thread.name and (await club.env.bot.fetch_channel(club.thread.id)).archived
    assert not any(b"alice" in file.read_bytes() for file in files)
    assert club.store.results.history(club.user(club.bob))[0].summary.startswith("Beat a former member")


async def test_administrators_see_their_own_servers_usage(club):
    await club.play()
    for guild, tokens in (club.guild.id, 1234), (1, 99):
        club.store.usage.reserve(
            Payer(None, club.user(club.alice), str(guild)), Caps(), "deck", "m", False, tokens
        )

    report = await admin(club, "usage")

    assert "1 of at most 500" in report and "1 game, by 1 member" in report
    assert report.endswith(f"1,234 of 1,000,000\n{club.alice.mention}: 1,234")


async def test_the_log_channel_is_told_of_games_changes_and_faults(club):
    log = club.guild.create_text_channel("log")
    await admin(club, "log", channel=log)

    await club.play()
    await admin(club, "block", words="@everyone")
    club.store.db.write("UPDATE games SET snapshot = '{'")
    await press(club.alice, club.board, "End turn")
    await admin(club, "log")
    await club.play()

    _, begun, blocked, fault = (message.content for message in log.history())
    assert "has begun" in begun and "failed" in fault
    assert blocked.startswith(f"{club.admin.mention} used /admin block") and "@everyone" not in blocked
