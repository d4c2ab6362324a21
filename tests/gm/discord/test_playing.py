"""One member against the bots."""

import json
from io import BytesIO

import pytest
from PIL import Image

from gm.discord.controls import ControlId
from gm.discord.markup import escape
from gm.games import GAMES
from gm.table import archive
from tests.gm.discord.club import controls, described, press, reply_to, said, text_of, type_in, use


@pytest.mark.slow
async def test_a_whole_campaign_by_clicks_alone(club, no_pictures):
    await club.alice.slash(club.channel, "play", campaign="easy")
    first, stages = club.board.id, set()

    while not club.save.row.over:
        stages.add(club.save.state.stage)
        await club.click_a_good_move(club.alice, lambda: club.board)

    assert stages == {"theme", "action", "upgrade", "remove", "choose"}
    assert club.board.id == first and "The legacy of" in described(club.board)
    assert "Your legacy" in said(await press(club.alice, club.board, "Details"))
    assert "alice" in said(await club.bob.slash(club.channel, "leaderboard"))


@pytest.mark.parametrize("game", GAMES)
async def test_every_game_plays_through_its_kit(club, game):
    await club.play(game=game, ranked=False)

    for _ in range(8):
        await club.click_a_good_move(club.alice, lambda: club.board)

    (file,) = club.board.attachments
    assert Image.open(BytesIO(await file.read())).format == "JPEG"
    for label in [label for label, control, _ in controls(club.board) if control.action == "look"]:
        assert said(await press(club.alice, club.board, label))
    assert reply_to(await club.alice.slash(club.thread, "deck")).attachments


async def test_a_game_in_direct_messages(club):
    user = club.alice.user
    await user.slash("play", theme="Ancient Dragons")
    (board,) = [message for message in user.dm_channel.history() if message.components]

    await press(user, board, "End turn")

    assert club.save.state.match.turn == 2
    assert "no game here" in said(await club.alice.slash(club.channel, "games"))


async def test_a_theme_can_be_typed_and_a_card_inspected(club):
    await club.alice.slash(club.channel, "play")

    first, *_ = next(controls(club.board))
    await type_in(club.alice, club.board, "angry librarians", first)

    assert club.save.view(0).themes[0] == "angry librarians" and "Name your theme" in first
    card = club.save.view(0).hand[0].card
    assert card.name in said(await type_in(club.alice, club.board, "inspect 1"))
    assert card.name in said(await club.alice.slash(club.channel, "deck"))
    assert "pierce N" in said(await type_in(club.alice, club.board, "what is pierce?", "Ask…"))


async def test_buttons_work_after_a_restart_in_mid_turn_days_later(club):
    await club.play()
    await club.click_a_good_move(club.alice, lambda: club.board)
    assert club.save.state.match.turn == 1

    await club.restart()
    club.env.backend.clock.advance(3 * 24 * 3600)
    await press(club.alice, club.board, "End turn")

    assert club.save.state.match.turn == 2
    assert "turn 2" in described(club.board)


async def test_a_stale_click_changes_nothing_and_shows_the_current_board(club):
    await club.play()
    moved = club.table.play(club.save, 0, [("end",)]).save

    result = await press(club.alice, club.board, "End turn")

    assert "moved on" in said(result)
    assert club.save.row.revision == moved.row.revision
    assert "turn 2" in described(club.board)


async def test_another_members_click_is_refused_privately(club):
    await club.play()
    before = club.save.row

    assert "not playing" in said(await press(club.bob, club.board, "End turn"))
    assert "not playing" in said(await type_in(club.bob, club.board, "end"))
    assert club.save.row == before


async def test_undo_and_concede(club):
    await club.play(level=1)
    hand = club.save.view(0).hand
    await club.click_a_good_move(club.alice, lambda: club.board)

    await press(club.alice, club.board, "Undo")
    assert club.save.view(0).hand == hand

    question = await club.alice.slash(club.thread, "concede")
    assert not club.save.row.over
    await press(club.alice, reply_to(question), "Yes, concede")
    assert club.save.row.over
    assert "Lost to" in club.board.content


async def test_a_deleted_board_comes_back(club):
    await club.play()
    await club.env.bot.get_partial_messageable(club.thread.id).get_partial_message(club.board.id).delete()

    assert str(club.thread.id) in said(await club.alice.slash(club.channel, "resume"))
    await press(club.alice, club.board, "End turn")

    assert (len(club.channel.threads), club.save.state.match.turn) == (1, 2)


async def test_a_deleted_thread_is_replaced(club):
    await club.play()
    old = club.thread.id
    club.env.backend.delete_channel(old)

    await club.alice.slash(club.channel, "resume")
    await press(club.alice, club.board, "End turn")

    assert club.thread.id != old
    assert club.save.state.match.turn == 2


async def test_an_archived_thread_is_reopened(club):
    await club.play()
    await (await club.env.bot.fetch_channel(club.thread.id)).edit(archived=True)

    await club.alice.slash(club.channel, "resume")

    assert not (await club.env.bot.fetch_channel(club.thread.id)).archived
    assert len(club.channel.threads) == 1


async def test_content_that_a_restart_interrupted_is_made_on_refresh(club):
    await club.play()
    waiting = club.table.play(club.save, 0, [("reroll",)]).save
    assert waiting.waits_for_host
    await club.restart()
    await use(club.alice, club.board, ControlId.read(club.board.components[-2].children[0].custom_id), None)

    await press(club.alice, club.board, "Refresh")

    assert club.save.awaited == [0]


async def test_a_save_travels_to_the_terminal_and_back_unranked(club, table):
    await club.play(seed=7)
    await press(club.alice, club.board, "End turn")
    original = club.save

    (file,) = reply_to(await club.alice.slash(club.channel, "export")).attachments
    local = archive.restore(table, json.loads(await file.read()), "file", "mine")
    upload = "mine.json", archive.export(table, local).encode()
    await club.bob.slash(club.channel, "import", file=upload)

    assert club.save.state == local.state == original.state
    assert not club.save.row.ranked and not original.row.ranked
    await press(club.bob, club.board, "End turn")
    assert club.save.state.match.turn == 3


async def test_bad_input_is_named(club):
    await club.play()

    for command, options, cause in (
        ("export", {}, "only once it is over"),
        ("import", {"file": ("x.json", b"\xff{")}, "not UTF-8"),
        ("import", {"file": ("x.json", b"{")}, "not valid JSON"),
        ("import", {"file": ("x.json", b"[" * 40 + b"]" * 40)}, "nested too deeply"),
        ("import", {"file": ("x.json", b"{}")}, "not a gamemaster export"),
        ("play", {"game": "chess"}, "no game called"),
        ("play", {"campaign": "nope"}, "nope"),
        ("resume", {"save": "nope"}, "no game called"),
    ):
        assert cause in said(await club.alice.slash(club.channel, command, **options))
    assert len(club.store.games.listing()) == 1


async def test_a_damaged_game_is_reported_and_can_be_deleted(club):
    await club.play()
    name = club.save.row.name
    club.store.db.write("UPDATE games SET snapshot = '{'")

    assert "damaged" in said(await press(club.alice, club.board, "End turn"))
    await club.alice.slash(club.channel, "delete", save=name)

    assert not club.store.games.exists(name)


async def test_autocomplete_and_rules(club):
    await club.play()

    async def offered(member, command, option, typed, **filled):
        return [c["value"] for c in await member.autocomplete(club.channel, command, option, typed, **filled)]

    assert await offered(club.alice, "play", "game", "mana") == ["manafields"]
    assert await offered(club.alice, "play", "theme", "drag") == ["drag", "Ancient Dragons"]
    assert await offered(club.alice, "play", "campaign", "", game="daybreak") == ["ladder"]
    assert await offered(club.alice, "resume", "save", "") == [club.save.row.name]
    assert await offered(club.bob, "resume", "save", "") == []
    assert "pierce N" in said(await club.bob.slash(club.channel, "rules", topic="pierce"))


async def test_a_label_that_is_sent_in_place_of_its_value_is_understood(club):
    await club.alice.slash(club.channel, "play", game="Summoner's Arena", campaign="The Salt Road (a story)")
    (label,) = [each["name"] for each in await club.alice.autocomplete(club.channel, "resume", "save", "")]
    await club.click_a_good_move(club.alice, lambda: club.board)

    assert club.save.view(0).tale.is_story and label != club.save.row.name
    assert "Your game is here" in said(await club.alice.slash(club.channel, "resume", save=f"{label} (old)"))


@pytest.mark.slow
async def test_a_story_is_played_to_its_first_choice_with_its_scenes_told_whole(club, no_pictures):
    await club.alice.slash(club.channel, "play", campaign="the-salt-road", seed=1)

    while not (scene := club.save.view(0).tale.crossroads):
        await club.click_a_good_move(club.alice, lambda: club.board)

    assert all(escape(words) in text_of(club.board) for words in scene.text)
    assert described(club.board) == f"A scene: {scene.title}."
    await press(club.alice, club.board, scene.choices[1].text)
    assert club.save.view(0).tale.decisions[-1].text == scene.choices[1].text


async def test_help_is_one_screen_for_anyone(club):
    await club.admin.slash(club.channel, "admin bar", member=club.bob)

    for game in GAMES:
        words = said(await club.bob.slash(club.channel, "help", game=game))
        assert "/daily" in words and 600 < len(words) < 1500
