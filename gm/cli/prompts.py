"""`gamemaster prompts`: the writers' tools for templates and voices."""

from collections.abc import Callable, Collection, Mapping
from functools import partial
from pathlib import Path
from typing import Annotated

import typer
from rich.text import Text

from gm.cli import output
from gm.cli.themes import warn_of_unread
from gm.content.game_content import ContentServices, GameContent
from gm.content.policy import ContentPolicy
from gm.content.themes import check_theme
from gm.content.voices import FOLDER, read_voice
from gm.errors import BadInput
from gm.files.finding import layered, listed, packaged, slug
from gm.files.reading import read_text
from gm.files.writing import write_new
from gm.games.blocks import (
    heading,
    paragraph,
)
from gm.llm.templates import SUFFIX, Templates
from gm.session.model_check import measure
from gm.session.prompt_samples import Sample, find_samples, is_partial
from gm.settings import OFFLINE, Settings, load_settings
from gm.store.store import Store
from gm.table.save import Save
from gm.table.table import Table
from gm.text import listing

app = typer.Typer(help="The templates that are sent to a model, and the voices.", no_args_is_help=True)
TemplateName = Annotated[str, typer.Argument(help="A template, as `prompts list` names it.")]

_SAMPLE_THEME = "Ancient Dragons"
_TRIAL_THEMES = (_SAMPLE_THEME, "angry librarians", "deep-sea ghosts")


def _resolve(name: str, names: Collection[str]) -> str:
    """`deck`, `arena/deck` and `arena/deck.j2` are the same template."""
    name = name.casefold().replace("\\", "/").removesuffix(SUFFIX).removesuffix(".md")
    found = [known for known in names if name in (known, known.rpartition("/")[2])]
    if not found:
        raise BadInput(f"There is no template called “{name[:40]}”. Choose {listing(names, 'or')}.")
    if len(found) > 1:
        raise BadInput(f"Do you mean {listing(found, 'or')}?")
    return found[0]


def _template(settings: Settings, name: str) -> str:
    """A template that can be sent by itself."""
    try:
        name = _resolve(name, Templates(settings.home).defaults)
    except BadInput:
        if (voice := slug(Path(name).stem)) not in layered(settings.home, FOLDER, ".md"):
            raise
        raise BadInput(f"{voice} is a voice. Name a template, as in `narration --voice {voice}`.") from None
    if is_partial(name):
        raise BadInput(f"{name} is only included by other templates; name one of those.")
    return name


def _voices(folder: Path) -> dict[str, Path]:
    return {f"voices/{name}": path for name, path in listed(folder, ".md").items()}


def _sample(settings: Settings, name: str, theme: str, save: Save | None = None) -> Sample:
    return find_samples(settings, [name], check_theme(theme), save=save)[name]


@app.command("list")
def list_(as_json: output.JsonOption = False) -> None:
    """Every template and voice, and whose copy is in use."""
    home = load_settings(OFFLINE).home
    templates = Templates(home)
    overrides = templates.overrides()
    own = overrides | _voices(home / FOLDER)
    rows = []
    for name, path in (templates.defaults | _voices(packaged(FOLDER)) | own).items():
        note = ""
        if name in overrides and name not in templates.defaults:
            note = "" if is_partial(name) else "not a template of the game"
        elif name in overrides and templates.is_outdated(name):
            note = "its default has changed since it was copied"
        rows.append(
            {"name": name, "layer": "user" if name in own else "packaged", "path": str(path), "note": note}
        )
    if as_json:
        output.show_json(rows)
        return
    lines = [Text.assemble(f"{r['name']:<22} {r['layer']:<9}", (r["note"], "yellow")) for r in rows]
    output.show([*lines, f"Your copies go in {templates.folder}."])


@app.command()
def show(
    name: TemplateName,
    theme: Annotated[str, typer.Option(help="The theme of the sample game.")] = _SAMPLE_THEME,
    save: Annotated[str | None, typer.Option(help="Take the data from this save.")] = None,
    voice: output.VoiceOption = None,
) -> None:
    """Print a template as it would be sent."""
    settings = load_settings(OFFLINE)
    content_services = ContentServices(settings, None)
    name, content = _template(settings, name), content_services.for_game(0, policy=ContentPolicy(voice))
    saved = Table(settings).load(save) if save else None
    if saved:
        content.campaign_voice = saved.row.voice or saved.kit.story.scene(saved.view(None)).voice
    content.voice()
    variables = content.variables(_sample(settings, name, theme, saved).prompt.variables)
    texts = {part: content_services.templates.render(part, variables) for part in ("system", name)}
    if saved:
        _warn_of_stand_in(saved, name, variables)
    for part, text in texts.items():
        output.show([heading(part), text])


def _warn_of_stand_in(save: Save, name: str, variables: Mapping[str, object]) -> None:
    kit, folder = save.kit, name.rpartition("/")[0]
    if kit.game.winners(save.state) is not None:
        output.warn(["That game is over, so a new one may stand in for it."])
    elif folder not in ("", kit.name) or variables.get("game", kit.title) != kit.title:
        output.warn([f"{kit.title} does not send {name}, so another game stands in for it."])


@app.command()
def eject(names: Annotated[list[str] | None, typer.Argument(help="Default: every template.")] = None) -> None:
    """Copy templates or voices into your home folder, to edit.

    A copy that you already have is kept.
    """
    home = load_settings(OFFLINE).home
    templates, voices = Templates(home), _voices(packaged(FOLDER))
    defaults, own = templates.defaults | voices, templates.overrides() | _voices(home / FOLDER)
    for name in dict.fromkeys(_resolve(name, defaults) for name in names or templates.defaults):
        if name in own:
            output.show([f"kept    {own[name]}"])
            continue
        copy = templates.folder / f"{name}{defaults[name].suffix}"
        write_new(copy, read_text(voices[name]) if name in voices else templates.stamped_default(name))
        output.show([f"copied  {copy}"])


@app.command()
def check() -> None:
    """Find typos and syntax errors, without a model."""
    settings = load_settings(OFFLINE)
    content_services = ContentServices(settings, None)
    templates, content = content_services.templates, content_services.for_game(0)
    strays = {name: path for name, path in templates.overrides().items() if name not in templates.defaults}
    problems = [
        f"{path}: the game has no such template. It has {listing(templates.defaults)}."
        for name, path in strays.items()
        if not is_partial(name)
    ]
    samples = find_samples(
        settings, [name for name in templates.defaults if not is_partial(name)], _SAMPLE_THEME
    )
    voices = layered(settings.home, FOLDER, ".md")
    read = [*templates.overrides().values(), *voices.values()]
    warn_of_unread(templates.folder, read, f"A template is NAME{SUFFIX}, and a voice is voices/NAME.md.")
    checks: list[Callable[[], object]] = [partial(read_voice, path) for path in voices.values()]
    checks += [
        partial(templates.render, n, content.variables(s.prompt.variables)) for n, s in samples.items()
    ]
    for attempt in checks:
        try:
            attempt()
        except BadInput as problem:
            problems.append(str(problem))
    if problems:
        raise BadInput("\n".join(dict.fromkeys(problems)))
    output.show([f"{len(samples)} templates and {len(voices)} voices are sound."])


@app.command("try")
def try_(
    name: TemplateName,
    theme: Annotated[list[str] | None, typer.Option(help="Give it several times for several themes.")] = None,
    voice: output.VoiceOption = None,
    model: output.ModelOption = None,
) -> None:
    """Send a template to the model, and report how it did."""
    settings = load_settings(model)
    if settings.model == OFFLINE:
        raise BadInput("`prompts try` needs a model: give --model, or set GAMEMASTER_MODEL.")
    templates, store = Templates(settings.home), Store(settings.database)
    name, themes, first_tries = _template(settings, name), theme or _TRIAL_THEMES, 0
    for subject in themes:
        sample = _sample(settings, name, subject)
        content = ContentServices(settings, store).for_game(0, policy=ContentPolicy(voice))
        templates.render(name, content.variables(sample.prompt.variables))
        with output.waiting(f"Trying {subject}"):
            outcome = measure(content, name, partial(_send, content, sample))
        notices, repairs = outcome.notices, outcome.usage.retries if outcome.usage else 0
        first_tries += (valid := not notices and not repairs)
        verdict = "valid at the first try" if valid else "failed" if notices else "valid after repair"
        figures = f"{verdict}; repairs: {repairs}; {outcome.figures}"
        output.show([heading(subject), paragraph(figures), *notices, outcome.made])
    output.show([Text(f"Valid at the first try: {first_tries} of {len(themes)}.", "bold")])


def _send(content: GameContent, sample: Sample) -> str:
    if sample.request is None:
        *_, text = content.tell(sample.prompt)
        return text
    answer = content.ask(sample.request)
    return answer.model_dump_json(indent=1, by_alias=True) if answer else ""
