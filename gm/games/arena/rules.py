"""How a game starts, and how its result is scored."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from engine.arena.campaign import legacy
from engine.arena.campaign.state import Arena, Ladder, StartingDeck, Summoner
from engine.arena.game import new_game
from engine.arena.view import View
from engine.game import Content
from engine.rng import Rng
from gm.errors import BadInput
from gm.files.finding import slug
from gm.games.arena.story import backdrop
from gm.games.kit import Result, Setup
from gm.text import plural

if TYPE_CHECKING:
    from gm.content.game_content import GameContent


def start(setup: Setup, content: "GameContent") -> Arena:
    from gm.games.arena.campaigns import load_ladder  # a resumed game's first screen need not wait for it

    if setup.config:
        raise BadInput(
            "Summoner's Arena takes no --config; its ladders are files that `campaigns new` makes."
        )
    themes = [*setup.themes, "", ""]
    player = Summoner(setup.people[0], themes[0])
    if len(setup.people) == 2 or setup.level:
        if setup.campaign or setup.match > 1:
            raise BadInput("A campaign is for one player, and its ladder sets the bots' levels.")
        if len(setup.people) == 2:
            return new_game(setup.seed, (player, Summoner(setup.people[1], themes[1])), None, duel=True)
        from gm.games.arena.library import roster

        rival = Rng.seeded(setup.seed, "sparring").choice(roster(content.library).rivals)
        return new_game(setup.seed, (player, Summoner(rival.name, themes[1] or rival.theme)), None)
    name = setup.campaign or "normal"
    ladder, locked = load_ladder(content.home, name)
    if locked and slug(name) not in setup.unlocked:
        raise BadInput(
            f"{ladder.name} is locked. Beat the boss of the ladder below it, with seven wins or more."
        )
    if ladder.hero and themes[0] and themes[0].casefold() != "random":
        raise BadInput(f"{ladder.name} is played with its own deck, so it takes no theme.")
    content.backdrop = backdrop(ladder.folder, ladder.voice, ladder.lore)
    content.voice()
    return new_game(setup.seed, (player, Summoner("")), ladder, number=checked_match(ladder, setup.match))


def checked_match(ladder: Ladder, number: int) -> int:
    if number > len(ladder.rungs):
        raise BadInput(f"{ladder.name} has matches 1 to {len(ladder.rungs)}, not {number}.")
    return number


def restart(opening: Arena, imported_content: Sequence[Content]) -> Arena:
    """It waits for the friend's deck, so that a story's opening is told with it."""
    decks = [old for old in imported_content if isinstance(old, StartingDeck)]
    if opening.ladder and decks:
        opening.set_summoner(0, replace(opening.summoners[0], theme=decks[-1].summoner.theme))
        opening.stage = "deck"
    return opening


def result(view: View) -> Result | None:
    records = view.records
    if view.stage != "over":
        return None
    if view.ladder is None:
        winner = records[-1].winner
        verdict = "Drew with" if winner is None else "Beat" if winner == view.me else "Lost to"
        return Result(f"{verdict} {view.names[1 - view.me]}", int(winner == view.me), "duels")
    turns = plural(sum(record.turns for record in records), "turn")
    wins = plural(legacy.wins(records), "win")
    summary = f"{view.tale.title}: {wins} on {view.ladder} in {turns}, with {view.themes[0][:40]}"
    if records[0].number > 1:
        return Result(f"A rehearsal from match {records[0].number}: {wins} on {view.ladder}", 0, "rehearsals")
    opens = view.opens if legacy.opens_next_ladder(records, view.tale.length) else None
    return Result(
        summary,
        legacy.standing(view.rank, records),
        "stories" if view.tale.is_story else "campaigns",
        unlocks=opens,
        title=view.tale.title,
    )
