"""A victory's rewards (AR-5), and the deck that a run of them would typically leave."""

from collections.abc import Sequence
from dataclasses import replace
from functools import reduce

from engine.arena.campaign.habits import Habit, lesson, observe
from engine.arena.campaign.stages import UPGRADES_OFFERED, take_reward
from engine.arena.campaign.state import Arena, Spoils, SpoilsNeed, StartingDeck, Summoner
from engine.arena.cards.model import Card
from engine.arena.cards.wording import card_text
from engine.arena.design.concepts import Word, flaw
from engine.arena.design.forge import UPGRADE, forge, upgrade
from engine.arena.design.prices import appraise, budget
from engine.arena.game import GAME
from engine.rng import Rng
from gm.content.game_content import GameContent
from gm.games.arena.answers import SpoilsAnswer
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
_TYPICAL_WIN_RATE = 0.75


def spoils(content: GameContent, need: SpoilsNeed) -> Spoils:
    return _spoils(content, need, _ask(content, need))


def _ask(content: GameContent, need: SpoilsNeed) -> SpoilsAnswer | None:
    names = {card.name.casefold() for card in need.player.deck}

    def review(answer: SpoilsAnswer) -> list[str]:
        card = answer.new_card.concept()
        if reason := flaw(card):
            return [f"new_card: {reason}"]
        return [f"the deck already has a card called {card.name}"] if card.name.casefold() in names else []

    cards = [{"name": card.name, "kind": card.kind, "text": card_text(card)} for card in need.offered]
    prompt = Prompt(
        "arena/spoils", {"theme": need.player.theme, "beaten": need.beaten.name, "cards": cards}, 400
    )
    return content.ask(Request(prompt, SpoilsAnswer, review, key=f"spoils {need.number}"))


def _spoils(content: GameContent, need: SpoilsNeed, answer: SpoilsAnswer | None) -> Spoils:
    rng = Rng.seeded(content.seed, "spoils", need.number)
    drafter = Drafter(content, need.player.theme, rng)
    taken = {card.name.casefold() for card in need.player.deck}
    upgrades = [upgrade(card) for card in need.offered]
    for place, (card, idea) in enumerate(
        zip(need.offered, answer.evolutions if answer else (), strict=False)
    ):
        if idea.name.casefold() not in taken:
            upgrades[place] = upgrade(card, idea.name, (idea.ability,), idea.flavor)
            taken.add(upgrades[place].name.casefold())
    for place in rng.shuffled(range(len(upgrades))):
        if all(new.name == old.name for new, old in zip(upgrades, need.offered, strict=True)):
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
    attempts = (upgrade(card, name, (gift,)) for gift in gifts)
    return next((attempt for attempt in attempts if attempt.name == name), upgrade(card))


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
