"""How a match is opened and closed."""

from engine.arena import events as e
from engine.arena.campaign.lessons import EXAMPLE
from engine.arena.cards.terrain_wording import terrain_text
from gm.games.arena.card_text import deck_blocks
from gm.games.arena.dossier import habits_text, phase_text
from gm.games.arena.faces import face
from gm.games.blocks import Block, Style, bold, heading, icon, paragraph, spans, typing_advice
from gm.text import YOU, plural

UNKNOWN_THEME = "I do not know this theme, so these cards are guesswork."


def dealing(dealt: e.DeckDealt) -> list[Block]:
    shown = [
        heading(f"Your deck: {dealt.theme}", "green", stop=True),
        *deck_blocks(dealt.cards, flavor=dealt.is_new),
    ]
    if dealt.is_guesswork:
        offer = f" Name its heroes; things; places, and I will build it from those: `{EXAMPLE}`."
        shown.append(paragraph((UNKNOWN_THEME, offer * dealt.may_teach), "yellow"))
    return shown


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
    if match.boast:
        shown.append(paragraph(f"Beware: {match.boast}", "yellow", depth=1))
    for phase in match.phases:
        shown.append(paragraph(phase_text(phase), "yellow", label=f"At {phase.hp} HP,", depth=1))
    if match.sight:
        shown.append(paragraph("It gives no tell, and sees your cards before it chooses.", "yellow", depth=1))
    if match.learned:
        shown.append(paragraph(f"Word of your {habits_text(match.learned)} has spread.", "yellow", depth=1))
    return shown


def verdict(end: e.MatchEnded, seat: int | None) -> list[Block]:
    style: Style = ""
    if end.winner is None:
        title = "A draw"
    elif seat is None and YOU not in end.names:
        title = f"{end.names[end.winner]} wins"
    else:
        title, style = ("Victory", "green") if end.winner == (seat or 0) else ("Defeat", "red")
    how = "by concession" if end.conceded else f"in {plural(end.turns, 'turn')}"
    shown: list[Block] = [heading(f"{title}, {how}", style, stop=True)]
    if end.last_words:
        shown.append(paragraph(f"{end.names[1]}: “{end.last_words}”", "italic", depth=1))
    if title == "Defeat" and YOU in end.names:
        shown.append(paragraph(typing_advice("`why` shows what decided it."), "dim", depth=1, minor=True))
    if end.last_chance:
        shown.append(paragraph(bold("Two losses in a row: one more ends your campaign.", "yellow"), depth=1))
    return shown
