"""The screen: three lanes, the mana now and next turn, three hands, and what can be done."""

from itertools import zip_longest

from engine.daybreak.cards import Card
from engine.daybreak.rules import AGE_NAMES, AGE_WORDS, AGES, DAWN, DAY, DUSK, LORD_HEALTH
from engine.daybreak.state import Creature
from engine.daybreak.view import SideView, View
from gm.games.blocks import (
    Block,
    Cell,
    Heading,
    Items,
    Meter,
    bold,
    cell,
    grid,
    heading,
    paragraph,
    spans,
    typing_advice,
)
from gm.games.daybreak import forecast, words
from gm.games.daybreak.card_text import stats
from gm.games.daybreak.words import AGE_STYLES, shortenable, slashed, who
from gm.text import possessive

_LANE_COLUMNS = (4, 36, 37)
_HAND_COLUMNS = (24, 25, 29)
"""Older cards have longer figures."""


def board(view: View) -> list[Block]:
    if view.phase == "naming":
        return [paragraph("The decks are being named.")]
    near, far = view.seat or 0, 1 - (view.seat or 0)
    rows = [(Cell(), *(cell(bold(who(view, seat))) for seat in (near, far)))]
    rows += [row for lane in AGES for row in _lane(view, lane, (near, far))]
    lanes: list[Block] = [heading(title(view)), grid(rows, *_LANE_COLUMNS)]
    if view.phase == "over":
        return [*lanes, paragraph(bold(words.verdict(view)))]
    others = (_summary(view.sides[seat]) for seat in (near, far) if seat != view.seat)
    return [*lanes, Heading(), *others, *recap(view)]


def recap(view: View) -> list[Block]:
    """The lower part of the board, which is all that a cast or a pick makes stale."""
    if view.seat is None or view.hands is None or view.phase in ("naming", "over"):
        return []
    if view.phase == "block" and view.actor == view.seat:
        return _defence(view)
    own = view.sides[view.seat]
    held = [_slots(own), _hands(view, view.hands, own)]
    if view.actor != view.seat:
        return [*held, paragraph(f"Waiting for {who(view, view.actor)}.", "dim")]
    return [*held, _offers(view, view.hands, own)]


def title(view: View) -> str:
    if view.phase == "over":
        return f"Round {view.round}: game over"
    stage = {"opening": " to cast and attack", "block": " to block", "closing": ", closing phase"}[view.phase]
    actor = possessive(words.familiar(who(view, view.actor)))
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


def _lane(view: View, lane: int, seats: tuple[int, int]) -> list[tuple[Cell, ...]]:
    label = cell(bold(AGE_NAMES[lane].upper(), AGE_STYLES[lane]))
    columns = [
        [_creature(view, seat, each) for each in view.sides[seat].creatures if each.lane == lane]
        for seat in seats
    ]
    lords = (label, *(_lord(view.sides[seat], lane) for seat in seats))
    return [lords, *((Cell(), *pair) for pair in zip_longest(*columns, fillvalue=Cell()))]


def _lord(side: SideView, lane: int) -> Cell:
    health, name = side.lords[lane], shortenable(side.lord_personas[lane].name)
    if not health:
        return cell(("-- fallen --  ", name), "dim")
    return Cell(Meter(health, LORD_HEALTH, spans((bold(f"{health:2} "), name))))


def _creature(view: View, seat: int, creature: Creature) -> Cell:
    note = status(view, seat, creature)
    return cell(
        (
            f" #{creature.id:<2} ",
            bold(stats(creature).upper()),
            " ",
            shortenable(view.cards[creature.card].name),
        ),
        "dim" if creature.fatigued else "",
        end=(spans(note, "green") if note == "ready" else bold(note), " " * bool(note)),
    )


def _summary(side: SideView) -> Block:
    mana = f"mana {slashed(side.mana)}, next turn {slashed(side.next_mana)}"
    cards = f"hands {slashed(side.hand_sizes)}, decks {slashed(side.deck_sizes)}"
    return paragraph(f"{words.familiar(side.player.name)}: {mana}, {cards}", "dim")


def _slots(side: SideView) -> Block:
    now, later = [bold("Your mana")], [bold("Next turn")]
    for index, (age, future) in enumerate(slot_futures(side)):
        empty = spans(" --" if index < side.slots else "", "dim")
        now.append(empty if age is None else bold(AGE_NAMES[age], AGE_STYLES[age]))
        later.append(spans(AGE_NAMES[future], AGE_STYLES[future]))
    return grid((now, later), 10, *[4] * len(now))


def _hands(view: View, hands: tuple[tuple[Card, ...], ...], own: SideView) -> Block:
    columns = []
    for age, hand in enumerate(hands):
        column = [
            cell((bold(f"{AGE_NAMES[age]} hand", AGE_STYLES[age]), f" (deck {own.deck_sizes[age]})"), "dim")
        ]
        for number, card in enumerate(hand, 1):
            affordable = view.active == view.seat and card.cost <= own.mana[age]
            cost = spans(f"{'*' * card.cost:3}", AGE_STYLES[age] if affordable else "")
            figures = (f"{'>' if affordable else ' '}{number} ", cost, f" {stats(card).upper()} ")
            column.append(cell((figures, shortenable(card.name)), "" if affordable else "dim"))
        columns.append(column)
    return grid(zip_longest(*columns, fillvalue=Cell()), *_HAND_COLUMNS)


def _offers(view: View, hands: tuple[tuple[Card, ...], ...], own: SideView) -> Block:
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


def _defence(view: View) -> list[Block]:
    shown, own = list[Block](), view.sides[view.actor]
    free = [pair for pair in view.possible_blocks if pair[0] not in dict(view.blocks)]
    for attacker in sorted(map(view.creature, view.attackers), key=lambda creature: creature.lane):
        label = spans(f"{AGE_NAMES[attacker.lane]:4}", AGE_STYLES[attacker.lane])
        fate = forecast.as_picked(view, attacker.id)
        shown.append(paragraph(f"#{attacker.id} {stats(attacker)}, {fate}", label=label))
        options = [
            (f"{blocker}:{target}", forecast.if_joined(view, blocker, target))
            for blocker, target in free
            if target == attacker.id
        ]
        if options:
            shown.append(_prompt(options, depth=3))
    for lane in AGES:
        if 0 < own.lords[lane] <= forecast.damage_through(view, lane):
            shown.append(paragraph(bold(f"As things stand, your {AGE_NAMES[lane]} Lord falls.", "red")))
    offers = [("block", "as picked")] if view.blocks else []
    if free:
        pair_word = "{}:{}".format(*free[0])
        if not view.blocks:
            offers.append((f"block {pair_word}", "list every pair"))
        offers.append((f"guard {pair_word}", "pick one at a time"))
    return [*shown, _prompt([*offers, ("block none", "")])]


def _prompt(offers: list[tuple[str, str]], depth: int = 0) -> Block:
    items = (
        typing_advice((bold(move, "cyan"), f" ({note})" if note else ""), "dim") for move, note in offers
    )
    return Items(tuple(items), depth=depth)


def progress(view: View) -> str:
    return f"round {view.round}, Lords {' against '.join(words.slashed(side.lords) for side in view.sides)}"
