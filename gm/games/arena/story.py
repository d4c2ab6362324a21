"""What the narrator knows beyond a turn's events."""

from collections.abc import Sequence

from engine.arena.campaign.story import Lore
from engine.arena.cards.wording import signature_text
from engine.arena.match.state import FORTRESS_HP
from engine.arena.view import View
from gm.content.backdrop import Backdrop
from gm.games.arena import dossier, journal, parse
from gm.games.arena.banter import remark
from gm.games.arena.card_text import glossary, summaries
from gm.games.kit import Scene
from gm.games.telling import called, roll_call, sentence
from gm.text import listing


def scene(view: View) -> Scene:
    rival, tale, sides = view.rival, view.tale, view.field.sides
    standing = (
        sentence(
            f"{called(name)} has {max(0, side.fortress)} of {FORTRESS_HP} fortress HP, "
            f"and fields {roll_call(piece.name for piece in side.pieces())}"
        )
        for name, side in zip(view.names, sides, strict=True)
    )
    may_remark = view.stage == "action" and not tale.is_scripted
    threat = max(sides[0].units, key=view.field.attack_of, default=None)
    figures = (sides[0].fortress, sides[1].fortress), (len(sides[0].units), len(sides[1].units))
    talk = (rival.name, rival.manner, rival.lines) if rival else ("", "", ())
    return Scene(
        view.themes[0],
        *talk,
        setting=view.field.terrain.name,
        chronicle=tuple(journal.chronicle(view)),
        rival_theme=view.themes[1],
        standing=tuple(standing),
        remark=remark(*figures, threat.name if threat else "") if may_remark else "",
        journal=tuple(journal.whole(view)) if view.stage == "over" else (),
        backdrop=backdrop(tale.folder, view.voice, tale.lore),
    )


def backdrop(folder: str, voice: str | None, lore: Sequence[Lore]) -> Backdrop:
    return Backdrop(
        game="arena", campaign=folder, voice=voice, lore=[(each.keywords, each.text) for each in lore]
    )


def notes(view: View, question: str) -> list[str]:
    asked = set(parse.words(question.replace("?", " ")))
    found = [
        f"{name}: {summary}"
        for key, (name, summary) in summaries(view).items()
        if key in asked or set(parse.words(name)) <= asked
    ]
    found = [*_signatures(view, asked), *found, *_of_rival(view, asked)][:2]
    return [*found, *glossary(" ".join(found))]


def _signatures(view: View, asked: set[str]) -> list[str]:
    found = []
    for name in dict.fromkeys(card.signature for card in view.deck if card.signature):
        if set(parse.words(name)) <= asked or {"my", "signature"} <= asked:
            bearers = [card for card in view.deck if card.signature == name]
            names = listing(card.name for card in bearers)
            found.append(
                f"{name} is your deck's signature, on {names}. On the first: {signature_text(bearers[0])}"
            )
    return found


def _of_rival(view: View, asked: set[str]) -> list[str]:
    name = set(parse.words(view.names[1 - view.me])) - {"the"}
    signature = set(parse.words(view.rival.signature.partition(" – ")[0])) if view.rival else set()
    is_named = name <= asked or ("who" in asked and name & asked) or (signature and signature <= asked)
    if not name or not (is_named or ({"who", "signature"} & asked and dossier.RIVAL_WORDS & asked)):
        return []
    who, *rest = dossier.facts(view).items()
    return [" ".join([who[1], *(f"{label}: {text}" for label, text in rest)])]
