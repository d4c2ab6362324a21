"""Each match's opponent, its counters to the player's habits, and the ground that they meet on."""

from collections.abc import Sequence
from dataclasses import replace

from engine.arena.campaign.habits import Habit, counters
from engine.arena.campaign.state import Ladder, Pairing, PairingNeed, Persona, Rung
from engine.arena.cards.model import Card, Phase, Terrain
from engine.arena.cards.vocabulary import DECK_SIZE
from engine.arena.cards.wording import signature_text
from engine.arena.design.concepts import Concept
from engine.arena.design.forge import forge
from engine.arena.design.laws import LAWS
from engine.arena.design.terrains import TerrainConcept, lay_terrain
from engine.arena.design.upgrades import UPGRADE, upgrade
from engine.rng import Rng
from gm.content.game_content import GameContent
from gm.content.naming import Wanted
from gm.games.arena import arc
from gm.games.arena.answers import DeckAnswer, TerrainAnswer
from gm.games.arena.casting import cast_for, rival_key
from gm.games.arena.deck_request import ask_for_deck
from gm.games.arena.decks import draft
from gm.games.arena.dossier import habit_words
from gm.games.arena.drafting import Drafter
from gm.games.arena.library import ConceptEntry
from gm.games.arena.pools import deal_from_pool
from gm.llm.request import Prompt, Request

_PHASES = (15, 4), (10, 5), (5, 6)
"""The HP at which each begins, and the mana that its card is worth."""
_UNNAMED_THEME = "[the theme that you give your rival]"
"""Stands in for one that an assistant is inventing in the same answer."""


class Rival:
    """Who the opponent of a match is, and the model's ideas for its deck. Neither waits for a reward."""

    def __init__(
        self, content: GameContent, ladder: Ladder, place: int, player_theme: str, met: Sequence[str]
    ) -> None:
        cast, rung = cast_for(content, ladder, place, player_theme, met), ladder.rungs[place]
        self.entry, self.law, self.is_written, persona = cast.entry, cast.law, cast.is_written, cast.persona
        rng = Rng.seeded(content.seed, "rival", place + 1)
        self.drafter = Drafter(content, persona.theme, rng, persona.style, insists="style" in rung.persona)
        is_open = content.assistant and content.assistant.owes(rival_key(place))
        self.theme = _UNNAMED_THEME if is_open and "theme" not in rung.persona else persona.theme
        self.ideas: DeckAnswer | None = None
        if len(rung.cards) < DECK_SIZE and content.assistant:
            self.ideas = deal_from_pool(content, self.drafter, self.theme, place + 1)
        elif len(rung.cards) < DECK_SIZE:
            key = f"deck of rival {place + 1} {persona.theme}"
            self.ideas = ask_for_deck(content, self.drafter, rival_key=key)
        if self.drafter.packs and not self.ideas:
            persona = replace(persona, style=self.drafter.packs[0].style)
        self.persona = persona


def pairing(content: GameContent, need: PairingNeed) -> Pairing:
    player, opponent = need.summoners
    rng, ladder = Rng.seeded(content.seed, "pairing", need.number), need.ladder
    if ladder is None:
        ground = Drafter(content, rng.choice((player.theme, opponent.theme)), rng).terrain()
        law = rng.choice(list(LAWS))
        ground = _ask_for_terrain(content, need.number, player.theme, opponent.theme, law) or ground
        return Pairing(need.number, lay_terrain(ground, (player.deck, opponent.deck), rng, LAWS[law]))
    rung = ladder.rungs[need.number - 1]
    friends = [
        old for old in content.imported_content if isinstance(old, Pairing) and old.number == need.number
    ]
    if friends and (persona := friends[-1].rival):
        nemesis = arc.nemesis_for(content, ladder, need)
        made = replace(friends[-1], terrain=rung.terrain or _relay(friends[-1], player.deck, rng))
    else:
        with content.together():
            nemesis = arc.nemesis_for(content, ladder, need)
            met = [*([nemesis.name] if nemesis else []), *(record.opponent for record in need.records)]
            rival = Rival(content, ladder, need.number - 1, player.theme, met)
            place = None
            if not rung.terrain:
                place = _ask_for_terrain(content, need.number, player.theme, rival.theme, rival.law)
        persona, made = rival.persona, _field(rival, need, rung, place, rng)
    answers = _counters(content, persona, made.deck, need.learned, rung.strength, rng)
    scene = arc.scene(content, ladder, need, persona, nemesis) if nemesis else ()
    return replace(made, answers=answers, scene=scene, nemesis=nemesis)


def _field(rival: Rival, need: PairingNeed, rung: Rung, ground: TerrainConcept | None, rng: Rng) -> Pairing:
    player, boss = need.summoners[0], rival.entry.signature
    made = draft(rival.drafter, rival.ideas, boss=boss.signature() if boss else None)
    pinned = {card.name for card in rung.cards}
    cards = [card for card in made.cards(rng.below(1 << 32), rung.strength) if card.name not in pinned]
    named, phases = _boss(rival, rung.strength, rng)
    # Pinned cards take the places of the plainest.
    deck = (*rung.cards, *named, *sorted(rng.shuffled(cards), key=lambda card: not card.signature))[
        :DECK_SIZE
    ]
    persona = replace(rival.persona, signature=next(map(signature_text, filter(_is_signed, deck)), ""))
    if not any(map(_is_signed, deck[len(rung.cards) :])) and "boast" not in rung.persona:
        persona = replace(persona, boast="")
    terrain = rung.terrain
    if terrain is None:
        own = rival.entry.terrain.concept() if rival.is_written else rival.drafter.terrain()
        terrain = lay_terrain(ground or own, (player.deck, deck), rng, LAWS[rival.law])
    return Pairing(need.number, terrain, persona, deck, source=made.source, phases=phases)


def _is_signed(card: Card) -> bool:
    return bool(card.signature)


def _boss(rival: Rival, strength: float, rng: Rng) -> tuple[list[Card], tuple[Phase, ...]]:
    """Its named card and its phases (AR-8). Under another persona, they take other names."""

    def concept(entry: ConceptEntry) -> Concept:
        return entry.concept() if rival.is_written else rival.drafter.name_card(entry.concept())

    named = []
    if entry := rival.entry.card:
        own = (
            concept(entry)
            if rival.is_written
            else replace(concept(entry), name=f"{rival.persona.name} in Person")
        )
        named.append(replace(forge(own, rng, strength * UPGRADE), rarity="legendary"))
    phases = (
        Phase(
            hp, forge(concept(phase.card), rng, strength, cost), phase.words * rival.is_written, phase.sight
        )
        for (hp, cost), phase in zip(_PHASES, rival.entry.phases, strict=False)
    )
    return named, tuple(phases)


def _relay(old: Pairing, deck: Sequence[Card], rng: Rng) -> Terrain:
    """A friend's terrain, as it was if it still touches this player's deck (AR-3)."""
    terrain = old.terrain
    bodies = [card.creature for card in deck if card.creature]
    if any(effect.match and effect.match.fits(body) for effect in terrain.effects for body in bodies):
        return terrain
    extra = lay_terrain(TerrainConcept("", "fury"), [deck], rng).effects[0]
    return replace(terrain, effects=(replace(terrain.effects[0], match=extra.match), *terrain.effects[1:]))


def _ask_for_terrain(
    content: GameContent, number: int, player_theme: str, rival_theme: str, law: str
) -> TerrainConcept | None:
    prompt = Prompt(
        "arena/terrain", {"player_theme": player_theme, "rival_theme": rival_theme, "law": law}, 100
    )
    answer = content.ask(Request(prompt, TerrainAnswer, key=f"terrain {number}", part="terrain"))
    return answer.concept() if answer else None


def _counters(
    content: GameContent,
    rival: Persona,
    deck: Sequence[Card],
    learned: Sequence[Habit],
    strength: float,
    rng: Rng,
) -> tuple[Card, ...]:
    """AR-4: a new, upgraded card for each victory. The engine picks its mechanics, so it does counter."""
    blueprints = counters(learned)
    if not blueprints:
        return ()
    wanted = [_wanted(blueprint, habit) for blueprint, habit in zip(blueprints, learned, strict=True)]
    names = content.name("arena/answers", rival.theme, wanted, secret=True).names
    kin = next((card.creature for card in deck if card.creature), None)
    taken, cards = {card.name for card in deck}, []
    for blueprint, named, habit in zip(blueprints, names, learned, strict=True):
        name = f"Veteran {named.name}" if named.name in taken else named.name
        concept = replace(blueprint, name=name, flavor=named.flavor, emoji=named.emoji, class_="Veteran")
        if kin:
            concept = replace(concept, race=kin.race, damage_type=kin.damage_type)
        cards.append(replace(upgrade(forge(concept, rng, strength)), answers=habit * (habit != "nothing")))
    return tuple(cards)


def _wanted(blueprint: Concept, habit: Habit) -> Wanted:
    purpose = "" if habit == "nothing" else f", made to beat {habit_words(habit)}"
    brief, size = f"a {blueprint.role} card{purpose}", 2 if blueprint.role == "brute" else 1
    return Wanted("creature" if blueprint.is_unit else "spell", brief, size)
