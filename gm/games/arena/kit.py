"""Summoner's Arena, as the service sees it."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from engine.arena.game import GAME
from engine.arena.view import View
from engine.game import Event
from gm.games.arena import (
    account,
    advice,
    board,
    caption,
    choices,
    coach,
    commands,
    content,
    frames,
    lessons,
    log,
    parse,
    picture,
    rules,
    simulation,
    story,
    wire,
)
from gm.games.kit import (
    CoachPart,
    ContentPart,
    InputPart,
    Kit,
    PresenterPart,
    RulesPart,
    SimulationPart,
    StoryPart,
)

if TYPE_CHECKING:
    from gm.games.tableau import Tableau

TITLE = "Summoner's Arena"


def _tableau(view: View, events: Sequence[Event]) -> "Tableau":
    from gm.games.arena.tableau import tableau  # a terminal's first screen does not wait for it

    return tableau(view, events)


KIT = Kit(
    name="arena",
    title=TITLE,
    game=GAME,
    default_level=5,
    default_campaign="normal",
    rules=RulesPart(title=TITLE, start=rules.start, restart=rules.restart, result=rules.result),
    content=ContentPart(
        invent=content.invent,
        prefetch=content.prefetch,
        deck=content.deck,
        campaign=content.campaign,
        check_campaign=content.check_campaign,
        sample_moves=[("revise", "more", "spells")],
    ),
    input=InputPart(
        move_help=lessons.MOVE_HELP,
        parse=parse.parse,
        claims=parse.claims,
        in_sequence=parse.in_sequence,
        choice=choices.choice,
        extras=choices.extras,
        words=parse.names,
    ),
    presenter=PresenterPart(
        welcome=lessons.WELCOME,
        board=board.board,
        recap=board.recap,
        pocket=board.board,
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
    story=StoryPart(account=account.account, scene=story.scene, notes=story.notes),
    simulation=SimulationPart(
        fixture=simulation.fixture, bouts=simulation.bouts, opening_cards=simulation.opening_cards
    ),
    coach=CoachPart(match=coach.match, doubt=coach.doubt, post_mortem=coach.post_mortem),
)
