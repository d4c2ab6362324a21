"""A victory's rewards (AR-5), and the deck that a run of them would typically leave."""

from collections.abc import Sequence
from dataclasses import replace
from functools import reduce

from engine.arena.campaign.habits import Habit, lesson, observe
from engine.arena.campaign.stages import UPGRADES_OFFERED, take_reward
from engine.arena.campaign.state import Arena, Fork, Spoils, SpoilsNeed, StartingDeck, Summoner
from engine.arena.cards.model import Card, relabelled
from engine.arena.cards.wording import card_text
from engine.arena.design.concepts import Concept, Word
from engine.arena.design.decks import friends
from engine.arena.design.doctrines import as_leader, found_doctrine
from engine.arena.design.forge import forge
from engine.arena.design.grammar import abilities_of, flaw
from engine.arena.design.prices import appraise, budget
from engine.arena.design.shorthands import rules_of
from engine.arena.design.synergy import A_THEME, labels, partners, payoffs
from engine.arena.design.upgrades import UPGRADE, evolve, gift_for, upgrade
from engine.arena.game import GAME
from engine.rng import Rng
from gm.content.game_content import GameContent
from gm.games.arena import language
from gm.games.arena.answers import FullSpoilsAnswer, SpoilsAnswer
from gm.games.arena.drafting import Drafter
from gm.games.arena.library import roster
from gm.llm.request import Prompt, Request

_UNIT_GIFTS: tuple[Word, ...] = (
    "trample", "shield", "cleave", "lifesteal", "thorns", "flying", "double_strike", "armor", "strike",
    "summon", "stun", "rally",
)  # fmt: skip
_SPELL_GIFTS: tuple[Word, ...] = ("draw", "repair", "burn", "mana", "mend", "strike", "wither")
_WEIGHTY_GIFT = 1.17
_DEAREST_GIFT = 1.08 * UPGRADE
_TYPICAL_WIN_RATE = 0.75


def spoils(content: GameContent, need: SpoilsNeed) -> Spoils:
    return _spoils(content, need, _ask(content, need))


def _ask(content: GameContent, need: SpoilsNeed) -> SpoilsAnswer | None:
    names = {card.name.casefold() for card in need.player.deck}

    def review(answer: SpoilsAnswer) -> list[str]:
        card = answer.new_card.concept()
        gifts = {
            idea.name: idea.gift(old) for old, idea in zip(need.offered, answer.evolutions, strict=False)
        }
        faults = [f"{name}: {why}" for name, gift in gifts.items() if (why := flaw(gift))]
        if reason := flaw(card):
            return [*faults, f"new_card: {reason}"]
        return faults + [f"the deck already has a card called {card.name}"] * (card.name.casefold() in names)

    simple = language.is_simple(content, "arena/spoils")
    cards = [{"name": card.name, "kind": card.kind, "text": card_text(card)} for card in need.offered]
    kin = [label for label, _ in labels(need.player.deck).most_common(5)]
    variables = {"theme": need.player.theme, "beaten": need.beaten.name, "cards": cards, "kin": kin}
    prompt = Prompt("arena/spoils", variables | language.variables(simple=simple), 400 if simple else 1200)
    schema = SpoilsAnswer if simple else FullSpoilsAnswer
    return content.ask(Request(prompt, schema, review, key=f"spoils {need.number}", part="rewards"))


def _spoils(content: GameContent, need: SpoilsNeed, answer: SpoilsAnswer | None) -> Spoils:
    rng = Rng.seeded(content.seed, "spoils", need.number)
    drafter, deck = Drafter(content, need.player.theme, rng, lesson=need.player.lesson), need.player.deck
    taken = {card.name.casefold() for card in deck}
    upgrades = [upgrade(card) for card in need.offered]
    for place, (card, idea) in enumerate(
        zip(need.offered, answer.evolutions if answer else (), strict=False)
    ):
        name = card.name if idea.name.casefold() in taken else idea.name
        upgrades[place] = evolve(card, name, idea.gift(card), idea.flavor)
        taken.add(name.casefold())
    forks = _forks(need, drafter, taken, rng)
    taken |= {fork.card.name.casefold() for fork in forks}
    stale = set() if answer else set(map(str.casefold, need.passed_over))
    ideas = [answer.new_card.concept()] if answer else _feeders(deck, drafter, rng)
    ideas += drafter.generated()
    own = upgrade(
        forge(next(concept for concept in ideas if concept.name.casefold() not in taken | stale), rng)
    )
    trophy = _trophy(need, drafter, taken | {own.name.casefold()}, rng)
    return Spoils(tuple(upgrades), (own, trophy), forks)


def _forks(need: SpoilsNeed, drafter: Drafter, taken: set[str], rng: Rng) -> tuple[Fork, ...]:
    """One card may bring a doctrine. The others evolve."""
    player, forks = need.player, list[Fork]()
    for card in need.offered:
        is_first = not any(fork.doctrine for fork in forks)
        if is_first and (doctrine := found_doctrine(card, player.deck, player.doctrines, rng)):
            forks.append(Fork(as_leader(card, doctrine), doctrine))
        else:
            names = {fork.card.name.casefold() for fork in forks}
            forks.append(Fork(_evolved(card, drafter, taken | names, rng)))
    return tuple(forks)


def _feeders(deck: Sequence[Card], drafter: Drafter, rng: Rng) -> list[Concept]:
    """Cards that work with the deck: its subjects' spare ones, those with a rule more, and new ones."""
    # A card keeps its flavour through every change of name.
    held = {word for card in deck for word in (card.name, card.flavor) if word}
    spare = [c for c in rng.shuffled(drafter.stock()) if held.isdisjoint((c.name, c.flavor))]
    ideas, race = payoffs(deck, rng)[:4], _main_race(deck)
    taught = [
        replace(card, rules=(*card.rules, *rules_of(idea)))
        for card in spare
        for idea in ideas
        if card.is_unit and idea.is_unit
    ]
    suited = (c for c in spare + taught if not flaw(c) and len(partners(forge(c, rng), deck)) >= A_THEME)
    return [*suited, *(replace(drafter.name_card(idea), race=race) for idea in ideas)]


def _main_race(deck: Sequence[Card]) -> str:
    races = [card.creature.race for card in deck if card.creature]
    return max(races, key=races.count, default="")


def _evolved(card: Card, drafter: Drafter, taken: set[str], rng: Rng) -> Card:
    epithets = rng.shuffled(drafter.epithets)
    stem = next(
        (card.name.removeprefix(f"{e} ") for e in epithets if card.name.startswith(f"{e} ")), card.name
    )
    names = (f"{epithet} {stem.removeprefix('The ')}" for epithet in epithets)
    name = next((name for name in names if name.casefold() not in taken), f"{card.name} Reborn")
    gifts = rng.shuffled(_UNIT_GIFTS if card.creature or card.gear else _SPELL_GIFTS)
    known = {(effect.do, effect.target) for effect in card.all_effects}

    def gain(gift: Concept) -> float:
        return appraise(card.with_abilities([*card.abilities, abilities_of(gift)[0]])) / appraise(card)

    def suits(gift: Concept) -> bool:
        new = abilities_of(gift)[0]
        if (
            (new.effect.do, new.effect.target) in known
            if new.effect
            else any(a.id == new.id for a in card.abilities)
        ):
            return False
        return gain(gift) <= _DEAREST_GIFT

    # A gift that costs next to nothing would leave the plain upgrade's numbers, and so no choice.
    fitting = filter(suits, (gift_for(card, (word,)) for word in gifts))
    gift = max(fitting, key=lambda gift: min(gain(gift), _WEIGHTY_GIFT), default=None)
    return evolve(card, name, gift) if gift else upgrade(card)


def _trophy(need: SpoilsNeed, drafter: Drafter, taken: set[str], rng: Rng) -> Card:
    """One of the beaten opponent's cards, gone over to the player's people, at an upgraded card's worth."""
    card = min(rng.shuffled(need.beaten.deck), key=lambda c: appraise(c) > 1.1 * UPGRADE * budget(c.cost))
    words = card.name.removeprefix("The ").split()
    stem = words[-1] if len(words) == 2 else " ".join(words)
    names = (f"{word} {stem}" for word in (*rng.shuffled(drafter.namer.lexicon.adjectives), "Captured"))
    name = next((name for name in names if name.casefold() not in taken), f"{stem} of Match {need.number}")
    flavor, race = f"Once {card.name}, in the deck of {need.beaten.name}.", _main_race(need.player.deck)
    for label in {f.label for a in card.abilities for f, _ in friends(a) if f and f.label} if race else ():
        card = relabelled(card, label, race)
    card = replace(card, name=name, flavor=flavor, answers="")
    if body := card.creature:
        card = replace(card, creature=replace(body, name=name, race=race or body.race))
    return replace(upgrade(card, points=UPGRADE * budget(card.cost)), upgrades=1)


def seasoned(content: GameContent, player: Summoner, matches: int) -> StartingDeck:
    """The deck and the opponents' lessons after a typical run of matches, with a bot's choice of rewards."""
    rng, learned = Rng.seeded(content.seed, "seasoned"), list[Habit]()
    for number in range(round(matches * _TYPICAL_WIN_RATE)):
        learned.append(lesson(reduce(observe, player.deck, {}), learned))
        offered = tuple(rng.sample(range(len(player.deck)), UPGRADES_OFFERED))
        rival = Drafter(content, rng.choice(roster(content.library).rivals).theme, rng)
        beaten = Summoner(
            "an earlier rival", rival.theme, tuple(forge(concept, rng) for concept in rival.concepts()[:3])
        )
        reward = _spoils(
            content, SpoilsNeed(-number, player, beaten, tuple(player.deck[n] for n in offered)), None
        )
        state = Arena(rng, (player, beaten), None, "upgrade", offered=offered, spoils=reward)
        while state.spoils:
            take_reward(state, GAME.bot(5).plan(state, 0, rng)[0], None)
        player = state.summoners[0]
    return StartingDeck(player, tuple(learned))
