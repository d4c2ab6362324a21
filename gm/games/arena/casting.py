"""Who plays each opponent of a campaign: someone of the roster, a model's invention, or a writer's."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from engine.arena.campaign.state import Ladder, Persona
from engine.arena.design.laws import LAWS
from engine.arena.design.styles import PLAYBOOKS
from engine.rng import Rng
from gm.content.game_content import GameContent
from gm.games.arena.answers import RivalAnswer
from gm.games.arena.library import RivalEntry, roster
from gm.llm.request import Prompt, Request

_RIVALS_A_RUN = 9


@dataclass(frozen=True, slots=True)
class Cast:
    persona: Persona
    entry: RivalEntry
    law: str
    is_written: bool
    """True while it is still the roster's character, whose own ground and omens then suit it."""


def rival_key(place: int) -> str:
    return f"rival {place + 1}"


def _lineup(content: GameContent, ladder: Ladder) -> list[tuple[RivalEntry, str]]:
    """Those of the roster that this run meets, each with a law that no other has, while laws last."""
    known, lineup = roster(content.library), list[tuple[RivalEntry, str]]()
    # Runs whose seeds follow each other draw on different parts of the roster.
    parts = max(1, len(known.rivals) // _RIVALS_A_RUN)
    rivals = Rng.seeded(content.seed, "rivals").shuffled(known.rivals[content.seed % parts :: parts])
    rivals += [entry for entry in known.rivals if entry.name not in {each.name for each in rivals}]
    spare_laws, bosses = Rng.seeded(content.seed, "laws").shuffled(list(LAWS)), content.seed
    for place in range(len(ladder.rungs)):
        is_boss, used = ladder.is_boss(place), {law for _, law in lineup}
        entry = known.bosses[bosses % len(known.bosses)] if is_boss else rivals[place % len(rivals)]
        bosses += is_boss
        free = (law for law in (entry.law, *spare_laws) if law and law not in used)
        lineup.append((entry, next(free, spare_laws[place % len(spare_laws)])))
    return lineup


def cast_for(content: GameContent, ladder: Ladder, place: int, player_theme: str, met: Sequence[str]) -> Cast:
    entry, law = _lineup(content, ladder)[place]
    persona = Persona(**{field: getattr(entry, field) for field in Persona.__slots__ if field != "signature"})
    pins: dict[str, Any] = ladder.rungs[place].persona
    is_written = not {"name", "theme"} & set(pins)
    if not is_written:
        persona = Persona(persona.name, persona.theme, persona.style, boast=persona.boast)
    persona = replace(persona, **pins)
    # A boss is cast before the first match, so that it can be foreshadowed, and the others avoid its name.
    if not (
        answer := _ask(content, ladder, place, persona, player_theme, () if ladder.is_boss(place) else met)
    ):
        return Cast(persona, entry, law, is_written)
    words = (
        answer.manner,
        answer.greeting,
        tuple(filter(None, answer.taunts[:3])),
        answer.gloat,
        answer.lament,
    )
    new = Persona(answer.name, answer.theme, persona.style, *words, persona.boast, tuple(answer.tells))
    return Cast(replace(replace(new, emoji=answer.emoji), **pins), entry, law, is_written=False)


def _ask(
    content: GameContent, ladder: Ladder, place: int, planned: Persona, player_theme: str, met: Sequence[str]
) -> RivalAnswer | None:
    pins = ladder.rungs[place].persona
    if {"name", "theme", "greeting"} <= set(pins):
        return None

    def review(answer: RivalAnswer) -> list[str]:
        again = "name" not in pins and answer.name.casefold() in map(str.casefold, met)
        return [f"the campaign already has {answer.name}"] if again else []

    variables = {
        "player_theme": player_theme,
        "number": place + 1,
        "matches": len(ladder.rungs),
        "boss": ladder.is_boss(place),
        "style": PLAYBOOKS[planned.style].summary,
        "example": planned.theme,
        "name": pins.get("name", ""),
        "theme": pins.get("theme", ""),
        "met": list(met[-3:]),
    }
    prompt = Prompt("arena/rival", variables, 320)
    part = "boss" if place == len(ladder.rungs) - 1 and ladder.is_boss(place) else "rival"
    return content.ask(Request(prompt, RivalAnswer, review, key=rival_key(place), part=part))
