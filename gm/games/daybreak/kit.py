"""Daybreak, as the service sees it."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from engine.daybreak.game import Daybreak
from engine.daybreak.view import View
from engine.game import Event
from gm.games.daybreak import (
    advice,
    board,
    caption,
    choices,
    commands,
    content,
    lessons,
    log,
    parse,
    picture,
    pocket,
    rules,
    story,
    wire,
)
from gm.games.kit import ContentPart, InputPart, Kit, PresenterPart, RulesPart, StoryPart, single_matches
from gm.games.ladder.kit import with_ladder

if TYPE_CHECKING:
    from gm.games.tableau import Tableau

TITLE = "Daybreak"


def _tableau(view: View, events: Sequence[Event]) -> "Tableau | None":
    from gm.games.daybreak.tableau import tableau  # A terminal's first screen does not wait for it.

    return tableau(view, events)


GAME = Daybreak()
MATCH = Kit(
    name="daybreak",
    title=TITLE,
    game=GAME,
    rules=RulesPart(title=TITLE, start=rules.start, options=rules.OPTIONS, result=rules.result),
    content=ContentPart(invent=content.invent, deck=content.deck),
    input=InputPart(
        move_help=lessons.MOVE_HELP,
        parse=parse.parse,
        in_sequence=parse.in_sequence,
        choice=choices.choice,
        extras=choices.extras,
        words=parse.names,
    ),
    presenter=PresenterPart(
        welcome=lessons.WELCOME,
        board=board.board,
        recap=board.recap,
        pocket=pocket.pocket,
        picture=picture.picture,
        caption=caption.caption,
        view_json=wire.view_json,
        progress=board.progress,
        tell=log.tell,
        lessons=lessons.lessons,
        explain=advice.explain,
        commands=commands.COMMANDS,
        tableau=_tableau,
    ),
    story=StoryPart(account=story.account, scene=story.scene, notes=story.notes),
    simulation=single_matches(GAME, rules.start),
)
KIT = with_ladder(MATCH, rules.start_rung)
