"""What only Mana Fields needs of Discord."""

from dataclasses import replace

import pytest

from gm.games.records import dump_state
from tests.gm.discord.club import controls, press, said, type_in, use


@pytest.mark.parametrize("is_typed", [True, False])
async def test_a_strike_on_your_own_keep_is_asked_about_first(club, no_pictures, is_typed):
    await club.play(game="manafields", level=1, seed=1)
    await type_in(club.alice, club.board, "pick red")
    armed = club.save.kit.game.copy(club.save.state)
    armed.match.sides[0].mana[:], armed.match.sides[0].hp = [8, 0, 0, 0, 0], 50
    club.store.games.update(replace(club.save.row, snapshot=dump_state(armed)), ())

    if is_typed:
        question = await type_in(club.alice, club.board, "Strike keep!")
    else:
        await club.alice.slash(club.channel, "resume")
        await use(
            club.alice,
            club.board,
            *next(e[1:] for e in controls(club.board) if e[1].detail == "spell:strike"),
        )
        (entry,) = (entry for label, *entry in controls(club.board) if "keep: your own" in label)
        question = await use(club.alice, club.board, *entry)

    assert "Strike your own keep" in said(question) and club.save.state.match.sides[0].hp == 50
    await press(club.alice, question.followups[-1], "Yes")
    assert club.save.state.match.sides[0].hp == 40
