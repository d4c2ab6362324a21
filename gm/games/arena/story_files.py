"""A campaign's story as its writer gives it, and the checks that it leads somewhere."""

import re
from collections.abc import Sequence
from graphlib import CycleError, TopologicalSorter
from typing import Annotated, Self

from pydantic import AfterValidator, Field, PlainValidator, model_validator

from engine.arena.campaign.story import END, Choice, Episode, Lore, Passage, Scene, Story
from gm.files.finding import slug
from gm.games.arena import stored
from gm.text import clean, listing
from gm.validation import Name, Sentence, Visible, Written

MAX_PARAGRAPH, MAX_LORE = 2000, 600


def _paragraphs(text: object) -> Passage:
    """A blank line ends a paragraph. Other line breaks are the editor's."""
    if not isinstance(text, str):
        raise ValueError("it must be text")
    paragraphs = tuple(
        filter(None, (clean(part, MAX_PARAGRAPH + 50) for part in re.split(r"\n[^\S\n]*\n", text)))
    )
    if len(paragraphs) > stored.PARAGRAPHS or any(len(each) > MAX_PARAGRAPH for each in paragraphs):
        raise ValueError(f"it takes at most {stored.PARAGRAPHS} paragraphs of {MAX_PARAGRAPH:,} characters")
    return paragraphs


Text = Annotated[Passage, PlainValidator(_paragraphs)]
Id = Annotated[Name, AfterValidator(slug), Visible]


class ChoiceEntry(Written):
    text: Annotated[Sentence, Visible]
    next: Id


class SceneEntry(Written):
    id: Id
    title: Name | None = None
    text: Text = ()
    question: Sentence = ""
    choices: Annotated[tuple[ChoiceEntry, ...], Field(max_length=stored.CHOICES)] = ()
    next: Id | None = None
    legacy: Name | None = None

    @model_validator(mode="after")
    def _has_one_way_on(self) -> Self:
        if self.choices and self.next:
            raise ValueError("a scene has `choices` or `next`, not both")
        return self

    def scene(self) -> Scene:
        choices = tuple(Choice(choice.text, choice.next) for choice in self.choices)
        return Scene(
            self.id, self.title or "", self.text, self.question, choices, self.next or END, self.legacy or ""
        )


class LoreEntry(Written):
    keywords: Annotated[tuple[Name, ...], Field(min_length=1, max_length=stored.KEYWORDS)]
    text: Annotated[str, Field(max_length=MAX_LORE), Visible]

    def lore(self) -> Lore:
        return Lore(self.keywords, self.text)


class EpisodeEntry(Written):
    id: Id | None = None
    before: Text = ()
    won: Text = ()
    lost: Text = ()
    next: Id | None = None
    next_if_lost: Id | None = None


class StoryEntry(Written):
    prologue: Text = ()
    start: Id | None = None
    scenes: Annotated[tuple[SceneEntry, ...], Field(max_length=stored.SCENES)] = ()
    epilogue: Text = ()
    defeat: Text = ()
    defeat_legacy: Name | None = None

    def story(self, opponents: Sequence[EpisodeEntry]) -> Story | None:
        """None if the file has no part of one. Raises `ValueError` if it could not be played to an end."""
        is_told = any(getattr(self, key) for key in StoryEntry.model_fields)
        if not is_told and not any(
            getattr(each, key) for each in opponents for key in EpisodeEntry.model_fields
        ):
            return None
        ids = [each.id or f"opponent-{number}" for number, each in enumerate(opponents, 1)]
        episodes = tuple(
            Episode(
                id,
                onward := each.next or below,
                each.next_if_lost or onward,
                each.before,
                each.won,
                each.lost,
            )
            for each, id, below in zip(opponents, ids, [*ids[1:], END], strict=True)
        )
        scenes = tuple(entry.scene() for entry in self.scenes)
        story = Story(
            self.start or ids[0],
            episodes,
            scenes,
            self.prologue,
            self.epilogue,
            self.defeat,
            self.defeat_legacy or "",
        )
        _check(story)
        return story


def _check(story: Story) -> None:
    ids = [END, *(part.id for part in story.episodes), *(part.id for part in story.scenes)]
    if twice := next((id for id in ids if ids.count(id) > 1), None):
        raise ValueError(f"the id “{twice}” is taken, and each scene and opponent needs its own")
    exits = {id: part.exits for id, part in story.parts.items()}
    for origin, targets in [("start", [story.start]), *exits.items()]:
        if unknown := next((id for id in targets if id not in ids), None):
            raise ValueError(f"“{origin}” leads to “{unknown}”, and the ids are {listing(ids[:30])}")
    try:
        TopologicalSorter(exits).prepare()
    except CycleError as circle:
        raise ValueError(
            f"the story goes round in a circle: {' → '.join(reversed(circle.args[1]))}"
        ) from None
    opening = story.reachable(story.start, past_matches=False)
    if story.start == END or any(isinstance(part, Scene) and END in part.exits for part in opening):
        raise ValueError("the story can end before its first match")
