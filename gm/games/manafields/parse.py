"""Turns a typed line into a move. It forgives the form; the engine judges the substance."""

import re

from engine.game import Move, read_move, write_move
from engine.manafields.grid import BOTTOM
from engine.manafields.moves import VERBS
from engine.manafields.refusals import EXAMPLES
from engine.manafields.rules import RACES
from engine.manafields.view import View
from gm.errors import BadInput, NotUnderstood
from gm.games.manafields import card_text, choices
from gm.games.manafields.positions import read_edits
from gm.games.typed import after_name, ends_turn, folded, undressed
from gm.text import listing, plural

SYNONYMS = {"eshield": "shield", "armour": "armor"}
_BEFORE_SPELL = re.compile("^(?:(?:play|cast|use|summon|build) )?(?:the )?(?:e (?=shield))?")
_FILLERS = ("on", "at", "the")
_CELL_PAIR = re.compile(r"(?:swap )?([a-z][0-9]{1,2})[ ,-]*([a-z][0-9]{1,2})")
_TAG = re.compile(r"[\[(]?[rtbs#]([0-9]{1,9})[])]?")
_SHORTEST_PREFIX = 3
_NO_MOVE = "That is not a move. Type a swap's number or its two cells; `moves` lists all that you can do."


def parse(view: View, line: str) -> list[Move]:
    plain = _plain(view, line)
    return read_edits(plain) if plain.split()[:1] == ["set"] else [_move(view, plain)]


def claims(view: View, line: str) -> bool:
    line = _plain(view, line)
    if view.phase == "pick":
        return _race(view, line)[:1] == ("pick",)
    return _by_its_verb(view, line) is not None and len(line.split()) > 1


def _plain(view: View, line: str) -> str:
    return folded(undressed(line, (title.name for title in view.setting.titles)))


def _move(view: View, line: str) -> Move:
    if not line:
        raise BadInput("Type a move, or `help`.")
    if view.phase == "pick":
        return _race(view, line)
    if ends_turn(line.split()):
        return ("end",)
    if cells := _CELL_PAIR.fullmatch(line):
        return ("swap", cells[1], cells[2])
    spell = _BEFORE_SPELL.sub("", line)
    match read_move(_by_its_verb(view, line) or _by_its_verb(view, spell) or spell):
        case (int(number),) | ("swap", int(number)):
            return _numbered_swap(view, number)
        case (str(word), *rest):
            verb = _verb(word)
            if not rest and (targets := choices.targets(view, verb)) and verb in card_text.ARGUMENTS:
                place = write_move(EXAMPLES[verb][1:]) if EXAMPLES[verb] in view.moves else targets[0]
                raise BadInput(f"Say where: `{verb} {card_text.ARGUMENTS[verb]}`, as in `{verb} {place}`.")
            return (verb, *(_argument(view, verb, argument) for argument in rest if argument not in _FILLERS))
    raise NotUnderstood(_NO_MOVE)


def _by_its_verb(view: View, line: str) -> str | None:
    """The line with a spell's verb in place of the name that the setting gives it, if it starts with one."""
    for title in sorted(view.setting.titles, key=lambda title: -len(title.name)):
        rest = after_name(line, title.name)
        if rest is not None and title.key in VERBS and folded(title.name) not in VERBS:
            return f"{title.key} {rest}"
    return None


def _race(view: View, line: str) -> Move:
    wish = re.sub("^(pick|race) ", "", line)
    for number, race in enumerate(RACES, 1):
        if wish in (race, str(number)) or after_name(wish, view.setting.title(race).name) == "":
            return ("pick", race)
    return read_move(line)


def _numbered_swap(view: View, number: int) -> Move:
    swaps = choices.swaps(view)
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
