"""From one match to the next: up a ladder, or through a story's scenes and choices (AR-17)."""

from engine.arena.campaign import legacy
from engine.arena.campaign.state import Arena, Decision
from engine.arena.campaign.story import Episode, Passage, Scene, Story
from engine.arena.events import CampaignEnded, Chose, SceneTold
from engine.game import IllegalMove, Log, Move


def tell(log: Log, text: Passage, title: str = "") -> None:
    if text and log is not None:
        log.append(SceneTold(title, text))


def begin(state: Arena, story: Story, log: Log) -> None:
    """A rehearsal starts at its opponent."""
    _go_to(state, story, story.start if state.number == 1 else story.episodes[state.place].id, log)


def close_match(state: Arena, log: Log) -> None:
    if story := state.story:
        episode = story.episodes[state.place]
        tell(log, episode.won if state.records[-1].winner == 0 else episode.lost)


def _exit(state: Arena, story: Story) -> str:
    episode = story.episodes[state.place]
    return episode.next if state.records[-1].winner == 0 else episode.next_if_lost


def has_more_matches(state: Arena) -> bool:
    if story := state.story:
        return bool(story.next_rungs(_exit(state, story)))
    return state.ladder is not None and state.number < len(state.ladder.rungs)


def go_on(state: Arena, log: Log) -> None:
    """After a match, and its rewards if it has any."""
    state.offered, state.spoils = (), None
    if story := state.story:
        _go_to(state, story, _exit(state, story), log)
    elif has_more_matches(state):
        state.number, state.stage = state.number + 1, "pairing"
    else:
        _end(state, log)


def _go_to(state: Arena, story: Story, id: str, log: Log) -> None:
    parts = story.parts
    # Each is taken out, so that not even an edited save can go round in a circle.
    while isinstance(part := parts.pop(id, None), Scene):
        tell(log, part.text, part.title)
        state.title = part.legacy or state.title
        if part.choices:
            state.stage, state.scene = "story", part.id
            return
        id = part.next
    if isinstance(part, Episode):
        tell(log, part.before)
        state.stage, state.rung = "pairing", story.episodes.index(part)
        state.number = state.records[-1].number + 1 if state.records else state.number
    else:
        tell(log, story.epilogue, "Epilogue")
        _end(state, log)


def cut_short(state: Arena, log: Log) -> None:
    if story := state.story:
        tell(log, story.defeat, "The end of the road")
        state.title = story.defeat_legacy
    _end(state, log)


def _end(state: Arena, log: Log) -> None:
    state.stage = "over"
    if state.ladder and log is not None:
        log.append(CampaignEnded(legacy.title_of(state)))


def crossroads(state: Arena) -> Scene | None:
    """The scene whose choices are on offer."""
    scenes = state.story.scenes if state.story and state.stage == "story" else ()
    return next((scene for scene in scenes if scene.id == state.scene), None)


def moves(state: Arena) -> list[Move]:
    scene = crossroads(state)
    return [("pick", number) for number in range(1, len(scene.choices) + 1)] if scene else []


def pick(state: Arena, move: Move, log: Log) -> None:
    scene, story = crossroads(state), state.story
    if not (scene and story and move in moves(state)):
        raise IllegalMove(f"Now you must choose: pick 1 to {len(moves(state))}.")
    choice = scene.choices[int(move[1]) - 1]
    state.decisions += (Decision(len(state.records), choice.text),)
    if log is not None:
        log.append(Chose(choice.text))
    _go_to(state, story, choice.next, log)
