"""Gives any two-seat kit a ladder of opponents, read from `campaigns/GAME/NAME.toml`.

    KIT = LadderKit(MyKit())

The inner kit sees each match as an ordinary `Setup`: `people` holds the player and then the
rung's opponent, `level` is the rung's, and `campaign` and `match` say where it stands. The
player's own theme and options, if any, come before the rung's.
"""

import tomllib
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import groupby
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, StringConstraints, ValidationError
from rich.text import Text

from engine.game import LEVELS, Content, Event, Move, Need, S, V
from engine.ladder import (
    NEXT,
    PLAYER,
    Climb,
    Ladder,
    LadderState,
    LadderView,
    NextMatch,
    Rung,
    RungBegan,
    RungEnded,
    Terms,
)
from engine.rng import Rng
from gm.errors import BadInput
from gm.games.kit import Choice, Command, Deck, Kit, Moment, Result, Scene, Setup

if TYPE_CHECKING:
    from PIL.Image import Image

    from gm.content.studio import Studio

_Name = Annotated[str, StringConstraints(min_length=1, max_length=32)]


class _RungFile(BaseModel):
    model_config = ConfigDict(extra="forbid", str_strip_whitespace=True)

    name: _Name
    greeting: str = Field(max_length=76)
    level: int = Field(ge=LEVELS[0], le=LEVELS[-1])
    theme: str | None = None
    options: dict[str, str] = {}


class _CampaignFile(BaseModel):
    model_config = ConfigDict(extra="forbid", str_strip_whitespace=True)

    title: _Name
    lives: int = Field(default=3, ge=1, le=99)
    rungs: list[_RungFile] = Field(min_length=1)


def load_campaign(kit: Kit[Any, Any], name: str, home: Path) -> Climb:
    """The foot of a ladder. The user's own file comes before a shipped one of the same name."""
    folders = (Path(__file__).parents[2] / "campaigns" / kit.name, home / "campaigns" / kit.name)
    paths = {path.stem.casefold(): path for folder in folders for path in folder.glob("*.toml")}
    path = paths.get(name.casefold())
    if path is None:
        raise BadInput(f"{kit.title} has no campaign `{name}`. It has: {', '.join(sorted(paths))}.")
    try:
        file = _CampaignFile.model_validate(tomllib.loads(path.read_text("utf-8-sig")))
    except (tomllib.TOMLDecodeError, ValidationError) as error:
        raise BadInput(f"{path}: {error}") from error
    for rung in file.rungs:
        if unknown := sorted(rung.options.keys() - kit.options.keys()):
            raise BadInput(f"{path}: {rung.name} sets `{unknown[0]}`, which is not an option of {kit.title}.")
    return Climb(name.casefold(), file.title, tuple(Rung(**dict(rung)) for rung in file.rungs), file.lives)


class LadderKit(Kit[LadderState[S], LadderView[V]]):
    game: Ladder[S, V]

    def __init__(self, inner: Kit[S, V]) -> None:
        self.inner = inner
        self.game = Ladder(inner.game)
        self.name, self.title, self.welcome = inner.name, inner.title, inner.welcome
        self.default_level, self.private_hands = inner.default_level, inner.private_hands
        self.options = inner.options
        self.move_help = {**inner.move_help, "next": "in a campaign, start the next match"}
        self.commands = {word: _lifted(command) for word, command in inner.commands.items()} | {
            "ladder": Command("the opponents of this campaign", lambda view, _: _ladder(view.climb))
        }

    def start(self, setup: Setup, studio: "Studio") -> LadderState[S]:
        if setup.campaign is None:
            return LadderState(self.inner.start(setup, studio))
        if len(setup.people) != 1:
            raise BadInput("A campaign is for one player.")
        climb = load_campaign(self.inner, setup.campaign, studio.home)
        if not 1 <= setup.match <= len(climb.rungs):
            raise BadInput(f"{climb.title} has matches 1 to {len(climb.rungs)}, not {setup.match}.")
        climb = replace(climb, number=setup.match)
        terms = Terms(setup.seed, setup.people[0], setup.themes, dict(setup.options))
        match = self.inner.start(_setup(climb, terms, setup.config), studio)
        if setup.config:
            terms = replace(terms, config=(setup.config.name, setup.config.read_text("utf-8-sig")))
        return LadderState(match, climb, terms)

    def invent(self, need: Need, studio: "Studio") -> Content:
        if not isinstance(need, NextMatch):
            return self.inner.invent(need, studio)
        # A save keeps the numbers that it started with, whatever has become of the user's file.
        with TemporaryDirectory() as folder:
            config = None
            if need.terms.config:
                name, text = need.terms.config
                config = Path(folder, "config").with_suffix(Path(name).suffix)
                config.write_text(text, "utf-8")
            return self.game.dealt(self.inner.start(_setup(need.climb, need.terms, config), studio))

    def prefetch(self, state: LadderState[S], studio: "Studio") -> None:
        self.inner.prefetch(state.match, studio)

    def deck(self, theme: str, studio: "Studio") -> Deck:
        return self.inner.deck(theme, studio)

    def parse(self, view: LadderView[V], line: str) -> list[Move]:
        if view.climb and view.climb.resting:
            return super().parse(view, line)
        return self.inner.parse(view.match, line)

    def choice(self, view: LadderView[V], move: Move) -> Choice:
        if view.climb and move == NEXT:
            return Choice(_next_label(view.climb))
        return self.inner.choice(view.match, move)

    def board(self, view: LadderView[V]) -> list[Text]:
        return [*_heading(view.climb), *self.inner.board(view.match), *_prompt(view.climb)]

    def recap(self, view: LadderView[V]) -> list[Text]:
        return [*self.inner.recap(view.match), *_prompt(view.climb)]

    def picture(self, view: LadderView[V]) -> "Image | None":
        return self.inner.picture(view.match)

    def view_json(self, view: LadderView[V]) -> Any:
        shown = self.inner.view_json(view.match)
        if climb := view.climb:
            fields = ("campaign", "number", "wins", "losses", "lives")
            ladder = {name: getattr(climb, name) for name in fields}
            return {**shown, "ladder": {**ladder, "rungs": len(climb.rungs), "opponent": climb.rung.name}}
        return shown

    def tell(self, events: Sequence[Event], view: LadderView[V]) -> list[Text]:
        lines: list[Text] = []
        for ours, group in groupby(events, _is_ours):
            run = list(group)
            lines += map(_told, run) if ours else self.inner.tell(run, view.match)
        return lines

    def lessons(self, events: Sequence[Event], view: LadderView[V]) -> Iterable[tuple[str, str]]:
        return self.inner.lessons(_theirs(events), view.match)

    def moments(self, events: Sequence[Event], view: LadderView[V]) -> list[Moment]:
        return self.inner.moments(_theirs(events), view.match)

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
        return Result(_verdict(climb), 100 * climb.wins - climb.losses, board=climb.campaign)

    def progress(self, view: LadderView[V]) -> str:
        progress, climb = self.inner.progress(view.match), view.climb
        return f"rung {climb.number} of {len(climb.rungs)}, {progress}" if climb else progress

    def time_limit(self, view: LadderView[V]) -> float | None:
        return None if view.climb and view.climb.resting else self.inner.time_limit(view.match)

    def timeout_move(self, view: LadderView[V]) -> Move:
        if view.climb and view.climb.resting:
            return super().timeout_move(view)
        return self.inner.timeout_move(view.match)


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
    return Command(command.help, lambda view, rest: command.show(view.match, rest))


def _is_ours(event: Event) -> bool:
    return isinstance(event, RungBegan | RungEnded)


def _theirs(events: Sequence[Event]) -> list[Event]:
    return [event for event in events if not _is_ours(event)]


def _lives(count: int) -> str:
    return "1 life" if count == 1 else f"{count} lives"


def _told(event: Event) -> Text:
    match event:
        case RungBegan(number=number, opponent=opponent):
            return Text(f"Rung {number}: {opponent} takes the other seat.", "bold")
        case RungEnded(opponent=opponent, won=True):
            return Text(f"{opponent} is beaten.", "bold green")
        case RungEnded(opponent=opponent, lives=lives):
            return Text(f"{opponent} holds the rung. {_lives(lives)} left.", "bold red")
    raise TypeError(event)


def _heading(climb: Climb | None) -> list[Text]:
    if climb is None:
        return []
    place = f"rung {climb.number} of {len(climb.rungs)} (level {climb.rung.level})"
    return [
        Text(f"{climb.title}, {place}, {_lives(climb.lives)}", "bold"),
        Text(f'"{climb.rung.greeting}"', "italic"),
    ]


def _next_label(climb: Climb) -> str:
    return f"{'Face' if climb.won_last else 'Rematch with'} {climb.onward().rung.name}"


def _verdict(climb: Climb) -> str:
    record = f"{climb.wins} won, {climb.losses} lost"
    if climb.at_top:
        return f"Reached the top of {climb.title}: {record}"
    return f"Stopped at rung {climb.number} of {climb.title}: {record}"


def _prompt(climb: Climb | None) -> list[Text]:
    if climb and climb.resting:
        return [Text.assemble(("next", "bold"), f": {_next_label(climb)}")]
    return [Text(f"{_verdict(climb)}.", "bold")] if climb and climb.over else []


def _ladder(climb: Climb | None) -> list[Text]:
    if climb is None:
        return [Text("This is a single match. A new game with `--campaign ladder` climbs a ladder.")]
    lines = [Text(f"{climb.title}: {climb.wins} won, {_lives(climb.lives)} left", "bold")]
    for number, rung in reversed(list(enumerate(climb.rungs, 1))):
        mark, style = (
            (">", "bold") if number == climb.number else (" ", "dim" if number < climb.number else "")
        )
        lines.append(Text(f"{mark} {number:2}  {rung.name}, level {rung.level}", style))
    return lines
