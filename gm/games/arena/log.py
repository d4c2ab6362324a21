"""The log: every event as a line, with its arithmetic."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from engine.arena import events as e
from engine.arena.cards.model import Card
from engine.arena.cards.wording import as_theirs, doctrine_text, keyword_text
from engine.arena.match.state import FORTRESS, fortress_defense
from engine.arena.view import View
from engine.game import Event
from engine.numerals import signed
from gm.games.arena.banter import remark
from gm.games.arena.card_text import card_name, card_summary, repricing
from gm.games.arena.ceremonies import dealing, introduction, verdict
from gm.games.arena.dossier import habit_words, phase_text
from gm.games.blocks import Block, Inline, Style, bold, heading, joined, paragraph, spans
from gm.text import YOU, listing, plural

LOSSES = ("destroyed", "stolen", "transformed", "returned", "sacrificed")
DEPARTURES = (*LOSSES, "recalled", "vanished")
_VERBS = {
    "attack": "hits", "effect": "blasts", "trample": "tramples", "cleave": "cleaves", "thorns": "pricks",
    "poison": "gnaws at", "collapse": "crushes",
}  # fmt: skip
_FATES = {
    "destroyed": "is destroyed",
    "stunned": "is stunned",
    "stolen": "changes sides",
    "transformed": "is transformed",
    "returned": "is sent back to the hand",
    "sacrificed": "is sacrificed",
    "unmoved": "has too much Health to be affected",
    "promoted": "becomes {}",
    "rewound": "is rewound",
    "recalled": "is called back",
    "retreated": "falls back",
    "silenced": "loses its abilities",
    "vanished": "vanishes",
    "marked": "is aimed at",
    "equipped": "takes up {}",
}


def tell(events: Sequence[Event], view: View) -> list[Block]:
    return Teller.before(events, view).tell(events)


def arithmetic(hit: e.Hit) -> str:
    """Such as "6 − 2 Defense + 2 Ash Flats = 6"."""
    steps = "".join(f" {'+' if term.value > 0 else '−'} {abs(term.value)} {term.label}" for term in hit.terms)
    start = f"{hit.start} spare" if hit.cause == "trample" else str(hit.start)
    return f"{start}{steps} = {hit.damage}" if steps else start


@dataclass(frozen=True, slots=True)
class Teller:
    seat: int | None
    names: tuple[str, str]
    taunts: tuple[str, ...] = ()
    is_scripted: bool = False

    @classmethod
    def before(cls, events: Sequence[Event], view: View) -> "Teller":
        """With the names of the match that these events began in, which the view may have left behind."""
        ended = next((event for event in events if isinstance(event, e.MatchEnded)), None)
        if ended:
            return cls(view.seat, ended.names)
        return cls(view.seat, view.names, view.rival.lines if view.rival else (), view.tale.is_scripted)

    def tell(self, events: Sequence[Event]) -> list[Block]:
        """Where a match begins among them, the names change."""
        start = next(
            (n for n, event in enumerate(events) if n and isinstance(event, e.MatchBegan)), len(events)
        )
        lines = [block for _, blocks in self.each(events[:start]) for block in blocks]
        if start < len(events) and isinstance(began := events[start], e.MatchBegan):
            lines += Teller(self.seat, began.names).tell(events[start:])
        return lines

    def each(self, events: Sequence[Event]) -> Iterator[tuple[Event, list[Block]]]:
        """Every event with its lines. Some have none."""
        for _, run in groupby(enumerate(events), lambda entry: _boon(entry[1]) or entry[0]):
            (place, event), *alike = run
            before, after = events[place - 1] if place else None, events[place + 1 : place + 2]
            if alike:
                boons = [event, *(other for _, other in alike)]
                yield from ((boon, []) for boon in boons[:-1])
                yield boons[-1], [paragraph(self._boons(boons), depth=1)]
            elif _is_kill(before, event) or any(_says_more(later, event) for later in after):
                yield event, []
            else:
                killed = any(_is_kill(event, death) for death in after)
                sentence = self._hit(event, killed) if isinstance(event, e.Hit) else self._deed(event)
                yield event, [paragraph(sentence, depth=1)] if sentence else self._announcement(event)

    def _boons(self, events: Sequence[Event]) -> Inline:
        """The same change to several units shares a line."""
        boons = [event for event in events if isinstance(event, e.Granted | e.StatChanged)]
        tags = (
            spans(boon.target.id, self._side_style(boon.target.seat or 0))
            + spans(f" (now {boon.value})" if isinstance(boon, e.StatChanged) else "")
            for boon in boons
        )
        first = boons[0]
        gift = (
            keyword_text(first.ability)
            if isinstance(first, e.Granted)
            else f"{signed(first.change)} {first.stat.title()}"
        )
        return self._name(first.source), f" gives {gift} to ", joined(", ", tags)

    def owner(self, seat: int) -> str:
        return "you" if seat == self.seat or self.names[seat] == YOU else self.names[seat]

    def called(self, who: e.Who) -> str:
        if who.id != FORTRESS or who.seat is None:
            return who.name
        if (owner := self.owner(who.seat)) == "you":
            return "your fortress"
        return f"the fortress of {owner}" if self.seat is None else "their fortress"

    def _whose(self, seat: int) -> str:
        owner = self.owner(seat)
        return "your" if owner == "you" else f"{owner}’s" if self.seat is None else "their"

    def _side_style(self, seat: int) -> Style:
        return "green" if seat == (self.seat or 0) else "red"

    def _name(self, who: e.Who) -> Inline:
        name = (
            bold(self.called(who))
            if who.seat is None
            else spans(self.called(who), self._side_style(who.seat))
        )
        return name, spans(f" {who.id}" if who.id and who.id not in (FORTRESS, who.name) else "", "dim")

    def _hit(self, hit: e.Hit, killed: bool) -> Inline:
        kind = f" {hit.damage_type}" if hit.cause == "effect" and not hit.terms else ""
        outcome = bold("destroyed") if killed else f"{hit.left} left"
        source, target = self._name(hit.source), self._name(hit.target)
        return source, f" {_VERBS[hit.cause]} ", target, f": {arithmetic(hit)}{kind}, ", outcome

    def _deed(self, event: Event) -> Inline | None:
        """What happens on the field."""
        name = self._name
        match event:
            case e.Healed(source, target, amount, health):
                whom = "itself" if source == target else name(target)
                return name(source), " heals ", whom, f" by {amount}, to {health}"
            case e.StatChanged(source, target, stat, change, value):
                cause = "" if source == target else f" ({source.name})"
                return name(target), f": {signed(change)} {stat.title()}, now {value}{cause}"
            case e.Granted(_, target, ability):
                return name(target), f" gains {keyword_text(ability)}"
            case e.Befell(source, target, fate, detail):
                cause = "" if source == target and fate != "destroyed" else f" ({source.name})"
                return name(target), f" {_FATES[fate].format(detail)}{cause}"
            case e.Rolled(source, int(percent), success):
                return (
                    name(source),
                    f" takes a {percent}% chance: ",
                    bold("it works" if success else "no luck"),
                )
            case e.Postponed(source, due):
                return name(source), f" waits for turn {due}"
            case e.Repriced(source, seat, change, only):
                return name(source), f": {self._whose(seat)} next {repricing(only, change)}"
            case e.Discarded(source, seat, count, cards) if count:
                return name(
                    source
                ), f" takes {listing(cards) or plural(count, 'card')} from {self._whose(seat)} hand"
            case e.Poisoned(target, poison):
                return name(target), f" is poisoned: {poison} a battle"
            case e.Skipped(unit):
                return name(unit), " is stunned, and does not attack"
            case e.Arrived(pieces, summoner) if summoner:
                return name(summoner), " brings ", joined(", ", map(name, pieces))
            case e.FirstBlood(seat, mana):
                return spans(f"First blood: {mana} mana for {self.owner(seat)}", "yellow")
            case e.Expired(building):
                return name(building), " fades away"
            case e.ManaGained(source, amount, mana) if source != "income":
                return spans(f"{source}: {signed(amount)} mana, now {mana}", "cyan")
        return None

    def _announcement(self, event: Event) -> list[Block]:
        match event:
            case e.CardPlayed():
                return self._play(event)
            case e.PhaseBegan(phase):
                words = spans(f"“{phase.words}” " * bool(phase.words), "italic")
                lead = bold(f"{self.names[1]} changes. ", "magenta")
                return [paragraph((lead, words, spans(phase_text(phase), "yellow")))]
            case e.Titled(card, title, kills, last_blow):
                deeds = listing([plural(kills, "kill")] * bool(kills) + ["the last blow"] * last_blow)
                return [paragraph(f"For {deeds}, {card} earns a name: “{title}”.", "yellow", depth=1)]
            case e.PhaseEnded(seat, _, True):
                return [paragraph(f"{self.names[seat]} keeps a chosen card that is of no use now.")]
            case e.PhaseEnded(seat, 0) if seat != self.seat:
                return [paragraph(f"{self.names[seat]} holds back.")] if self.owner(seat) != "you" else []
            case e.BattleBegan(turn):
                return [heading(f"Battle {turn}")]
            case e.BattleEnded():
                return [paragraph(bold(self._summary(event)), depth=1), *self._taunt(event)]
            case e.SceneTold(title, text):
                opening = [heading(title, "magenta", gap=True, stop=True)] * bool(title)
                return [*opening, *(paragraph(words, "story", gap=True) for words in text)]
            case e.Chose(text):
                return [paragraph(bold(text), label="→", gap=True)]
            case e.DeckDealt():
                return dealing(event)
            case e.MatchBegan():
                return introduction(event, self.seat)
            case e.MatchEnded():
                return verdict(event, self.seat)
            case e.DeckChanged(before, after, doctrine):
                old, new = before and card_name(before), after and card_name(after)
                if old and new:
                    return [paragraph(f"{old} becomes {new}. {doctrine_text(doctrine) if doctrine else ''}")]
                return [paragraph(f"{old} leaves your deck." if old else f"{new} joins your deck.")]
        return []

    def _play(self, play: e.CardPlayed) -> list[Block]:
        card, is_own = play.card, self.owner(play.seat) == "you"
        who = "You play" if is_own else f"{self.names[play.seat]} plays"
        aim = (" on ", self._name(play.target)) if play.target else ""
        summary = card_summary(card) if is_own or self.seat is None else as_theirs(card_summary(card))
        text = spans("." if play.seat == self.seat and not play.mode else f": {summary}", "dim")
        name = bold(card_name(card), self._side_style(play.seat))
        line = paragraph((f"{who} ", name, answer_mark(card), aim, text))
        is_news = play.first and card.flavor and play.seat != self.seat  # a seat's own was shown when dealt
        return [line, paragraph(card.flavor, "flavor", depth=1)] if is_news else [line]

    def _summary(self, battle: e.BattleEnded) -> str:
        parts = []
        for seat in self.seat or 0, 1 - (self.seat or 0):
            before, after = battle.fortresses_before[seat], battle.fortresses[seat]
            hp = f"{before} → {after}" if before != after else str(after)
            owner = self.owner(seat)
            parts.append(
                f"{'You' if owner == 'you' else owner}: {hp} HP, {plural(battle.units[seat], 'unit')}."
            )
        return " ".join(parts)

    def _taunt(self, battle: e.BattleEnded) -> list[Block]:
        """A new one each time that the player's fortress drops to the next Defense."""
        before, after = fortress_defense(battle.fortresses_before[0]), fortress_defense(battle.fortresses[0])
        if not self.taunts or after <= before:
            return []
        if min(battle.fortresses) <= 0:
            return []
        words = self.taunts[after // 2 % len(self.taunts)]
        words = words if self.is_scripted else f"{remark(battle.fortresses, battle.units)} {words}"
        return [paragraph(f"{self.names[1]}: “{words}”", "italic", depth=1)]


def answer_mark(card: Card) -> Inline:
    return spans(f" (an answer to your {habit_words(card.answers)})" * bool(card.answers), "yellow")


def _boon(event: Event) -> tuple[object, ...] | None:
    if isinstance(event, e.StatChanged):
        return event.source, event.stat, event.change
    return (event.source, event.ability) if isinstance(event, e.Granted) else None


def _says_more(later: Event, event: Event) -> bool:
    """A discard is told to all, and then to its owner with the cards' names."""
    return isinstance(later, e.Discarded) and isinstance(event, e.Discarded) and later.only is not None


def _is_kill(first: Event | None, second: Event) -> bool:
    """A hit and the death that it causes share a line."""
    if not (isinstance(first, e.Hit) and isinstance(second, e.Befell)):
        return False
    return second.fate == "destroyed" and first.target == second.target
