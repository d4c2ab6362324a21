"""A simulated Discord server as JSON, so that a later bot can meet the messages that an earlier one left."""

from itertools import chain
from unittest.mock import patch

import discord

from tests.gm.discord.club import Club

MEMBERS = ("alice", "bob", "admin")
_DAY = 24 * 3600


def _with_id(env, id, make, *arguments, **options):
    ids = chain([id], iter(env.backend.snowflake, None))
    with patch.object(env.backend, "snowflake", side_effect=ids):
        return make(*arguments, **options)


def open_club(env, ids):
    guild = _with_id(env, ids["guild"], env.create_guild)
    staff = guild.create_role("Staff", permissions=discord.Permissions(manage_guild=True))
    members = [
        guild.add_member(_with_id(env, ids[name], env.create_user, name), roles=[staff] * (name == "admin"))
        for name in MEMBERS
    ]
    return Club(env, guild, _with_id(env, ids["channel"], guild.create_text_channel, "games"), *members)


def new_club(env):
    """A day on, so that no id is one that a new simulation gives out."""
    env.backend.clock.advance(_DAY)
    return open_club(env, {name: env.backend.snowflake() for name in ("guild", "channel", *MEMBERS)})


def dump_club(club):
    backend = club.env.backend
    return {
        "ids": {name: getattr(club, name).id for name in ("guild", "channel", *MEMBERS)},
        "threads": [[thread.id, thread.name] for thread in club.channel.threads],
        "messages": [
            [message.id, channel.id, message.content, message.components]
            for channel in (club.channel, *club.channel.threads)
            for message in backend.messages[channel.id].values()
            if message.components and not message.flags & discord.MessageFlags.ephemeral.flag
        ],
    }


def load_club(env, dumped):
    env.backend.clock.advance(2 * _DAY)
    club, backend, bot = open_club(env, dumped["ids"]), env.backend, env.bot.user.id
    for id, name in dumped["threads"]:
        _with_id(env, id, backend.create_thread, club.channel.id, name, bot)
    for id, channel, content, components in dumped["messages"]:
        _with_id(env, id, backend.create_message, channel, bot, content, components=components)
    return club


def slash_commands(bot):
    """Each command and each of its options, as `admin bar member`."""
    return {
        f"{command.qualified_name} {option}".strip()
        for command in bot.tree.walk_commands()
        for option in ("", *(parameter.name for parameter in getattr(command, "parameters", ())))
    }
