"""AniMagica, as the service sees it."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from engine.animagica.game import GAME
from engine.animagica.rules import SEATS
from engine.animagica.shop.preparation import DOZE
from engine.animagica.view import View
from engine.game import Event
from gm.games.animagica import (
    advice,
    board,
    caption,
    choices,
    commands,
    content,
    frames,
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

if TYPE_CHECKING:
    from gm.games.tableau import Tableau

TITLE = "AniMagica"


def _tableau(view: View, events: Sequence[Event]) -> "Tableau | None":
    from gm.games.animagica.tableau import tableau  # a terminal's first screen does not wait for it

    return tableau(view, events)


KIT = Kit(
    name="animagica",
    title=TITLE,
    game=GAME,
    seats=SEATS,
    rules=RulesPart(
        title=TITLE,
        start=rules.start,
        options=rules.OPTIONS,
        result=rules.result,
        time_limit=rules.time_limit,
        timeout_move=lambda view: DOZE,
    ),
    content=ContentPart(invent=content.invent, deck=content.deck),
    input=InputPart(move_help=lessons.MOVE_HELP, parse=parse.parse, choice=choices.choice, words=parse.names),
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
        show=frames.show,
        tableau=_tableau,
    ),
    story=StoryPart(account=story.account, scene=story.scene, notes=story.notes),
    simulation=single_matches(GAME, rules.start, SEATS),
)
