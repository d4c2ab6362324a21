"""The commands that every game has, and how a line is read as one."""

import re
from collections.abc import Iterable

from gm.errors import BadInput
from gm.games.blocks import Spans, paragraph, text_of, typing_advice
from gm.games.kit import AnyKit
from gm.games.typed import ends_turn, folded, undressed
from gm.service.actions import MAX_LINE
from gm.service.updates import Choice
from gm.text import clean

COMMANDS = {
    "board": "show the board again",
    "log": "what happened lately",
    "hint": "a strong bot's advice, with its reason",
    "undo": "take back a move, until something hidden is revealed",
    "rules": "read the rules: `rules TOPIC`",
    "ask": "ask about a rule or a card; or end any line with ?",
    "say": "talk to your opponent",
    "usage": "what the model has cost in this game",
    "concede": "give up the match",
    "help": "this list",
    "quit": "leave; everything is already saved",
}
COACH_COMMANDS = {
    "finish": "let a bot play out a match that is decided",
    "why": "the turn that decided your latest loss, and a better play",
}
_ALIASES = {"?": "help", "why?": "why", "exit": "quit", "resign": "concede", "surrender": "concede"}
_OF_A_LOSS = re.compile(r"(did|have) (i|we) (just )?(lose|lost)\b.*", re.IGNORECASE)
_ANSWERED_BY = {
    "hint": r"what (is )?(now|next|the best (move|play))|what (should|shall|do) i (do|play)|any tips",
    "log": r"what (just )?happened|what did (he|she|they|you) (do|play)",
    "rules": r"what are the rules",
    "help": r"help me|what can i (do|type)|(can|how do) i (undo|save|quit)",
}
_WORD_OR_NUMBER = re.compile(r"\d+|[^\W\d]+")
_SHORTEST_VERB = 3


def commands_of(kit: AnyKit) -> dict[str, str]:
    return COACH_COMMANDS | COMMANDS if kit.coach else COMMANDS


class Proposed(BadInput):
    """Nothing was done, but the model has a guess, which the line `yes` would make."""

    def __init__(self, moves: Spans) -> None:
        self.question = paragraph(("Did you mean: ", moves, "?", typing_advice(" Type `yes` to do it.")))
        super().__init__(text_of(self.question.text))


def is_concession(line: str) -> bool:
    """A front end asks a person before it passes such a line on."""
    return read_command(clean(line[:MAX_LINE])) == ("concede", "")


def is_end_of_turn(line: str) -> bool:
    """True if it says that and nothing else."""
    return ends_turn(folded(undressed(clean(line[:MAX_LINE]))).split())


def command_asked_for(question: str) -> str | None:
    """The command that answers a question about the game in hand, of which the rulebook knows nothing."""
    words = " ".join(_words(undressed(question))).replace("whats ", "what is ")
    return next((command for command, asking in _ANSWERED_BY.items() if re.fullmatch(asking, words)), None)


def warned_choice(line: str, choices: Iterable[Choice]) -> Choice | None:
    """The choice that a line may mean, if a front end is to ask a person about it first."""
    line = clean(line[:MAX_LINE])
    words = [] if read_command(line)[0] in COMMANDS or line.endswith("?") else _words(undressed(line))
    return next((choice for choice in choices if choice.warning and _may_mean(words, choice)), None)


def _words(text: str) -> list[str]:
    return _WORD_OR_NUMBER.findall(folded(text))


def _may_mean(words: list[str], choice: Choice) -> bool:
    """True if they end as the choice's line does, and name it by its verb or by its menu."""
    written, menu = _words(choice.line), "".join(_words((choice.menu or "").partition(" (")[0]))
    by_verb = any(len(word) >= _SHORTEST_VERB and written[0].startswith(word) for word in words)
    return words[-1:] == written[-1:] and (by_verb or (bool(menu) and menu in "".join(words)))


def read_command(line: str) -> tuple[str, str]:
    """Its word and the rest. What is said or asked keeps its manners."""
    word, _, rest = line.partition(" ")
    if undressed(word).casefold().removeprefix("/") not in ("say", "ask"):
        word, _, rest = undressed(line).partition(" ")
    word = undressed(word).casefold().removeprefix("/")
    if word == "why" and _OF_A_LOSS.fullmatch(rest):
        return word, ""
    return _ALIASES.get(word, word), rest
