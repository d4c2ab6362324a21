"""Finding names for a game's pieces: the model's first, then a pack's, then the generator's."""

from collections.abc import Sequence
from dataclasses import asdict

from engine.rng import Rng
from gm.content.borrowing import Borrower
from gm.content.knowledge import look_up
from gm.content.namer import Namer
from gm.content.naming import Named, Naming, Wanted, source_of
from gm.content.qualities import Qualities
from gm.content.random_theme import settle_theme
from gm.content.sources import Sources
from gm.llm.answer import Answer, Face, Line, Title
from gm.llm.request import Gap, Items, Prompt, Request

_BATCH, _MOST_IN_CHAT = 20, 60


class NameAnswer(Answer):
    name: Title = ""
    """A name that cannot be used stays as a blank, so that the rest keep their places."""
    emoji: Face = ""
    flavor: Line = ""


class NamesAnswer(Answer):
    names: list[NameAnswer]


def name_pieces(
    content: Sources, template: str, theme: str, wanted: Sequence[Wanted], *, in_chat: bool = False
) -> Naming:
    theme = settle_theme(content, theme)
    library = content.library
    known = look_up(content, theme, library.read_pack, lambda: library.offline(Qualities, "qualities"))
    rng, book = Rng.seeded(content.seed, template, theme.casefold()), library.wordbook
    namer = Namer(known.lexicon(book.motifs, [pack.words for pack in known.packs]), book, rng)
    offers = (_from_assistant if in_chat else _from_model)(content, template, theme, wanted)
    names = [
        Named(offer.name, offer.flavor, offer.emoji) if offer and namer.claim(offer.name) else None
        for offer in offers
    ]
    source, borrower = source_of(sum(map(bool, names)), len(names), known.source), Borrower(known, namer, rng)
    filled = (name or borrower.name(thing) for name, thing in zip(names, wanted, strict=True))
    return Naming(known.theme, source, tuple(filled), known.subjects)


def _from_model(
    content: Sources, template: str, theme: str, wanted: Sequence[Wanted]
) -> list[NameAnswer | None]:
    offers: list[NameAnswer | None] = []
    for start in range(0, len(wanted), _BATCH):
        offers += (batch := _ask(content, template, theme, wanted[start : start + _BATCH]))
        if not any(batch):
            break
    return offers + [None] * (len(wanted) - len(offers))


def _from_assistant(
    content: Sources, template: str, theme: str, wanted: Sequence[Wanted]
) -> list[NameAnswer | None]:
    places = sorted(range(len(wanted)), key=lambda place: wanted[place].met_at)[:_MOST_IN_CHAT]
    offers = _ask(content, template, theme, [wanted[place] for place in places], part="names")
    return list(map(dict(zip(places, offers, strict=True)).get, range(len(wanted))))


def _ask(
    content: Sources, template: str, theme: str, wanted: Sequence[Wanted], part: str = ""
) -> list[NameAnswer | None]:
    def places(answer: NamesAnswer | None) -> list[NameAnswer | None]:
        """A name for each thing, or None where it is missing or came before."""
        offers = [*(answer.names if answer else ()), *[NameAnswer()] * len(wanted)][: len(wanted)]
        names = [offer.name.casefold() for offer in offers]
        return [
            offer if offer.name and names.index(names[n]) == n else None for n, offer in enumerate(offers)
        ]

    def names(answer: NamesAnswer) -> list[str]:
        return [offer.name for offer in places(answer) if offer]

    def review(answer: NamesAnswer) -> list[str]:
        found = len(names(answer))
        return [] if found == len(wanted) else [f"{len(wanted)} different names are needed, not {found}"]

    def gap(answer: NamesAnswer) -> Gap:
        return Gap(
            [thing.brief for thing, o in zip(wanted, places(answer), strict=True) if not o], NamesAnswer
        )

    def join(old: NamesAnswer, new: NamesAnswer) -> NamesAnswer:
        taken = {name.casefold() for name in names(old)}
        fresh = (offer for offer in new.names if offer.name.casefold() not in taken)
        return NamesAnswer(names=[offer or next(fresh, NameAnswer()) for offer in places(old)])

    variables = {"theme": theme, "wanted": [asdict(thing) for thing in wanted]}
    # They may be the names of a rival's hidden cards.
    items = Items(
        field="names", count=len(wanted), names=names, gap=gap, join=join, title="Names", secret=True
    )
    prompt = Prompt(template, variables, 50 * len(wanted))
    return places(content.ask(Request(prompt, NamesAnswer, review, items, part=part)))
