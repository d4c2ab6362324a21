"""How a game of Arena starts: a campaign, a single match, a duel, or a simulation's fixture."""

from dataclasses import replace
from functools import lru_cache

from engine.arena.campaign.state import MATCHES, Arena, DeckNeed, Summoner
from engine.arena.design.prices import appraise, budget
from engine.arena.game import new_game
from engine.rng import Rng
from gm.content.game_content import ContentServices, GameContent
from gm.errors import BadInput
from gm.files.finding import slug
from gm.games.arena.ladders import load_ladder
from gm.games.arena.library import roster
from gm.games.kit import Setup, Trial


def start(setup: Setup, content: GameContent) -> Arena:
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
        rival = Rng.seeded(setup.seed, "sparring").choice(roster(content.library).rivals)
        return new_game(setup.seed, (player, Summoner(rival.name, themes[1] or rival.theme)), None)
    name = setup.campaign or "normal"
    ladder, locked = load_ladder(content.home, name)
    if locked and slug(name) not in setup.unlocked:
        raise BadInput(
            f"{ladder.name} is locked. Beat the boss of the ladder below it, with seven wins or more."
        )
    content.campaign_voice = ladder.voice
    content.voice()
    return new_game(setup.seed, (player, Summoner("")), ladder, number=_match(setup.match))


def _match(number: int) -> int:
    if number > MATCHES:
        raise BadInput(f"Summoner's Arena has matches 1 to {MATCHES}, not {number}.")
    return number


def check_campaign(name: str, content: GameContent) -> list[str]:
    ladder, _ = load_ladder(content.home, name)
    content.campaign_voice = ladder.voice
    content.voice()
    lines = []
    for rung in ladder.rungs:
        lines.append(
            f"{rung.persona.get('name', '(generated)')}: level {rung.level}, strength {rung.strength:g}"
        )
        lines += [
            f"  {card.name}: {appraise(card) / budget(card.cost):.0%} of what its cost buys"
            for card in rung.cards
        ]
    return lines


@lru_cache(maxsize=2048)
def _pooled(content_services: ContentServices, seed: int, place: int, theme: str | None) -> Summoner:
    from gm.games.arena.decks import starting_deck

    library = content_services.library
    themes = Rng.seeded(seed, "pool").shuffled([*library.pack_names(), *library.wordbook.themes])
    summoner = Summoner(f"Deck {place + 1}", theme or themes[place % len(themes)])
    return starting_deck(content_services.for_game(seed + place), DeckNeed(0, summoner, 0, "", 0))


def fixture(trial: Trial, index: int, content: GameContent) -> tuple[Arena, int]:
    """Decks come from a small pool, because playtesting one takes far longer than a match."""
    if trial.campaign:
        ladder, _ = load_ladder(content.home, trial.campaign)
        player = Summoner("Player", trial.theme or "Random")
        state = new_game(content.seed, (player, Summoner("")), ladder, number=_match(trial.match or 1))
        content.seed = Rng.seeded(trial.seed, "content", index % trial.decks).below(1 << 40)
        return replace(state, last=trial.match or MATCHES), 0
    # Each pair of games swaps seats between the same two decks.
    rng = Rng.seeded(trial.seed, "pair", index // 2)
    places = rng.sample(range(trial.decks), 2)
    player = _pooled(content.content_services, trial.seed, 0 if trial.theme else places[0], trial.theme)
    opponent = _pooled(content.content_services, trial.seed, places[-1], None)
    seat = index % 2
    return new_game(content.seed, (opponent, player) if seat else (player, opponent), None), seat
