"""Fuzzes one of the parsers. It needs the `fuzz` extra, and Linux or macOS.

    python benchmarks/fuzz.py TARGET [--seconds 30] [--replay FILE]

An input must be accepted or refused with a `Failure`, within 3 CPU seconds and 2 GiB. Each other
outcome is printed once and its input kept, and the exit status is then 1. Random bytes seldom pass
a schema, so most inputs are read as a few edits to a sound sample.
"""

import argparse
import contextlib
import json
import os
import resource
import signal
import sys
import tempfile
import time
import tomllib
import traceback
from copy import deepcopy
from functools import cache
from pathlib import Path

import atheris

PARSERS = [
    "gm.files.parsing", "gm.validation", "gm.text", "gm.settings", "gm.table.archive", "gm.table.replay",
    "gm.llm.reading", "gm.llm.reasoning", "gm.llm.templates", "gm.llm.sandbox",
    "gm.games.arena.library", "gm.content.voices", "gm.content.lexicon", "gm.games.ladder.campaigns",
    "gm.games.arena.card_files", "gm.games.arena.wishes", "gm.games.manafields.config",
    "gm.games.animagica.cardset", "gm.games.arena.answers", "engine.arena.design.grammar",
    *(f"gm.games.{game}.parse" for game in ("arena", "daybreak", "manafields", "animagica")),
]  # fmt: skip

with atheris.instrument_imports(include=PARSERS, enable_loader_override=False):
    from engine.arena.campaign.state import SpoilsNeed
    from engine.arena.design import fairness
    from engine.arena.design.upgrades import upgrade
    from engine.rng import Rng
    from gm.content.library import Library
    from gm.content.piece_names import NamesAnswer
    from gm.content.voices import read_voice
    from gm.errors import Failure
    from gm.files.finding import packaged
    from gm.files.parsing import read_data
    from gm.files.reading import read_text
    from gm.games import GAMES, kit_for
    from gm.games.animagica import cardset
    from gm.games.arena import answers, packs, position
    from gm.games.kit import Setup
    from gm.games.manafields import config
    from gm.games.packs import read_pack
    from gm.llm import reading, reasoning
    from gm.llm.templates import Templates
    from gm.service.commands import COMMANDS
    from gm.settings import load_settings
    from gm.table import archive
    from gm.table.table import Table
    from gm.writers import animagica
    from tests.gm.player import Player

    KITS = [kit_for(game) for game in GAMES]

CPU_SECONDS = 3
MEMORY = 2 << 30
NUMBERS = [0, 1, 2, 3, -1, 7, 12, 99, 9999, 10**6, 10**12, -(10**12)]
WORDS = ["", " ", "\0", "\u200b", "\ud800", "{", "[/b]", "🐸", "²", "٣", "İ", "9" * 60, "x" * 400, "a b"]
ODDITIES = [*NUMBERS, *WORDS, None, True, 0.5, float("nan"), float("inf"), [], {}, [[]], [{}]]
JINJA = [
    "{{ ", "}} ", "{% ", "%} ", "if ", "endif ", "for a in ", "endfor ", "set a = ", "a ", "theme ", "cards ",
    "loop.", *"[](),~+-.:0", "'%9999999999d'", "'\\ud800'", " is odd", " is divisibleby ", " in ", "not ",
    "include 'arena/_cards.j2'",
    *(f" | {name}" for name in ("join", "sort", "quote", "first", "reverse", "trim", "default")),
]  # fmt: skip
PINNED = """
[[opponents.cards]]
name = "Pencil"
kind = "unit"
cost = 1
attack = 4
defense = 1
health = 2
speed = 3
abilities = ["siege", { id = "on_hurt", effect = { do = "draw", value = 1 } }]
[[opponents.cards]]
name = "Stet"
role = "spell"
abilities = ["revive"]
[[opponents.cards]]
name = "Cut"
kind = "spell"
cost = 2
effects = [{ do = "damage", target = "enemy_unit", value = 2 }]
"""
CARD = {
    "name": "Cat",
    "role": "soldier",
    "race": "Cat",
    "abilities": ["on_death", "summon"],
    "flavor": "Mew.",
    "keywords": ["stealth"],
    "signature": True,
    "rules": [{"when": "countdown", "do": "promote", "twists": ["likely"], "token": {"name": "Tiger"}}],
}
ANSWER = {
    "name": "Tom", "theme": "cats", "mood": "fury", "taunts": ["Hiss."], "signature_name": "Purr",
    "cards": [CARD, CARD | {"name": "Hiss", "role": "spell", "abilities": ["strike"]}], "new_card": CARD,
    "signature_rule": {"when": "on_kill", "do": "buff", "target": "ally_unit", "twists": ["aimed"]},
    "evolutions": [{"name": "Lion", "ability": "trample"}], "names": [{"name": "Tib", "flavor": "Naps."}],
}  # fmt: skip
HOME = Path(tempfile.mkdtemp(prefix="fuzz-"))


def places(data):
    for key in data if isinstance(data, dict) else range(len(data)) if isinstance(data, list) else ():
        yield data, key
        yield from places(data[key])


def edited(source, sample):
    data = json.loads(json.dumps(sample))
    for _ in range(source.ConsumeIntInRange(1, 3)):
        if not (spots := list(places(data))):
            break
        parent, key = source.PickValueInList(spots)
        old, how = parent[key], source.ConsumeIntInRange(0, 7)
        if how == 0:
            del parent[key]
        elif how == 1:
            parent[key] = source.PickValueInList(ODDITIES)
        elif isinstance(old, list):
            parent[key] = [[], old[:1], old * 3][how % 3]
        elif isinstance(old, int):
            parent[key] = source.PickValueInList(NUMBERS)
        elif isinstance(old, str) and how < 5:
            parent[key] = source.PickValueInList([*WORDS, source.ConsumeUnicode(12)])
        else:
            parent[key] = deepcopy(
                source.PickValueInList([p[k] for p, k in spots if type(p[k]) is type(old)])
            )
        data = json.loads(json.dumps(data))
    return data


def spliced(source, text):
    start = source.ConsumeIntInRange(0, len(text))
    piece = source.ConsumeUnicode(12) * source.PickValueInList([1, 1, 1, 30, 2500])
    return text[:start] + piece + text[start + source.ConsumeIntInRange(0, 9) :]


def as_toml(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f"{json.dumps(k)} = {as_toml(v)}" for k, v in value.items()) + "}"
    if isinstance(value, list):
        return f"[{', '.join(map(as_toml, value))}]"
    return str(value) if isinstance(value, float) else json.dumps(value, ensure_ascii=False)


def write(name, text):
    path = HOME / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.encode(errors="surrogatepass"))
    return path


def mutant(source, name, text):
    if not source.ConsumeIntInRange(0, 5):
        return write(name, spliced(source, text))
    if name.endswith(".json"):
        return write(name, json.dumps(edited(source, json.loads(text))))
    data = edited(source, tomllib.loads(text))
    return write(name, "\n".join(f"{key} = {as_toml(value)}" for key, value in data.items()))


def shipped(name):
    folder, _, rest = name.partition("/")
    return read_text(packaged(folder) / rest)


@cache
def table():
    return Table(load_settings())


def content():
    made = table().content_services.for_game(1)
    made.content_services.library = Library(HOME, read_pack)
    return made


def forget(name):
    if table().store.games.exists(name):
        table().store.games.delete(table().store.games.id_of(name))


def play_on(save, moves):
    player, rng = Player(table(), save), Rng(moves)
    player.open()
    for _ in range(moves):
        player.save.kit.presenter.view_json(player.view)
        player.handle(rng.choice(player.legal or ["board"]))
    return player


def play(game, moves=4, **choices):
    forget("game")
    setup = Setup(1, **({"themes": ("cats",), "level": None if "campaign" in choices else 1} | choices))
    return play_on(table().create("game", game, setup).save, moves)


@cache
def exported(game, moves):
    ladder = {"campaign": kit_for(game).default_campaign} if kit_for(game).default_campaign else {}
    return json.loads(archive.export(table(), play(game, moves, **ladder).save))


def lines(source, sessions={}):  # noqa: B006
    game = source.PickValueInList(list(GAMES))
    if game not in sessions or sessions[game].save.row.over:
        forget(game)
        sessions[game] = play_on(table().create(game, game, Setup(1, level=1)).save, 0)
    player = sessions[game]
    kit, legal = player.save.kit, player.legal
    known = [
        *kit.presenter.commands,
        *COMMANDS,
        *kit.input.move_help,
        *kit.input.words(player.view),
        *legal,
        *WORDS,
        *",;:#",
    ]
    words = [word for phrase in known for word in phrase.split(" ")]
    typed = [source.PickValueInList(known).partition(" ")[0]] + [
        source.PickValueInList(words) if source.ConsumeIntInRange(0, 4) else source.ConsumeUnicode(6)
        for _ in range(source.ConsumeIntInRange(0, 4))
    ]
    if typed != ["hint"]:
        player.handle(" ".join(typed) if source.ConsumeIntInRange(0, 30) else source.PickValueInList(legal))


def positions(source):
    page = (Path(__file__).parents[1] / "docs/scripting.md").read_text("utf-8")
    position.referee(mutant(source, "position.json", page.split("```json")[1].partition("```")[0]))


def exports(source):
    """An edit to the state alone never matches the log, so half the time the log is dropped."""
    run = exported(source.PickValueInList(list(GAMES)), source.PickValueInList([0, 6]))
    if source.ConsumeBool():
        state = edited(source, run["snapshot"])
        run = run | {"opening": state, "snapshot": state, "log": []}
    else:
        run = edited(source, run)
    forget("copy")
    data = read_data(write("run.json", json.dumps(run)), archive.MAX_BYTES)
    play_on(archive.restore(table(), data, "run.json", "copy", afresh=source.ConsumeBool()), 5)


def themes(source):
    name = source.PickValueInList(["alley-cats", "offline/words", "offline/rivals", "manafields/cyber"])
    path = mutant(source, f"themes/{name}.toml", shipped(f"themes/{name}.toml"))
    try:
        content()
        if name == "alley-cats":
            packs.check_pack(path)
        game, theme = ("manafields", "cyber") if "cyber" in name else ("arena", "alley cats")
        play(game, 1, themes=(theme,), campaign=kit_for(game).default_campaign)
    finally:
        path.unlink()


def campaigns(source):
    kit = source.PickValueInList(KITS[:3])
    text = shipped(f"campaigns/{kit.name}/{kit.default_campaign}.toml") + PINNED * (kit.name == "arena")
    mutant(source, f"campaigns/{kit.name}/mine.toml", text)
    kit.content.check_campaign("mine", content())
    state = play(kit.name, 1, campaign="mine", match=10 if kit.name == "arena" else 1).save.state
    for card in state.ladder.rungs[-1].cards if kit.name == "arena" else ():
        upgrade(card)  # as for a trophy


def voices(source):
    voice = read_voice(write("voice.md", spliced(source, shipped("prompts/voices/noir.md"))))
    for occasion in voice.lines:
        voice.say(occasion, "\\1", "{who}", Rng(1))


def templates(source):
    text = "".join(source.PickValueInList(JINJA) for _ in range(source.ConsumeIntInRange(1, 12)))
    forms = [
        text,
        f"{{{{ {text} }}}}",
        f"{{{{ theme{text} }}}}",
        spliced(source, shipped("prompts/theme.j2")),
    ]
    write("prompts/theme.j2", source.PickValueInList(forms))
    Templates(HOME).render("theme", {"theme": "cats", "cards": [CARD], "examples": ["owls"]}).encode()


def settings(source):
    mutant(source, "settings.toml", 'model = "offline"\nvoice = "noir"\ntimeout = 9\ntoken_budget = 9')
    load_settings()


def configs(source):
    play("manafields", config=mutant(source, "config.json", read_text(config.PACKAGED)))


def cards(source):
    name = source.PickValueInList(["bears.toml", "spells.toml"])
    path = mutant(source, f"animagica/cards/{name}", read_text(cardset.PACKAGED / name))
    try:
        animagica.export(HOME, path.stem)
    finally:
        path.unlink()


def model(source):
    """One answer to every request at a game's start, through to the cards that are made from it."""
    text = json.dumps(edited(source, ANSWER))
    text = source.PickValueInList([text, text, f"<think>{{</think>{text}", spliced(source, text)])
    said = reasoning.split(text[: source.ConsumeIntInRange(0, 4 * len(text))], arriving=True).answer
    data, _ = reading.find_json(said, answers.RevisionAnswer, "cards")
    for schema in NamesAnswer, answers.RevisionAnswer, answers.RivalAnswer, answers.SpoilsAnswer:
        if answer := reading.sound_part(schema, data, salvage=True)[0]:
            schema.model_validate_json(answer.model_dump_json(by_alias=True))
    maker = content()
    maker.ask = lambda request: reading.sound_part(request.schema, data, salvage=True)[0]
    kit = source.PickValueInList(KITS)
    state = kit.rules.start(Setup(1, themes=("cats",), match=2 if kit.name == "arena" else 1), maker)
    while need := kit.game.need(state):
        kit.game.supply(state, kit.content.invent(need, maker), [])
    kit.presenter.board(kit.game.view(state, 0))
    if kit.name == "arena":
        kit.content.invent(SpoilsNeed(2, *state.summoners, state.summoners[0].deck[:3]), maker)


TARGETS = lines, positions, exports, themes, campaigns, voices, templates, settings, configs, cards, model


class TooSlow(BaseException):
    """Not an `Exception`, so that no parser can pass it off as a refusal."""


def too_slow(*_):
    raise TooSlow


def attempt(target, data):
    signal.setitimer(signal.ITIMER_PROF, CPU_SECONDS)
    try:
        with contextlib.suppress(Failure):
            target(atheris.FuzzedDataProvider(data))
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)


def main():
    targets = {target.__name__: target for target in TARGETS}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("target", choices=targets)
    parser.add_argument("--seconds", type=float, default=30, help="of CPU time")
    parser.add_argument("--replay", type=Path, help="a kept input; `lines` also depends on those before it")
    options = parser.parse_args()
    os.environ.update(GAMEMASTER_HOME=str(HOME), GAMEMASTER_MODEL="offline")
    fairness.TURNS = 1
    signal.signal(signal.SIGPROF, too_slow)
    resource.setrlimit(resource.RLIMIT_DATA, (MEMORY, MEMORY))
    target, faults, runs = targets[options.target], set(), 0
    if options.replay:
        attempt(target, options.replay.read_bytes())
        return
    end = time.process_time() + options.seconds

    def one(data):
        nonlocal runs
        runs += 1
        try:
            attempt(target, data)
        except (Exception, TooSlow) as error:  # noqa: BLE001
            frames = traceback.extract_tb(error.__traceback__)
            last = ([f for f in frames if {"gm", "engine"} & set(Path(f.filename).parts)] or frames)[-1]
            if (place := f"{last.filename}:{last.lineno}") not in faults:
                faults.add(place)
                (kept := HOME / f"fault-{len(faults)}").write_bytes(data)
                print(f"{place}: {error!a:.160} ({kept})", flush=True)
        if time.process_time() > end:
            print(f"{options.target}: {runs} inputs, {len(faults)} faults", flush=True)
            os._exit(bool(faults))  # libFuzzer has no way to stop with a status of ours

    # Short inputs would all choose the first of everything, so the corpus starts with random ones.
    for number in range(300):
        write(f"corpus/{number}", "").write_bytes(os.urandom(64))
    atheris.Setup([sys.argv[0], str(HOME / "corpus"), "-verbosity=0", "-max_len=256"], one)
    atheris.Fuzz()


if __name__ == "__main__":
    main()
