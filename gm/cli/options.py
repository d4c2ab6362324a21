"""The options that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

from gm.errors import BadInput
from gm.service import MAX_RUNGS, MAX_SEED

GAME_HELP = "arena, daybreak, manafields or animagica."
JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON and nothing else.")]
ModelOption = Annotated[str | None, typer.Option(help="offline, or SERVICE:NAME, such as ollama:qwen3:8b.")]
VersionOption = Annotated[bool, typer.Option("--version", help="Print the version.")]
SeedOption = Annotated[
    int | None, typer.Option(min=-MAX_SEED, max=MAX_SEED, help="The same seed gives the same game.")
]
VoiceOption = Annotated[str | None, typer.Option(help="The narrator's voice; see `prompts list`.")]
CampaignOption = Annotated[str | None, typer.Option(help="A ladder of opponents; see `campaigns list`.")]
MatchOption = Annotated[
    int | None, typer.Option(min=1, max=MAX_RUNGS, help="Start at this opponent of the ladder.")
]
GameOptions = Annotated[list[str] | None, typer.Option("--option", help="KEY=VALUE, such as draw=cycle.")]
ConfigOption = Annotated[Path | None, typer.Option(help="Your copy of the game's config.json.")]


def game_options(pairs: list[str] | None) -> dict[str, str]:
    if any("=" not in pair for pair in pairs or ()):
        raise BadInput("--option takes KEY=VALUE.")
    return {
        key.strip().casefold(): value.strip() for key, _, value in (p.partition("=") for p in pairs or ())
    }
