"""The board on a phone: its picture, its buttons, and how little it costs to keep current."""

import asyncio
import statistics

import pytest

from gm.pictures import canvas
from gm.pictures.text import fitted, lettering
from tests.gm.discord.club import controls, press, said, text_of, type_in, use


def edits(club):
    return [each for each in club.env.http_requests if each.method == "PATCH" and "/messages/" in each.path]


async def test_the_picture_has_the_hand_the_mana_and_the_tell_and_details_has_them_in_words(club):
    await club.play(seed=3)
    await press(club.alice, club.board, "End turn")
    view, update = club.save.view(0), club.service.public(club.save.row.name)

    for words in update.screens.picture.text, said(await press(club.alice, club.board, "Details")):
        assert f"{view.mana} mana" in words and update.view["opponent"]["tell"] in words
        assert all(held.card.name in words for held in view.hand)
    assert {held.card.name for held in view.hand} <= {each.name for each in update.screens.picture.portraits}


async def test_a_card_is_one_tap_and_its_button_has_its_emoji_and_cost(club):
    await club.play(seed=3)
    held = next(held for held in club.save.view(0).hand if held.card.creature and held.cost <= 10)

    await press(club.alice, club.board, f"{held.card.emoji} {held.card.name} · {held.cost}")

    assert club.save.view(0).field.sides[0].units[0].name == held.card.name


async def test_a_card_with_targets_opens_and_closes_without_a_new_picture(club, monkeypatch):
    await club.play(game="daybreak", seed=3, level=1)
    await type_in(club.alice, club.board, "pick dawn")
    (before,), main = club.board.attachments, list(controls(club.board))
    monkeypatch.setattr(canvas, "painted", None)

    await use(club.alice, club.board, *next(each[1:] for each in main if each[1].detail.startswith("hand:")))
    ways = [label.split(maxsplit=1)[-1] for label, *_ in controls(club.board)]
    await press(club.alice, club.board, "Back")

    assert ways == ["into Dawn", "into Day", "into Dusk", "Back"] and list(controls(club.board)) == main
    assert [file.id for file in club.board.attachments] == [before.id]
    assert "attachments" not in edits(club)[-1].json


async def test_redraws_that_queue_up_are_merged(club):
    await club.play()
    club.table.play(club.save, 0, [("end",)])
    update, before = club.service.public(club.save.row.name), len(edits(club))

    await asyncio.gather(*(club.env.bot.messages.redraw(update) for _ in range(5)))

    assert len(edits(club)) == before + 1


@pytest.mark.slow
async def test_an_arena_boards_text_is_short(club, no_pictures):
    await club.play(seed=3, campaign="easy")
    lengths = []

    for _ in range(50):
        await club.click_a_good_move(club.alice, lambda: club.board)
        lengths.append(len(text_of(club.board)))

    assert statistics.median(lengths) < 500


async def test_names_in_other_scripts_are_drawn_as_written(club):
    member = club.guild.add_member(club.env.create_user(name := "Müller Дракон 寿司"))

    await member.slash(club.channel, "play", theme="sushi")

    assert name in club.service.public(club.save.row.name).screens.picture.text
    assert fitted(name, 26, 400, 1) == (26, (name,))
    assert len({lettering(char, 26, "lm", False)[0].tobytes() for char in "üuД寿司?\U0010ffff"}) == 7


@pytest.mark.parametrize("game", ["daybreak", "manafields"])
async def test_a_first_board_says_nothing_twice_and_keeps_no_scraps_of_typing_advice(club, no_pictures, game):
    await club.play(game=game)

    lines = text_of(club.board).splitlines()

    assert len(lines) == len(set(lines))
    assert all(any(map(str.isalnum, line)) for line in lines if line)
    assert "`" not in "".join(option.description for option in club.board.components[-1].children[0].options)


async def test_the_list_of_games_leads_to_their_boards(club, no_pictures):
    await club.play()

    assert club.board.jump_url in said(await club.alice.slash(club.channel, "games"))
