"""Finding names for a game's pieces: the model's first, then a pack's, then the generator's."""

from collections.abc import Sequence
from dataclasses import asdict

from engine.rng import Rng
from gm.content.lexicon import Namer, read_theme
from gm.content.library import Pack
from gm.content.naming import Named, Naming, Wanted, source_of
from gm.content.studio import Studio
from gm.content.themes import settle_theme
from gm.llm.brief import Answer, Brief, Line, Prompt, Title

_BATCH = 20
_ROLES_BY_SIZE = (
    ("scout", "swarm", "assassin"),
    ("soldier", "squad", "mystic", "defender"),
    ("brute", "titan"),
)


class NameAnswer(Answer):
    name: Title
    flavor: Line = ""


class NamesAnswer(Answer):
    names: list[NameAnswer]


def christen(studio: Studio, template: str, theme: str, wanted: Sequence[Wanted]) -> Naming:
    theme = settle_theme(studio, theme)
    pack, book = studio.pack(theme), studio.library.wordbook
    rng = Rng.seeded(studio.seed, template, theme.casefold())
    namer = Namer(read_theme(theme, book, pack.words if pack else None), book, rng)
    offers: list[NameAnswer | None] = []
    for start in range(0, len(wanted), _BATCH):
        offers += (batch := _ask(studio, template, theme, wanted[start : start + _BATCH]))
        if not any(batch):
            break
    offers += [None] * (len(wanted) - len(offers))
    names = [
        Named(offer.name, offer.flavor) if offer and namer.claim(offer.name) else None for offer in offers
    ]
    source = source_of(sum(map(bool, names)), len(names), "pack" if pack else "offline")
    filled = (
        name or _from_pack(pack, thing, namer, rng) or _invent(thing, namer, rng)
        for name, thing in zip(names, wanted, strict=True)
    )
    return Naming(pack.name if pack else theme, source, tuple(filled))


def _ask(studio: Studio, template: str, theme: str, wanted: Sequence[Wanted]) -> list[NameAnswer | None]:
    def review(answer: NamesAnswer) -> list[str]:
        found = len({name.name.casefold() for name in answer.names[: len(wanted)]})
        return [] if found == len(wanted) else [f"{len(wanted)} different names are needed, not {found}"]

    def fuller(old: NamesAnswer, new: NamesAnswer) -> NamesAnswer:
        return max(new, old, key=lambda answer: len({name.name for name in answer.names}))

    prompt = Prompt(
        template, {"theme": theme, "wanted": [asdict(thing) for thing in wanted]}, 50 * len(wanted)
    )
    answer = studio.ask(Brief(prompt, NamesAnswer, review, fuller))
    return [*(answer.names if answer else ()), *[None] * len(wanted)][: len(wanted)]


def _from_pack(pack: Pack | None, wanted: Wanted, namer: Namer, rng: Rng) -> Named | None:
    if pack is None:
        return None
    by_sort = {
        "creature": _ROLES_BY_SIZE[wanted.size],
        "spell": ("spell",),
        "structure": ("building", "ward"),
    }
    options = [
        Named(card.name, card.flavor) for card in pack.cards if card.role in by_sort.get(wanted.sort, ())
    ]
    if wanted.sort == "place":
        options = [Named(terrain.name, terrain.flavor) for terrain in pack.terrains]
    return next((option for option in rng.shuffled(options) if namer.claim(option.name)), None)


def _invent(wanted: Wanted, namer: Namer, rng: Rng) -> Named:
    if wanted.sort != "creature":
        return Named(namer.name(wanted.sort, wanted.sort), namer.flavor(wanted.sort))
    topic = rng.choice([role for role in _ROLES_BY_SIZE[wanted.size] if role not in ("swarm", "squad")])
    return Named(namer.name("giant" if wanted.size == 2 else "creature", topic), namer.flavor("unit"))
