"""Starting each match of a climb.

The game's own kit sees an ordinary `Setup`: `people` holds the player and then the rung's opponent,
`level` is the rung's, and `campaign` and `match` say where it stands. The player's own theme and
options, if any, come before the rung's. A game that carries something from match to match gives a
`StartRung` of its own.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Generic, TypeAlias

from engine.game import Content, Need, S, V
from engine.ladder import Climb, Ladder, LadderState, NextMatch, Terms
from engine.rng import Rng
from gm.errors import BadInput
from gm.files.reading import read_text
from gm.games.kit import Kit, Setup
from gm.games.ladder.campaigns import load_campaign

if TYPE_CHECKING:
    from gm.content.game_content import GameContent


@dataclass(frozen=True, slots=True)
class Meeting(Generic[S]):
    """All that is known as a match of a climb starts."""

    setup: Setup
    player_theme: str | None
    rival_theme: str | None
    previous: S | None
    """The climb's last match, won or not."""


StartRung: TypeAlias = Callable[[Meeting[S], "GameContent"], S]


def start(kit: Kit[S, V], start_rung: StartRung[S], setup: Setup, content: "GameContent") -> LadderState[S]:
    if setup.campaign is None:
        return LadderState(kit.rules.start(setup, content))
    if len(setup.people) > 1:
        raise BadInput("A campaign is for one player.")
    climb = load_campaign(kit, setup.campaign, content.home)
    if not 1 <= setup.match <= len(climb.rungs):
        raise BadInput(f"{climb.title} has matches 1 to {len(climb.rungs)}, not {setup.match}.")
    config = (setup.config.name, read_text(setup.config)) if setup.config else None
    player = setup.people[0] if setup.people else "Challenger"
    terms = Terms(setup.seed, player, setup.themes, dict(setup.options), config)
    # A fault in a late rung must show now, not after an evening's climb.
    matches = []
    for number, rung in enumerate(climb.rungs[setup.match - 1 :], setup.match):
        try:
            matches.append(start_rung(_meeting(replace(climb, number=number), terms, setup.config), content))
        except BadInput as error:
            raise BadInput(f"Campaign {climb.campaign}, against {rung.name}: {error}") from None
    return LadderState(matches[0], replace(climb, number=setup.match), terms)


def invent(kit: Kit[S, V], start_rung: StartRung[S], need: Need, content: "GameContent") -> Content:
    if not isinstance(need, NextMatch):
        return kit.content.invent(need, content)
    # A save keeps the numbers that it started with, whatever has become of the user's file.
    with TemporaryDirectory() as folder:
        config = None
        if need.terms.config:
            name, text = need.terms.config
            config = Path(folder, "config").with_suffix(Path(name).suffix)
            config.write_text(text, "utf-8")
        return Ladder(kit.game).dealt(
            start_rung(_meeting(need.climb, need.terms, config, need.previous), content)
        )


def _meeting(climb: Climb, terms: Terms, config: Path | None, previous: S | None = None) -> Meeting[S]:
    rung = climb.rung
    setup = Setup(
        seed=Rng.seeded(terms.seed, "rung", climb.number, climb.losses).below(1 << 31),
        people=(terms.player, rung.name),
        themes=terms.themes or ((rung.theme,) if rung.theme else ()),
        level=rung.level,
        campaign=climb.campaign,
        match=climb.number,
        options=rung.options | terms.options,
        config=config,
    )
    return Meeting(setup, terms.themes[0] if terms.themes else None, rung.theme, previous)
