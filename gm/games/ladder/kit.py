"""Gives any two-seat kit a ladder of opponents, read from `campaigns/GAME/NAME.toml`.

    KIT = LadderKit(MyKit())

The inner kit sees each match as an ordinary `Setup`: `people` holds the player and then the
rung's opponent, `level` is the rung's, and `campaign` and `match` say where it stands. The
player's own theme and options, if any, come before the rung's.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import groupby
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Any

from engine.game import Content, Event, Move, Need, S, V
from engine.ladder import (
    NEXT,
    PLAYER,
    Climb,
    Ladder,
    LadderState,
    LadderView,
    NextMatch,
    RungBegan,
    RungEnded,
    Terms,
)
from engine.rng import Rng
from gm.errors import BadInput
from gm.files.reading import read_text
from gm.games.blocks import (
    Block,
    Inline,
    paragraph,
    text_of,
)
from gm.games.kit import Choice, Command, Deck, Kit, Moment, Result, Scene, Setup, Trial
from gm.games.ladder import screens
from gm.games.ladder.campaigns import load_campaign

if TYPE_CHECKING:
    from PIL.Image import Image

    from gm.content.game_content import GameContent


class LadderKit(Kit[LadderState[S], LadderView[V]]):
    game: Ladder[S, V]
    default_campaign = "ladder"

    def __init__(self, inner: Kit[S, V]) -> None:
        self.inner = inner
        self.game = Ladder(inner.game)
        self.name, self.title, self.welcome = inner.name, inner.title, inner.welcome
        self.default_level, self.private_hands = inner.default_level, inner.private_hands
        self.options, self.sample_moves = inner.options, inner.sample_moves
        self.move_help = {**inner.move_help, "next": "in a campaign, start the next match"}
        self.commands = {word: _lifted(command) for word, command in inner.commands.items()} | {
            "ladder": Command("the opponents of this campaign", lambda view, _: screens.rungs(view.climb))
        }

    def start(self, setup: Setup, content: "GameContent") -> LadderState[S]:
        if setup.campaign is None:
            return LadderState(self.inner.start(setup, content))
        if len(setup.people) > 1:
            raise BadInput("A campaign is for one player.")
        climb = load_campaign(self.inner, setup.campaign, content.home)
        if not 1 <= setup.match <= len(climb.rungs):
            raise BadInput(f"{climb.title} has matches 1 to {len(climb.rungs)}, not {setup.match}.")
        config = (setup.config.name, read_text(setup.config)) if setup.config else None
        player = setup.people[0] if setup.people else "Challenger"
        terms = Terms(setup.seed, player, setup.themes, dict(setup.options), config)
        # A fault in a late rung must show now, not after an evening's climb.
        matches = []
        for number, rung in enumerate(climb.rungs[setup.match - 1 :], setup.match):
            try:
                matches.append(
                    self.inner.start(_setup(replace(climb, number=number), terms, setup.config), content)
                )
            except BadInput as error:
                raise BadInput(f"Campaign {climb.campaign}, against {rung.name}: {error}") from None
        return LadderState(matches[0], replace(climb, number=setup.match), terms)

    def restart(self, opening: LadderState[S], imported_content: Sequence[Content]) -> LadderState[S]:
        return replace(opening, match=self.inner.restart(opening.match, imported_content))

    def invent(self, need: Need, content: "GameContent") -> Content:
        if not isinstance(need, NextMatch):
            return self.inner.invent(need, content)
        # A save keeps the numbers that it started with, whatever has become of the user's file.
        with TemporaryDirectory() as folder:
            config = None
            if need.terms.config:
                name, text = need.terms.config
                config = Path(folder, "config").with_suffix(Path(name).suffix)
                config.write_text(text, "utf-8")
            return self.game.dealt(self.inner.start(_setup(need.climb, need.terms, config), content))

    def prefetch(self, state: LadderState[S], content: "GameContent") -> None:
        self.inner.prefetch(state.match, content)

    def deck(self, theme: str, content: "GameContent") -> Deck:
        return self.inner.deck(theme, content)

    def claims(self, view: LadderView[V], line: str) -> bool:
        return self.inner.claims(view.match, line)

    def parse(self, view: LadderView[V], line: str) -> list[Move]:
        if view.climb and view.climb.resting:
            return super().parse(view, line)
        return self.inner.parse(view.match, line)

    def in_sequence(self, view: LadderView[V], moves: Sequence[Move]) -> list[Move]:
        return self.inner.in_sequence(view.match, moves)

    def choice(self, view: LadderView[V], move: Move) -> Choice:
        if view.climb and move == NEXT:
            return Choice(screens.next_label(view.climb))
        return self.inner.choice(view.match, move)

    def extras(self, view: LadderView[V]) -> list[Move]:
        return self.inner.extras(view.match)

    def words(self, view: LadderView[V]) -> list[str]:
        return self.inner.words(view.match)

    def board(self, view: LadderView[V]) -> list[Block]:
        return [
            *screens.standing(view.climb, view.turn),
            *self.inner.board(view.match),
            *screens.prompt(view.climb),
        ]

    def recap(self, view: LadderView[V]) -> list[Block]:
        return [*self.inner.recap(view.match), *screens.prompt(view.climb)]

    def pocket(self, view: LadderView[V]) -> list[Block]:
        return [*screens.standing(view.climb, view.turn), *self.inner.pocket(view.match)]

    def picture(self, view: LadderView[V]) -> "Image | None":
        return self.inner.picture(view.match)

    def view_json(self, view: LadderView[V]) -> Any:
        shown = self.inner.view_json(view.match)
        if climb := view.climb:
            fields = ("campaign", "number", "wins", "losses", "lives")
            ladder = {name: getattr(climb, name) for name in fields}
            return {**shown, "ladder": {**ladder, "rungs": len(climb.rungs), "opponent": climb.rung.name}}
        return shown

    def tell(self, events: Sequence[Event], view: LadderView[V]) -> list[Block]:
        lines: list[Block] = []
        for ours, group in groupby(events, _is_ours):
            run = list(group)
            lines += (
                [paragraph(screens.told(event)) for event in run]
                if ours
                else self.inner.tell(run, view.match)
            )
        return lines

    def lessons(self, events: Sequence[Event], view: LadderView[V]) -> Iterable[tuple[str, Inline]]:
        return self.inner.lessons(_theirs(events), view.match)

    def moments(self, events: Sequence[Event], view: LadderView[V]) -> list[Moment]:
        return self.inner.moments(_theirs(events), view.match)

    def facts(self, events: Sequence[Event], view: LadderView[V]) -> list[str]:
        ours = [text_of(screens.told(event)) for event in events if _is_ours(event)]
        return [*self.inner.facts(_theirs(events), view.match), *ours]

    def notes(self, view: LadderView[V], question: str) -> list[str]:
        return self.inner.notes(view.match, question)

    def scene(self, view: LadderView[V]) -> Scene:
        scene = self.inner.scene(view.match)
        if view.climb is None:
            return scene
        rung = view.climb.rung
        return replace(scene, rival=rung.name, rival_lines=(rung.greeting, *scene.rival_lines))

    def explain(self, state: LadderState[S], seat: int, plan: Sequence[Move]) -> str:
        if state.climb and state.climb.resting:
            return "The climb goes on."
        return self.inner.explain(state.match, seat, plan)

    def result(self, view: LadderView[V]) -> Result | None:
        climb = view.climb
        if climb is None:
            return self.inner.result(view.match)
        if not climb.over or view.seat != PLAYER:
            return None
        # Wins rank first, and fewer losses break a tie.
        return Result(screens.verdict(climb), 100 * climb.wins - climb.losses, board=climb.campaign)

    def progress(self, view: LadderView[V]) -> str:
        progress, climb = self.inner.progress(view.match), view.climb
        return f"rung {climb.number} of {len(climb.rungs)}, {progress}" if climb else progress

    def time_limit(self, view: LadderView[V]) -> float | None:
        return None if view.climb and view.climb.resting else self.inner.time_limit(view.match)

    def timeout_move(self, view: LadderView[V]) -> Move:
        if view.climb and view.climb.resting:
            return super().timeout_move(view)
        return self.inner.timeout_move(view.match)

    def fixture(self, trial: Trial, index: int, content: "GameContent") -> tuple[LadderState[S], int]:
        if trial.campaign:
            return super().fixture(trial, index, content)
        match, seat = self.inner.fixture(trial, index, content)
        return LadderState(match), seat

    def opening_cards(self, state: LadderState[S], seat: int) -> tuple[str, Sequence[str]]:
        return self.inner.opening_cards(state.match, seat)

    def bouts(self, state: LadderState[S], seat: int) -> list[tuple[bool | None, int]]:
        return list(state.climb.bouts) if state.climb else self.inner.bouts(state.match, seat)

    def check_campaign(self, name: str, content: "GameContent") -> list[str]:
        super().check_campaign(name, content)
        return [f"{rung.name}, level {rung.level}" for rung in load_campaign(self, name, content.home).rungs]


def _setup(climb: Climb, terms: Terms, config: Path | None) -> Setup:
    rung = climb.rung
    return Setup(
        seed=Rng.seeded(terms.seed, "rung", climb.number, climb.losses).below(1 << 31),
        people=(terms.player, rung.name),
        themes=terms.themes or ((rung.theme,) if rung.theme else ()),
        level=rung.level,
        campaign=climb.campaign,
        match=climb.number,
        options=rung.options | terms.options,
        config=config,
    )


def _lifted(command: Command[V]) -> Command[LadderView[V]]:
    return Command(command.help, lambda view, rest: command.show(view.match, rest), command.pages)


def _is_ours(event: Event) -> bool:
    return isinstance(event, RungBegan | RungEnded)


def _theirs(events: Sequence[Event]) -> list[Event]:
    return [event for event in events if not _is_ours(event)]
