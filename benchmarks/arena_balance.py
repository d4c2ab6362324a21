"""Arena's balance, on a seed that was not used for tuning. See docs/balance.md.

python3 run.py --compiled benchmarks/arena_balance.py [SECTION ...] [--seed N] [--scale F]
"""

import argparse
from collections import Counter
from dataclasses import replace
from functools import cache, partial
from itertools import combinations
from statistics import median

import numpy as np
from arena_fitting import on_all_cores
from arena_samples import CONTENT_SERVICES, bare, drafted, generated_draft, model_answers, pack_names
from figures import share, share_of

from engine.arena.bots.greedy import Greedy, ranked_targets
from engine.arena.bots.rewards import links
from engine.arena.campaign import rewards as reward_steps
from engine.arena.campaign.habits import counters, lesson, observe
from engine.arena.campaign.state import DeckNeed, Summoner
from engine.arena.cards.model import Effect, Filter
from engine.arena.design.forge import forge
from engine.arena.design.grammar import abilities_of
from engine.arena.design.prices import appraise, bargain
from engine.arena.design.upgrades import upgrade
from engine.arena.game import GAME, new_game
from engine.arena.match import turns
from engine.arena.match.battle import COLLAPSE_TURN
from engine.arena.match.plays import play_move, plays
from engine.bots import RandomBot, play_on
from engine.rng import Rng
from gm.games.arena.answers import SIMPLE_KEYWORDS, SIMPLE_TRIGGERS
from gm.games.arena.deck_request import problems
from gm.games.arena.decks import Draft, starting_deck
from gm.games.arena.kit import KIT
from gm.games.kit import Trial
from tests.engine.arena.builders import without_numbers
from tests.engine.arena.wild import wild_concepts

THEMES = (
    "tram conductors", "jealous alchemists", "雪山の狼", "🐝", "ballroom crocodiles", "forgotten umbrellas",
    "desert librarians", "singing anvils", "owl detectives", "juggling surgeons", "origami sharks",
    "hot-air nuns", "lightning goats", "haunted bicycles", "porcelain samurai", "sewer kings",
    "avalanche bakers", "insomniac wizards", "coral smugglers", "bronze gargoyles", "moon farmers",
    "eclipse tailors", "midnight orchestra", "stampeding wardrobes", "the number seven", "jungle astronauts",
    "snail crusaders", "bankrupt vampires", "rust", "chessboard ghosts",
)  # fmt: skip


def bot(level):
    return GAME.bot(level) if level else RandomBot(GAME)


def dealt(themes, seed):
    needs = [DeckNeed(0, Summoner(theme, theme), 0, "", 0) for theme in themes]
    return [starting_deck(CONTENT_SERVICES.for_game(seed), need) for need in needs]


@cache
def field(seed):
    """Thirty of the generator's decks, which every other deck is corrected towards."""
    drafts = [generated_draft(Rng.seeded(seed, "field", n)) for n in range(len(THEMES))]
    return [Summoner(f"{d.shipped[0]} #{n}", "zzz", d.cards(seed + n)) for n, d in enumerate(drafts)]


def run(state, content, player, rng, rival=None):
    """Play a game out. `player` takes the first seat, and `rival` the second unless a ladder sets it."""
    while GAME.winners(state) is None:
        if need := GAME.need(state):
            GAME.supply(state, KIT.content.invent(need, content), None)
        else:
            play_on(GAME, state, [player, rival or bot(GAME.level(state, 1))], rng)
    return state.records


def duel(summoners, bots, seat, seed):
    """Whether the first summoner wins from that seat, and in how many turns."""
    order = slice(None, None, -1 if seat else 1)
    state = new_game(seed, tuple(summoners[order]), None)
    first, second = bots[order]
    (record,) = run(state, CONTENT_SERVICES.for_game(seed), first, Rng.seeded(seed), second)
    return record.winner == seat, record.turns


def spread(rates):
    outside = (sum(abs(rate - 0.5) > margin for rate in rates) for margin in (0.1, 0.15))
    return "{:.1%} to {:.1%}; outside 40-60%: {}; outside 35-65%: {}".format(min(rates), max(rates), *outside)


def ranking(rates):
    print("  ".join(f"{name} {rate:.0%}" for name, rate in sorted(rates.items(), key=lambda item: item[1])))
    print(spread(rates.values()))


def league(decks, seed, scale, level=5):
    """400 games a deck among these. Each game counts for both of its decks."""
    rng, rounds = Rng.seeded(seed, "league"), round(200 * scale)
    orders = [rng.shuffled(decks) for _ in range(rounds)]
    games = [(pair, seat) for o in orders for pair in zip(o[::2], o[1::2], strict=False) for seat in (0, 1)]
    results = on_all_cores(
        lambda n: duel(games[n][0], (bot(level),) * 2, games[n][1], seed * 10**6 + n), len(games)
    )
    wins = Counter(pair[not won].name for (pair, _), (won, _) in zip(games, results, strict=True))
    played = Counter(deck.name for pair, _ in games for deck in pair)
    ranking({name: wins[name] / count for name, count in played.items()})
    lengths = sorted(length for _, length in results)
    first = share_of([won != seat for (_, seat), (won, _) in zip(games, results, strict=True)])
    print(f"turns: median {median(lengths)}, p95 {lengths[len(lengths) * 95 // 100]}")
    print(f"collapse reached: {share_of([n >= COLLAPSE_TURN for n in lengths])}; first seat wins: {first}")


def fairness(seed, scale):
    league(field(seed), seed, scale)


def other_levels(seed, scale):
    for level in 1, 3, 7:
        print(f"level {level}")
        league(field(seed), seed, scale, level)


def against_field(decks, seed, scale):
    """400 games a deck against the field, from both seats."""
    games, rivals = 2 * round(200 * scale), field(seed)

    def game(n):
        pair = decks[n // games], rivals[n // 2 % len(rivals)]
        return duel(pair, (bot(5), bot(5)), n % 2, seed * 10**6 + n)[0]

    rates = np.reshape(on_all_cores(game, len(decks) * games), (-1, games)).mean(axis=1)
    ranking({deck.name: rate for deck, rate in zip(decks, rates, strict=True)})


def library(seed, scale):
    """One deck each of a hundred subjects, against each other."""
    league(dealt(Rng.seeded(seed, "library").sample(pack_names(), 100), seed), seed, scale)


def twisted(seed, scale):
    """Themes that blend subjects or give them qualities, so that their very decks were never measured."""
    league(dealt(THEMES, seed), seed, scale)


def wild(seed, scale):
    """Decks of random cards from the whole language, as the least careful author might write."""

    def deck(n):
        return Summoner(f"#{n}", "wild", Draft(wild_concepts(Rng.seeded(seed, n)), "model").cards(n))

    against_field(on_all_cores(deck, len(THEMES)), seed, scale)


def is_old(card):
    """True if simple cards, which have the first release's words, could say the same."""
    old_actions = (
        "damage", "heal", "buff", "weaken", "grant", "stun", "summon", "draw", "mana", "steal", "transform",
        "revive", "sacrifice", "return",
    )  # fmt: skip

    def is_old_effect(e):
        said = Effect(e.do, e.target, e.value, e.damage_type, e.stat, e.ability, e.token, e.per, e.when)
        return (
            e == said
            and e.do in old_actions
            and e.when in (None, "below_half", "outnumbered")
            and e.target not in ("that_enemy", "that_ally")
            and (e.ability is None or e.ability.id in SIMPLE_KEYWORDS)
            and not (e.token and e.token.abilities)
        )

    words = ("on_battle", "aura") if card.structure else (*SIMPLE_KEYWORDS, *SIMPLE_TRIGGERS)
    return (
        all(a.id in words and a.match in (None, Filter(damage_type="physical")) for a in card.abilities)
        and all(map(is_old_effect, card.all_effects))
        and not (card.creature and min(card.creature.resistances.values(), default=0) < 0)
    )


def authored(seed, scale):
    """The decks that a strong model wrote from the real prompt, and that no fit has seen."""
    answers = model_answers("holdout")
    themes, kept, written = list(answers), 0, 0

    def deck(n):
        made = drafted(themes[n], Rng.seeded(seed, n), answers[themes[n]])
        return Summoner(themes[n], themes[n], made.cards(seed + n)), made.additions

    decks, additions = zip(*on_all_cores(deck, len(themes)), strict=True)
    for summoner, answer in zip(decks, answers.values(), strict=True):
        dealt = {card.name: without_numbers(card.abilities) for card in summoner.deck}
        if faults := problems(answer):
            print(f"{summoner.name} would be sent back: {faults}")
        for concept in answer.concepts():
            count = len(concept.rules) + len(concept.abilities)
            is_kept = concept.name in dealt and dealt[concept.name] == without_numbers(abilities_of(concept))
            kept, written = kept + count * is_kept, written + count
    print(f"abilities that reach the player: {kept} of {written}; additions: {sum(map(len, additions))}")
    print("cards beyond the old words:", share_of([not is_old(c) for s in decks for c in s.deck]))
    print("most cards shared by two decks:", most_shared([summoner.deck for summoner in decks]))
    print("against the field")
    against_field(decks, seed, scale)
    print("against each other")
    league(decks, seed, scale)


def most_shared(decks):
    mechanics = [Counter(repr(bare(card)) for card in deck) for deck in decks]
    return max((a & b).total() for a, b in combinations(mechanics, 2))


def traits(card):
    body, deeds = card.creature, {(effect.do, effect.target) for effect in card.all_effects}
    words, does = {ability.id for ability in body.abilities} if body else set(), {do for do, _ in deeds}
    return {
        "swarm": card.amount > 1 or "summon" in does,
        "giants": bool(body) and card.amount == 1 and card.cost >= 6,
        "artillery": "siege" in words or ("damage", "enemy_fortress") in deeds,
        "assassins": bool(body) and body.speed >= 8,
        "bastion": "guard" in words or bool(card.structure),
        "graveyard": bool(words & {"on_death", "on_ally_death"} or does & {"revive", "sacrifice"}),
        "attrition": bool(words & {"poison", "regenerate", "lifesteal"} or does & {"weaken", "heal"}),
        "trickery": bool(does & {"steal", "transform", "return", "stun"}),
    }


def variety(seed, scale):
    """A deck's style is the trait of which it has most, beyond the field's average."""
    decks = [summoner.deck for summoner in field(seed)]
    counts = [{t: sum(traits(card)[t] for card in deck) for t in traits(deck[0])} for deck in decks]
    usual = {trait: sum(count[trait] for count in counts) / len(counts) for trait in counts[0]}
    print("styles:", dict(Counter(max(count, key=lambda t: count[t] - usual[t]) for count in counts)))
    print("most cards shared by two decks:", most_shared(decks))


def match_up(bots, seed, games):
    """The first bot's wins, on random pairs of the field and from both seats."""
    decks = field(seed)
    return on_all_cores(
        lambda n: duel(Rng.seeded(seed, n // 2).sample(decks, 2), bots, n % 2, seed * 10**6 + n)[0], games
    )


def levels(seed, scale):
    for strong, weak in (10, None), (10, 3), (10, 5), (5, 3), (3, 1), (1, None):
        wins = match_up((bot(strong), bot(weak)), seed, round(400 * scale))
        print(f"level {strong} against {weak or 'random'}: {share_of(wins)}")


def campaigns(player, seed, count, ladder="normal", theme=None):
    trial = Trial("arena", seed, None, None, theme, count, ladder)

    def campaign(index):
        content = CONTENT_SERVICES.for_game(Rng.seeded(seed, index).below(1 << 40))
        state, _ = KIT.simulation.fixture(trial, index, content)
        return [record.winner == 0 for record in run(state, content, player, Rng.seeded(seed, index))]

    return on_all_cores(campaign, count)


def report(name, rows):
    by_match = " ".join(f"{sum(column) / len(rows):.0%}" for column in zip(*rows, strict=True))
    conquests = share(sum(map(all, rows)), len(rows))
    wins = np.sum(rows, axis=1)
    margin = 1.96 * wins.std() / len(rows) ** 0.5
    print(f"{name}: {wins.mean():.2f} ± {margin:.2f} wins; by match {by_match}; all ten {conquests}")


def ladder(seed, scale):
    report("level 5 on normal", campaigns(bot(5), seed, round(480 * scale)))
    report("random on normal", campaigns(bot(None), seed, round(200 * scale)))


def ladders(seed, scale):
    for name in "easy", "hard", "brutal", "mythic":
        report(f"level 5 on {name}", campaigns(bot(5), seed, round(60 * scale), name))


class Scripted:
    """Plays and picks the cards that it `likes`. With `hoard`, it passes until it has that much mana."""

    def __init__(self, likes, only=False, hoard=0):
        self.likes, self.only, self.hoard = likes, only, hoard

    def plan(self, state, seat, rng):
        if state.stage != "action":
            merit = [(self.likes(card), bargain(card)) for card in reward_steps.offers(state)]
            return [(state.stage, merit.index((min if state.stage == "remove" else max)(merit)) + 1)]
        match = state.match
        side = match.sides[seat]
        if not side.played and side.mana < self.hoard and side.fortress > 10:
            return [turns.END]
        for move in plays(match):
            if move[0] == "play" and self.likes(card := side.deck[side.hand[move[1] - 1]]):
                mode = next(mode for mode in card.modes if not mode or mode in move)
                aims = ranked_targets(match, card.modes[mode])
                return [play_move(move[1], mode, aims[0].id if aims else "")]
        if not self.only and (play := Greedy(match).next_play()):
            return [play_move(play[0] + 1, play[2], play[1].id if play[1] else "")]
        return [turns.END]


class Rewarded:
    """Level 5 in battle. At each reward it makes the move that it rates highest."""

    def __init__(self, rating):
        self.rating = rating

    def plan(self, state, seat, rng):
        if state.stage == "action":
            return bot(5).plan(state, seat, rng)
        return [
            max(reward_steps.moves(state), key=lambda move: self.rating(*reward_steps.outcome(state, move)))
        ]


def by_price(player, change):
    """It takes the dearest card on the price list, and gives up the cheapest."""
    return appraise(change.after) if change.after else -appraise(change.before)


def by_synergy(player, change):
    """It wants most pairs of cards that work together, a doctrine's kin among them. Price breaks a tie."""
    taught = sum(doctrine.suits(card) for doctrine in player.doctrines for card in player.deck)
    return links(player.deck) + taught, by_price(player, change)


def wall(card):
    return traits(card)["bastion"] or bool(card.creature and card.creature.defense >= 2)


def exploits(seed, scale):
    """Each script gets the pack that suits it best, and level 5 plays the same pack."""
    count = round(80 * scale)
    for name, theme, player in (
        ("wall", "Clockwork Soldiers", Scripted(wall)),
        ("burn only", "Goblin Rocketeers", Scripted(lambda card: traits(card)["artillery"], only=True)),
        ("burn first", "Goblin Rocketeers", Scripted(lambda card: traits(card)["artillery"])),
        ("hoarder", "Ancient Dragons", Scripted(lambda card: card.cost >= 6, hoard=25)),
    ):
        report(f"{name}, {theme}", campaigns(player, seed, count, theme=theme))
        report(f"level 5, {theme}", campaigns(bot(5), seed, count, theme=theme))


def rewards(seed, scale):
    for name, player in ("synergy", Rewarded(by_synergy)), ("price", Rewarded(by_price)), ("both", bot(5)):
        report(f"level 5, rewards by {name}", campaigns(player, seed, round(200 * scale)))


def adaptation(seed, scale):
    """An opponent gains six answer cards: learned from this player's deck, or from another's."""
    decks, games = field(seed), round(1500 * scale)

    @cache
    def lessons(student):
        spent, learned = {}, []
        for card in decks[student].deck:
            spent = observe(spent, card)
        for _ in range(6):
            learned.append(lesson(spent, learned))
        return tuple(
            upgrade(forge(concept, Rng.seeded(n), 0.75)) for n, concept in enumerate(counters(learned))
        )

    def game(n, own):
        player, rival, other = Rng.seeded(seed, "adaptation", n).sample(range(len(decks)), 3)
        adapted = replace(decks[rival], deck=decks[rival].deck + lessons(player if own else other))
        return duel((adapted, decks[player]), (bot(4), bot(4)), n % 2, seed * 10**6 + n)[0]

    for name, own in ("this player", True), ("another", False):
        print(
            f"the opponent wins, with answers to {name}:",
            share_of(on_all_cores(partial(game, own=own), games)),
        )


SECTIONS = {
    section.__name__: section
    for section in (
        fairness, other_levels, library, twisted, authored, wild, variety, levels, ladder, ladders,
        exploits, rewards, adaptation,
    )
}  # fmt: skip

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sections", nargs="*", metavar="|".join(SECTIONS))
    parser.add_argument("--seed", type=int, default=7001)
    parser.add_argument("--scale", type=float, default=1, help="play this share of the games")
    options = parser.parse_args()
    for section in options.sections or SECTIONS:
        print(f"## {section}", flush=True)
        SECTIONS[section](options.seed, options.scale)
