"""What is remembered of a match."""

from collections import Counter

from engine.arena.campaign.state import Arena, Record
from engine.arena.match.state import Match


def write_up(state: Arena, match: Match, *, conceded: bool) -> None:
    (player, opponent), (mine, theirs) = state.summoners, match.sides
    units = {card.name for card in player.deck if card.creature}
    # What brought a fortress down is the last of a side's slayers.
    kills = Counter(name for name in theirs.slayers[: -1 if theirs.fortress <= 0 else None] if name in units)
    hero, most = kills.most_common(1)[0] if kills else ("", 0)
    loser = theirs if match.winner == 0 else mine
    finisher = loser.slayers[-1] if loser.fortress <= 0 and loser.slayers else ""
    record = Record(
        state.number, opponent.name, opponent.theme, match.winner, match.turn, mine.fortress, conceded,
        mine.lowest, theirs.lowest, finisher, hero, most,
    )  # fmt: skip
    state.records += (record,)
    state.kills = dict(Counter(state.kills) + kills)
