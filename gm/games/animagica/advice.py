"""Why a bot's plan is good, in a sentence for each kind of move that is not plain by itself."""

from collections.abc import Sequence

from engine.animagica.shop.maintenance import mergeable
from engine.animagica.shop.preparation import act
from engine.animagica.state import Player, State
from engine.game import Move

_REASONS = {
    "refresh": "A fresh market is likely to beat what is left here.",
    "sell": "What you sell no longer earns a place, and its coins pay for something that does.",
    "bench": "Three copies that sit out this duel merge into one of double strength.",
    "aim": "Two lanes win a duel. Against the boards on the ladder, this aim takes two most often.",
    "cast": "A spell does nothing until it is cast.",
}


def explain(state: State, seat: int, plan: Sequence[Move]) -> str:
    player, reasons = state.players[seat], []
    for move in plan:
        reasons.append(_reason(player, move))
        act(state, player, move, None)
    return " ".join(filter(None, dict.fromkeys(reasons))) or "Nothing that you can afford would help now."


def _reason(player: Player, move: Move) -> str:
    match move:
        case ("buy", int(slot)) if offer := player.market[slot - 1]:
            if mergeable(player.units())[offer.card.number]:
                return f"Another {offer.card.name} brings a merge closer."
            return "Of all that is on offer, this adds most to your army for the price."
        case ("upgrade",):
            return f"Tier {player.tier + 1} units cost no more than these, and are much stronger."
    return _REASONS.get(str(move[0]), "")
