"""Listing, starting and checking ladders of opponents."""

import json
import re
from dataclasses import dataclass
from pathlib import Path

from gm.errors import BadInput
from gm.files.finding import layered, packaged, slug
from gm.files.reading import read_text
from gm.files.writing import write_new
from gm.games import GAMES, kit_for
from gm.games.kit import AnyKit
from gm.settings import Settings
from gm.text import clean
from gm.writers.findings import Findings
from gm.writers.names import file_stem, unknown
from gm.writers.unsaved import unsaved_content


@dataclass(frozen=True, slots=True, kw_only=True)
class Campaign:
    game: str
    name: str
    path: Path
    is_own: bool


def _with_ladder(game: str) -> AnyKit:
    kit = kit_for(game)
    if kit.default_campaign is None:
        raise BadInput(f"{kit.title} has no ladder of opponents.")
    return kit


def listed(home: Path, game: str | None = None) -> list[Campaign]:
    return [
        Campaign(game=each, name=name, path=path, is_own=path.is_relative_to(home / "campaigns"))
        for each in ([_with_ladder(game).name] if game else GAMES)
        for name, path in layered(home, f"campaigns/{each}", ".toml").items()
    ]


def create(home: Path, name: str, game: str) -> Campaign:
    """A copy of the game's usual ladder, without its place among the packaged ones."""
    kit = _with_ladder(game)
    folder = f"campaigns/{kit.name}"
    usual = read_text(packaged(folder) / f"{kit.default_campaign}.toml")
    title = json.dumps(clean(name), ensure_ascii=False)
    head, mark, rungs = usual.partition("\n[[")
    head = re.sub(r"(?m)^(name|title) = .*", lambda line: f"{line[1]} = {title}", head)
    head = re.sub(r"(?m)^(rank|opens) = .*\n", "", head)
    path = home / folder / f"{file_stem(name)}.toml"
    write_new(path, head + mark + rungs)
    return Campaign(game=kit.name, name=path.stem, path=path, is_own=True)


def check(settings: Settings, name: str | None, game: str | None) -> Findings:
    """Those of one name, with their opponents, or else all."""
    content, findings = unsaved_content(settings), Findings()
    stem = name and slug(Path(name).name.removesuffix(".toml"))
    campaigns = listed(settings.home, game)
    chosen = [campaign for campaign in campaigns if stem in (None, campaign.name)]
    if not (name and chosen):
        read = (campaign.path for campaign in listed(settings.home))
        findings.warn_of_unread(settings.home / "campaigns", read, "A campaign is campaigns/GAME/NAME.toml.")
    if not chosen:
        findings.problems.append(str(unknown("campaign", name or "", (each.name for each in campaigns))))
    for campaign in chosen:
        with findings.checking():
            opponents = kit_for(campaign.game).content.check_campaign(campaign.name, content)
            verdict = f"{campaign.game} {campaign.name}: sound"
            findings.sound.append("\n  ".join([verdict, *(opponents if name else ())]))
    return findings
