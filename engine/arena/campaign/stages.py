"""The way through a campaign: a theme, matches and their rewards (AR-1 to AR-7)."""

from dataclasses import replace

from engine.arena.campaign import journal, plot, renown, rewards
from engine.arena.campaign.habits import lesson, observe
from engine.arena.campaign.legacy import LOSSES_THAT_END, losing_streak
from engine.arena.campaign.state import (
    Arena,
    DeckNeed,
    Pairing,
    PairingNeed,
    Record,
    Spoils,
    SpoilsNeed,
    StartingDeck,
    Summoner,
)
from engine.arena.campaign.teaching import read_lesson
from engine.arena.events import DeckDealt, MatchBegan, MatchEnded, Offered
from engine.arena.match import turns
from engine.arena.match.battle import COLLAPSE_TURN
from engine.arena.match.state import Match
from engine.game import MAX_WORDS, Content, IllegalMove, Log, Move, Need, write_move

MAX_REDEALS = 10
UPGRADES_OFFERED = 3


def deckless(state: Arena) -> int:
    """The seat that is to name a theme, or to get its deck."""
    return int(state.ladder is None and bool(state.summoners[0].deck))


def open_stage(state: Arena) -> None:
    """Go on to whatever is still missing before the first match."""
    summoner = state.summoners[deckless(state)]
    state.stage = "pairing" if summoner.deck else "deck" if summoner.theme else "theme"


def need(state: Arena) -> Need | None:
    player, opponent = state.summoners
    match state.stage:
        case "deck":
            seat = deckless(state)
            hero = state.ladder.hero if state.ladder else None
            return DeckNeed(seat, state.summoners[seat], state.redeals, state.wish, state.number - 1, hero)
        case "pairing":
            return PairingNeed(
                state.place + 1, state.summoners, state.ladder, state.learned, state.records, state.nemesis
            )
        case "spoils":
            offered = tuple(player.deck[n] for n in state.offered)
            return SpoilsNeed(state.number, player, opponent, offered, state.passed_over)
    return None


def supply(state: Arena, content: Content, log: Log) -> None:
    if state.stage == "deck" and isinstance(content, StartingDeck):
        _deal(state, content, log)
    elif state.stage == "pairing" and isinstance(content, Pairing):
        _begin_match(state, content, log)
    elif state.stage == "spoils" and isinstance(content, Spoils):
        state.spoils, state.stage = content, "upgrade"
        state.passed_over += (content.cards[0].name,)
        if log is not None:
            log.append(Offered(tuple(card.name for card in content.upgrades), only=(0,)))
    else:
        raise IllegalMove(f"The game is not waiting for {type(content).__name__}.")


def _deal(state: Arena, dealt: StartingDeck, log: Log) -> None:
    seat, made, story = deckless(state), dealt.summoner, None if state.redeals else state.story
    state.set_summoner(seat, made)
    state.learned, state.wish = dealt.learned, ""
    if story and state.number == 1:
        plot.tell(log, story.prologue, state.ladder.name if state.ladder else "")
    if log is not None:
        may_teach = made.is_guesswork and _has_redeals(state)
        log.append(DeckDealt(made.theme, made.deck, True, made.is_guesswork, may_teach, only=(seat,)))
    if story:
        plot.begin(state, story, log)
    else:
        open_stage(state)


def _begin_match(state: Arena, pairing: Pairing, log: Log) -> None:
    state.nemesis = pairing.nemesis
    if state.records:
        plot.tell(log, pairing.scene)
    elif pairing.scene != state.prologue:
        state.prologue = pairing.scene
        plot.tell(log, pairing.scene, "Prologue")
    if rival := pairing.rival:
        state.rival = rival
        state.set_summoner(
            1, Summoner(rival.name, rival.theme, pairing.deck + pairing.answers, pairing.source)
        )
    one, two = state.summoners
    sight = state.ladder is not None and state.ladder.rungs[state.place].sight
    terrain, phases = pairing.terrain, pairing.phases
    if log is not None:
        greeting, boast, emoji = (rival.greeting, rival.boast, rival.emoji) if rival else ("", "", "")
        learned = tuple(habit for habit in dict.fromkeys(state.learned) if habit != "nothing")
        names, themes = (one.name, two.name), (one.theme, two.theme)
        boss = state.ladder is not None and state.ladder.is_boss(state.place)
        log.append(
            MatchBegan(
                state.number, terrain, names, themes, greeting, learned, boss, boast, phases, sight, emoji
            )
        )
    state.match = turns.begin_match(
        (one.deck, two.deck), terrain, state.rng.fork(), log, duel=state.duel, sight=sight, phases=phases
    )
    state.stage = "action"


def _words(move: Move, what: str) -> str:
    text = write_move(move[1:])
    if not text or len(text) > MAX_WORDS:
        raise IllegalMove(f"A {what} takes 1 to {MAX_WORDS} characters, and this has {len(text)}.")
    return text


def name_theme(state: Arena, seat: int, move: Move) -> None:
    if move[:1] != ("theme",):
        raise IllegalMove("Name a theme first, or type Random (AR-2).")
    state.set_summoner(seat, replace(state.summoners[seat], theme=_words(move, "theme")))
    state.stage = "deck"


def _has_redeals(state: Arena) -> bool:
    return state.ladder is not None and state.ladder.hero is None and state.redeals < MAX_REDEALS


def may_redeal(state: Arena) -> bool:
    return state.stage == "action" and state.fresh and _has_redeals(state)


def redeal(state: Arena, move: Move) -> None:
    """`reroll`, `revise` with a wish, `teach` with a lesson, or `theme` with another theme."""
    if state.ladder and state.ladder.hero:
        raise IllegalMove(f"{state.ladder.name} is played with its own deck.")
    if not may_redeal(state):
        raise IllegalMove(f"A campaign's deck can change only before its first move, {MAX_REDEALS} times.")
    if move[0] == "theme":
        state.set_summoner(0, replace(state.summoners[0], theme=_words(move, "theme"), lesson=""))
    if move[0] == "teach":
        read_lesson(write_move(move[1:]))
        state.set_summoner(0, replace(state.summoners[0], lesson=_words(move, "lesson")))
    state.wish = _words(move, "wish") if move[0] == "revise" else ""
    state.redeals += 1
    state.match, state.stage = None, "deck"


def _settle_deck(state: Arena) -> None:
    state.fresh = False
    for seat, summoner in enumerate(state.summoners):
        if summoner.concepts:
            state.set_summoner(seat, replace(summoner, concepts=()))


def act(state: Arena, match: Match, move: Move, log: Log) -> None:
    """A move of an action phase, watched by the opponents to come."""
    side = match.sides[match.actor]
    watched, before = state.ladder is not None and match.actor == 0, len(side.played)
    settles = state.fresh and not match.readying
    turns.apply(match, move, log)
    if settles:
        _settle_deck(state)
    if watched and len(side.played) > before:
        card = side.deck[side.played[-1]]
        state.spent = observe(state.spent, card)
        state.plays = state.plays | {card.name: state.plays.get(card.name, 0) + 1}
    if match.over:
        _end_match(state, match, log, conceded=False)


def concede(state: Arena, seat: int, log: Log) -> None:
    if state.ladder is None and state.stage == "theme":
        state.records += (Record(1, state.summoners[1].name, "", 1 - seat, 0, 0, conceded=True),)
        state.stage = "over"
        return
    if state.stage != "action" or state.match is None:
        raise IllegalMove("There is no match to concede.")
    state.match.over, state.match.winner = True, 1 - seat
    _settle_deck(state)
    _end_match(state, state.match, log, conceded=True)


def _end_match(state: Arena, match: Match, log: Log, *, conceded: bool) -> None:
    player, opponent = state.summoners
    won = match.winner == 0
    journal.write_up(state, match, conceded=conceded)
    streak, has_more = 0 if state.last else losing_streak(state.records), plot.has_more_matches(state)
    is_cut_short = has_more and (state.number == state.last or streak >= LOSSES_THAT_END)
    if log is not None:
        words = "" if state.rival is None else state.rival.lament if won else state.rival.gloat
        warn = has_more and streak == LOSSES_THAT_END - 1
        names = player.name, opponent.name
        log.append(MatchEnded(state.number, match.winner, names, match.turn, conceded, words, warn))
    if won and state.ladder and not conceded:
        _award_title(state, match, log)
    plot.close_match(state, log)
    if is_cut_short:
        plot.cut_short(state, log)
        return
    if has_more and (won or conceded):  # AR-4, AR-7
        state.learned += (lesson(state.spent, state.learned),)
    if has_more and won:
        state.offered = tuple(sorted(state.rng.sample(range(len(player.deck)), UPGRADES_OFFERED)))
        state.stage = "spoils"
    else:
        plot.go_on(state, log)


def _award_title(state: Arena, match: Match, log: Log) -> None:
    player, slayers = state.summoners[0], match.sides[1].slayers
    if match.turn < COLLAPSE_TURN and (titled := renown.earned(player.deck, slayers)):
        deck = [
            replace(card, title=titled.title) if card.name == titled.card else card for card in player.deck
        ]
        state.set_summoner(0, replace(player, deck=tuple(deck)))
        if log is not None:
            log.append(titled)


def take_reward(state: Arena, move: Move, log: Log) -> None:
    player, change = rewards.outcome(state, move)
    state.set_summoner(0, player)
    if change.before:
        state.passed_over += (change.before.name,)
    if change.before and change.after:
        state.rename_kills(change.before.name, change.after.name)
    if log is not None:
        log.append(change)
    if state.stage == "choose":
        if log is not None:
            log.append(DeckDealt(player.theme, player.deck, False, only=(0,)))
        plot.go_on(state, log)
        return
    state.stage = "remove" if state.stage == "upgrade" else "choose"
    if log is not None and state.stage == "choose":
        log.append(Offered(tuple(card.name for card in rewards.offers(state)), only=(0,)))
