"""How a match is opened and closed."""

from collections.abc import Iterator

from engine.arena import events as e
from engine.arena.campaign.teaching import EXAMPLE
from engine.arena.cards.terrain_wording import terrain_text
from gm.games.arena.card_text import deck_blocks
from gm.games.arena.dossier import habits_text, phase_text
from gm.games.arena.faces import face
from gm.games.blocks import Block, Style, bold, heading, icon, paragraph, spans, typing_advice
from gm.text import YOU, plural

UNKNOWN_THEME = "I do not know this theme, so these cards are guesswork."
ASK_WHY = paragraph(typing_advice("`why` shows what decided it."), "dim", depth=1, minor=True)


def dealing(dealt: e.DeckDealt) -> list[Block]:
    return [
        heading(f"Your deck: {dealt.theme}", "green", stop=True),
        *deck_blocks(dealt.cards, flavor=dealt.is_new),
        *guesswork(dealt),
    ]


def guesswork(dealt: e.DeckDealt) -> list[Block]:
    offer = f" Name its heroes; things; places, and I will build it from those: `{EXAMPLE}`."
    return [paragraph((UNKNOWN_THEME, offer * dealt.may_teach), "yellow")] if dealt.is_guesswork else []


def introduction(match: e.MatchBegan, seat: int | None) -> list[Block]:
    terrain, foe = match.terrain, 1 - (seat or 0)
    shown: list[Block] = [
        heading(f"Match {match.number}{': the boss' if match.boss else ''}", "magenta", gap=True, stop=True),
        paragraph(
            ("Terrain: ", icon(face(terrain)), bold(terrain.name), ". ", spans(terrain.flavor, "italic"))
        ),
        paragraph(terrain_text(terrain), depth=1),
        paragraph(
            ("Opponent: ", icon(match.emoji), bold(match.names[foe], "red"), f", with {match.themes[foe]}.")
        ),
    ]
    if match.greeting:
        shown.append(paragraph(f"“{match.greeting}”", "italic", depth=1))
    return shown + [paragraph(warning, "yellow", depth=1) for warning in warnings(match)]


def warnings(match: e.MatchBegan) -> Iterator[str]:
    if match.boast:
        yield f"Beware: {match.boast}"
    yield from (f"At {phase.hp} HP, {phase_text(phase)}" for phase in match.phases)
    if match.sight:
        yield "It gives no tell, and sees your cards before it chooses."
    if match.learned:
        yield f"Word of your {habits_text(match.learned)} has spread."


def verdict_title(end: e.MatchEnded, seat: int | None) -> tuple[str, Style]:
    how = "by concession" if end.conceded else f"in {plural(end.turns, 'turn')}"
    if end.winner is None:
        return f"A draw, {how}", ""
    if seat is None and YOU not in end.names:
        return f"{end.names[end.winner]} wins, {how}", ""
    return (f"Victory, {how}", "green") if end.winner == (seat or 0) else (f"Defeat, {how}", "red")


def verdict(end: e.MatchEnded, seat: int | None) -> list[Block]:
    title, style = verdict_title(end, seat)
    shown: list[Block] = [heading(title, style, stop=True)]
    if end.last_words:
        shown.append(paragraph(f"{end.names[1]}: “{end.last_words}”", "italic", depth=1))
    if style == "red" and YOU in end.names:
        shown.append(ASK_WHY)
    if end.last_chance:
        shown.append(paragraph(bold("Two losses in a row: one more ends your campaign.", "yellow"), depth=1))
    return shown
