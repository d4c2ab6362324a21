"""From a legal move to a button, or to the words of a hint."""

from engine.daybreak.moves import read_pair
from engine.daybreak.rules import AGE_NAMES, AGE_WORDS
from engine.daybreak.view import View
from engine.game import Move
from gm.games.daybreak import card_text, forecast, words
from gm.games.kit import Choice


def choice(view: View, move: Move) -> Choice:
    match move:
        case ("cast", str(hand), int(number), str(lane)) if view.hands:
            card = view.hands[AGE_WORDS.index(hand)][number - 1]
            detail = f"{card_text.stats(card)}, for {card_text.price(card)} mana"
            label, menu = f"{card.name} into {lane.title()}", f"Cast from the {hand.title()} hand"
            return Choice(label, menu, detail, f"hand:{hand}:{number}", f"lane:{lane}")
        case ("move", int(creature), str(lane)):
            label = f"{words.creature_words(view, view.creature(creature))} to {lane.title()}"
            return Choice(label, "Move", source=f"piece:{creature}", target=f"lane:{lane}")
        case ("send", int(creature)):
            attacker = view.creature(creature)
            detail = f"in the {AGE_NAMES[attacker.lane]} lane"
            return Choice(
                words.creature_words(view, attacker),
                "Add an attacker",
                detail,
                f"piece:{creature}",
                f"lord:{AGE_WORDS[attacker.lane]}",
            )
        case ("guard", str(pair)):
            blocker, target = read_pair(pair)
            label = f"{words.creature_words(view, view.creature(blocker))} blocks #{target}"
            return Choice(
                label,
                "Add a blocker",
                forecast.if_joined(view, blocker, target),
                f"piece:{blocker}",
                f"piece:{target}",
            )
        case ("attack", "none"):
            return Choice("Skip the attack")
        case ("attack", *attackers):
            everyone = len(attackers) == len(view.ready) > 1
            return Choice("Attack with all" if everyone else f"Attack with {words.ids(map(int, attackers))}")
        case ("block", "none"):
            return Choice("Do not block")
        case ("block", *pairs):
            return Choice(f"Block with {words.ids(blocker for blocker, _ in map(read_pair, pairs))}")
        case ("end",):
            return Choice("End turn")
    return Choice(str(move[0]).title())
