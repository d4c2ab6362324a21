"""Duels and lobbies."""

import asyncio

import pytest

from gm.discord.message_sync import MessageSync
from gm.games.kit import Setup
from gm.store.results import ResultRow
from tests.gm.discord.club import controls, described, press, said, text_of, type_in

pytestmark = pytest.mark.slow


async def test_a_duel_with_two_themes_and_private_hands(club, no_pictures):
    await club.alice.slash(club.channel, "duel", member=club.bob, theme="Ancient Dragons")
    challenge = club.channel.last_message
    assert "someone else" in said(await press(club.admin, challenge, "Accept"))
    assert not club.store.games.listing()

    await club.restart()
    await press(club.bob, challenge, "Accept")
    players = club.alice, club.bob
    for player in players:
        await press(player, club.board, "Open my hand")
    await type_in(club.bob, club.hand(club.bob), "Time Wizards")

    assert club.save.view(None).themes == ("Ancient Dragons", "Time Wizards")
    for seat, player in enumerate(players):
        own = said(await press(player, club.hand(player), "Details"))
        others = "".join(
            [said(await press(each, club.board, "Details")) for each in (club.admin, players[1 - seat])]
        )
        others += text_of(club.board) + club.service.public(club.save.row.name).screens.picture.text
        for held in club.save.view(seat).hand:
            assert held.card.name in own and held.card.name not in others
    assert "not playing" in said(await press(club.admin, club.board, "Open my hand"))
    assert "only once it is over" in said(await club.alice.slash(club.channel, "export"))

    while not club.save.row.over:
        (seat,) = club.save.awaited
        assert f"Waiting for {players[seat].name}" in club.board.content
        await club.click_a_good_move(players[seat], lambda seat=seat: club.hand(players[seat]), seat)

    assert "Beat" in club.board.content


async def test_a_daybreak_duel_lets_either_seat_act(club, no_pictures):
    await club.duel(game="daybreak")
    players, movers = (club.alice, club.bob), set()
    for player in players:
        await press(player, club.board, "Open my hand")

    for _ in range(24):
        seat = club.save.awaited[0]
        movers.add((seat, club.save.view(seat).match.phase))
        await club.click_a_good_move(players[seat], lambda seat=seat: club.hand(players[seat]), seat)

    assert {seat for seat, _ in movers} == {0, 1}
    assert any("block" in phase for _, phase in movers)


async def test_a_game_without_secrets_is_played_on_the_public_board(club):
    await club.duel(game="manafields", theme="fantasy")
    players = club.alice, club.bob

    for _ in range(6):
        seat = club.save.awaited[0]
        label = next(label for label, control, _ in controls(club.board) if control.action == "move")
        assert "not your turn" in said(await press(players[1 - seat], club.board, label))
        assert "Watchtower" in said(await press(players[1 - seat], club.board, "Book"))
        await club.click_a_good_move(players[seat], lambda: club.board, seat)


@pytest.mark.parametrize("ending", ["declined", "lapsed"])
async def test_a_challenge_that_is_not_accepted_starts_nothing(club, ending):
    await club.alice.slash(club.channel, "duel", member=club.bob)

    await (
        press(club.bob, club.channel.last_message, "Decline")
        if ending == "declined"
        else club.run_out_of_time()
    )

    assert not club.channel.last_message.components
    assert not club.store.games.listing()


async def test_an_idle_duellist_concedes(club):
    await club.duel(theme="Ancient Dragons")

    await club.run_out_of_time()

    assert "alice: Beat bob" in club.board.content


async def test_a_lobby_groups_by_rank(club):
    veteran = ResultRow(99, 0, club.user(club.admin), "", "animagica", "old", "", 0, "", 400, None, True)
    club.store.results.record(veteran)

    for member in club.alice, club.admin, club.bob, club.bob:
        await member.slash(club.channel, "lobby")

    lobbies = club.store.invitations.in_guild(str(club.guild.id))
    assert [lobby.members for lobby in lobbies] == [
        (club.user(club.alice), club.user(club.bob)),
        (club.user(club.admin),),
    ]
    message = next(message for message in club.channel.history() if message.id == lobbies[0].message)
    assert "Only the first" in said(await press(club.bob, message, "Start now"))
    await press(club.alice, message, "Start now")
    assert club.save.people == [0, 1]


async def test_everyone_prepares_at_once_and_deadlines_survive_a_restart(club, no_pictures):
    await club.alice.slash(club.channel, "lobby")
    await press(club.bob, club.channel.last_message, "Join")
    await club.restart()
    await club.run_out_of_time()
    for player in club.alice, club.bob:
        await press(player, club.board, "Open my hand")
    offer = club.save.view(0).me.market[0].card.name
    assert offer in str(list(controls(club.hand(club.alice)))) and offer not in text_of(club.board)
    assert "Time runs out" in club.board.content

    # Bob's move leaves Alice's buttons good.
    await club.click_a_good_move(club.bob, lambda: club.hand(club.bob), 1)
    await press(club.alice, club.hand(club.alice), "Ready")
    assert "Waiting for bob." in club.board.content

    await club.restart()
    for turn in 2, 3:
        await club.run_out_of_time()
        assert club.save.state.turn == turn

    # Bob has slept through a turn, so he is no longer waited for.
    await press(club.alice, club.board, "Open my hand")
    await press(club.alice, club.hand(club.alice), "Ready")
    assert club.save.state.turn == 4


async def test_the_bot_leaves_a_terminals_hourglass_alone(club):
    table = club.table
    table.create("at home", "animagica", Setup(1, themes=("owls",), options={"timer": "on"}))
    before = table.advance("at home").save.row
    assert before.deadline

    await club.run_out_of_time()

    assert table.load("at home").row.revision == before.revision


async def open_hands(club):
    await club.duel(theme="Ancient Dragons")
    for player in club.alice, club.bob:
        await press(player, club.board, "Open my hand")
    await type_in(club.bob, club.hand(club.bob), "Time Wizards")
    return [club.alice, club.bob][:: -1 if club.save.awaited == [1] else 1]


async def test_a_duel_is_rated_and_offers_a_rematch(club, no_pictures):
    await club.duel(game="manafields")
    await club.concede(club.bob, club.board)

    assert "Rank is now 1016" in club.board.content and "Rank is now 984" in club.board.content
    assert "not playing" in said(await press(club.admin, club.board, "Rematch"))
    await press(club.bob, club.board, "Rematch")
    await press(club.alice, club.channel.last_message, "Accept")
    await club.concede(club.alice, club.board)

    # The underdog's win is worth more: 32 × (1 − 1 / (1 + 10 ** (32 / 400))) is 17.
    standings = said(await club.admin.slash(club.channel, "leaderboard", game="manafields"))
    assert "bob: Rank 1001\n2\\. alice: Rank 999" in standings
    assert "1 of 2 duels won · Rank 999" in said(
        await club.admin.slash(club.channel, "profile", member=club.alice)
    )


async def test_a_hand_that_was_opened_before_a_restart_plays_on_and_is_kept_current(club, no_pictures):
    first, second = await open_hands(club)
    await club.restart()

    await press(first, club.hand(first), "End turn")
    await press(second, club.hand(second), "Refresh")
    await press(second, club.hand(second), "End turn")

    assert all("turn 2" in described(screen) for screen in (club.hand(first), club.hand(second), club.board))


async def test_the_waiting_duellist_sees_each_card_though_the_board_is_held_up(
    club, no_pictures, monkeypatch
):
    first, second = await open_hands(club)
    before, edit, seen = club.hand(second).attachments[0].filename, MessageSync._edit, []

    async def once_the_hand_is_drawn(sync, *arguments):
        async with asyncio.timeout(30):
            while club.hand(second).attachments[0].filename == before:
                await asyncio.sleep(0.01)
        seen.append(text_of(club.hand(second)))
        return await edit(sync, *arguments)

    monkeypatch.setattr(MessageSync, "_edit", once_the_hand_is_drawn)
    label = next(label for label, control, _ in controls(club.hand(first)) if control.action == "move")
    await press(first, club.hand(first), label)

    assert f"{first.name} plays" in seen[0] and club.save.awaited == [(club.alice, club.bob).index(first)]
