"""Races, a slow model, Discord's limits and hostile text. What simcord cannot do is tested just below it."""

import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial

import pytest
from PIL import Image

from engine.arena.cards.model import Effect, Structure
from engine.arena.match.state import MAX_BUILDINGS, MAX_UNITS, Building
from engine.rng import Rng
from gm.discord import boards, markup, message_sync, moves
from gm.discord.controls import Menu
from gm.discord.screen import Screen, Section
from gm.errors import BadInput, Stale
from gm.games.blocks import grid, paragraph, typing_advice
from gm.service import Action, GameService, Login, NewGame, Story, User
from gm.service.presenting import choice_id
from gm.settings import load_settings
from gm.table.table import Table
from tests.gm.discord.club import described, press, text_of
from tests.gm.llm.server import Say, deck, is_prose


@pytest.fixture
def service(home):
    return GameService(load_settings())


def member(service, name):
    return service.sign_in(Login(kind="discord", handle=name), name, "9")


def started(service, table, game="arena", until=lambda save: True):
    new = NewGame(game=game, themes=("Ancient Dragons",), seed=3)
    list(service.until_ready(update := service.start(member(service, "alice"), new)))
    while not until(save := table.advance(update.save).save):
        table.play(save, 0, save.kit.game.bot(2).plan(save.state, 0, Rng(0))[:1])
    return save


def at_once(*jobs):
    """Each job's result, or the refusal that it raised."""
    gun = threading.Barrier(len(jobs))

    def run(job):
        gun.wait()
        try:
            return job()
        except BadInput as refusal:
            return refusal

    with ThreadPoolExecutor(len(jobs)) as pool:
        return list(pool.map(run, jobs))


@pytest.mark.parametrize(
    ("stage", "moves"), [("action", [("end",), ("end",)]), ("upgrade", [("upgrade", 1), ("upgrade", 2)])]
)
def test_of_two_clicks_at_once_one_applies(service, table, stage, moves):
    save, alice = (
        started(service, table, until=lambda save: save.state.stage == stage),
        member(service, "alice"),
    )
    clicks = [Action(choice=choice_id(move), decision=save.row.decisions[0]) for move in moves]

    results = at_once(*(partial(service.act, alice, save.row.name, click) for click in clicks))

    assert sum(isinstance(result, Stale) for result in results) == 1
    after = table.load(save.row.name).row
    assert [entry.seat for entry in table.store.games.log(after, save.row.length)].count(0) == 1


def test_a_challenge_accepted_twice_starts_one_game(service):
    bob, lobbies = member(service, "bob"), service.lobbies
    id = lobbies.challenge(member(service, "alice"), bob, "arena", None, 5).id

    def accept():
        lobbies.accept(bob, id)
        return lobbies.begin(id)

    at_once(accept, accept)

    assert len(service.saves.everyones()) == 1


async def test_a_slow_deck_is_acknowledged_first_and_nobody_else_waits(server, club):
    await club.bob.slash(club.channel, "play", theme="Muses")
    bobs, gate, bot = club.save, threading.Event(), club.env.bot
    server.rule = lambda body: Say(wait_for=gate)

    slow = asyncio.create_task(club.play(theme="Snails"))
    try:
        while not any("Snails" in str(request) for request in server.requests):
            await asyncio.sleep(0.01)
        assert all(interaction.responded for interaction in club.env.backend.interactions.values())
        assert "preparing" in club.board.content
        bob = User(id=club.user(club.bob), name="bob")
        update = await bot.workers.quick(bot.service.act, bob, bobs.row.name, Action(line="end"))
        assert update.view["turn"] == 2 and not slow.done()
    finally:
        gate.set()
        await slow
    assert "turn 1" in described(club.board)


async def test_the_board_shows_cards_as_they_arrive(server, club, monkeypatch):
    monkeypatch.setattr(message_sync, "PROGRESS_SECONDS", 0)
    gate = threading.Event()
    server.script += [Say(deck(size=2)), Say(wait_for=gate)]

    slow = asyncio.create_task(club.play(theme="Snails"))
    try:
        async with asyncio.timeout(30):
            while len(server.requests) < 2 or "2 of 12" not in club.board.content:
                await asyncio.sleep(0.01)
        assert "Model scout A and Model soldier B" in club.board.content
    finally:
        gate.set()
        await slow
    assert "of 12" not in club.board.content


async def test_mentions_and_links_stay_text_on_sends_and_edits(server, club):
    story = "See <@&123> @here [this](https://example.com/x) **now** discord.gg/abc. " + "On and on. " * 450
    server.rule = lambda body: Say(story) if is_prose(body) else Say()

    await club.play(theme="@everyone")
    for _ in range(2):
        await press(club.alice, club.board, "End turn")

    shown = text_of(club.board)
    assert "On and on" in shown and "everyone" in shown
    assert not any(
        live in shown for live in ("@everyone", "@here", "<@", "[this]", "://", "**now", ".gg/abc")
    )
    bodies = [request.json for request in club.env.http_requests if "content" in (request.json or ())]
    assert len(bodies) > 3
    assert all(body["allowed_mentions"] == {"parse": []} for body in bodies)


def reachable(update):
    reached, pages, seen = set(), {""}, set()
    while pages - seen:
        seen.add(page := min(pages - seen))
        rows = [row.options if isinstance(row, Menu) else row for row in moves.rows_for(update, page)]
        kinds = [isinstance(row, Menu) for row in moves.rows_for(update, page)]
        assert len(rows) <= 5 and all(
            0 < len(row) <= (25 if menu else 5) for row, menu in zip(rows, kinds, strict=True)
        )
        controls = [entry.control for row in rows for entry in row]
        assert len(set(controls)) == len(controls) and max(len(str(each)) for each in controls) <= 100
        reached |= {control.detail for control in controls if control.action in ("move", "risky")}
        pages |= {control.detail for control in controls if control.action == "page"}
    return reached


@pytest.mark.parametrize(
    "new",
    [
        NewGame(game="arena", themes=("Ancient Dragons",)),
        NewGame(game="daybreak", themes=("Pirates",)),
        NewGame(game="animagica"),
        NewGame(game="manafields", options={"position": "set mana bottom 20; set turn bottom"}),
    ],
    ids=lambda new: new.game,
)
@pytest.mark.slow
def test_every_choice_can_be_reached_within_five_rows(service, table, new):
    list(service.until_ready(update := service.start(member(service, "alice"), replace(new, seed=3))))

    for _ in range(70):
        if (save := table.advance(update.save).save).row.over:
            break
        update = service.public(update.save)
        assert reachable(update) == {choice.id for choice in update.choices}
        table.play(save, 0, save.kit.game.bot(3).plan(save.state, 0, Rng(0))[:1])


def fill_the_fields(save):
    match = save.state.match
    model = match.units()[0]
    structure = Structure(9, each_battle=(Effect("damage", "enemy_unit", 2),))
    for seat, side in enumerate(match.sides):
        creature = replace(model.creature, name="Her Most *Serene* Björn × 竜 🐉 of the Endless Name")
        side.units = [
            replace(model, id=f"u{seat}{n}", order=2 * n + seat, seat=seat, creature=creature)
            for n in range(MAX_UNITS)
        ]
        side.buildings = [
            Building(f"b{seat}{n}", n, seat, "Башня of a Very Long Name Indeed", structure, 9, 3)
            for n in range(MAX_BUILDINGS)
        ]


async def test_full_fields_and_a_long_story_fit_and_lose_nothing(service, table, monkeypatch):
    save = started(service, table, until=lambda save: save.state.match.units())
    fill_the_fields(save)
    monkeypatch.setattr(Table, "load", lambda table, name: save)
    update = replace(service.public(save.row.name), story=Story(revision=0, text="*" * 5000))
    log = Section([f"blow {number} " * 5 for number in range(300)] + ["YOU WIN"], from_end=True, priority=1)
    board, details = boards.board(update, service.art.board(update)), boards.details(update)

    message = replace(board, sections=[log, *board.sections]).for_edit()

    texts = [embed.description for embed in message["embeds"]]
    assert max(map(markup.size, texts)) <= 4096 and sum(map(markup.size, texts)) <= 6000
    assert texts[0].endswith("YOU WIN")
    for words in details.for_send()["embeds"][-1].description, update.screens.picture.text:
        assert all(piece.id in words for piece in save.state.match.pieces())
    picture, rest = message["attachments"]
    assert Image.open(picture.fp).width == 600
    assert b"blow 0" in rest.fp.read()


def test_paragraphs_stay_whole_and_typing_advice_is_dropped():
    sentence = "The quick brown fox jumps over the lazy dog" + " again and again" * 9 + "."
    advice = [
        paragraph((typing_advice("Type 1. "), "Mana ages.", typing_advice(" Then `end`."))),
        paragraph(typing_advice("`undo` takes it back."), label="Tip:"),
        paragraph("Type O, a card's name, stays."),
    ]

    assert markup.markdown([paragraph(sentence, depth=1), paragraph("Next.")]) == [sentence, "Next."]
    assert markup.markdown(advice, typing_advice=False) == ["Mana ages.", "Type O, a card's name, stays."]
    assert markup.markdown([grid([["``` @everyone"]], drawing=True)])[0].count("```") == 2
    assert markup.size(Screen.note("*" * 3000).content) <= 2000
