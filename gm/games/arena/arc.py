"""The tale of a campaign that no writer has told: a theft, rumours of the thief, and a reckoning."""

from collections.abc import Sequence
from hashlib import sha256
from typing import Annotated

from pydantic import Field

from engine.arena.campaign import legacy
from engine.arena.campaign.state import Ladder, Nemesis, Pairing, PairingNeed, Persona, Record
from engine.arena.campaign.story import Passage
from engine.rng import Rng
from gm.content.game_content import GameContent
from gm.content.voices import fill
from gm.games.arena import journal
from gm.games.arena.casting import cast_for
from gm.games.arena.drafting import Drafter
from gm.games.arena.library import roster
from gm.llm.answer import Answer, Paragraph
from gm.llm.request import Prompt, Request
from gm.validation import Sentence, Written

Lines = Annotated[tuple[Sentence, ...], Field(min_length=1, max_length=100)]
_SENTENCES = {"full": 3, "epic": 5}


class ArcFile(Written):
    prologue: Lines
    unscathed: Lines
    close: Lines
    won: Lines
    near_miss: Lines
    lost: Lines
    conceded: Lines
    heard_of_win: Lines
    heard_of_loss: Lines
    omens: Lines


class SceneAnswer(Answer):
    scene: Paragraph


def nemesis_for(content: GameContent, ladder: Ladder, need: PairingNeed) -> Nemesis | None:
    last, theme = len(ladder.rungs) - 1, need.summoners[0].theme
    if ladder.story or not ladder.is_boss(last):
        return None
    if need.nemesis and need.records:
        return need.nemesis
    friends = [old for old in content.imported_content if isinstance(old, Pairing)]
    boss = next((old.rival for old in friends if old.number == last + 1), None)
    boss = boss or cast_for(content, ladder, last, theme, ()).persona
    rng = Rng.seeded(content.seed, "prize")
    drafter = Drafter(content, theme, rng, lesson=need.summoners[0].lesson)
    return Nemesis(boss.name, boss.theme, drafter.keepsake())


def scene(
    content: GameContent, ladder: Ladder, need: PairingNeed, rival: Persona, nemesis: Nemesis
) -> Passage:
    """Before a match."""
    omen = _omen(content, nemesis, need.number - 1, len(ladder.rungs) - 1)
    told = _ask(content, ladder, need, rival, nemesis, omen)
    return (told,) if told else _offline(content, need, rival, nemesis, omen)


def _omen(content: GameContent, nemesis: Nemesis, place: int, last: int) -> str:
    """They are spread evenly, from the first match to the boss's own."""
    own = next((boss.omens for boss in roster(content.library).bosses if boss.name == nemesis.name), ())
    omens = own or content.library.offline(ArcFile, "arc").omens
    due = {round(n * last / max(1, len(omens) - 1)): omen for n, omen in enumerate(omens)}
    return fill(due.get(place, ""), {"boss": nemesis.name, "army": nemesis.theme, "prize": nemesis.prize})


def _offline(content: GameContent, need: PairingNeed, rival: Persona, nemesis: Nemesis, omen: str) -> Passage:
    book, player, records = content.library.offline(ArcFile, "arc"), need.summoners[0], need.records
    last_hero = records[-1].hero if records else ""
    # The lines speak of one unit, and not of a crowd.
    leader = max(
        player.deck,
        key=lambda card: (card.kind == "unit" and card.amount == 1, card.name == last_hero, card.cost),
    )
    names = {
        "boss": nemesis.name,
        "army": nemesis.theme,
        "prize": nemesis.prize,
        "rival": rival.name,
        "hero": leader.name,
    }

    def line(lines: Sequence[str], times: int) -> str:
        return fill(Rng.seeded(content.seed, "arc", lines[0]).shuffled(lines)[times % len(lines)], names)

    if not records:
        return tuple(filter(None, (line(book.prologue, 0), omen)))
    last, mood = records[-1], _mood(records[-1])
    names |= {"last": last.opponent, "how": journal.outcome(last)}
    names |= {"hp": str(legacy.margin(last)), "finisher": last.finisher or "the last blow"}
    aftermath = line(getattr(book, mood), sum(_mood(record) == mood for record in records))
    heard = line(book.heard_of_loss if last.winner else book.heard_of_win, len(records))
    return tuple(filter(None, (aftermath * (content.settings.story != "brief"), omen, heard)))


def _mood(record: Record) -> str:
    margin = legacy.margin(record)
    is_close = margin is not None and margin <= journal.CLOSE
    if record.conceded:
        return "conceded"
    if record.winner != 0:
        return "near_miss" if is_close else "lost"
    return "close" if is_close else "unscathed" if margin == journal.UNSCATHED else "won"


def _ask(
    content: GameContent, ladder: Ladder, need: PairingNeed, rival: Persona, nemesis: Nemesis, omen: str
) -> str:
    if not (sentences := _SENTENCES.get(content.settings.story)):
        return ""
    player, last = need.summoners[0], need.records[-1] if need.records else None
    variables = {
        "theme": player.theme,
        "cards": [card.name for card in player.deck if card.creature][-4:],
        "number": need.number,
        "matches": len(ladder.rungs),
        "boss": nemesis.name,
        "army": nemesis.theme,
        "prize": nemesis.prize,
        "omen": omen,
        "last": journal.entry(last) if last else "",
        "wins": legacy.wins(need.records),
        "rival": rival.name,
        "rival_theme": rival.theme,
        "manner": rival.manner,
        "sentences": sentences,
    }
    # A reroll keeps its prologue, and a new theme gets another.
    key = f"scene {need.number} {sha256(player.theme.encode()).hexdigest()[:8]}"
    answer = content.ask(Request(Prompt("arena/scene", variables, 60 * sentences), SceneAnswer, key=key))
    return answer.scene if answer else ""
