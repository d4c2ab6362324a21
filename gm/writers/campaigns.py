"""Listing, starting and checking ladders of opponents."""

import json
import re
from dataclasses import dataclass
from pathlib import Path

from gm.content.campaign_files import places_in
from gm.content.game_content import GameContent
from gm.content.voices import read_voice
from gm.errors import BadInput
from gm.files.finding import layered, new_stem, packaged, slug, unknown
from gm.files.reading import read_text
from gm.files.writing import write_new
from gm.games import GAMES, kit_for
from gm.games.arena.campaigns import load_ladder
from gm.games.arena.packs import check_pack
from gm.games.arena.proofreading import gamebook, one_path
from gm.games.blocks import Block
from gm.games.kit import AnyKit
from gm.llm.templates import SUFFIX
from gm.settings import Settings
from gm.text import clean
from gm.writers.findings import Findings
from gm.writers.prompt_files import is_partial
from gm.writers.prompt_samples import find_samples
from gm.writers.prompts import SAMPLE_THEME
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


def create(home: Path, name: str, game: str, *, story: bool = False) -> Campaign:
    """A short story to rewrite, or the game's usual ladder without its place among the packaged ones."""
    kit = _with_ladder(game)
    folder = f"campaigns/{kit.name}"
    if story and kit.name != "arena":
        raise BadInput(f"Only Arena's campaigns have stories, and not {kit.title}'s.")
    model = (
        packaged("campaigns") / "story.toml" if story else packaged(folder) / f"{kit.default_campaign}.toml"
    )
    usual = read_text(model)
    title = json.dumps(clean(name), ensure_ascii=False)
    head, mark, rungs = usual.partition("\n[")
    head = re.sub(r"(?m)^(name|title) = .*", lambda line: f"{line[1]} = {title}", head)
    head = re.sub(r"(?m)^(rank|opens) = .*\n", "", head)
    path = home / folder / f"{new_stem(name)}.toml"
    write_new(path, head + mark + rungs)
    return Campaign(game=kit.name, name=path.stem, path=path, is_own=True)


def check(settings: Settings, name: str | None, game: str | None) -> Findings:
    """Those of one name, with their opponents, or else all."""
    content, findings = unsaved_content(settings), Findings()
    stem = name and slug(Path(name).name.removesuffix(".toml"))
    campaigns = listed(settings.home, game)
    chosen = [campaign for campaign in campaigns if stem in (None, campaign.name)]
    if not (name and chosen):
        files = [campaign.path for campaign in listed(settings.home)]
        read = [*files, *(path for file in files for path in places_in(file.with_suffix("")).values())]
        findings.warn_of_unread(settings.home / "campaigns", read, "A campaign is campaigns/GAME/NAME.toml.")
    if not chosen:
        findings.problems.append(str(unknown("campaign", name or "", (each.name for each in campaigns))))
    for campaign in chosen:
        with findings.checking():
            opponents = kit_for(campaign.game).content.check_campaign(campaign.name, content)
            verdict = f"{campaign.game} {campaign.name}: sound"
            findings.sound.append("\n  ".join([verdict, *(opponents if name else ())]))
            if campaign.game == "arena":
                _check_own_files(content, findings)
        findings.proofread(campaign.path)
    return findings


def _check_own_files(content: GameContent, findings: Findings) -> None:
    """Those in the folder of the campaign that `content` was last given."""
    places, templates = places_in(content.folder) if content.folder else {}, content.templates
    for place, path in places.items():
        findings.proofread(path)
        with findings.checking():
            if place.endswith(".md"):
                read_voice(path)
            elif place.endswith(".toml"):
                check_pack(path)
            elif (
                name := place.removeprefix("prompts/").removesuffix(SUFFIX)
            ) not in templates.defaults and not is_partial(name):
                raise BadInput(f"{path}: the game has no such template.")
    if any(place.endswith(SUFFIX) for place in places):
        sent = [
            name
            for name in templates.defaults
            if not is_partial(name) and name.split("/")[0] not in GAMES[1:]
        ]
        for name, sample in find_samples(content.settings, sent, SAMPLE_THEME).items():
            with findings.checking():
                templates.render(name, content.variables(sample.prompt.variables))


def read(home: Path, name: str, path: str | None) -> list[Block]:
    ladder, _ = load_ladder(home, name)
    return gamebook(ladder) if path is None else one_path(ladder, path.replace(",", " ").split())
