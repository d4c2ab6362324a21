"""Mana Fields, as the service sees it."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from engine.game import Event
from engine.manafields.game import GAME
from engine.manafields.view import View
from gm.games.kit import ContentPart, InputPart, Kit, PresenterPart, RulesPart, StoryPart, single_matches
from gm.games.ladder.kit import with_ladder
from gm.games.manafields import (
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

if TYPE_CHECKING:
    from gm.games.tableau import Tableau

TITLE = "Mana Fields"


def _tableau(view: View, events: Sequence[Event]) -> "Tableau | None":
    from gm.games.manafields.tableau import tableau  # a terminal's first screen does not wait for it

    return tableau(view, events)


MATCH = Kit(
    name="manafields",
    title=TITLE,
    game=GAME,
    private_hands=False,
    rules=RulesPart(title=TITLE, start=rules.start, options=rules.OPTIONS, result=rules.result),
    content=ContentPart(invent=content.invent, deck=content.deck),
    input=InputPart(
        move_help=lessons.MOVE_HELP, parse=parse.parse, claims=parse.claims, choice=choices.choice
    ),
    presenter=PresenterPart(
        welcome=lessons.WELCOME,
        board=board.board,
        recap=board.board,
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
    simulation=single_matches(GAME, rules.start),
)
KIT = with_ladder(MATCH)
