"""A victory's rewards (AR-5), and the deck that a run of them would typically leave."""

from collections.abc import Sequence
from dataclasses import replace
from functools import reduce

from engine.arena.campaign.habits import Habit, lesson, observe
from engine.arena.campaign.stages import UPGRADES_OFFERED, take_reward
from engine.arena.campaign.state import Arena, Spoils, SpoilsNeed, StartingDeck, Summoner
from engine.arena.cards.model import Card
from engine.arena.cards.wording import card_text
from engine.arena.design.concepts import Concept, Word
from engine.arena.design.forge import forge
from engine.arena.design.grammar import abilities_of, flaw
from engine.arena.design.prices import appraise, budget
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
    "trample",
    "shield",
    "cleave",
    "lifesteal",
    "hunter",
    "pierce",
    "thorns",
    "strike",
)
_SPELL_GIFTS: tuple[Word, ...] = ("draw", "repair", "burn", "mana", "mend", "strike", "wither")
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
    kin = {
        word: 0
        for c in need.player.deck
        if c.creature
        for word in (c.creature.race, c.creature.class_)
        if word
    }
    variables = {"theme": need.player.theme, "beaten": need.beaten.name, "cards": cards, "kin": list(kin)}
    prompt = Prompt("arena/spoils", variables | language.variables(simple=simple), 400 if simple else 1200)
    schema = SpoilsAnswer if simple else FullSpoilsAnswer
    return content.ask(Request(prompt, schema, review, key=f"spoils {need.number}"))


def _spoils(content: GameContent, need: SpoilsNeed, answer: SpoilsAnswer | None) -> Spoils:
    rng = Rng.seeded(content.seed, "spoils", need.number)
    drafter = Drafter(content, need.player.theme, rng)
    taken = {card.name.casefold() for card in need.player.deck}
    upgrades = [upgrade(card) for card in need.offered]
    for place, (card, idea) in enumerate(
        zip(need.offered, answer.evolutions if answer else (), strict=False)
    ):
        name = card.name if idea.name.casefold() in taken else idea.name
        upgrades[place] = evolve(card, name, idea.gift(card), idea.flavor)
        taken.add(name.casefold())
    for place in rng.shuffled(range(len(upgrades))):
        pairs = zip(upgrades, need.offered, strict=True)
        if not (answer and answer.evolutions) and all(new.name == old.name for new, old in pairs):
            upgrades[place] = _evolved(need.offered[place], drafter, taken, rng)
    taken |= {card.name.casefold() for card in upgrades}
    concepts = [*([answer.new_card.concept()] if answer else []), *drafter.concepts()]
    own = upgrade(forge(next(concept for concept in concepts if concept.name.casefold() not in taken), rng))
    return Spoils(tuple(upgrades), (own, _trophy(need.beaten.deck, taken | {own.name.casefold()}, rng)))


def _evolved(card: Card, drafter: Drafter, taken: set[str], rng: Rng) -> Card:
    epithets = rng.shuffled(drafter.epithets)
    stem = next(
        (card.name.removeprefix(f"{e} ") for e in epithets if card.name.startswith(f"{e} ")), card.name
    )
    names = (f"{epithet} {stem.removeprefix('The ')}" for epithet in epithets)
    name = next((name for name in names if name.casefold() not in taken), f"{card.name} Reborn")
    gifts = rng.shuffled(_UNIT_GIFTS if card.creature or card.gear else _SPELL_GIFTS)
    known = {(effect.do, effect.target) for effect in card.all_effects}

    def suits(gift: Concept) -> bool:
        new = abilities_of(gift)[0]
        if (
            (new.effect.do, new.effect.target) in known
            if new.effect
            else any(a.id == new.id for a in card.abilities)
        ):
            return False
        return appraise(card.with_abilities([*card.abilities, new])) <= _DEAREST_GIFT * appraise(card)

    gift = next(filter(suits, (gift_for(card, (word,)) for word in gifts)), None)
    return evolve(card, name, gift) if gift else upgrade(card)


def _trophy(deck: Sequence[Card], taken: set[str], rng: Rng) -> Card:
    """One of the beaten opponent's own cards, brought up to an upgraded card's worth."""

    def overshoot(card: Card) -> tuple[bool, bool]:
        return card.name.casefold() in taken, appraise(card) > 1.1 * UPGRADE * budget(card.cost)

    card = min(rng.shuffled(deck), key=overshoot)
    if card.name.casefold() in taken:
        card = replace(card, name=f"Captured {card.name}")
    return replace(upgrade(card, points=UPGRADE * budget(card.cost)), upgrades=1)


def seasoned(content: GameContent, player: Summoner, matches: int) -> StartingDeck:
    """The deck and the opponents' lessons after a typical run of matches, with a bot's choice of rewards."""
    rng, learned = Rng.seeded(content.seed, "seasoned"), list[Habit]()
    for number in range(round(matches * _TYPICAL_WIN_RATE)):
        learned.append(lesson(reduce(observe, player.deck, {}), learned))
        offered = tuple(rng.sample(range(len(player.deck)), UPGRADES_OFFERED))
        rival = Drafter(content, rng.choice(roster(content.library).rivals).theme, rng)
        beaten = Summoner("", rival.theme, tuple(forge(concept, rng) for concept in rival.concepts()[:3]))
        reward = _spoils(
            content, SpoilsNeed(-number, player, beaten, tuple(player.deck[n] for n in offered)), None
        )
        state = Arena(rng, (player, beaten), None, "upgrade", offered=offered, spoils=reward)
        while state.spoils:
            take_reward(state, GAME.bot(5).plan(state, 0, rng)[0], None)
        player = state.summoners[0]
    return StartingDeck(player, tuple(learned))
