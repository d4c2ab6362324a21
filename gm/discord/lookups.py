"""Private answers that change nothing: hints, cards, rules, lists and leaderboards."""

from itertools import groupby

from gm.discord import boards, markup
from gm.discord.controls import Button, Menu, Ticket, lookups
from gm.discord.host import Host
from gm.discord.screen import Screen, Section
from gm.discord.servers import Visitor
from gm.errors import BadInput
from gm.games import kit_for
from gm.games.blocks import (
    Block,
    heading,
    paragraph,
)
from gm.session import screens
from gm.session.rulebook import look_up
from gm.session.storyteller import Storyteller
from gm.store.results import STARTING_RATING
from gm.table.save import Save
from gm.text import clean

_PLACES = 10


def asks_to_look(save: Save, seat: int, line: str) -> bool:
    """True if a typed line is one of the kit's commands, such as `inspect 2`, and not a move."""
    word = line.partition(" ")[0].casefold()
    return word in save.kit.presenter.commands and not save.kit.input.claims(save.view(seat), line)


def look(host: Host, save: Save, seat: int, line: str) -> Screen:
    word, _, rest = clean(line).partition(" ")
    if (word := word.casefold()) == "hint":
        return _hint(host, save, seat)
    if word == "log" and word not in save.kit.presenter.commands:
        lines = screens.recent_log(host.table, save, seat)
        return Screen(sections=[Section(markup.markdown(lines), from_end=True)])
    ticket = Ticket.of(save, seat)
    if (command := save.kit.presenter.commands.get(word)) is None:
        return Screen.note("Choose what to look at.", [Menu("Look at", lookups(save, seat))])
    rows = []
    if pages := command.pages:
        rest = rest if rest in pages else pages[0]
        onward = pages[(pages.index(rest) + 1) % len(pages)]
        rows = [[Button(f"Next: {onward}", ticket.to("look", f"{word} {onward}"))]]
    try:
        lines = command.show(save.view(seat), rest)
    except BadInput as error:
        return Screen.note(str(error), [[Button("Type…", ticket.to("form", word))]])
    return Screen(sections=[Section(markup.markdown(lines))], rows=rows)


def _hint(host: Host, save: Save, seat: int) -> Screen:
    if save.is_shared:
        raise BadInput("There are no hints in a game between people.")
    plan, reason = host.table.hint(save, seat)
    advice: list[Block] = [heading(screens.describe(save, seat, plan)), paragraph(reason)]
    return Screen(sections=[Section(markup.markdown(advice, typing_advice=False))])


def converse(host: Host, save: Save, seat: int, verb: str, words: str) -> Screen:
    """`ask` or `say`, which may wait for the model."""
    host.servers.check_words(save.row.guild, words)
    content = host.table.content_for(save.row, seat)
    teller = Storyteller(content, save)
    passages = [teller.say(clean(words))] if verb == "say" else teller.answer(seat, clean(words))
    return Screen(sections=[Section([markup.escape(text) for text in (*passages, *content.notices())])])


def welcome(host: Host, visitor: Visitor, save: Save) -> list[Section]:
    """The game's introduction, the first time that a member plays it."""
    if not screens.is_newcomer(host.table, visitor.member, save.kit):
        return []
    return [Section(markup.markdown(save.kit.presenter.welcome, typing_advice=False))]


def rules(game: str, topic: str) -> Screen:
    lines = markup.markdown(look_up(kit_for(game).name, clean(topic)), typing_advice=False)
    return Screen("Give /rules a topic, a word or a rule's number.", [Section(lines)])


def games(host: Host, visitor: Visitor) -> Screen:
    lines = [
        f"**{markup.escape(game.name)}** {markup.escape(game.progress)}{' (over)' * game.over}"
        for game in host.store.community.games_of(visitor.member, visitor.guild)
    ]
    return Screen(sections=[Section(lines or ["You have no game here yet. /play starts one."])])


def leaderboard(host: Host, visitor: Visitor, game: str) -> Screen:
    """Direct messages belong to no server, so there a member sees only their own results."""
    kit, lines = kit_for(game), []
    only = None if visitor.guild else visitor.member
    standings = host.store.community.leaderboard(visitor.guild, kit.name, _PLACES, only)
    for board, entries in groupby(standings, lambda standing: standing.board):
        lines.append(f"**{markup.escape(f'{kit.title} {board}')}**")
        for place, entry in enumerate(entries, 1):
            rank = f"Rank {max(0, STARTING_RATING + entry.rating_change)}. " if entry.rating_change else ""
            times = f" (×{entry.times})" if entry.times > 1 else ""
            name = boards.name_of(host.table, entry.member)
            lines.append(markup.escape(f"{place}. {name}: {rank}{entry.summary}{times}"))
    return Screen(sections=[Section(lines or ["No ranked game has been finished here yet."])])
