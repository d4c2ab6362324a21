"""The screen: three lanes, the mana now and next turn, three hands, and what can be done."""

from itertools import zip_longest

from engine.daybreak.cards import Card
from engine.daybreak.rules import AGE_NAMES, AGE_WORDS, AGES, DAWN, DAY, LORD_HEALTH
from engine.daybreak.state import Creature
from engine.daybreak.view import SideView, View
from engine.game import write_move
from gm.games.blocks import (
    Block,
    Cell,
    Heading,
    Inline,
    Meter,
    bold,
    cell,
    grid,
    heading,
    paragraph,
    spans,
)
from gm.games.daybreak import forecast, preparation, words
from gm.games.daybreak.card_text import magic_name, stats
from gm.games.daybreak.short_names import short
from gm.games.daybreak.words import AGE_STYLES, prompt, slashed, who
from gm.text import possessive

_LANE_COLUMNS = (4, 36, 37)
_HAND_COLUMNS = (24, 25, 29)
"""Older cards have longer figures."""


def board(view: View) -> list[Block]:
    if view.phase == "naming":
        return [paragraph("The decks are being named.")]
    if view.preparing:
        return preparation.screen(view)
    if not view.cards:
        return [paragraph(bold(words.verdict(view)))]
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
    if view.preparing:
        return preparation.recap(view)
    if view.seat is None or view.hands is None or not view.playing:
        return []
    if view.phase == "block" and view.actor == view.seat:
        return _defence(view)
    own = view.sides[view.seat]
    held = _hands(view, view.hands, own)
    if view.actor != view.seat:
        return [held, paragraph(f"Waiting for {who(view, view.actor)}.", "dim")]
    return [held, _offers(view, view.hands, own)]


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


def _lane(view: View, lane: int, seats: tuple[int, int]) -> list[tuple[Cell, ...]]:
    label = cell(bold(AGE_NAMES[lane].upper(), AGE_STYLES[lane]))
    columns = [
        [_creature(view, seat, each) for each in view.sides[seat].creatures if each.lane == lane]
        for seat in seats
    ]
    lords = (label, *(_lord(view, view.sides[seat], lane) for seat in seats))
    return [lords, *((Cell(), *pair) for pair in zip_longest(*columns, fillvalue=Cell()))]


def _lord(view: View, side: SideView, lane: int) -> Cell:
    health, name = side.lords[lane], short(view, side.lord_personas[lane].name)
    if not health:
        return cell(("-- fallen --  ", name), "dim")
    power = spans(f"{magic_name(side.leaders[lane].power)} ", "dim") if side.leaders else ()
    return Cell(Meter(health, LORD_HEALTH, spans((bold(f"{health:2} "), name))), power)


def _creature(view: View, seat: int, creature: Creature) -> Cell:
    note = status(view, seat, creature)
    return cell(
        (
            f" #{creature.id:<2} ",
            bold(stats(creature).upper(), "red" if creature.damage else ""),
            " ",
            short(view, view.cards[creature.card].name),
        ),
        "dim" if creature.fatigued else "",
        end=(spans(note, "green") if note == "ready" else bold(note), " " * bool(note)),
    )


def _summary(side: SideView) -> Block:
    mana = f"mana {slashed(side.mana)}, next turn {slashed(side.next_mana)}"
    cards = f"hands {slashed(side.hand_sizes)}, decks {slashed(side.deck_sizes)}"
    return paragraph(f"{words.familiar(side.player.name)}: {mana}, {cards}", "dim")


def _hands(view: View, hands: tuple[tuple[Card, ...], ...], own: SideView) -> Block:
    """A column for each age: its mana, and all that this can pay for."""
    columns = []
    for age, hand in enumerate(hands):
        mana = bold(f"{AGE_NAMES[age]} mana {own.mana[age]}", AGE_STYLES[age])
        column = [cell((mana, spans(f", next {own.next_mana[age]}", AGE_STYLES[age])))]
        for number, card in enumerate(hand, 1):
            column.append(
                _held(view, age, str(number), card.cost, (stats(card).upper(), " ", short(view, card.name)))
            )
        if own.leaders and own.lords[age] and age not in own.used:
            lord = own.leaders[age]
            column.append(_held(view, age, "P", lord.cost, (magic_name(lord.power).upper(), " (power)")))
        columns.append(column)
    return grid(zip_longest(*columns, fillvalue=Cell()), *_HAND_COLUMNS)


def _held(view: View, age: int, label: str, cost: int, text: Inline) -> Cell:
    affordable = view.active == view.seat and cost <= view.sides[view.active].mana[age]
    stars = spans(f"{'*' * cost:3}", AGE_STYLES[age] if affordable else "")
    return cell((f"{'>' if affordable else ' '}{label} ", stars, " ", text), "" if affordable else "dim")


def _offers(view: View, hands: tuple[tuple[Card, ...], ...], own: SideView) -> Block:
    """Example moves that would be accepted as they stand."""
    rival, examples = view.sides[1 - view.active], dict[str, tuple[str, str]]()
    for move in view.plays:
        line = write_move(move)
        match move:
            case ("cast", str(hand), int(number), *_) if hands[AGE_WORDS.index(hand)][number - 1].spell:
                examples["spell"] = line, "a spell, and its target"
            case ("cast", _, _, _, replaced):
                examples.setdefault("cast", (line, f"in place of #{replaced}"))
            # A lane that differs from the hand shows which word is which.
            case ("cast", hand, _, str(lane)):
                if "cast" not in examples or (lane != hand and rival.lords[AGE_WORDS.index(lane)]):
                    examples["cast"] = line, "hand, card, lane"
            case ("power", str(lane), *_):
                examples["power"] = line, magic_name(own.leaders[AGE_WORDS.index(lane)].power)
            case _:
                examples.setdefault("move", (line, ""))
    offers = [examples[kind] for kind in ("cast", "spell", "power", "move") if kind in examples]
    if view.attackers:
        offers.append(("attack", f"with {words.ids(view.attackers)}"))
    elif view.ready:
        offers.append((f"attack {view.ready[0]}", ""))
    if len(view.ready) > 1:
        offers.append(("attack all", ""))
    return prompt([*offers, ("end", "mana ages" if own.mana[DAWN] or own.mana[DAY] else "")])


def _defence(view: View) -> list[Block]:
    shown: list[Block] = []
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
            shown.append(prompt(options, depth=3))
    for lane in forecast.falling_lords(view):
        shown.append(paragraph(bold(f"As things stand, your {AGE_NAMES[lane]} Lord falls.", "red")))
    offers = [("block", "as picked")] if view.blocks else []
    if free:
        pair_word = "{}:{}".format(*free[0])
        if not view.blocks:
            offers.append((f"block {pair_word}", "list every pair"))
        offers.append((f"guard {pair_word}", "pick one at a time"))
    return [*shown, prompt([*offers, ("block none", "")])]


def progress(view: View) -> str:
    if view.preparing:
        return "choosing a reward" if view.phase == "reward" else "picking decks"
    return f"round {view.round}, Lords {' against '.join(words.slashed(side.lords) for side in view.sides)}"
