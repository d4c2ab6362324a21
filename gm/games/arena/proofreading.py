"""A campaign for its writer to read and check, without playing it."""

from collections.abc import Iterator, Sequence
from itertools import islice

from engine.arena.campaign.legacy import LOSSES_THAT_END
from engine.arena.campaign.state import Ladder
from engine.arena.campaign.story import END, Episode, Passage, Scene, Story
from engine.arena.design.prices import appraise, budget
from gm.content.game_content import GameContent
from gm.errors import BadInput
from gm.games.arena.campaigns import load_ladder
from gm.games.arena.story import backdrop
from gm.games.blocks import Block, bold, heading, paragraph
from gm.text import clean, listing

_ROUTES = 40


def check(name: str, content: GameContent) -> list[str]:
    """A line for each opponent and pinned card, or `BadInput`."""
    ladder, _ = load_ladder(content.home, name)
    content.backdrop = backdrop(ladder.folder, ladder.voice, ladder.lore)
    content.voice()
    if story := ladder.story:
        reached = story.reachable(story.start)
        if lost := [f"“{id}”" for id, part in story.parts.items() if part not in reached]:
            raise BadInput(f"{name}: nothing leads to {listing(lost)}, so no player would get there.")
    decks = [(f"The hero: {ladder.hero.theme}", ladder.hero.cards)] if ladder.hero else []
    decks += [
        (
            f"{rung.persona.get('name', '(generated)')}: level {rung.level}, strength {rung.strength:g}",
            rung.cards,
        )
        for rung in ladder.rungs
    ]
    lines = []
    for title, cards in decks:
        lines += [
            title,
            *(f"  {c.name}: {appraise(c) / budget(c.cost):.0%} of what its cost buys" for c in cards),
        ]
    return lines


def _story_of(ladder: Ladder) -> Story:
    if ladder.story is None:
        raise BadInput(f"{ladder.name} has no story to read: no prologue, scene or choice.")
    return ladder.story


def _prose(text: Passage, label: str = "") -> list[Block]:
    mark = [paragraph(bold(label), "dim", gap=True)] * bool(label and text)
    return [*mark, *(paragraph(words, gap=True) for words in text)]


def _said(ladder: Ladder, story: Story, episode: Episode, key: str) -> Passage:
    words = ladder.rungs[story.episodes.index(episode)].persona.get(key)
    return (f"“{words}”",) if words else ()


def _meeting(ladder: Ladder, story: Story, episode: Episode) -> list[Block]:
    name = ladder.rungs[story.episodes.index(episode)].persona.get("name", "someone")
    title = heading(f"[{episode.id}] A match against {name}", "red", gap=True)
    return [title, *_prose(episode.before + _said(ladder, story, episode, "greeting"))]


def _result(ladder: Ladder, story: Story, episode: Episode, *, has_lost: bool) -> Passage:
    key, text = ("gloat", episode.lost) if has_lost else ("lament", episode.won)
    return _said(ladder, story, episode, key) + text


def _opening(scene: Scene) -> list[Block]:
    legacy = [paragraph(f"Legacy: {scene.legacy}", "magenta", gap=True)] * bool(scene.legacy)
    question = [paragraph(bold(scene.question), gap=True)] * bool(scene.question)
    return [
        heading(f"[{scene.id}] {scene.title}".strip(), "magenta", gap=True),
        *_prose(scene.text),
        *legacy,
        *question,
    ]


def gamebook(ladder: Ladder) -> list[Block]:
    """Every part once, with where it leads, and then the routes through them."""
    story = _story_of(ladder)
    shown = [heading(ladder.name, "magenta"), *_prose(story.prologue), paragraph(f"→ {story.start}", "cyan")]
    reached = story.reachable(story.start)
    for part in [*reached, *(part for part in story.parts.values() if part not in reached)]:
        if isinstance(part, Episode):
            shown += _meeting(ladder, story, part)
            shown += [
                *_prose(_result(ladder, story, part, has_lost=False), "If won:"),
                paragraph(f"won → {part.next}", "cyan"),
            ]
            shown += [
                *_prose(_result(ladder, story, part, has_lost=True), "If lost:"),
                paragraph(f"lost → {part.next_if_lost}", "cyan"),
            ]
        else:
            ways = [f"{n}. {c.text} → {c.next}" for n, c in enumerate(part.choices, 1)] or [f"→ {part.next}"]
            shown += [*_opening(part), *(paragraph(way, "cyan") for way in ways)]
    shown += [heading(f"[{END}]", "magenta", gap=True), *_prose(story.epilogue)]
    shown += [*_prose(story.defeat, "After three losses in a row, instead:"), heading("Routes", gap=True)]
    routes = list(islice(_routes(story), _ROUTES + 1))
    shown += [
        paragraph(" → ".join(ids), label=f'--path "{" ".join(steps)}"') for steps, ids in routes[:_ROUTES]
    ]
    return shown + [paragraph("And more.")] * (len(routes) > _ROUTES)


def _routes(story: Story) -> Iterator[tuple[list[str], list[str]]]:
    """The steps and the ids of each. A loss makes another only if it leads somewhere else."""
    parts, ahead = story.parts, [(list[str](), [story.start])]
    while ahead:
        steps, ids = ahead.pop()
        if (part := parts.get(ids[-1])) is None:
            yield steps, ids
            continue
        if isinstance(part, Episode):
            ways = [(["won"], part.next), *[(["lost"], part.next_if_lost)] * (part.next_if_lost != part.next)]
        else:
            ways = [([str(n)], choice.next) for n, choice in enumerate(part.choices, 1)] or [([], part.next)]
        ahead += [([*steps, *step], [*ids, id]) for step, id in reversed(ways)]


def one_path(ladder: Ladder, steps: Sequence[str]) -> list[Block]:
    """As a player would read it, who had these results and made these choices."""
    story, left, losses = _story_of(ladder), [step.casefold() for step in steps], 0
    shown, id = [heading(ladder.name, "magenta"), *_prose(story.prologue)], story.start

    def take(options: Sequence[str]) -> int:
        if not left or left[0] not in options:
            given = f", not “{clean(left[0], 20)}”" if left else ""
            raise BadInput(f"At “{id}”, the path needs {listing(options, 'or')}{given}.")
        return options.index(left.pop(0))

    while part := story.parts.get(id):
        if isinstance(part, Episode):
            has_lost = take(["won", "lost"])
            shown += _meeting(ladder, story, part)
            shown += [paragraph(bold("You lose." if has_lost else "You win."), gap=True)]
            shown += _prose(_result(ladder, story, part, has_lost=bool(has_lost)))
            id, losses = part.exits[has_lost], (losses + 1) * has_lost
            if losses >= LOSSES_THAT_END and story.next_rungs(id):
                return [*shown, heading("Three losses in a row end it", gap=True), *_prose(story.defeat)]
        else:
            way = take([str(n) for n in range(1, len(part.choices) + 1)]) if part.choices else 0
            chosen = (paragraph(bold(choice.text), label="→") for choice in part.choices[way : way + 1])
            shown, id = [*shown, *_opening(part), *chosen], part.exits[way]
    if left:
        raise BadInput(f"The story ends before “{clean(' '.join(left), 40)}”.")
    return [
        *shown,
        *[heading("Epilogue", "magenta", gap=True)] * bool(story.epilogue),
        *_prose(story.epilogue),
    ]
