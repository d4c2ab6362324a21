"""`revise`: a starting deck changed as its player wishes, with every other card left exactly as it is."""

import json
from collections.abc import Sequence
from dataclasses import replace

from engine.arena.campaign.state import Summoner
from engine.arena.cards.model import in_order
from engine.arena.cards.vocabulary import DECK_SIZE
from engine.arena.design import fairness
from engine.arena.design.concepts import Concept, Signature
from engine.arena.design.decks import assemble, playable, shortcomings
from engine.arena.design.forge import forge
from engine.arena.design.grammar import abilities_of, flaw
from engine.arena.design.shorthands import rules_of
from engine.arena.design.trim import trim
from engine.rng import Rng
from gm import pool
from gm.content.game_content import GameContent
from gm.games.arena import language
from gm.games.arena.answers import FullRevisionAnswer, RevisionAnswer
from gm.games.arena.deck_request import FULL_DECK_TOKENS, SIMPLE_DECK_TOKENS
from gm.games.arena.drafting import Drafter
from gm.games.arena.wishes import Wishes
from gm.llm.request import Prompt, Request
from gm.text import listing

_TEMPLATE = "arena/revise"
_MOST_POINTS_A_CARD = 5
"""The few cards that change cannot make up for all that a playtest finds."""

Revision = RevisionAnswer | FullRevisionAnswer


def revised(content: GameContent, old: Summoner, wish: str, drafter: Drafter, rng: Rng) -> Summoner:
    spares = [*drafter.written(), *drafter.generated()]
    if answer := _ask(content, old, wish):
        wanted, unmet = _merged(old.concepts, answer), answer.impossible
    else:
        wishes = Wishes.read(wish, old.concepts)
        wanted = wishes.grant(old.concepts, spares, drafter.name_card)
        unmet = listing(f"“{clause}”" for clause in wishes.unmet)
    if unmet:
        content.remark(
            f"The rules cannot express this wish: {unmet.rstrip('.')}. The engine sets every number; you can "
            "swap one card for another, or ask for more or no cards of a race, kind, ability or damage type."
        )
    gone = {concept.name for concept in old.concepts}
    made = assemble([*wanted, *(spare for spare in spares if spare.name not in gone)], (), None)
    for addition in made.additions:
        content.remark(addition)
    # A deck that starts a later match has upgrades, which are made anew.
    numbers = {card.name: card for card in old.deck if not card.upgrades}
    kept = {c.name: numbers[c.name] for c in made.concepts if c in old.concepts and c.name in numbers}
    deck = in_order(kept.get(concept.name) or forge(concept, rng) for concept in made.concepts)
    if answer and (limit := _MOST_POINTS_A_CARD * (DECK_SIZE - len(kept))):
        deck = trim(
            deck, -max(-limit, min(limit, pool.run(fairness.playtested_edge, deck))), list(kept.values())
        )
    source = "mixed" if answer and old.source != "model" and len(kept) < DECK_SIZE else old.source
    return replace(old, deck=deck, source=source, concepts=made.concepts)


def _ask(content: GameContent, old: Summoner, wish: str) -> Revision | None:
    def review(answer: Revision) -> list[str]:
        new = _concepts(old.concepts, answer)
        if flaws := [f"{concept.name}: {reason}" for concept in new if (reason := flaw(concept))]:
            return flaws
        merged = _merged(old.concepts, answer)
        # What is only removed is made up from the generator.
        return shortcomings(merged) if len(merged) >= DECK_SIZE else []

    simple = language.is_simple(content, _TEMPLATE)
    cards = [json.dumps(language.written(c, simple=simple), ensure_ascii=False) for c in old.concepts]
    variables = {"theme": old.theme, "wish": wish, "cards": cards} | language.variables(simple=simple)
    schema: type[Revision] = RevisionAnswer if simple else FullRevisionAnswer
    prompt = Prompt(_TEMPLATE, variables, SIMPLE_DECK_TOKENS if simple else FULL_DECK_TOKENS)
    request: Request[Revision] = Request(prompt, schema, review, part="revision")
    return content.ask(request)


def _concepts(old: Sequence[Concept], answer: Revision) -> list[Concept]:
    signature = next((Signature(c.signature, rules_of(c)[0]) for c in old if c.signature), None)
    return [card.concept(signature) for card in answer.cards]


def _merged(old: Sequence[Concept], answer: Revision) -> list[Concept]:
    """The old cards with the answer's changes. An answer may hold only those, or the whole deck again."""
    sent = {c.name.casefold(): c for c in _concepts(old, answer) if not flaw(c)}
    is_whole = len(sent) >= DECK_SIZE
    removed = {name.casefold() for name in answer.remove}
    deck = []
    for concept in old:
        if new := sent.pop(concept.name.casefold(), None):
            deck.append(concept if _is_echo(new, concept, is_whole) else new)
        elif not is_whole and concept.name.casefold() not in removed:
            deck.append(concept)
    # New cards come first, so that the last old ones make room if too few were removed.
    return [*sent.values(), *deck] if len(playable(deck)) + len(sent) > DECK_SIZE else [*deck, *sent.values()]


def _is_echo(new: Concept, old: Concept, is_whole: bool) -> bool:
    """Whether a card that was sent again is unchanged. Simple words cannot repeat a card's rules."""
    if (new.role, new.damage_type) != (old.role, old.damage_type) or not (
        is_whole or new.flavor in ("", old.flavor)
    ):
        return False
    if old.is_unit and (new.race, new.class_) != (old.race, old.class_):
        return False
    if is_whole and not new.rules and set(new.abilities) == set(old.abilities):
        return True
    return (abilities_of(new), new.resists, new.weak_to) == (abilities_of(old), old.resists, old.weak_to)
