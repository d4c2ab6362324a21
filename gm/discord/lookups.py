"""Private answers: what a command shows, a member's games, and the leaderboard."""

from itertools import groupby

from gm.discord.controls import Button, ControlId
from gm.discord.markup import escape, markdown
from gm.discord.screen import Screen, Section
from gm.service import GameService, Update, User, catalogue


def reply(update: Update) -> Screen:
    answer = update.reply
    assert answer is not None
    if answer.command == "quit":
        return Screen.note("Everything is saved, so leave whenever you like. /resume finds this game again.")
    if answer.command == "board":
        return Screen(sections=[Section(markdown(update.screens.pocket, typing_advice=False))])
    lines = markdown(answer.blocks, typing_advice=answer.command != "hint")
    onward = answer.next_page
    rows = (
        [[Button(f"Next: {onward.split()[-1]}", ControlId.of(update).to("look", onward))]] if onward else []
    )
    section = Section([*lines, *map(escape, update.notices)], from_end=answer.command == "log")
    return Screen(sections=[section], rows=rows)


def welcome(service: GameService, user: User, game: str) -> list[Section]:
    """The game's introduction, the first time that a member plays it."""
    if not service.is_newcomer(user, game):
        return []
    return [Section(markdown(catalogue.game_info(game).welcome, typing_advice=False))]


def rules(game: str, topic: str) -> Screen:
    lines = markdown(catalogue.rules(game, topic), typing_advice=False)
    return Screen("Give /rules a topic, a word or a rule's number.", [Section(lines)])


def games(service: GameService, user: User) -> Screen:
    lines = [f"**{escape(g.name)}** {escape(g.progress)}{' (over)' * g.over}" for g in service.saves.of(user)]
    return Screen(sections=[Section(lines or ["You have no game here yet. /play starts one."])])


def leaderboard(service: GameService, user: User, game: str) -> Screen:
    lines = []
    for board, entries in groupby(service.standings.leaderboard(user, game), lambda entry: entry.board):
        lines.append(f"**{escape(board)}**")
        for place, entry in enumerate(entries, 1):
            rank = "" if entry.rank is None else f"Rank {entry.rank}. "
            times = f" (×{entry.times})" if entry.times > 1 else ""
            lines.append(escape(f"{place}. {entry.name}: {rank}{entry.summary}{times}"))
    return Screen(sections=[Section(lines or ["No ranked game has been finished here yet."])])
