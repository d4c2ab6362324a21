"""Buttons, menus and forms. Each is acknowledged before anything else is done."""

from functools import partial
from typing import Any
from urllib.parse import urlencode

from gm.discord import boards, lookups, replies, sharing
from gm.discord.client import Interaction, check_place
from gm.discord.controls import Button, ControlId
from gm.discord.markup import markdown
from gm.discord.screen import Screen, form
from gm.errors import BadInput, Stale
from gm.service import Action, GameService, NotSeated, Proposed, Update, User, is_concession, warned_choice

_FORMS = {
    "move": ("Type it", "Your theme, your move, or a command"),
    "theme": ("What will you summon?", "Anything at all, such as angry librarians"),
    "ask": ("Ask the Game Master", "About a rule or a card"),
    "say": ("Talk to your opponent", "What do you say?"),
}
_OF_INVITATIONS = ("accept", "join", "leave", "begin")
_ASIDES = ("details", "share", "rematch", "browser")


def confirm_concession(update: Update) -> Screen:
    button = Button("Yes, concede", ControlId.of(update).to("concede"))
    return Screen.note(f"Concede in {update.title} ({update.summary})? It counts as a loss.", [[button]])


def _warning(update: Update, control: ControlId, words: str) -> Screen | None:
    """The question that comes before a move that is seldom meant."""
    picked = (choice for choice in update.choices if choice.warning and choice.id == control.detail)
    if not (choice := next(picked, None) or warned_choice(words, update.choices)):
        return None
    return Screen.note(choice.warning, [[Button("Yes", control.to("sure", choice.id))]])


async def handle(click: Interaction) -> None:
    bot, data = click.client, dict[str, Any](click.data or {})
    control = ControlId.read(next(iter(data.get("values", ())), data.get("custom_id", "")))
    if control and control.action == "form":
        title, prompt = _FORMS.get(control.detail, (control.detail.capitalize(), "Which?"))
        await click.response.send_modal(form(control.to("typed", control.detail), title, prompt))
        return
    await click.response.defer()
    if control is None:
        raise BadInput("That control is from another version of the bot. /resume shows the game afresh.")
    if control.action == "forget":
        await _forget(click)
        return
    user = await bot.workers.quick(bot.access.authorize, click)
    if control.action in _OF_INVITATIONS:
        if control.action in ("accept", "join"):
            await bot.workers.quick(bot.access.check_channel, click)
        await bot.lobby_messages.click(click, user, control)
    elif control.action == "post":
        await sharing.post(click, user, control)
    elif control.action in _ASIDES:
        await _aside(click, user, control)
    else:
        words = "".join(field["component"]["value"] for field in data.get("components", ()))
        await _in_game(click, user, control, words)


async def _forget(click: Interaction) -> None:
    bot = click.client
    places = await bot.workers.quick(lambda: bot.service.saves.forget(bot.access.sign_in(click)))
    await click.edit_original_response(**Screen.note("Your games and results have been deleted.").for_edit())
    for place in places:
        await bot.messages.retire(place, "This game was deleted.")


async def _aside(click: Interaction, user: User, control: ControlId) -> None:
    """What is asked about a game, and makes no move in it."""
    bot, quick = click.client, click.client.workers.quick
    game = await quick(bot.service.saves.name_of, control.subject)
    if control.action == "details":
        await replies.whisper(click, await quick(lambda: boards.details(_in_sight(bot.service, user, game))))
        return
    update = await quick(bot.service.current, user, game)
    if control.action == "share":
        await sharing.share(click, update, cards=control.detail == "cards")
    elif control.action == "rematch":
        await check_place(click)
        other = next(person for person in update.people if person.user != user.id)
        rival = User(id=other.user, name=other.name, community=user.community)
        await bot.lobby_messages.challenge(click, user, rival, update.game, None)
    else:
        await _answer(click, update, await quick(_browser_link, click, user, game))


def _in_sight(service: GameService, user: User, game: str) -> Update:
    """An onlooker is told what the board shows them."""
    try:
        return service.current(user, game)
    except NotSeated:
        return service.public(game)


def _browser_link(click: Interaction, user: User, game: str) -> Screen:
    if not (address := click.client.browser_address):
        raise BadInput("The bot's owner no longer hosts a table for browsers.")
    secret = urlencode({"token": click.client.service.tokens.issue(user), "game": game})
    return Screen(
        f"<{address}/#{secret}>\nWhoever has this link plays as you, so keep it. A new one voids it."
    )


def action_of(control: ControlId, words: str) -> Action:
    """A slash makes a line a command, even where any words would do as a theme."""
    action = partial(Action, decision=control.decision, seat=control.seat)
    match control.action, control.detail:
        case "move" | "risky" | "sure", choice:
            return action(choice=choice)
        case "typed", "move":
            return action(line=words)
        case "typed", "theme":
            return action(line=f"theme {words}")
        case "typed" | "look", command:
            return Action(line=f"/{command} {words}")  # for whoever asks, on a board that two share
    return action(line=f"/{control.action}")


async def _in_game(click: Interaction, user: User, control: ControlId, words: str) -> None:
    bot, quick = click.client, click.client.workers.quick
    game = await quick(bot.service.saves.name_of, control.subject)
    is_a_move = control.action not in ("confirm", "look")
    current = partial(bot.service.current, user, game, seat=control.seat if is_a_move else None)
    if control.action == "open":
        update = await quick(bot.service.open, user, game)
        await bot.messages.hands.open(user, update, click)
        await bot.messages.follow(update, click, public=update.waiting)
    elif control.action == "page":
        await bot.messages.hands.open(user, update := await quick(current), click)
        await bot.messages.redraw(update, click, control.detail, public=False)
    elif control.action == "confirm" or (control.detail == "move" and is_concession(words)):
        await _answer(click, update := await quick(current), confirm_concession(update))
    elif (control.action == "risky" or control.detail == "move") and (
        question := _warning(update := await quick(current), control, words)
    ):
        await _answer(click, update, question)
    else:
        try:
            await _act(click, user, game, control, action_of(control, words))
        except Stale:
            await bot.messages.hands.open(user, update := await quick(current), click)
            await bot.messages.redraw(update, click, public=False)
            raise
        except Proposed as proposal:
            (guess,) = markdown([proposal.question], typing_advice=False)
            await replies.whisper(click, Screen(guess, rows=[[Button("Yes", control.to("yes"), "primary")]]))
        except BadInput as refusal:
            if control.action != "look" or control.detail == "hint":
                raise
            button = Button("Type…", control.to("form", control.detail))
            await _answer(click, await quick(current), Screen.note(str(refusal), [[button]]))


async def _act(click: Interaction, user: User, game: str, control: ControlId, action: Action) -> None:
    bot = click.client
    lane = bot.workers.slow if control.action == "typed" else bot.workers.quick  # words may go to the model
    update = await lane(bot.service.act, user, game, action)
    if update.reply:
        await _answer(click, update, await bot.workers.quick(lookups.reply, bot.service, update))
        return
    await bot.messages.hands.open(user, update, click)
    if control.action in ("concede", "yes", "sure") and not boards.is_secret(update):
        done = "You conceded." if control.action == "concede" else "Done."
        await click.edit_original_response(**Screen.note(done).for_edit())
    await bot.messages.follow(update, click, public=update.seen_by_all)


async def _answer(click: Interaction, update: Update, screen: Screen) -> None:
    await replies.whisper(click, screen)
    # A menu goes on showing its choice, and will not take it again, until its message is edited.
    if not (click.message and click.message.flags.ephemeral):
        await click.client.messages.redraw(update, click)
