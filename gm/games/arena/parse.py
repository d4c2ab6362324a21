"""Reading a player's line: cards by number or by name, several at once."""

import re
from collections.abc import Mapping, Sequence
from typing import TypeVar

from engine.arena.campaign.story import Scene
from engine.arena.cards.model import Card
from engine.arena.cards.vocabulary import MODES
from engine.arena.match import plays, turns
from engine.arena.match.pieces import Piece
from engine.arena.match.state import Match
from engine.arena.view import View
from engine.game import IllegalMove, Move, read_move
from gm.content.themes import check_theme
from gm.errors import BadInput, NotUnderstood
from gm.games.typed import ends_turn, folded, own_words, spelled_by, undressed
from gm.text import clean, listing

K = TypeVar("K")

_BEFORE_CARD = frozenset({"play", "cast", "summon", "build", "use", "equip", "and", "then", "the", ","})
_BEFORE_TARGET = frozenset({"on", "at", "to", "onto", "against", "target", "the", "my", "their"})
_BEFORE_MODE = frozenset({"mode", "option", "as"})
_TAG = re.compile(r"[ub]\d+")
_NUMBER_AND_LETTER = re.compile(r"(\d)([ab])")
_BEFORE_REWARD = frozenset({"take", "pick", "card", "the"})
_ADVICE = {
    **dict.fromkeys(
        ("how", "what", "whats", "who", "when", "which", "can", "does"),
        "To ask a question, end the line with `?`.",
    ),
    **dict.fromkeys(("attack", "fight", "block"), "Units fight by themselves when you `end` the turn."),
    **dict.fromkeys(("upgrade", "remove"), "Rewards come after a win."),
}
"""By the first word of a line that names no card."""


def words(text: str) -> list[str]:
    return re.findall(r'[^\s,.:!?#+"()]+|,', folded(text).replace(";", ","))


def without_titles(tokens: list[str], cards: Sequence[Card]) -> list[str]:
    """A name that a card has earned stands for the card, alone or after its own."""
    line = " ".join(tokens)
    for card in cards:
        name, title = " ".join(words(card.name)), " ".join(words(card.title.removeprefix("the ")))
        if title and not any(title in " ".join(words(other.name)) for other in cards):
            either = rf"\b(?:{re.escape(name)} )?(?:the )?{re.escape(title)}\b"
            line = name.join(re.split(either, line))
    return line.split()


def _name_words(name: str) -> list[str]:
    return [word for word in words(name) if word != ","]


def _exact(tokens: list[str], names: Mapping[K, str]) -> tuple[K, int] | None:
    """The longest whole name that the tokens start with, and how many tokens it takes."""
    found = [
        (key, count)
        for key, name in names.items()
        for spelling in (words(name), _name_words(name))
        if (count := spelled_by(tokens, spelling))
    ]
    return max(found, key=lambda pair: pair[1], default=None)


def _partly(tokens: list[str], names: Mapping[K, str]) -> tuple[list[K], int]:
    """The names that hold the longest run of the tokens, as the beginnings of their words."""

    def holds(name: list[str], run: list[str]) -> bool:
        return any(all(map(str.startswith, name[start:], run)) for start in range(len(name) - len(run) + 1))

    for count in range(min(len(tokens), 6), 0, -1):
        found = [key for key, name in names.items() if holds(_name_words(name), tokens[:count])]
        if found and len("".join(tokens[:count])) > 1:
            return found, count
    return [], 0


def pick(tokens: list[str], names: Mapping[K, str], what: str) -> K:
    """Take one name off the front of the tokens. An exact name wins over a part of one."""
    exact, (found, count) = _exact(tokens, names), _partly(tokens, names)
    if exact and exact[1] >= count:
        found, count = [exact[0]], exact[1]
    if len(found) > 1:
        options = listing((f"{names[key]} ({key})" for key in found), "or")
        raise BadInput(f"Which do you mean: {options}? Nothing was spent.")
    if not found:
        raise NotUnderstood(_no_such(" ".join(tokens).partition(" ,")[0], names, what))
    del tokens[:count]
    return found[0]


def _no_such(typed: str, names: Mapping[K, str], what: str) -> str:
    from rapidfuzz import fuzz, process, utils

    options = [*names.values(), "play", "end", "help", "hint", "undo", "inspect", "rules", "deck", "concede"]
    guess = process.extractOne(
        typed, options, scorer=fuzz.WRatio, processor=utils.default_process, score_cutoff=65
    )
    return f"There is no “{typed[:40]}” {what}. " + (f"Did you mean {guess[0]}?" if guess else "Try `help`.")


def _skip(tokens: list[str], fillers: frozenset[str], names: Mapping[K, str]) -> None:
    while tokens and tokens[0] in fillers and not _exact(tokens, names):
        del tokens[0]


def _number(tokens: list[str], names: Mapping[int, str]) -> int | None:
    """A leading number, unless it starts a longer name."""
    exact = _exact(tokens, names)
    return int(tokens.pop(0)[:9]) if tokens[0].isdecimal() and not (exact and exact[1] > 1) else None


class _Phase:
    """The plays of one line, tried on the public field so that a card can target one played before it."""

    def __init__(self, view: View) -> None:
        self.match: Match = view.field.copy()
        self.side = self.match.sides[view.me]
        self.side.deck, self.side.mana = tuple(held.card for held in view.hand), view.mana
        self.side.hand = list(range(len(view.hand)))
        self.moves: list[Move] = []
        self.purse = view.mana
        """The mana that is left whatever chance brings."""
        self.gamble = ""
        """The card that took a chance, after which the trial is only a guess."""

    @property
    def names(self) -> dict[int, str]:
        """By the numbers that the player saw, which hold for the whole line."""
        return {place + 1: self.side.deck[place].name for place in self.side.hand}

    def play(self, number: int, tokens: list[str]) -> None:
        if number not in self.names:
            raise BadInput(self._absence(number))
        match, printed = self.match, self.side.deck[number - 1]
        mode = "" if "" in printed.modes else _mode(printed, number, tokens)
        card, cost = printed.modes[mode], match.cost_of(printed, match.actor)
        self.purse -= cost
        if card.aim or self.purse < 0:
            self._check_certainty()
        playable = cost <= self.side.mana and not plays.obstacle(match, match.actor, card)
        options = plays.targets(match, match.actor, card) if playable else []
        target = self._target(tokens, options, card.name, f"{number} {mode}".strip()) if options else ""
        if not target and tokens and _TAG.fullmatch(tokens[0]):
            target = tokens.pop(0)
        luck = match.rng.state
        self._make(plays.play_move(self.side.hand.index(number - 1) + 1, mode, target))
        self.gamble = self.gamble or card.name * (match.rng.state != luck)

    def aim(self, tokens: list[str]) -> None:
        self._check_certainty()
        own = {piece.id: piece for piece in self.side.pieces() if "aimed" in piece.has}
        if not own:
            raise BadInput("Nothing of yours on the field can be aimed (AR-57).")
        names = {id: piece.name for id, piece in own.items()}
        _skip(tokens, frozenset({"my", "the"}), names)
        if tokens and tokens[0] in own:
            id = tokens.pop(0)
        elif len(own) == 1 and not _partly(tokens, names)[0]:
            id = next(iter(own))
        else:
            id = pick(tokens, names, "that you can aim")
        options = plays.new_marks(self.match, own[id])
        self._make(("aim", id, self._target(tokens, options, names[id], f"aim {id}") if options else ""))

    def _absence(self, number: int) -> str:
        if number - 1 in self.side.played:
            return f"Card {number} is named twice."
        held = 1 <= number <= len(self.side.deck)
        return f"Card {number} is discarded by then." if held else f"There is no card {number} in your hand."

    def _check_certainty(self) -> None:
        if self.gamble:
            raise BadInput(
                f"{self.gamble} takes a chance, so see what comes of it first. Nothing was played."
            )

    def _make(self, move: Move) -> None:
        try:
            turns.apply(self.match, move, None)
        except IllegalMove as error:
            raise BadInput(f"{error}{' Nothing on this line was played.' * bool(self.moves)}") from None
        self.moves.append(move)

    def _target(self, tokens: list[str], pieces: list[Piece], name: str, example: str) -> str:
        options = {piece.id: piece.name for piece in pieces}
        announced = bool(tokens) and tokens[0] in _BEFORE_TARGET
        _skip(tokens, _BEFORE_TARGET, options)
        if tokens and _TAG.fullmatch(tokens[0]):
            return tokens.pop(0)
        named = _partly(tokens, options)[0] and not tokens[0].isdecimal() and not _exact(tokens, self.names)
        if tokens and (announced or named):
            return pick(tokens, options, f"that {name} can target")
        if len(options) == 1:
            return next(iter(options))
        listed = listing((f"{piece} ({id})" for id, piece in options.items()), "or")
        raise BadInput(f"{name} on which: {listed}? For example, `{example} {next(iter(options))}`.")


def _mode(card: Card, number: int, tokens: list[str]) -> str:
    _skip(tokens, _BEFORE_MODE, {})
    if tokens and tokens[0] in MODES:
        return tokens.pop(0)
    raise BadInput(f"{card.name} has two modes: type `{number} a` or `{number} b` (AR-57).")


def _action(view: View, tokens: list[str]) -> list[Move]:
    phase = _Phase(view)
    while not phase.match.over:
        _skip(tokens, _BEFORE_CARD, phase.names)
        if not tokens:
            break
        if ends_turn(token for token in tokens if token != ","):
            return [*phase.moves, turns.END]
        if tokens[0] == "aim" and not _exact(tokens, phase.names):
            del tokens[0]
            phase.aim(tokens)
            continue
        if joined := _NUMBER_AND_LETTER.fullmatch(tokens[0]):
            tokens[:1] = joined.groups()
        if tokens[0] in _ADVICE and not _partly(tokens, phase.names)[0]:
            raise NotUnderstood(_ADVICE[tokens[0]])
        number = _number(tokens, phase.names)
        phase.play(pick(tokens, phase.names, "in your hand") if number is None else number, tokens)
    if not phase.moves:
        raise BadInput("Name a card by its number or its name, or `end` the turn.")
    return phase.moves


def _reward(view: View, tokens: list[str]) -> Move:
    names = {number: card.name for number, card in enumerate(view.upgradable or view.offers, 1)}
    _skip(tokens, _BEFORE_REWARD | {view.stage}, names)
    if (
        not tokens
        or ends_turn(tokens)
        or tokens[0] in ("upgrade", "remove", "choose")
        or tokens in (["skip"], ["none"])
    ):
        raise BadInput(f"Now you must {view.stage} a card: pick 1 to {len(names)} (AR-5).")
    if joined := _NUMBER_AND_LETTER.fullmatch(tokens[0]):
        tokens[:1] = joined.groups()
    evolved = {(n, "b"): fork.card.name for n, fork in enumerate(view.forks, 1) if fork.card.name != names[n]}
    if (way := _exact(tokens, evolved)) and way[1] == len(tokens):
        return "upgrade", *way[0]
    number = _number(tokens, names)
    number = pick(tokens, names, "on offer") if number is None else number
    if tokens and not (view.forks and tokens in (["a"], ["b"])):
        raise BadInput("Pick one card at a time.")
    return (view.stage, number, "b") if tokens == ["b"] else (view.stage, number)


def _choice(scene: Scene, tokens: list[str]) -> Move:
    texts = {number: choice.text for number, choice in enumerate(scene.choices, 1)}
    _skip(tokens, _BEFORE_REWARD | {"pick", "choose"}, texts)
    if not tokens or ends_turn(tokens):
        raise BadInput(f"Now you must choose: pick 1 to {len(texts)}.")
    number = _number(tokens, texts)
    return "pick", pick(tokens, texts, "on offer") if number is None else number


def parse(view: View, line: str) -> list[Move]:
    if view.stage == "over" or view.actor != view.seat:
        raise BadInput("The game is over." if view.stage == "over" else "It is not your turn.")
    bare = undressed(line, names(view))
    tokens = without_titles(words(bare), [held.card for held in view.hand] or view.deck)
    verb = bare.partition(" ")[0].rstrip(",:").casefold()
    if verb == "theme" and (view.stage == "theme" or view.may_redeal):
        return [_theme(own_words(line, verb))]
    if view.stage == "theme":
        if ends_turn(tokens) or re.fullmatch(r"reroll|(play )?\d", folded(bare)):
            raise BadInput(f"Name a theme first, or type Random. For this very one, type `theme {line}`.")
        return [_theme(line)]
    if scene := view.tale.crossroads:
        return [_choice(scene, tokens)]
    if view.field.readying:
        return [turns.END if ends_turn(tokens) else read_move(" ".join(tokens))]
    if verb in ("teach", "rename") and view.stage == "action" and not _names_a_card(view, bare):
        typed = clean(own_words(line, verb))
        return [(verb, *read_move(typed)) if verb == "teach" else _renaming(view, typed)]
    if verb in ("reroll", "revise") and not _names_a_card(view, bare):
        return [(verb, *read_move(own_words(line if verb == "revise" else bare, verb)))]
    return _action(view, tokens) if view.stage == "action" else [_reward(view, tokens)]


def _theme(typed: str) -> Move:
    """A theme keeps its own words, but `Random, please` is no theme."""
    bare = undressed(typed)
    return ("theme", *read_move(check_theme(bare if bare.casefold() == "random" else typed)))


def _renaming(view: View, typed: str) -> Move:
    """A number is a card's in the hand. A card's own name may hold a `to`, so the longest is tried first."""
    names, tokens = dict(enumerate((card.name for card in view.deck), 1)), typed.split()
    cuts = [place for place, word in enumerate(tokens[:-1]) if place and word.casefold() in ("to", "as")]
    if not cuts:
        raise BadInput("Name one of your cards, and what to call it: `rename 2 to Sir Biscuit`.")
    cut = next((cut for cut in reversed(cuts) if _is_whole_name(tokens[:cut], names)), cuts[0])
    old, new = words(" ".join(tokens[:cut])), clean(" ".join(tokens[cut + 1 :])).strip('"“”')
    if len(old) == 1 and old[0].isdecimal() and 1 <= int(old[0][:9]) <= len(view.hand):
        old = words(view.hand[int(old[0]) - 1].card.name)
    return ("rename", pick(old, names, "in your deck"), *read_move(new))


def _is_whole_name(typed: list[str], names: Mapping[int, str]) -> bool:
    return words(" ".join(typed)) in map(words, names.values())


def claims(view: View, line: str) -> bool:
    line = undressed(line, names(view))
    if line.endswith("?"):
        return False
    if view.stage == "theme":
        return " " in line and not line.casefold().startswith(("rules ", "/"))
    return _names_a_card(view, line)


def _at_hand(view: View) -> list[str]:
    return [card.name for card in [held.card for held in view.hand] or view.upgradable or view.offers]


def names(view: View) -> list[str]:
    return [*_at_hand(view), *(piece.who.name for piece in view.field.pieces())]


def _names_a_card(view: View, line: str) -> bool:
    """True if the line starts with the whole name, of two words or more, of a card at hand."""
    exact = _exact(words(line), dict(enumerate(_at_hand(view))))
    return exact is not None and exact[1] > 1


def in_sequence(view: View, moves: Sequence[Move]) -> list[Move]:
    """Plays numbered by the hand as it is now, renumbered as each leaves it."""
    gone: list[int] = []
    result: list[Move] = []
    for move in moves:
        match move:
            case ("play", int(number), *target) if number not in gone:
                result.append(("play", number - sum(earlier < number for earlier in gone), *target))
                gone.append(number)
                if any(effect.target == "own_hand" for effect in view.hand[number - 1].card.all_effects):
                    break  # the hand's numbers no longer hold
            case ("aim", *_):
                result.append(move)
            case (verb, *_) if verb != "play":
                return [*result, move]
    return result
