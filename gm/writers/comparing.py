"""A writer's template beside the default, on a model. Results are kept, so a rerun pays only for changes."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, replace
from hashlib import sha256
from typing import Literal

from gm.content.game_content import GameContent
from gm.content.themes import check_theme
from gm.errors import BadInput
from gm.settings import Settings
from gm.writers.model_check import measure
from gm.writers.prompt_files import find_template
from gm.writers.prompt_samples import Sample, find_samples
from gm.writers.prompts import send
from gm.writers.unsaved import unsaved_content

Side = Literal["default", "yours"]
SIDES: tuple[Side, ...] = ("default", "yours")
_TRIED_ON = {"system": "narration", "format": "arena/deck", "missing": "arena/deck", "repair": "arena/rival"}


@dataclass(frozen=True, slots=True, kw_only=True)
class Checks:
    """What a writer wants of each result. Letter case is ignored."""

    contains: Sequence[str] = ()
    lacks: Sequence[str] = ()
    min_length: int | None = None
    max_length: int | None = None

    def failed_by(self, made: str) -> list[str]:
        text = made.casefold()
        return [
            *(f"does not contain “{words}”" for words in self.contains if words.casefold() not in text),
            *(f"contains “{words}”" for words in self.lacks if words.casefold() in text),
            *[f"is shorter than {self.min_length}"] * (len(made) < (self.min_length or 0)),
            *[f"is longer than {self.max_length}"]
            * (self.max_length is not None and len(made) > self.max_length),
        ]


@dataclass(frozen=True, slots=True, kw_only=True)
class Run:
    side: Side
    theme: str
    repeat: int
    made: str
    """What the player would get."""
    valid: bool
    repairs: int
    input_tokens: int | None
    output_tokens: int | None
    seconds: float
    notices: list[str]
    failed_checks: list[str]
    kept: bool = False
    """True if it is from an earlier comparison, and cost nothing now."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Tally:
    runs: int
    valid: int
    valid_at_once: int
    passed_checks: int
    repairs: int
    input_tokens: int
    output_tokens: int
    seconds: float

    @classmethod
    def of(cls, runs: Sequence[Run]) -> "Tally":
        return cls(
            runs=len(runs),
            valid=sum(run.valid for run in runs),
            valid_at_once=sum(run.valid and not run.repairs for run in runs),
            passed_checks=sum(run.valid and not run.failed_checks for run in runs),
            repairs=sum(run.repairs for run in runs),
            input_tokens=sum(run.input_tokens or 0 for run in runs),
            output_tokens=sum(run.output_tokens or 0 for run in runs),
            seconds=round(sum(run.seconds for run in runs), 2),
        )


class Comparison:
    def __init__(
        self, settings: Settings, name: str, *, voice: str | None, checks: Checks, afresh: bool
    ) -> None:
        self.template = find_template(settings.home, name)
        self._settings, self._voice, self._checks, self._afresh = settings, voice, checks, afresh
        if self.template not in self._content("yours").templates.overrides():
            raise BadInput(
                f"You have no copy of {self.template} to compare. `prompts eject {self.template}` makes one."
            )
        # What opens or repairs every request is tried on a real one.
        self._task = _TRIED_ON.get(self.template, self.template)

    def _content(self, side: Side) -> GameContent:
        content = unsaved_content(self._settings, voice=self._voice)
        content.content_services.default_template = self.template * (side == "default")
        return content

    def runs(self, themes: Sequence[str], repeats: int) -> Iterator[Run]:
        for theme in [check_theme(theme) for theme in themes]:
            trials = {side: self._trial(side, theme) for side in SIDES}
            for repeat in range(1, repeats + 1):
                for side, (sample, sent) in trials.items():
                    run = self._run(side, theme, repeat, sample, sent)
                    yield replace(run, failed_checks=self._checks.failed_by(run.made))

    def _trial(self, side: Side, theme: str) -> tuple[Sample, list[str]]:
        """With all that would be sent. A broken template is refused here, where a game would pass over it."""
        content = self._content(side)
        default = content.content_services.default_template
        samples = find_samples(self._settings, ["system", self.template, self._task], theme, default=default)
        sent = [
            content.templates.render(n, content.variables(each.prompt.variables))
            for n, each in samples.items()
        ]
        sample = samples[self._task]
        schema = json.dumps(sample.request.schema.model_json_schema()) if sample.request else ""
        return sample, [*sent, schema]

    def _run(self, side: Side, theme: str, repeat: int, sample: Sample, sent: list[str]) -> Run:
        content = self._content(side)
        store = content.content_services.store
        assert store is not None
        key = sha256(json.dumps([self._settings.model, side, theme, repeat, sent]).encode()).hexdigest()
        if not self._afresh and (kept := store.fact("comparisons", key)):
            return replace(Run(**json.loads(kept)), kept=True)
        outcome = measure(content, self._task, lambda: send(content, sample))
        usage = outcome.usage
        run = Run(
            side=side,
            theme=theme,
            repeat=repeat,
            made=outcome.made,
            valid=not outcome.notices,
            repairs=outcome.repairs,
            input_tokens=usage.input_tokens if usage else None,
            output_tokens=usage.output_tokens if usage else None,
            seconds=round(outcome.seconds, 2),
            notices=outcome.notices,
            failed_checks=[],
        )
        if run.made or run.output_tokens:  # an outage says nothing of a template
            store.set_fact("comparisons", key, json.dumps(asdict(run)))
        return run
