"""Private answers: what a command shows, the rules, help, and a member's games."""

from gm.discord import boards
from gm.discord.controls import Button, ControlId
from gm.discord.markup import escape, markdown
from gm.discord.replies import link
from gm.discord.screen import Screen, Section
from gm.service import GameService, Update, User, catalogue

_HOW = [
    "**Here**",
    "Tap a card to play it. Green buttons move the game on. **Details** has the whole board in words, and "
    "**More** has the rest. Every move is saved.",
    "`/play` with any theme · `/daily` · `/duel` a friend · `/lobby` for eight",
    "`/resume` · `/deck` · `/rules` · `/profile` · `/leaderboard` · `/notify` when it is your turn",
]


def reply(service: GameService, update: Update) -> Screen:
    answer, control = update.reply, ControlId.of(update)
    assert answer is not None
    if answer.command == "quit":
        return Screen.note("Everything is saved, so leave whenever you like. /resume finds this game again.")
    if answer.command == "board":
        return boards.details(update)
    lines = [*markdown(answer.blocks, typing_advice=answer.command != "hint"), *map(escape, update.notices)]
    section = Section(lines, from_end=answer.command == "log")
    if onward := answer.next_page:
        return Screen(
            sections=[section], rows=[[Button(f"Next: {onward.split()[-1]}", control.to("look", onward))]]
        )
    has_picture = any(lookup.has_picture and lookup.word == answer.command for lookup in update.lookups)
    if picture := service.art.own_cards(update) if has_picture else None:
        share = Button("Share to the channel", control.to("share", "cards"))
        return Screen(sections=[section], rows=[[share]], picture=picture)
    return Screen(sections=[section])


def help_screen(game: str) -> Screen:
    return Screen(
        sections=[Section(markdown(catalogue.game_info(game).welcome, typing_advice=False)), Section(_HOW)]
    )


def welcome(service: GameService, user: User, game: str) -> list[Section]:
    """The game's introduction, the first time that a member plays it."""
    if not service.is_newcomer(user, game):
        return []
    return list(help_screen(game).sections)


def rules(game: str, topic: str) -> Screen:
    lines = markdown(catalogue.rules(game, topic), typing_advice=False)
    return Screen("Give /rules a topic, a word or a rule's number.", [Section(lines)])


def games(service: GameService, user: User) -> Screen:
    lines = []
    for game in service.saves.of(user):
        line = f"**{escape(game.name)}** {escape(game.progress)}"
        if game.over:
            line += " (over)"
        elif place := service.places.of(game.id):
            line += f" {link(user.community, place.channel, place.message)}"
        lines.append(line)
    return Screen(sections=[Section(lines or ["You have no game here yet. /play starts one."])])
