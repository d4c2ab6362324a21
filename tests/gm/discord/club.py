"""A simulated server with the real bot in it, and the gestures of its members."""

import time
from dataclasses import dataclass
from functools import cached_property

import discord

from engine.rng import Rng
from gm.discord.bot import Bot
from gm.discord.controls import ControlId
from gm.service import User
from gm.service.presenting import choice_id
from gm.settings import load_settings
from gm.table.table import Table


def text_of(message):
    return "\n".join([message.content, *(embed.description or "" for embed in message.embeds)])


def described(message):
    """What a screen reader says of its picture."""
    return message.attachments[0].description


def reply_to(result):
    return result.followups[-1] if result.followups else result.response


def said(result):
    """What an interaction was told, all of which must be private."""
    assert result.acknowledged
    replies = {reply.id: reply for reply in [result.response, *result.followups] if reply and reply.ephemeral}
    assert all(reply.ephemeral for reply in result.followups)
    return "\n".join(map(text_of, replies.values()))


def controls(message):
    """Each button and menu entry: its label, its control, and the id of its menu."""
    for row in getattr(message, "message", message).components:
        for item in row.children:
            if isinstance(item, discord.SelectMenu):
                yield from (
                    (option.label, ControlId.read(option.value), item.custom_id) for option in item.options
                )
            else:
                yield item.label, ControlId.read(item.custom_id), None


async def use(member, message, control, menu):
    if menu:
        return await member.select(message, [str(control)], custom_id=menu)
    return await member.click(message, custom_id=str(control))


async def press(member, message, label):
    ((control, menu),) = [(control, menu) for shown, control, menu in controls(message) if shown == label]
    return await use(member, message, control, menu)


async def type_in(member, message, words, label="Type…"):
    return await member.submit_modal(await press(member, message, label), {"words": words})


@dataclass
class Club:
    env: object
    guild: object
    channel: object
    alice: object
    bob: object
    admin: object
    monkeypatch: object = None

    @property
    def service(self):
        return self.env.bot.service

    @cached_property
    def table(self):
        """The bot's database, as another process would open it."""
        return Table(load_settings())

    @property
    def store(self):
        return self.table.store

    def user(self, member):
        return self.store.users.sign_in("discord", str(member.id))

    @property
    def thread(self):
        return self.channel.threads[-1]

    @property
    def board(self):
        """The only message of the newest thread that everyone can see."""
        history = self.thread.history(viewer=self.admin)
        (board,) = [message for message in history if not (message.is_system() or message.flags.ephemeral)]
        return board

    @property
    def save(self):
        return self.table.load(self.store.games.listing()[0].name)

    def hand(self, member):
        return [
            message
            for message in self.thread.history(viewer=member)
            if message.flags.ephemeral and message.components
        ][-1]

    async def lose_a_campaign(self, member):
        while not self.save.row.over:
            await self.concede(member, self.board)

    async def concede(self, member, screen):
        await press(member, reply_to(await press(member, screen, "Concede")), "Yes, concede")

    async def play(self, **options):
        return await self.alice.slash(self.channel, "play", **{"theme": "Ancient Dragons"} | options)

    async def duel(self, **options):
        await self.alice.slash(self.channel, "duel", member=self.bob, **options)
        await press(self.bob, self.channel.last_message, "Accept")

    async def tick(self, seconds):
        """The bot's clock strikes, that much later."""
        now = time.time() + seconds
        self.monkeypatch.setattr(time, "time", lambda: now)
        await self.env.advance_time(2)

    async def restart(self):
        await self.env.restart_bot(Bot(load_settings()))

    async def run_out_of_time(self):
        self.store.db.write("UPDATE games SET deadline = 1 WHERE deadline")
        self.store.db.write("UPDATE invitations SET deadline = 1")
        await self.env.advance_time(2)

    async def click_a_good_move(self, member, screen, seat=0):
        """Find a bot's choice among the controls of `screen()`, turning pages as a person would."""
        save = self.save
        rng, legal = Rng(save.row.length), save.legal(seat)
        move = save.kit.game.bot(2).plan(save.state, seat, rng)[0]
        # A bot may declare in one line what buttons build step by step.
        wanted = choice_id(move if move in legal else rng.choice(legal))
        offered = self.service.current(User(id=self.user(member), name=""), save.row.name).choices
        source, turned = next(choice.source for choice in offered if choice.id == wanted), set()
        for _ in range(30):
            found = list(controls(screen()))
            for _, control, menu in found:
                if control.action in ("move", "risky") and control.detail == wanted:
                    result = await use(member, screen(), control, menu)
                    assert result.acknowledged and self.save.row.length > save.row.length
                    return result
            pages = {
                control.detail: (control, menu) for _, control, menu in found if control.action == "page"
            }
            page = source if source in pages else next(p for p in pages if p.isdecimal() and p not in turned)
            turned.add(page)
            await use(member, screen(), *pages[page])
        raise AssertionError("no control makes that move")
