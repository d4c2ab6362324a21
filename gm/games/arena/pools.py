"""A rival's deck from a chat assistant. The player can read the chat, so it writes more than is dealt."""

from engine.arena.cards.vocabulary import DECK_SIZE
from engine.arena.design.decks import playable
from engine.arena.design.grammar import flaw
from engine.arena.design.styles import PLAYBOOKS
from engine.rng import Rng
from gm.content.game_content import GameContent
from gm.games.arena import language
from gm.games.arena.answers import CardAnswer, DeckAnswer, FullDeckAnswer
from gm.games.arena.deck_request import FULL_DECK_TOKENS, more_cards, with_cards
from gm.games.arena.drafting import Drafter
from gm.llm.request import Gap, Items, Prompt, Request

POOL_SIZE, POOL_UNITS = 18, 12


def deal_from_pool(content: GameContent, drafter: Drafter, theme: str, number: int) -> DeckAnswer | None:
    """Two cards in three, even of a pool that fell short. The library fills such a deck up."""
    if drafter.is_own_pack:
        return None
    simple, summary = language.is_simple(content, "arena/deck"), PLAYBOOKS[drafter.style].summary
    brief = content.render(
        "arena/deck", {"theme": theme, "style": summary} | language.variables(simple=simple)
    )
    prompt = Prompt("arena/pool", {"brief": brief, "size": POOL_SIZE, "units": POOL_UNITS}, FULL_DECK_TOKENS)
    cards: Items[DeckAnswer] = Items(
        field="cards",
        count=POOL_SIZE,
        names=lambda pool: [card.name for card in _sound(pool)],
        gap=_gap,
        join=lambda old, new: old.model_copy(update={"cards": [*_sound(old), *new.cards]}),
        title="Your rival's cards",
    )
    deck = DeckAnswer if simple else FullDeckAnswer
    schema = with_cards(deck, "PoolAnswer", deck.card, POOL_SIZE)
    if not (pool := content.ask(Request(prompt, schema, _problems, cards, f"pool {number}", part="pool"))):
        return None
    shuffled = Rng.seeded(content.seed, "pool", number).shuffled(_sound(pool))
    fitting = {concept.name for concept in playable(card.concept(pool.signature()) for card in shuffled)}
    dealt = [card for card in shuffled if card.name in fitting][: len(shuffled) * DECK_SIZE // POOL_SIZE]
    return pool.model_copy(update={"cards": dealt})


def _sound(pool: DeckAnswer) -> list[CardAnswer]:
    by_name: dict[str, CardAnswer] = {}
    for card, concept in zip(pool.cards, pool.concepts(), strict=True):
        if not flaw(concept):
            by_name.setdefault(card.name.casefold(), card)
    return list(by_name.values())


def _lack(pool: DeckAnswer) -> int:
    return max(0, POOL_SIZE - len(_sound(pool)))


def _gap(pool: DeckAnswer) -> Gap:
    count = _lack(pool)
    return Gap(["a card of any role"] * count, more_cards(count, pool.card, only_units=False))


def _problems(pool: DeckAnswer) -> list[str]:
    if not _lack(pool):
        return []
    flaws = [f"{concept.name}: {reason}" for concept in pool.concepts() if (reason := flaw(concept))]
    count = f"a pool needs {POOL_SIZE} cards with different names, and only {len(_sound(pool))} can be used"
    return [count, *flaws[:8]]
