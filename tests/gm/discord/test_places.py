"""Where games are posted, and who can see them there."""

import discord
import pytest
from simcord.builders import ChannelHandle

from tests.gm.discord.club import press, said


def thread_in(club, parent, *members, kind=discord.ChannelType.public_thread):
    backend = club.env.backend
    thread = backend.create_thread(parent.id, "ours", club.alice.id, type=kind.value)
    for member in members:
        backend.add_thread_member(thread.id, member.id)
    return ChannelHandle(club.env, club.guild, thread)


@pytest.fixture
def private_channel(club):
    hidden, shown = (
        discord.PermissionOverwrite(view_channel=False),
        discord.PermissionOverwrite(view_channel=True),
    )
    return club.guild.create_text_channel(
        "staff", overwrites={club.guild.default_role: hidden, club.alice: shown, club.env.bot.user: shown}
    )


@pytest.fixture
def post(club):
    return thread_in(club, club.guild.create_forum_channel("forum"))


def lobbies(club):
    return [len(lobby.members) for lobby in club.store.invitations.in_guild(str(club.guild.id))]


async def test_a_lobby_seats_only_those_who_can_see_it(club, private_channel):
    await club.alice.slash(private_channel, "lobby")
    await club.bob.slash(club.channel, "lobby")
    assert lobbies(club) == [1, 1]

    await club.admin.slash(club.guild.create_text_channel("chat"), "lobby")
    assert lobbies(club) == [1, 2]


async def test_nobody_is_challenged_where_they_cannot_see(club, private_channel):
    thread = thread_in(
        club, club.channel, club.alice, club.env.bot.user, kind=discord.ChannelType.private_thread
    )

    for place in private_channel, thread:
        assert "cannot see" in said(await club.alice.slash(place, "duel", member=club.bob))
    assert not lobbies(club)


@pytest.mark.parametrize("command", ["duel", "lobby"])
async def test_a_game_between_people_is_played_in_a_forums_post(club, post, command, no_pictures):
    await club.alice.slash(post, command, **({"member": club.bob} if command == "duel" else {}))

    await press(
        *(
            (club.bob, post.last_message, "Accept")
            if command == "duel"
            else (club.alice, post.last_message, "Start now")
        )
    )

    assert club.store.places.of(club.save.row.id).channel == post.id


async def test_an_invitation_that_cannot_be_posted_is_dropped(club):
    club.env.inject_error("POST", f"/channels/{club.channel.id}/messages", status=403, code=50013)

    assert "Discord refused me" in said(await club.alice.slash(club.channel, "lobby"))

    assert not lobbies(club)


async def test_a_lobby_whose_channel_is_gone_starts_no_game(club, post):
    await club.alice.slash(post, "lobby")
    club.env.backend.delete_channel(post.id)

    await club.run_out_of_time()

    assert not lobbies(club) and not club.store.games.listing()


async def test_a_game_begun_in_a_private_thread_stays_there(club):
    thread = thread_in(
        club, club.channel, club.alice, club.env.bot.user, kind=discord.ChannelType.private_thread
    )

    await club.alice.slash(thread, "play")

    assert [each.id for each in club.channel.threads] == [thread.id]
    assert club.store.places.of(club.save.row.id).channel == thread.id


async def test_a_thread_outlasts_its_game_and_pings_only_those_who_asked(club, no_pictures):
    await club.bob.slash(club.channel, "notify")
    await club.duel(game="manafields")
    added = [each.path.rpartition("/")[2] for each in club.env.http_requests if "thread-members" in each.path]
    assert added == [str(club.bob.id)]
    assert (await club.env.bot.fetch_channel(club.thread.id)).auto_archive_duration == 7 * 24 * 60

    await club.concede(club.alice, club.board)

    thread = await club.env.bot.fetch_channel(club.thread.id)
    assert (thread.archived, thread.auto_archive_duration) == (False, 24 * 60)


async def test_commands_say_where_they_may_be_installed(club):
    (synced,) = [each.json for each in club.env.http_requests if each.path.endswith("/commands")]

    assert {tuple(command["integration_types"]) for command in synced} == {(0,)}
