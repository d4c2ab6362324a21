"""Arena's screens."""

from rich.text import Text

from engine.arena.campaign.legacy import losing_streak, opens_next_ladder, title, wins
from engine.arena.campaign.state import MATCHES
from engine.arena.cards.wording import terrain_text
from engine.arena.events import Befell
from engine.arena.match.state import FORTRESS_HP, Match, fortress_defense, income
from engine.arena.view import View, forecast
from gm.games.arena.faces import building_text, card_lines, card_name, deck_lines, unit_stats, unit_text
from gm.games.arena.log import Teller
from gm.text import WIDTH, bar, fit, heading, listing, plural, wrap


def side_lines(match: Match, seat: int, name: str, *, mine: bool) -> list[Text]:
    side, colour = match.sides[seat], "green" if mine else "red"
    hp = side.fortress
    figures = f" {hp:>2} HP  Defense {fortress_defense(hp)}  income {income(hp)}"
    lines = [Text.assemble((fit(name, 30), f"bold {colour}"), " ", bar(hp, FORTRESS_HP), figures)]
    rows = [(b.id, b.name, f"{b.health} HP", building_text(b)) for b in side.buildings]
    rows += [(u.id, u.creature.name, unit_stats(match, u), unit_text(u)) for u in side.units]
    for id, piece, stats, text in rows:
        line = Text.assemble((f"  {id:<4} ", "dim"), (fit(piece, 23), colour), f" {stats:<11} ")
        lines.append(line.append(fit(text, WIDTH - line.cell_len).rstrip(), "dim"))
    return lines


def field_lines(view: View) -> list[Text]:
    me, foe = view.me, 1 - view.me
    return [
        *side_lines(view.field, foe, view.names[foe], mine=False),
        *side_lines(view.field, me, view.names[me], mine=True),
    ]


def forecast_line(view: View) -> str:
    """What the battle would bring if nobody played another card."""
    before, me = view.field, view.me
    after, events = forecast(view)
    if after.over:
        return (
            "a draw." if after.winner is None else "YOU WIN." if after.winner == me else "YOU LOSE THE MATCH."
        )
    parts = []
    for seat, whose in (1 - me, "their"), (me, "your"):
        if (hp := after.sides[seat].fortress) != before.sides[seat].fortress:
            parts.append(f"{whose} fortress {before.sides[seat].fortress} → {hp}")
        lost = [
            e.target.id
            for e in events
            if isinstance(e, Befell) and e.fate == "destroyed" and e.target.seat == seat
        ]
        if lost:
            parts.append(f"{'you' if seat == me else 'they'} lose {listing(lost)}")
    return "; ".join(parts or ["nothing falls"]) + "."


def forecast_lines(view: View) -> list[Text]:
    if view.stage != "action":
        return [Text("No battle is coming yet.")]
    return [
        *Teller(view.seat, view.names).tell(forecast(view)[1]),
        Text("That is, if no more cards are played.", "dim"),
    ]


def hand_lines(view: View) -> list[Text]:
    lines = [heading(f"Your hand · {view.mana} mana", "bold cyan")]
    playable = 0
    for number, held in enumerate(view.hand, 1):
        ready = held.cost <= view.mana and held.obstacle is None
        playable += ready
        lines += card_lines(held.card, f"{'>' if ready else ' '}{number}", held.cost, dim=not ready)
        if held.obstacle and held.cost <= view.mana:
            lines.append(Text(f"      ({held.obstacle})", "dim"))
    if view.actor != view.seat:
        return [*lines, Text(f"Waiting for {view.names[1 - view.me]}.", "dim")]
    advice = (
        "Play cards marked > by number or name, then `end`."
        if playable
        else "Nothing to play: `end` the turn."
    )
    return [*lines, Text(advice + (" Or `reroll` this deck." if view.may_redeal else ""), "dim")]


def _action(view: View, *, whole: bool) -> list[Text]:
    field, lines = view.field, []
    if whole:
        match = f"Match {view.number} of {MATCHES} · " if view.ladder else ""
        lines.append(heading(f"{match}Turn {field.turn} · {field.terrain.name}"))
        lines += wrap(Text(terrain_text(field.terrain), "dim"))
    lines += field_lines(view)
    if view.seat is None:
        return [*lines, Text(f"{view.names[field.actor]} is to act.", "dim")]
    if any(side.units or side.buildings for side in field.sides):
        lead = "Forecast, before their cards: " if field.first == view.me else "Forecast: "
        lines += wrap(Text.assemble((lead, "bold"), forecast_line(view)), 2, "")
    return lines + hand_lines(view)


def _upgrade(view: View) -> list[Text]:
    lines = [heading("Reward 1 of 3: upgrade a card", "bold yellow")]
    for number, (old, new) in enumerate(zip(view.upgradable, view.offers, strict=True), 1):
        lines += [*card_lines(old, str(number), dim=True), *card_lines(new, "→")]
    return [*lines, Text("Type the number of the card to upgrade.", "dim")]


def _remove(view: View) -> list[Text]:
    prompt = Text("Type the number of the card to give up.", "dim")
    return [heading("Reward 2 of 3: remove a card", "bold yellow"), *deck_lines(view.offers), prompt]


def _choose(view: View) -> list[Text]:
    prompt = Text(f"Card 2 is a trophy from {view.names[1]}. Type 1 or 2.", "dim")
    return [
        heading("Reward 3 of 3: take a new card", "bold yellow"),
        *deck_lines(view.offers, flavor=True),
        *wrap(prompt),
    ]


def _theme(view: View) -> list[Text]:
    if view.actor != view.seat:
        return [Text(f"{view.names[view.actor or 0]} is choosing a theme.")]
    return [
        *wrap(Text(f"{'' if view.ladder else view.names[view.me] + ': '}What will you summon?", "bold")),
        *wrap(
            "Name any theme at all: Ancient Dragons, Clockwork Soldiers, Shadow Weavers, angry librarians… "
            "Or type Random."
        ),
    ]


def record_lines(view: View) -> list[Text]:
    lines = []
    for record in view.records:
        verdict = ("won ", "green") if record.winner == 0 else ("lost", "red")
        rival = fit(f"{record.opponent} ({record.theme})", 58)
        lines.append(
            Text.assemble(f"{record.number:>3} ", verdict, f"  {rival} {plural(record.turns, 'turn')}")
        )
    return lines or [Text("No match has ended yet.")]


def _legacy(view: View) -> list[Text]:
    won, records = wins(view.records), view.records
    lines = [heading("Your legacy", "bold magenta"), *record_lines(view)]
    if view.deck:
        lines += wrap(f"Final deck: {', '.join(map(card_name, view.deck))}.", 2, "")
    if view.favourite:
        lines += wrap(f"Most played: {view.favourite}.")
    ending = (
        " Three losses in a row end a campaign."
        if records[-1].number < MATCHES and losing_streak(records)
        else ""
    )
    lines += wrap(f"{view.themes[0]} won {won} of {len(records)} on {view.ladder}.{ending}")
    lines += wrap(Text(f"You will be remembered as: {title(records)}.", "bold magenta"))
    if view.opens and opens_next_ladder(records):
        lines += wrap(Text(f"The next ladder is open: `gamemaster play --campaign {view.opens}`.", "bold"))
    return lines


def _over(view: View) -> list[Text]:
    if view.ladder:
        return _legacy(view)
    winner = view.records[-1].winner
    return [
        *field_lines(view),
        Text("A draw." if winner is None else f"Winner: {view.names[winner]}.", "bold"),
    ]


def board(view: View, *, whole: bool = True) -> list[Text]:
    if view.stage == "action":
        return _action(view, whole=whole)
    if view.stage in ("theme", "over"):
        return _theme(view) if view.stage == "theme" else _over(view)
    rewards = {"upgrade": _upgrade, "remove": _remove, "choose": _choose}
    if view.stage not in rewards:
        return [Text("The Game Master is preparing what comes next.", "dim")]
    return rewards[view.stage](view) if view.offers else [Text(f"{view.names[0]} is choosing a reward.")]
