"""Leaderboards, the daily table and profiles. Each is shown privately first, and can then be posted."""

from collections.abc import Callable
from dataclasses import replace
from itertools import groupby

from gm.discord.controls import Button, ControlId
from gm.discord.markup import escape
from gm.discord.screen import Screen, Section
from gm.service import GameService, User, catalogue
from gm.service.profiles import GameRecord
from gm.text import plural

_PLACES = 15


def postable(screen: Screen, kind: str, game: str = "") -> Screen:
    return replace(
        screen, rows=[[Button("Post to the channel", ControlId("post", 0, detail=f"{kind} {game}"))]]
    )


def leaderboard(service: GameService, user: User, game: str) -> Screen:
    lines = []
    for board, entries in groupby(service.standings.leaderboard(user, game), lambda entry: entry.board):
        lines.append(f"**{escape(board)}**")
        for place, entry in enumerate(entries, 1):
            times = f" (×{entry.times})" if entry.times > 1 else ""
            feat = f"{entry.summary}{times}" if entry.rank is None else f"Rank {entry.rank}"
            lines.append(escape(f"{place}. {entry.name}: {feat}"))
    return Screen(sections=[Section(lines or ["No ranked game has been finished here yet."])])


def daily(service: GameService, user: User, game: str) -> Screen:
    entries = service.daily.table(user, game)
    lines = [f"**Today's {escape(catalogue.game_info(game).title)}** · {plural(len(entries), 'player')}"]
    for place, entry in enumerate(entries[:_PLACES], 1):
        lead = f"{place}. {entry.name}" if entry.is_over else f"{entry.name}, still playing"
        lines.append(escape(f"{lead}: {entry.summary}{_streak(entry.streak)}"))
    lines.append("/daily plays it. The next comes at midnight UTC.")
    return Screen(sections=[Section(lines)])


def profile(service: GameService, user: User, game: str = "") -> Screen:
    found = service.profiles.of(user)
    lines = [f"**{escape(found.name)}**", *(line for record in found.records for line in _record(record))]
    if not found.records:
        lines.append("No game finished here yet.")
    if found.titles:
        lines.append(f"**Titles:** {escape(' · '.join(found.titles))}")
    deck = service.art.own_cards(service.current(user, found.best_save)) if found.best_save else None
    return Screen(sections=[Section(lines + ["**Best deck**"] * bool(deck))], picture=deck)


POSTABLE: dict[str, Callable[[GameService, User, str], Screen]] = {
    "leaderboard": leaderboard,
    "daily": daily,
    "profile": profile,
}


def _record(record: GameRecord) -> list[str]:
    facts = [f"{plural(record.finished, 'game')} finished"]
    facts += [f"{record.duels_won} of {plural(record.duels, 'duel')} won"] * bool(record.duels)
    facts += [f"Rank {record.rank}"] * (record.rank is not None)
    line = f"**{escape(record.title)}:** {' · '.join(facts)}{_streak(record.streak)}"
    return [line, escape(f"Best: {record.best}")] if record.best else [line]


def _streak(days: int) -> str:
    return f" · 🔥 {days} days" * (days > 1)
