"""Filling templates in from sample games: to read them, to check them, and to try them on a model."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from gm.content.game_content import GameContent
from gm.content.themes import check_theme
from gm.content.voices import FOLDER, read_voice
from gm.files.finding import layered
from gm.llm.templates import SUFFIX
from gm.settings import Settings
from gm.table.save import Save
from gm.table.table import Table
from gm.text import listing
from gm.writers.findings import Findings
from gm.writers.model_check import Outcome, measure
from gm.writers.prompt_files import find_template, is_partial
from gm.writers.prompt_samples import Sample, find_samples
from gm.writers.unsaved import unsaved_content

SAMPLE_THEME = "Ancient Dragons"
TRIAL_THEMES = (SAMPLE_THEME, "angry librarians", "deep-sea ghosts")


@dataclass(frozen=True, slots=True, kw_only=True)
class Filled:
    texts: dict[str, str]
    """The system prompt and the template, by name."""
    warnings: list[str]


def _sample(settings: Settings, name: str, theme: str, save: Save | None = None) -> Sample:
    return find_samples(settings, [name], check_theme(theme), save=save)[name]


def fill(settings: Settings, name: str, *, theme: str, save_name: str | None, voice: str | None) -> Filled:
    """A template as it would be sent."""
    name, content = find_template(settings.home, name), unsaved_content(settings, voice=voice)
    save = Table(settings).load(save_name) if save_name else None
    if save:
        backdrop = save.kit.story.scene(save.view(None)).backdrop
        content.backdrop = replace(backdrop, voice=save.row.voice or backdrop.voice)
    content.voice()
    variables = content.variables(_sample(settings, name, theme, save).prompt.variables)
    return Filled(
        texts={part: content.templates.render(part, variables) for part in ("system", name)},
        warnings=_stand_ins(save, name, variables) if save else [],
    )


def _stand_ins(save: Save, name: str, variables: Mapping[str, object]) -> list[str]:
    kit, folder = save.kit, name.rpartition("/")[0]
    if kit.game.winners(save.state) is not None:
        return ["That game is over, so a new one may stand in for it."]
    if folder not in ("", kit.name) or variables.get("game", kit.title) != kit.title:
        return [f"{kit.title} does not send {name}, so another game stands in for it."]
    return []


def check(settings: Settings) -> Findings:
    content, findings = unsaved_content(settings), Findings()
    templates, voices = content.templates, layered(settings.home, FOLDER, ".md")
    own = templates.overrides()
    advice = f"A template is NAME{SUFFIX}, and a voice is voices/NAME.md."
    findings.warn_of_unread(templates.folder, [*own.values(), *voices.values()], advice)
    findings.problems += [
        f"{path}: the game has no such template. It has {listing(templates.defaults)}."
        for name, path in own.items()
        if name not in templates.defaults and not is_partial(name)
    ]
    for path in voices.values():
        with findings.checking():
            read_voice(path)
    for path in (*own.values(), *voices.values()):
        findings.proofread(path)
    sent = [name for name in templates.defaults if not is_partial(name)]
    for name, sample in find_samples(settings, sent, SAMPLE_THEME).items():
        with findings.checking():
            templates.render(name, content.variables(sample.prompt.variables))
    if not findings.problems:
        findings.sound.append(f"{len(sent)} templates and {len(voices)} voices are sound.")
    return findings


def try_on_model(settings: Settings, name: str, *, theme: str, voice: str | None) -> Outcome:
    name = find_template(settings.home, name)
    sample, content = _sample(settings, name, theme), unsaved_content(settings, voice=voice)
    # A broken template must be refused here, where a game would fall back on the default.
    content.templates.render(name, content.variables(sample.prompt.variables))
    return measure(content, name, lambda: send(content, sample))


def send(content: GameContent, sample: Sample) -> str:
    """What the player would get; empty if the model gave nothing."""
    if sample.request is None:
        *_, text = content.tell(sample.prompt)
        return text
    answer = content.ask(sample.request)
    return "\n".join(sample.shown(answer)) if answer else ""
