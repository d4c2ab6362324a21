"""Turns a typed line into a move. It forgives the form; the engine judges the substance."""

import re

from engine.game import Move, read_move, write_move
from engine.manafields.grid import BOTTOM
from engine.manafields.moves import VERBS
from engine.manafields.refusals import EXAMPLES
from engine.manafields.rules import RACES
from engine.manafields.view import View
from gm.errors import BadInput, NotUnderstood
from gm.games.manafields import offers, reference
from gm.text import listing, plural

SYNONYMS = {"e-shield": "shield", "eshield": "shield", "armour": "armor", "pass": "end", "done": "end"}
_CELL_PAIR = re.compile(r"(?:swap )?([a-z][0-9]{1,2})[ ,-]*([a-z][0-9]{1,2})")
_TAG = re.compile(r"[\[(]?[rtbs#]([0-9]{1,9})[])]?")
_SHORTEST_PREFIX = 3
_NO_MOVE = "That is not a move. Type a swap's number or its two cells; `moves` lists all that you can do."


def parse(view: View, line: str) -> Move:
    line = " ".join(line.casefold().split())
    if not line:
        raise BadInput("Type a move, or `help`.")
    if view.phase == "pick":
        return _race(view, line)
    if cells := _CELL_PAIR.fullmatch(line):
        return ("swap", cells[1], cells[2])
    match read_move(by_its_verb(view, line) or line):
        case (int(number),) | ("swap", int(number)):
            return _numbered_swap(view, number)
        case (str(word), *rest):
            verb = _verb(word)
            if not rest and (targets := offers.targets(view, verb)) and verb in reference.ARGUMENTS:
                place = write_move(EXAMPLES[verb][1:]) if EXAMPLES[verb] in view.moves else targets[0]
                raise BadInput(f"Say where: `{verb} {reference.ARGUMENTS[verb]}`, as in `{verb} {place}`.")
            return (verb, *(_argument(view, verb, argument) for argument in rest))
    raise NotUnderstood(_NO_MOVE)


def by_its_verb(view: View, line: str) -> str | None:
    """The line with a spell's verb in place of the name that the setting gives it, if it starts with one."""
    line = " ".join(line.casefold().split())
    for title in sorted(view.setting.titles, key=lambda title: -len(title.name)):
        name = title.name.casefold()
        if title.key in VERBS and name not in VERBS and f"{line} ".startswith(f"{name} "):
            return title.key + line[len(name) :]
    return None


def _race(view: View, line: str) -> Move:
    wish = re.sub("^(pick|race) ", "", line)
    for number, race in enumerate(RACES, 1):
        if wish in (race, str(number), view.setting.title(race).name.casefold()):
            return ("pick", race)
    return read_move(line)


def _numbered_swap(view: View, number: int) -> Move:
    swaps = offers.swaps(view)
    if not 1 <= number <= len(swaps):
        raise BadInput(f"There is no swap {number}: `moves` lists {plural(len(swaps), 'swap')}.")
    return swaps[number - 1].move


def _verb(word: str) -> str:
    """A verb, or enough of one to be sure: a letter or two could be a slip."""
    word = SYNONYMS.get(word, word)
    if word in VERBS:
        return word
    matches = [verb for verb in VERBS if verb.startswith(word)]
    if len(matches) > 1:
        raise BadInput(f"Do you mean {listing(matches, 'or')}?")
    if not matches or len(word) < _SHORTEST_PREFIX:
        raise NotUnderstood(_NO_MOVE)
    return matches[0]


def _argument(view: View, verb: str, word: str | int) -> str | int:
    """A piece may be named by its tag, and a step by its direction on the screen."""
    if verb == "step" and word in ("up", "down"):
        return "forward" if (word == "up") == (view.mover == BOTTOM) else "back"
    if verb in ("strike", "heal", "load", "step") and (tag := _TAG.fullmatch(str(word))):
        return int(tag[1])
    return word
