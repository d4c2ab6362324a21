"""Gives any two-seat kit a ladder of opponents, read from `campaigns/GAME/NAME.toml`."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby
from typing import TYPE_CHECKING, Concatenate, ParamSpec, TypeAlias, TypeVar

from engine.game import CONCEDE, Event, Move, S, V, read_move
from engine.ladder import NEXT, PLAYER, Ladder, LadderState, LadderView, RungBegan, RungEnded
from gm.errors import BadInput
from gm.games.blocks import Block, paragraph, text_of
from gm.games.kit import (
    BIG,
    Choice,
    Command,
    ContentPart,
    Fact,
    InputPart,
    Json,
    Kit,
    PresenterPart,
    Result,
    RulesPart,
    Scene,
    Setup,
    SimulationPart,
    StoryPart,
    Trial,
)
from gm.games.ladder import matches, screens
from gm.games.ladder.campaigns import load_campaign
from gm.games.ladder.matches import StartRung
from gm.games.typed import folded, undressed

if TYPE_CHECKING:
    from gm.content.game_content import GameContent
    from gm.games.tableau import Tableau

P = ParamSpec("P")
R = TypeVar("R")
_Start: TypeAlias = Callable[[Setup, "GameContent"], LadderState[S]]


def with_ladder(kit: Kit[S, V], start_rung: StartRung[S] | None = None) -> Kit[LadderState[S], LadderView[V]]:
    """Without `start_rung`, each rung starts like any single match."""
    start_rung = start_rung or (lambda meeting, content: kit.rules.start(meeting.setup, content))
    start = partial(matches.start, kit, start_rung)
    return Kit(
        name=kit.name,
        title=kit.title,
        game=Ladder(kit.game),
        default_level=kit.default_level,
        default_campaign="ladder",
        private_hands=kit.private_hands,
        rules=_rules(kit, start),
        content=_content(kit, start, start_rung),
        input=_input(kit.input),
        presenter=_presenter(kit.presenter),
        story=_story(kit.story),
        simulation=_simulation(kit, start),
    )


def _rules(kit: Kit[S, V], start: _Start[S]) -> RulesPart[LadderState[S], LadderView[V]]:
    inner = kit.rules

    def result(view: LadderView[V]) -> Result | None:
        climb = view.climb
        if climb is None:
            return inner.result(view.match)
        if not climb.over or view.seat != PLAYER:
            return None
        # Wins rank first, and fewer losses break a tie.
        return Result(screens.verdict(climb), 100 * climb.wins - climb.losses, board=climb.campaign)

    return RulesPart(
        title=inner.title,
        start=start,
        restart=lambda opening, content: replace(opening, match=inner.restart(opening.match, content)),
        options=inner.options,
        result=result,
        time_limit=lambda view: None if _resting(view) else inner.time_limit(view.match),
        timeout_move=lambda view: CONCEDE if _resting(view) else inner.timeout_move(view.match),
    )


def _content(kit: Kit[S, V], start: _Start[S], start_rung: StartRung[S]) -> ContentPart[LadderState[S]]:
    def check_campaign(name: str, content: "GameContent") -> list[str]:
        start(Setup(0, campaign=name), content)
        return [f"{rung.name}, level {rung.level}" for rung in load_campaign(kit, name, content.home).rungs]

    return ContentPart(
        invent=partial(matches.invent, kit, start_rung),
        prefetch=lambda state, content: kit.content.prefetch(state.match, content),
        deck=kit.content.deck,
        check_campaign=check_campaign,
        sample_moves=kit.content.sample_moves,
    )


def _input(inner: InputPart[V]) -> InputPart[LadderView[V]]:
    def parse(view: LadderView[V], line: str) -> list[Move]:
        if not _resting(view):
            return inner.parse(view.match, line)
        if not line.strip():
            raise BadInput("Type a move, or `help`.")
        return [read_move(folded(undressed(line)))]

    def choice(view: LadderView[V], move: Move) -> Choice:
        if view.climb and move == NEXT:
            return Choice(screens.next_label(view.climb))
        return inner.choice(view.match, move)

    return InputPart(
        move_help={**inner.move_help, "next": "in a campaign, start the next match"},
        parse=parse,
        claims=_on_match(inner.claims),
        in_sequence=_on_match(inner.in_sequence),
        choice=choice,
        extras=_on_match(inner.extras),
        words=_on_match(inner.words),
    )


def _presenter(inner: PresenterPart[S, V]) -> PresenterPart[LadderState[S], LadderView[V]]:
    def view_json(view: LadderView[V]) -> Json:
        shown = inner.view_json(view.match)
        if climb := view.climb:
            ladder = {
                name: getattr(climb, name) for name in ("campaign", "number", "wins", "losses", "lives")
            }
            return {**shown, "ladder": {**ladder, "rungs": len(climb.rungs), "opponent": climb.rung.name}}
        return shown

    def progress(view: LadderView[V]) -> str:
        words, climb = inner.progress(view.match), view.climb
        return f"rung {climb.number} of {len(climb.rungs)}, {words}" if climb else words

    def tell(events: Sequence[Event], view: LadderView[V]) -> list[Block]:
        told: list[Block] = []
        for ours, group in groupby(events, _is_ours):
            run = list(group)
            told += map(paragraph, map(screens.told, run)) if ours else inner.tell(run, view.match)
        return told

    def caption(events: Sequence[Event], view: LadderView[V]) -> list[Block]:
        ours = (paragraph(screens.told(event)) for event in events if _is_ours(event))
        return [*screens.standing(view.climb, view.turn), *inner.caption(_theirs(events), view.match), *ours]

    def explain(state: LadderState[S], seat: int, plan: Sequence[Move]) -> str:
        return "The climb goes on." if _resting(state) else inner.explain(state.match, seat, plan)

    def tableau(view: LadderView[V], events: Sequence[Event]) -> "Tableau | None":
        drawn = inner.tableau(view.match, _theirs(events))
        return drawn and replace(drawn, banner=tuple(screens.standing(view.climb, view.turn)))

    commands = {
        word: Command(each.help, _on_match(each.show), each.pages, each.picture and _on_match(each.picture))
        for word, each in inner.commands.items()
    }
    commands["ladder"] = Command("the opponents of this campaign", lambda view, _: screens.rungs(view.climb))
    return PresenterPart(
        welcome=inner.welcome,
        board=lambda view: [
            *screens.standing(view.climb, view.turn),
            *inner.board(view.match),
            *screens.prompt(view.climb),
        ],
        recap=lambda view: [*inner.recap(view.match), *screens.prompt(view.climb)],
        pocket=lambda view: [*screens.standing(view.climb, view.turn), *inner.pocket(view.match)],
        picture=_on_match(inner.picture),
        caption=caption,
        view_json=view_json,
        progress=progress,
        tell=tell,
        lessons=lambda events, view: inner.lessons(_theirs(events), view.match),
        explain=explain,
        commands=commands,
        show=lambda before, events, after: inner.show(before.match, events, after.match),
        tableau=tableau,
    )


def _story(inner: StoryPart[V]) -> StoryPart[LadderView[V]]:
    def account(events: Sequence[Event], view: LadderView[V]) -> list[Fact]:
        """Of the latest rung alone, since the view has no names for an earlier one."""
        start = max((n for n, event in enumerate(events) if isinstance(event, RungBegan)), default=0)
        ends = (Fact(text_of(screens.told(e)), BIG) for e in events[start:] if isinstance(e, RungEnded))
        return [*inner.account(_theirs(events[start:]), view.match), *ends]

    def scene(view: LadderView[V]) -> Scene:
        scene = inner.scene(view.match)
        if view.climb is None:
            return scene
        rung = view.climb.rung
        return replace(scene, rival=rung.name, rival_lines=(rung.greeting, *scene.rival_lines))

    return StoryPart(
        account=account,
        scene=scene,
        notes=_on_match(inner.notes),
    )


def _simulation(kit: Kit[S, V], start: _Start[S]) -> SimulationPart[LadderState[S]]:
    inner = kit.simulation

    def fixture(trial: Trial, index: int, content: "GameContent") -> tuple[LadderState[S], int]:
        if trial.campaign:
            return start(trial.setup(content.seed), content), PLAYER
        match, seat = inner.fixture(trial, index, content)
        return LadderState(match), seat

    return SimulationPart(
        fixture=fixture,
        bouts=lambda state, seat: list(state.climb.bouts) if state.climb else inner.bouts(state.match, seat),
        opening_cards=lambda state, seat: inner.opening_cards(state.match, seat),
    )


def _on_match(job: Callable[Concatenate[V, P], R]) -> Callable[Concatenate[LadderView[V], P], R]:
    """For a job to which the climb adds nothing."""
    return lambda view, /, *args, **kwargs: job(view.match, *args, **kwargs)


def _resting(position: LadderState[S] | LadderView[V]) -> bool:
    return position.climb is not None and position.climb.resting


def _is_ours(event: Event) -> bool:
    return isinstance(event, RungBegan | RungEnded)


def _theirs(events: Sequence[Event]) -> list[Event]:
    return [event for event in events if not _is_ours(event)]
