"""The screen: three lanes, the mana now and next turn, three hands, and what can be done."""

from itertools import zip_longest

from rich.text import Text

from engine.daybreak.cards import Card
from engine.daybreak.rules import AGE_NAMES, AGE_WORDS, AGES, DAWN, DAY, DUSK, LORD_HEALTH
from engine.daybreak.state import Creature
from engine.daybreak.view import SideView, View
from gm.games.daybreak import forecast, words
from gm.games.daybreak.words import AGE_STYLES, short, slashed, stats, who
from gm.text import WIDTH, bar, heading, possessive, wrap

_MARGIN = 5
_SIDE = (WIDTH - _MARGIN) // 2
_HANDS = (25, 26, 29)
"""The columns' widths. Older cards have longer figures."""
_PLAYER = 20


def board(view: View) -> list[Text]:
    if view.phase == "naming":
        return [Text("The decks are being named.")]
    near = view.seat or 0
    seats = (near, 1 - near)
    lines = [heading(title(view)), _row("", [_cell(Text(who(view, seat), "bold"), _SIDE) for seat in seats])]
    for lane in AGES:
        lines += _lane(view, lane, seats)
    if view.phase == "over":
        return [*lines, *wrap(Text(words.verdict(view), "bold"))]
    lines.append(Text("─" * WIDTH, "dim"))
    for seat in seats:
        if seat != view.seat:
            lines += _summary(view.sides[seat])
    return lines + recap(view)


def recap(view: View) -> list[Text]:
    """The lower part of the board, which is all that a cast or a pick makes stale."""
    if view.seat is None or view.hands is None or view.phase in ("naming", "over"):
        return []
    if view.phase == "block" and view.actor == view.seat:
        return _defence(view)
    own = view.sides[view.seat]
    lines = [*_slots(own), *_hands(view, view.hands, own)]
    if view.actor != view.seat:
        return [*lines, *wrap(Text(f"Waiting for {who(view, view.actor)}.", "dim"))]
    return lines + _offers(view, view.hands, own)


def title(view: View) -> str:
    if view.phase == "over":
        return f"Round {view.round}: game over"
    stage = {"opening": " to cast and attack", "block": " to block", "closing": ", closing phase"}[view.phase]
    actor = possessive(short(who(view, view.actor), _PLAYER))
    notes = [f"Round {view.round}: {actor} turn{stage}"]
    if view.rules.draw == "cycle":
        notes.append(f"{AGE_NAMES[view.drawing[0]]} draws")
    if view.round >= view.rules.nightfall_round:
        notes.append("Nightfall")
    return ", ".join(notes)


def status(view: View, seat: int, creature: Creature) -> str:
    if creature.id in view.attackers:
        return "ATTACKS"
    if creature.id in dict(view.blocks):
        return "BLOCKS"
    if creature.fatigued:
        return "fatigued"
    if creature.id in view.ready:
        return "ready"
    return "new" if seat == view.active and (creature.just_cast or creature.just_moved) else ""


def slot_futures(side: SideView) -> list[tuple[int | None, int]]:
    """Each slot's mana now (None: empty, or not gained yet) and after the next Recharge."""
    filled: list[tuple[int | None, int]] = [
        (age, min(age + 1, DUSK)) for age in reversed(AGES) for _ in range(side.mana[age])
    ]
    return filled + [(None, DAWN)] * side.next_mana[DAWN]


def _cell(text: Text, width: int) -> Text:
    text.truncate(width - 1, overflow="ellipsis", pad=True)
    return text.append(" ")


def _named(head: Text, name: str, width: int) -> Text:
    return _cell(head.append(short(name, width - 1 - head.cell_len)), width)


def _row(label: Text | str, cells: list[Text]) -> Text:
    return Text.assemble(label, " " * (_MARGIN - len(label)), *cells)


def _lane(view: View, lane: int, seats: tuple[int, int]) -> list[Text]:
    label = Text(AGE_NAMES[lane].upper(), f"bold {AGE_STYLES[lane]}")
    columns = [
        [_creature(view, seat, each) for each in view.sides[seat].creatures if each.lane == lane]
        for seat in seats
    ]
    lords = _row(label, [_lord(view.sides[seat], lane) for seat in seats])
    return [lords, *(_row("", list(pair)) for pair in zip_longest(*columns, fillvalue=Text(" " * _SIDE)))]


def _lord(side: SideView, lane: int) -> Text:
    health, name = side.lords[lane], side.lord_personas[lane].name
    if not health:
        return _named(Text("-- fallen --  ", "dim"), name, _SIDE)
    gauge = Text.assemble(bar(health, LORD_HEALTH, LORD_HEALTH), (f" {health:2} ", "bold"))
    return _named(gauge, name, _SIDE)


def _creature(view: View, seat: int, creature: Creature) -> Text:
    note = status(view, seat, creature)
    head = Text.assemble(f" #{creature.id:<2} ", (stats(creature).upper(), "bold"), " ")
    line = _named(head, view.cards[creature.card].name, _SIDE - 2 - len(note))
    line.append(note, "green" if note == "ready" else "bold")
    if creature.fatigued:
        line.stylize("dim")
    return line.append("  ")


def _summary(side: SideView) -> list[Text]:
    mana = f"mana {slashed(side.mana)}, next turn {slashed(side.next_mana)}"
    cards = f"hands {slashed(side.hand_sizes)}, decks {slashed(side.deck_sizes)}"
    return wrap(Text(f"{short(side.player.name, _PLAYER)}: {mana}, {cards}", "dim"), 2, "")


def _slots(side: SideView) -> list[Text]:
    now, later = Text("Your mana  ", "bold"), Text("Next turn  ", "bold")
    for index, (age, future) in enumerate(slot_futures(side)):
        if age is None:
            now.append(" --  " if index < side.slots else "", "not bold dim")
        else:
            now.append(f"{AGE_NAMES[age]:5}", AGE_STYLES[age])
        later.append(f"{AGE_NAMES[future]:5}", f"not bold {AGE_STYLES[future]}")
    return [now, later]


def _hands(view: View, hands: tuple[tuple[Card, ...], ...], own: SideView) -> list[Text]:
    columns, depth = [], max(map(len, hands))
    for age, (hand, width) in enumerate(zip(hands, _HANDS, strict=True)):
        label = (f"{AGE_NAMES[age]} hand", f"bold {AGE_STYLES[age]}")
        column = [_cell(Text.assemble(label, (f" (deck {own.deck_sizes[age]})", "dim")), width)]
        for number, card in enumerate(hand, 1):
            affordable = view.active == view.seat and card.cost <= own.mana[age]
            cost = (f"{'*' * card.cost:3}", AGE_STYLES[age])
            head = Text.assemble(f"{'>' if affordable else ' '}{number} ", cost, f" {stats(card).upper()} ")
            line = _named(head, card.name, width)
            line.stylize("" if affordable else "dim")
            column.append(line)
        columns.append(column + [Text(" " * width)] * (depth - len(hand)))
    return [Text.assemble(*row) for row in zip(*columns, strict=True)]


def _offers(view: View, hands: tuple[tuple[Card, ...], ...], own: SideView) -> list[Text]:
    """Example moves that would be accepted as they stand."""
    rival, offers = view.sides[1 - view.active], []
    roomy = [lane for lane in AGES if sum(c.lane == lane for c in own.creatures) < view.rules.lane_room]
    targets = [lane for lane in roomy if rival.lords[lane]]
    affordable = [
        (age, number)
        for age in AGES
        for number, card in enumerate(hands[age], 1)
        if card.cost <= own.mana[age]
    ]
    if affordable and roomy:
        age, number = affordable[-1]
        # A lane that differs from the hand shows which word is which.
        lane = min(targets or roomy, key=lambda lane: lane == age)
        offers.append((f"cast {AGE_WORDS[age]} {number} {AGE_WORDS[lane]}", "hand, card, lane"))
    if view.movable and targets:
        offers.append((f"move {view.movable[0]} {AGE_WORDS[targets[0]]}", ""))
    if view.attackers:
        offers.append(("attack", f"with {words.ids(view.attackers)}"))
    elif view.ready:
        offers.append((f"attack {view.ready[0]}", ""))
    if len(view.ready) > 1:
        offers.append(("attack all", ""))
    return _prompt([*offers, ("end", "mana ages" if own.mana[DAWN] or own.mana[DAY] else "")])


def _defence(view: View) -> list[Text]:
    lines, own = [], view.sides[view.actor]
    free = [pair for pair in view.possible_blocks if pair[0] not in dict(view.blocks)]
    for attacker in sorted(map(view.creature, view.attackers), key=lambda creature: creature.lane):
        label = Text(f"{AGE_NAMES[attacker.lane]:{_MARGIN}}", AGE_STYLES[attacker.lane])
        fate = forecast.as_picked(view, attacker.id)
        lines += wrap(f"#{attacker.id} {stats(attacker)}, {fate}", _MARGIN, label)
        options = [
            (f"{blocker}:{target}", forecast.if_joined(view, blocker, target))
            for blocker, target in free
            if target == attacker.id
        ]
        if options:
            lines += _prompt(options, _MARGIN + 2)
    for lane in AGES:
        if 0 < own.lords[lane] <= forecast.damage_through(view, lane):
            lines.append(Text(f"As things stand, your {AGE_NAMES[lane]} Lord falls.", "bold red"))
    offers = [("block", "as picked")] if view.blocks else []
    if free:
        pair_word = "{}:{}".format(*free[0])
        if not view.blocks:
            offers.append((f"block {pair_word}", "list every pair"))
        offers.append((f"guard {pair_word}", "pick one at a time"))
    return lines + _prompt([*offers, ("block none", "")])


def _prompt(offers: list[tuple[str, str]], indent: int = 0) -> list[Text]:
    """A line breaks between two offers, so that each can be copied whole."""
    lines: list[Text] = []
    for move, note in offers:
        offer = Text.assemble((move, "bold cyan"), (f" ({note})" if note else "", "dim"))
        if lines and (longer := Text.assemble(lines[-1], " · ", offer)).cell_len <= WIDTH - indent:
            lines[-1] = longer
        else:
            lines.append(offer)
    return [part for line in lines for part in wrap(line, indent)]
