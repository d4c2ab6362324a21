"""What the narrator is given: public moments, short facts, and a chronicle."""

from collections import defaultdict
from collections.abc import Sequence

from engine.arena import events as e
from engine.arena.campaign.legacy import wins
from engine.arena.campaign.state import Record
from engine.arena.cards.wording import signature_text
from engine.arena.match.state import FORTRESS
from engine.arena.view import View
from engine.game import Event
from gm.games.arena import dossier, parse
from gm.games.arena.card_text import glossary, summaries
from gm.games.arena.log import LOSSES, Teller
from gm.games.kit import Moment, Scene
from gm.text import YOU, listing

_NOTABLE_COST = 7
_CLOSE_CALL = 5
_NAMED = 2


def moments(events: Sequence[Event], view: View) -> list[Moment]:
    teller = Teller.before(events, view)
    ranked: list[tuple[float, Moment]] = []
    for event in events:
        match event:
            case e.CampaignEnded(title):
                return [Moment("legacy", view.themes[0], title)]
            case e.MatchEnded(winner=int(winner), names=names, conceded=False):
                victor = view.themes[0] if names[winner] == YOU else names[winner]
                ranked.append((99, Moment("victory", victor)))
            case e.Hit(source, target, damage=damage, left=left) if target.id == FORTRESS and damage:
                ranked.append(
                    (20 + damage if left else 98, Moment("breach", source.name, teller.called(target)))
                )
            case e.Hit(source, target, damage=damage, left=0):
                ranked.append((10 + damage / 10, Moment("kill", source.name, target.name)))
            case e.CardPlayed(card=card, cost=cost) if cost >= _NOTABLE_COST and card.creature:
                ranked.append((cost / 2, Moment("arrival", card.name)))
            case e.Healed(source):
                ranked.append((1, Moment("heal", source.name)))
    if not any(isinstance(event, e.BattleBegan | e.MatchEnded) for event in events):
        return []
    if not ranked and any(isinstance(event, e.BattleBegan) for event in events):
        return [Moment("lull")]
    return [moment for _, moment in sorted(ranked, key=lambda pair: -pair[0])]


def facts(events: Sequence[Event], view: View) -> list[str]:
    """A turn in a few lines, however many blows it had."""
    names = Teller.before(events, view).names
    sides = ["the player" if name == YOU else name for name in names]
    told: dict[tuple[str, int], list[str]] = defaultdict(list)
    endings = []
    for event in events:
        match event:
            case e.CardPlayed(seat, card):
                told["{} played {}.", seat].append(card.name)
            case e.Hit(source, e.Who(seat=int(seat), id="fortress"), damage=damage) if damage:
                told["The fortress of {} was hit by {}.", seat].append(source.name)
            case e.Befell(source, e.Who(name, int(seat)), fate) if fate in LOSSES:
                told["{} lost {}.", seat].append(f"{name} ({fate} by {source.name})")
            case e.Befell(_, e.Who(name, int(seat)), "promoted", form):
                told["{} promoted {}.", seat].append(f"{name} to {form}")
            case e.PhaseBegan(phase):
                endings.append(f"{sides[1]}, hard pressed, brings out {phase.card.name}.")
            case e.Titled(card, title):
                endings.append(f"{card} earns the name “{title}”.")
            case e.BattleEnded(fortresses=hp):
                endings.append(f"Fortresses, out of 20: {sides[0]} {hp[0]}, {sides[1]} {hp[1]}.")
            case e.MatchEnded(winner=winner):
                endings.append(
                    "The match is drawn." if winner is None else f"The match is won by {sides[winner]}."
                )
    lines = [
        pattern.format(sides[seat], listing(list(dict.fromkeys(things))[:_NAMED]))
        for (pattern, seat), things in told.items()
    ]
    return lines + endings


def _recollection(record: Record) -> str:
    if record.winner != 0:
        return f"Lost to {record.opponent}."
    return f"Beat {record.opponent}{' in a comeback' if record.fortress <= _CLOSE_CALL else ''}."


def scene(view: View) -> Scene:
    chronicle = list(map(_recollection, view.records)) if view.ladder else []
    if chronicle:
        chronicle.append(f"Record: {wins(view.records)} of {len(view.records)}.")
    if view.favourite:
        chronicle.append(f"Favourite card: {view.favourite}.")
    if view.deck:
        chronicle.append(f"Final deck: {listing(card.name for card in view.deck)}.")
    rival = view.rival
    talk = (rival.name, rival.manner, rival.lines) if rival else ("", "", ())
    return Scene(view.themes[0], *talk, view.field.terrain.name, tuple(chronicle), view.voice)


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
