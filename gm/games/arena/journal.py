"""A campaign so far, in words: for the player to read, and for the narrator to remember."""

from engine.arena.campaign import legacy
from engine.arena.campaign.state import Record
from engine.arena.view import View
from gm.games.blocks import Block, heading, paragraph
from gm.text import listing, plural

CLOSE, UNSCATHED = 5, 20
_GREAT_KILLS = 3


def outcome(record: Record) -> str:
    """What the player did, to follow "you"."""
    margin, rival = legacy.margin(record), record.opponent
    if record.conceded:
        return f"conceded to {rival}"
    if record.winner is None:
        return f"drew with {rival}"
    is_close = margin is not None and margin <= CLOSE
    if record.winner:
        return f"lost to {rival}" + f" by {margin} HP" * is_close
    if is_close:
        return f"beat {rival} after falling to {margin} HP"
    return f"beat {rival}" + " without a scratch" * (margin == UNSCATHED)


def entry(record: Record) -> str:
    words = outcome(record)
    deeds = [
        f"{'Their ' * (record.winner == 1)}{record.finisher} struck the last blow, on turn {record.turns}."
    ] * bool(record.finisher)
    deeds += [f"{record.hero} had {record.kills} kills."] * (record.kills >= _GREAT_KILLS)
    return " ".join([f"{words[0].upper()}{words[1:]}.", *deeds])


def entries(view: View) -> list[tuple[str, str]]:
    """A label and a line for each match and each choice, in order."""
    lines = [(after, f"Match {record.number}", entry(record)) for after, record in enumerate(view.records, 1)]
    lines += [(decision.after, "Chose", decision.text) for decision in view.tale.decisions]
    return [(label, text) for _, label, text in sorted(lines, key=lambda line: line[0])]


def quest(view: View) -> str:
    if (nemesis := view.tale.nemesis) is None:
        return ""
    if view.stage != "over":
        return f"{nemesis.name} has the {nemesis.prize}, and waits in the last match."
    if legacy.beat_boss(view.records, view.tale.length):
        return f"{nemesis.name} is beaten, and the {nemesis.prize} comes home."
    return f"{nemesis.name} still has the {nemesis.prize}."


def tally(view: View) -> str:
    """Of a campaign that is over."""
    played = view.records
    is_cut_short = played[-1].number < view.tale.length and legacy.losing_streak(played) > 0
    ending = " Three losses in a row end a campaign." * is_cut_short
    won = f"{view.themes[0]} won {legacy.wins(played)} of {len(played)} on {view.ladder}."
    return f"{won}{ending} {quest(view)}".rstrip()


def honours(view: View) -> dict[str, str]:
    """What a legacy is made of."""
    found = {}
    if best := view.tale.best_unit:
        found["Best unit"] = f"{best[0]}, with {plural(best[1], 'kill')}."
    if close := legacy.closest_call(view.records):
        holder = "they were" if close.winner else "your fortress was"
        margin = legacy.margin(close)
        how = (
            "nobody touched your fortress"
            if (close.winner, margin) == (0, UNSCATHED)
            else f"{holder} down to {margin} HP"
        )
        found["Closest call"] = f"Match {close.number}, against {close.opponent}: {how}."
    return found


def chronicle(view: View) -> list[str]:
    """As short after the last match as after the third."""
    records = view.records[:-1] if view.field.over else view.records  # that one is still being told
    if not (view.ladder and records):
        return []
    close = legacy.closest_call(records[:-1])
    lines = [f"Earlier, the player {outcome(close)}."] if close else []
    lines += [f"The player chose: {decision.text}" for decision in view.tale.decisions[-1:]]
    return [
        *lines,
        f"Last match, the player {outcome(records[-1])}.",
        f"Won {legacy.wins(records)} of {len(records)}.",
    ]


def whole(view: View) -> list[str]:
    lines = [f"{label}: {text}" for label, text in (*entries(view), *honours(view).items())]
    lines += [f"Favourite card: {view.favourite}."] * bool(view.favourite)
    lines += [f"Final deck: {listing(card.name for card in view.deck)}."] * bool(view.deck)
    return [*lines, *filter(None, [quest(view)])]


def page(view: View) -> list[Block]:
    lines = [paragraph(text, label=f"{label}:") for label, text in entries(view)]
    aim = [paragraph(quest(view), "story")] * bool(quest(view))
    return [heading("Your journal", "magenta"), *aim, *(lines or [paragraph("No match has ended yet.")])]
