"""Arena's balance, on a seed that was not used for tuning. See docs/balance.md.

python benchmarks/compiled.py arena_balance.py [SECTION ...] [--seed N] [--scale F]
"""

import argparse
from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import combinations
from statistics import median

import numpy as np
from arena_fitting import league
from arena_samples import CONTENT_SERVICES, bare, pack_names, random_concepts
from figures import share, share_of

from engine.arena.bots.greedy import greedy_plays, ranked_targets
from engine.arena.campaign import stages
from engine.arena.campaign.habits import counters, lesson, observe
from engine.arena.campaign.state import DeckNeed, Summoner
from engine.arena.design.concepts import ROLES, WORDS
from engine.arena.design.decks import forge_deck
from engine.arena.design.forge import forge, upgrade
from engine.arena.design.prices import bargain
from engine.arena.design.reference import plain_deck
from engine.arena.design.styles import STYLES
from engine.arena.game import GAME, new_game
from engine.arena.match import turns
from engine.arena.match.battle import COLLAPSE_TURN
from engine.bots import RandomBot, play_on
from engine.rng import Rng
from gm.games.arena.decks import Draft, starting_deck
from gm.games.arena.kit import KIT
from gm.games.kit import Trial

THEMES = (
    "tram conductors", "jealous alchemists", "雪山の狼", "🐝", "ballroom crocodiles", "forgotten umbrellas",
    "desert librarians", "singing anvils", "owl detectives", "juggling surgeons", "origami sharks",
    "hot-air nuns", "lightning goats", "haunted bicycles", "porcelain samurai", "sewer kings",
    "avalanche bakers", "insomniac wizards", "coral smugglers", "bronze gargoyles", "moon farmers",
    "eclipse tailors", "midnight orchestra", "stampeding wardrobes", "the number seven", "jungle astronauts",
    "snail crusaders", "bankrupt vampires", "rust", "chessboard ghosts",
)  # fmt: skip
CAMPAIGNS_A_CONTENT = 4
"""Making eleven decks takes longer than playing them, so campaigns share their content in fours."""


def bot(level):
    return GAME.bot(level) if level else RandomBot(GAME)


@cache
def field(seed):
    need = [DeckNeed(0, Summoner(theme, theme), 0, "", 0) for theme in THEMES]
    return [starting_deck(CONTENT_SERVICES.for_game(seed), each) for each in need]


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
    return f"{min(rates):.1%} to {max(rates):.1%}; outside 40-60%: {sum(not 0.4 <= r <= 0.6 for r in rates)}"


def fairness(seed, scale, level=5):
    """Each game counts for both of its themes."""
    decks, rng = field(seed), Rng.seeded(seed, "fairness")
    wins, lengths, first, rounds = Counter(), [], 0, round(200 * scale)
    for _ in range(rounds):
        order = rng.shuffled(decks)
        for pair in zip(order[::2], order[1::2], strict=True):
            for seat in 0, 1:
                won, length = duel(pair, (bot(level), bot(level)), seat, rng.below(1 << 40))
                wins[pair[not won].name] += 1
                first += won != seat
                lengths.append(length)
    rates = {theme: wins[theme] / (2 * rounds) for theme in THEMES}
    print("  ".join(f"{theme} {rate:.0%}" for theme, rate in sorted(rates.items(), key=lambda item: item[1])))
    print("themes:", spread(rates.values()))
    lengths.sort()
    collapses = sum(length >= COLLAPSE_TURN for length in lengths)
    print(f"turns: median {median(lengths)}, p95 {lengths[len(lengths) * 95 // 100]}")
    print(
        f"collapse reached: {share(collapses, len(lengths))}; first seat wins: {share(first, len(lengths))}"
    )


def other_levels(seed, scale):
    for level in 1, 3, 7:
        print(f"level {level}")
        fairness(seed, scale, level)


def against_field(own, seed, scale):
    rng = Rng.seeded(seed, own.name)
    pairs = ((own, field(seed)[game // 2 % len(THEMES)]) for game in range(round(400 * scale)))
    return [duel(pair, (bot(5), bot(5)), n % 2, rng.below(1 << 40))[0] for n, pair in enumerate(pairs)]


def packs(seed, scale):
    for name in pack_names():
        own = starting_deck(CONTENT_SERVICES.for_game(seed), DeckNeed(0, Summoner(name, name), 0, "", 0))
        print(f"{name}: {share_of(against_field(own, seed, scale))}")


def wild(seed, scale):
    """Decks of random roles and abilities, as the least careful model might ask for."""
    rates = []
    for number in range(len(THEMES)):
        concepts = random_concepts(Rng.seeded(seed, "wild", number), wild=True)
        own = Summoner(f"wild {number}", "wild", Draft(tuple(concepts), "model").cards(number))
        rates.append(np.mean(against_field(own, seed, scale)))
    print("wild decks:", spread(rates))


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
    mechanics = [Counter(repr(bare(card)) for card in deck) for deck in decks]
    print("most cards shared by two decks:", max((a & b).total() for a, b in combinations(mechanics, 2)))


def levels(seed, scale):
    decks, rng, games = field(seed), Rng.seeded(seed, "levels"), round(400 * scale)
    for strong, weak in (10, None), (10, 3), (10, 5), (5, 3), (3, 1), (1, None):
        bots = bot(strong), bot(weak)
        wins = sum(duel(rng.sample(decks, 2), bots, n % 2, rng.below(1 << 40))[0] for n in range(games))
        print(f"level {strong} against {weak or 'random'}: {share(wins, games)}")


def campaigns(player, seed, count, ladder="normal", theme=None):
    contents, rows = max(1, count // CAMPAIGNS_A_CONTENT), []
    trial = Trial("arena", seed, None, None, theme, contents, ladder)
    for index in sorted(range(count), key=lambda index: index % contents):
        content = CONTENT_SERVICES.for_game(Rng.seeded(seed, index).below(1 << 40))
        state, _ = KIT.simulation.fixture(trial, index, content)
        rows.append([record.winner == 0 for record in run(state, content, player, Rng.seeded(seed, index))])
    return rows


def report(name, rows):
    by_match = " ".join(f"{sum(column) / len(rows):.0%}" for column in zip(*rows, strict=True))
    conquests = share(sum(map(all, rows)), len(rows))
    print(f"{name}: {sum(map(sum, rows)) / len(rows):.2f} wins; by match {by_match}; all ten {conquests}")


def ladder(seed, scale):
    report("level 5 on normal", campaigns(bot(5), seed, round(480 * scale)))
    report("random on normal", campaigns(bot(None), seed, round(200 * scale)))


def ladders(seed, scale):
    for name in "easy", "hard", "brutal", "mythic":
        report(f"level 5 on {name}", campaigns(bot(5), seed, round(40 * scale), name))


class Scripted:
    """Plays and picks the cards that it `likes`. With `hoard`, it passes until it has that much mana."""

    def __init__(self, likes, only=False, hoard=0):
        self.likes, self.only, self.hoard = likes, only, hoard

    def plan(self, state, seat, rng):
        if state.stage != "action":
            merit = [(self.likes(card), bargain(card)) for card in stages.reward_options(state)]
            return [(state.stage, merit.index((min if state.stage == "remove" else max)(merit)) + 1)]
        match = state.match
        side = match.sides[seat]
        if not side.played and side.mana < self.hoard and side.fortress > 10:
            return [turns.END]
        liked = [move for move in turns.plays(match) if self.likes(side.deck[side.hand[move[1] - 1]])]
        if liked:
            card = side.deck[side.hand[liked[0][1] - 1]]
            return [(*liked[0][:2], ranked_targets(match, card)[0].id) if card.aim else liked[0]]
        if not self.only and (play := next(greedy_plays(match), None)):
            return [("play", play[0] + 1, play[1].id) if play[1] else ("play", play[0] + 1)]
        return [turns.END]


class Rewarded:
    """Level 5 in battle, and the bot's worst choice at each reward."""

    def plan(self, state, seat, rng):
        if state.stage == "action":
            return bot(5).plan(state, seat, rng)
        merit = [bargain(card) + 3 * (card.kind == "unit") for card in stages.reward_options(state)]
        return [(state.stage, merit.index((max if state.stage == "remove" else min)(merit)) + 1)]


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
    report("level 5, best rewards", campaigns(bot(5), seed, round(80 * scale)))
    report("level 5, worst rewards", campaigns(Rewarded(), seed, round(80 * scale)))


def adaptation(seed, scale):
    """An opponent gains six answer cards: learned from this player's deck, or from another's."""
    decks, rng, games = field(seed), Rng.seeded(seed, "adaptation"), round(1500 * scale)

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

    wins = Counter()
    for game in range(games):
        player, rival, other = rng.sample(range(len(decks)), 3)
        match_seed = rng.below(1 << 40)
        for name, student in ("this player", player), ("another", other):
            adapted = replace(decks[rival], deck=decks[rival].deck + lessons(student))
            wins[name] += duel((adapted, decks[player]), (bot(4), bot(4)), game % 2, match_seed)[0]
    for name, count in wins.items():
        print(f"the opponent wins, with answers to {name}: {share(count, games)}")


def parts(seed, scale):
    """Points of win rate that one card adds, by its ability or role, to a deck that had no playtest."""
    rng = Rng.seeded(seed, "parts")
    concepts = [random_concepts(rng, wild=n % 2) for n in range(2 * round(1000 * scale))]
    decks = [forge_deck(deck, n) for n, deck in enumerate(concepts)]
    one, two, won = league(decks, 20, 5, rng).T
    effects = {}
    for word in (*WORDS, *ROLES):
        held = np.array([sum(card.has(word) or card.role == word for card in deck) for deck in concepts])
        effects[word] = 100 * np.polyfit(held[one] - held[two], won, 1)[0]
    print("  ".join(f"{word} {effect:+.1f}" for word, effect in sorted(effects.items(), key=lambda e: e[1])))


def styles(seed, scale):
    """Each style's decks against all the others', by their prices alone, without a playtest."""
    rng, wins, games = Rng.seeded(seed, "styles"), Counter(), round(200 * scale)
    for pair in combinations(STYLES, 2):
        for game in range(games):
            decks = [Summoner(style, style, plain_deck(style, rng.below(1000) + 1)) for style in pair]
            wins[pair[not duel(decks, (bot(5), bot(5)), game % 2, rng.below(1 << 40))[0]]] += 1
    print(
        "  ".join(f"{style} {count / games / (len(STYLES) - 1):.0%}" for style, count in wins.most_common())
    )


SECTIONS = {
    section.__name__: section
    for section in (
        fairness, other_levels, packs, wild, variety, parts, styles, levels, ladder, ladders, exploits,
        rewards, adaptation,
    )
}  # fmt: skip

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sections", nargs="*", metavar="|".join(SECTIONS))
    parser.add_argument("--seed", type=int, default=5001)
    parser.add_argument("--scale", type=float, default=1, help="play this share of the games")
    options = parser.parse_args()
    for section in options.sections or SECTIONS:
        print(f"## {section}", flush=True)
        SECTIONS[section](options.seed, options.scale)
