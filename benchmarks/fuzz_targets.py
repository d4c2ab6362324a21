"""A function for each parser. Up to its `yield` it reads an input, and after that it plays with it."""

import json
import signal
import tomllib
from contextlib import contextmanager
from functools import cache, wraps
from pathlib import Path
from unittest.mock import patch

from benchmarks.fuzz_edits import WORDS, Sample, as_toml, spliced
from engine.arena.campaign.state import Pairing, SpoilsNeed, Summoner
from engine.arena.cards.wording import card_text
from engine.arena.design.forge import forge
from engine.arena.design.grammar import flaw
from engine.arena.design.terrains import any_terrain
from engine.arena.design.upgrades import upgrade
from engine.arena.game import GAME, new_game
from engine.rng import Rng
from gm import web_config
from gm.content.library import Library
from gm.content.matching import match_theme
from gm.content.piece_names import NamesAnswer
from gm.content.voices import read_voice
from gm.discord import config as discord_config
from gm.errors import BadInput
from gm.files.finding import packaged
from gm.files.parsing import parse
from gm.files.reading import read_text
from gm.games import GAMES, kit_for
from gm.games.animagica import cardset
from gm.games.animagica import config as animagica_config
from gm.games.arena import answers, arc, campaigns, language, library, packs, position, proofreading
from gm.games.arena.pinned import PINNED_CARD, card_of
from gm.games.arena.wire import card_json
from gm.games.arena.wishes import Wishes
from gm.games.bounds import check_bounds
from gm.games.daybreak import config as daybreak_config
from gm.games.kit import Setup
from gm.games.ladder.campaigns import load_campaign
from gm.games.manafields import config as manafields_config
from gm.games.manafields.settings import setting_file
from gm.games.packs import read_pack
from gm.llm import reading, reasoning
from gm.llm.anthropic_provider import AnthropicProvider
from gm.llm.openai_provider import OpenAIProvider
from gm.llm.server_errors import error_in, explain
from gm.llm.services import find_endpoint
from gm.llm.templates import Templates
from gm.service.commands import COMMANDS
from gm.settings import Settings, load_settings, settings_file
from gm.table import archive, trial
from gm.table.table import Table
from gm.validation import load
from gm.writers import animagica, bundles
from tests.engine.arena.wild import wild_concepts
from tests.gm.player import Player

ROOT = Path(__file__).parents[1]
HOME = settings_file().parent
WRITTEN = ROOT / "tests/released/written"
JINJA = [
    "{{ ", "}} ", "{% ", "%} ", "if ", "endif ", "for a in ", "endfor ", "set a = ", "a ", "theme ", "cards ",
    "loop.", *"[](),~+-.:0", "'%9999999999d'", "'\\ud800'", " is odd", " is divisibleby ", " in ", "not ",
    "include 'arena/_cards.j2'",
    *(f" | {name}" for name in ("join", "sort", "quote", "first", "reverse", "trim", "default")),
]  # fmt: skip
CARD = {
    "name": "Cat", "role": "soldier", "race": "Cat", "abilities": ["on_death", "summon"], "flavor": "Mew.",
    "keywords": ["stealth"], "signature": True,
    "rules": [{"when": "countdown", "do": "promote", "twists": ["likely"], "token": {"name": "Tiger"}}],
}  # fmt: skip
ANSWER = Sample({
    "name": "Tom", "theme": "cats", "mood": "fury", "taunts": ["Hiss."], "signature_name": "Purr",
    "cards": [CARD, CARD | {"name": "Hiss", "role": "spell", "abilities": ["strike"]}], "new_card": CARD,
    "signature_rule": {"when": "on_kill", "do": "buff", "target": "ally_unit", "twists": ["aimed"]},
    "evolutions": [{"name": "Lion", "ability": "trample"}], "names": [{"name": "Tib", "flavor": "Naps."}],
})  # fmt: skip
_SAID = [{"type": "text", "text": "<think>Hm.</think>Hi."}, {"type": "thinking", "thinking": "Hm."}]
_USAGE = {"prompt_tokens": 9, "total_tokens": 12, "input_tokens": 9, "output_tokens": 3}
_DELTA = {"content": _SAID, "reasoning": "Hm.", "text": "Hi."}
REPLIES = [
    Sample({"choices": [{"delta": _DELTA, "finish_reason": "length"}], "usage": _USAGE}),
    Sample({"content": _SAID, "delta": _DELTA, "stop_reason": "end_turn", "usage": _USAGE}),
    Sample({"error": {"code": 429, "message": "Retry in 1m2.5s", "details": [{"reason": "billing_error"}]}}),
]


def made_once(make):
    """Making a sample is no part of an input's time."""

    @cache
    @wraps(make)
    def untimed(*arguments):
        left, _ = signal.setitimer(signal.ITIMER_PROF, 0)
        made = make(*arguments)
        signal.setitimer(signal.ITIMER_PROF, left)
        return made

    return untimed


def _shortened(data, most):
    """With few enough tables in each list, or table of tables, to be read quickly."""
    if isinstance(data, list):
        return data[:most] if data and isinstance(data[0], dict) else data
    if isinstance(data, dict) and all(isinstance(inner, dict) for inner in data.values()):
        return dict(list(data.items())[:most])
    return data


@made_once
def sample(path, most=99):
    data = (tomllib if path.suffix == ".toml" else json).loads(read_text(path))
    return Sample({key: _shortened(value, most) for key, value in data.items()}, [data])


@contextmanager
def written(name, text):
    (path := HOME / name).parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.encode(errors="surrogatepass"))
    try:
        yield path
    finally:
        path.unlink()


def mutant(source, name, original, most=99):
    return written(name, sample(original, most).text(source, toml=name.endswith(".toml")))


@made_once
def table():
    return Table(Settings(home=HOME))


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


def play(game, moves=4, name="game", **choices):
    forget(name)
    setup = Setup(1, **({"themes": ("cats",), "level": None if choices.get("campaign") else 1} | choices))
    return play_on(table().create(name, game, setup).save, moves)


def lines(source, sittings={}):  # noqa: B006
    name = source.PickValueInList([*GAMES, "sandbox"])
    game, options = ("manafields", {"sandbox": "on"}) if name == "sandbox" else (name, {})
    if name not in sittings:
        campaign = None if options else kit_for(game).default_campaign
        sittings[name] = _sitting(play(game, 0, name, campaign=campaign, options=options))
    player, view, known, words = sittings[name]
    typed = [source.PickValueInList(known).partition(" ")[0]] + [
        source.PickValueInList(words) if source.ConsumeIntInRange(0, 4) else source.ConsumeUnicode(6)
        for _ in range(source.ConsumeIntInRange(0, 4))
    ]
    if typed[0] not in (*COMMANDS, *kit_for(game).presenter.commands):
        kit_for(game).input.parse(view, " ".join(typed))
    yield
    del sittings[name]
    if typed[0] not in ("hint", "finish", "why"):  # these think, and read nothing
        player.handle(" ".join(typed))
    if player.legal:
        player.handle(source.PickValueInList(player.legal))
        sittings[name] = _sitting(player)


def _sitting(player):
    kit, view = player.save.kit, player.view
    known = [*kit.presenter.commands, *COMMANDS, *kit.input.move_help, *kit.input.words(view), *player.legal]
    known += [*WORDS, *",;:#", "set gem c3 red", "set mana top 9", "set charge unit tower none"]
    return player, view, known, [word for phrase in known for word in phrase.split(" ")]


@made_once
def _known():
    themes = (ROOT / "benchmarks/themes/typed.txt").read_text("utf-8").split()
    words = [*themes, *WORDS, *["no", "more", "swap", "for", "and", "my", ",", ";", "spells", "cats"] * 30]
    return words, content().library, library.read_pack(packaged("themes") / "alley-cats.toml").concepts()


def themes(source):
    """What a player types as a theme, or as a wish."""
    words, shelf, deck = _known()
    text = " ".join(
        source.PickValueInList(words) if source.ConsumeIntInRange(0, 5) else source.ConsumeUnicode(8)
        for _ in range(source.ConsumeIntInRange(1, 6))
    )
    Wishes.read(text, deck)
    match_theme(text, shelf, library.qualities(shelf))
    yield
    player = play("arena", 0)
    for command in "theme", "revise", "teach":
        player.handle(f"{command} {text}")


@made_once
def _position():
    page = (ROOT / "docs/scripting.md").read_text("utf-8")
    return Sample(json.loads(page.split("```json")[1].partition("```")[0]), _cards()[1])


def positions(source):
    with written("position.json", _position().text(source)) as path:
        position.referee(path)
    yield


@made_once
def _cards():
    """Cards from the whole language: as an author writes them, and with exact numbers."""
    concepts = [concept for seed in range(25) for concept in wild_concepts(Rng(seed))]
    made = [forge(concept, Rng(1)) for concept in concepts]
    authored, exact = (json.loads(json.dumps(list(each))) for each in (
        map(language.written, concepts), map(card_json, made)
    ))  # fmt: skip
    return [Sample(card, kind) for kind in (authored, exact) for card in kind[:60]], exact, made[:11]


def cards(source):
    """The card language, from a model or a file."""
    samples, _, others = _cards()
    data = source.PickValueInList(samples).edited(source)
    if "role" in data and source.ConsumeBool():
        answer, _ = reading.sound_part(answers.FullCardAnswer, data, salvage=True)
        if not answer or flaw(answer.concept()):
            raise BadInput("refused")
        card = forge(answer.concept(), Rng(1))
    else:
        try:
            card = card_of(PINNED_CARD.validate_python(data), 1)
        except ValueError:
            raise BadInput("refused") from None
    card_text(card), card_text(upgrade(card))
    yield
    deck, rng = (card,) * 6 + tuple(others[:6]), Rng(1)
    state = new_game(1, (Summoner("One", "a", deck), Summoner("Two", "b", deck)), None)
    GAME.supply(state, Pairing(1, any_terrain([deck, deck], rng)), None)
    while actors := GAME.actors(state):
        GAME.apply(state, actors[0], rng.choice(GAME.legal(state, actors[0])), log := [])
        kit_for("arena").presenter.tell(log, GAME.view(state, 0))
    check_bounds(state)


@made_once
def _exported(game, moves):
    save = play(game, moves, campaign=kit_for(game).default_campaign).save
    run = json.loads(archive.export(table(), save))
    return Sample(run), Sample(run["snapshot"])


def _tried_here(candidate):
    """A child process would hide its code from the fuzzer, and take half a second."""
    if isinstance(verdict := trial._verdict(candidate), str):
        raise BadInput(verdict)
    return verdict


def exports(source):
    """An edit to the state alone never matches the log, so half the time the log is dropped."""
    game = source.PickValueInList([*GAMES[:3]] * 8 + [GAMES[3]])  # AniMagica's are ten times as large
    run, snapshot = _exported(game, source.PickValueInList([0, 4]))
    if source.ConsumeBool():
        state = snapshot.edited(source)
        text = json.dumps(run.data | {"opening": state, "snapshot": state, "log": []})
    else:
        text = run.text(source)
    data, afresh = parse(text, "run.json", archive.MAX_BYTES), source.ConsumeBool()

    def restore(plans):
        forget("copy")
        with patch.object(archive, "try_out", _tried_here), patch.object(trial, "_PLANS", plans):
            return archive.restore(table(), data, "run.json", "copy", afresh=afresh)

    restore(0)
    yield
    play_on(restore(trial._PLANS), 5)


def packs_(source):
    """A pack, a file of `themes/offline`, or a setting for Mana Fields."""
    readers = {
        "alley-cats": packs.check_pack,
        "subjects/dinosaurs": packs.check_pack,
        "offline/words": lambda path: load(library.ArenaWordbook, path),
        "offline/qualities": lambda path: load(library.ArenaQualities, path),
        "offline/rivals": lambda path: load(library.Roster, path),
        "offline/arc": lambda path: load(arc.ArcFile, path),
        "manafields/cyber": lambda path: setting_file("cyber", HOME),
    }
    name = source.PickValueInList(list(readers))
    most = 2 if "rivals" in name else 5 if "cyber" not in name else 99
    with mutant(source, f"themes/{name}.toml", packaged("themes") / f"{name}.toml", most) as path:
        readers[name](path)
        yield
        content()
        game = "manafields" if "cyber" in name else "arena"
        play(game, 1, themes=(path.stem,), campaign=kit_for(game).default_campaign)


def campaigns_(source):
    game, original = source.PickValueInList([
        ("arena", packaged("campaigns") / "story.toml"),
        ("arena", packaged("campaigns") / "arena/normal.toml"),
        ("arena", WRITTEN / "campaigns/arena/the-slush-pile.toml"),
        ("daybreak", packaged("campaigns") / "daybreak/ladder.toml"),
        ("manafields", packaged("campaigns") / "manafields/ladder.toml"),
    ])  # fmt: skip
    with mutant(source, f"campaigns/{game}/mine.toml", original):
        if game == "arena":
            proofreading.gamebook(campaigns.load_ladder(HOME, "mine")[0])
        else:
            load_campaign(kit_for(game), "mine", HOME)
        yield
        kit_for(game).content.check_campaign("mine", content())
        player = play(game, 1, campaign="mine")
        for _ in range(3):
            player.handle("concede")


@made_once
def _bundle():
    files = {
        "prompts/voices/mine.md": "Speak softly.\n\n## kill\n- {who} found {whom}.",
        "themes/mine.toml": as_toml(sample(packaged("themes") / "alley-cats.toml", 3).data),
    }
    story = 'voice = "mine"\n' + read_text(packaged("campaigns") / "story.toml").replace("City Birds", "mine")
    return {"format": "gamemaster campaign", "version": 1, "name": "Mine", "campaign": story, "files": files}


def bundles_(source):
    """What it carries has targets of its own. Here it is mostly the wrapping, and its files' places."""
    whole = _bundle()
    place, text = source.PickValueInList(list(whole["files"].items()))
    changed = source.PickValueInList([
        lambda: Sample(whole).text(source),
        lambda: json.dumps(whole | {"files": {spliced(source, place): text}}),
        lambda: json.dumps(whole | {"files": whole["files"] | {place: spliced(source, text)}}),
        lambda: json.dumps(whole | {"campaign": spliced(source, whole["campaign"])}),
    ])  # fmt: skip
    with written("bundle.json", changed()) as path:
        bundles._read(read_text(path), path)
        yield
        name, _ = bundles.install(table().settings, path, None)
    try:
        play("arena", 1, campaign=name, themes=())
    finally:
        bundles.remove(HOME, name, force=False)


def voices(source):
    with written("voice.md", spliced(source, read_text(packaged("prompts") / "voices/noir.md"))) as path:
        voice = read_voice(path)
    for occasion in voice.lines:
        voice.say(occasion, "\\1", "{who}", 1, 0)
    yield


def templates(source):
    text = "".join(source.PickValueInList(JINJA) for _ in range(source.ConsumeIntInRange(1, 12)))
    usual = read_text(packaged("prompts") / "theme.j2")
    forms = [text, f"{{{{ {text} }}}}", f"{{{{ theme{text} }}}}", spliced(source, usual)]
    with written("prompts/theme.j2", source.PickValueInList(forms)):
        Templates(HOME).render("theme", {"theme": "cats", "cards": [CARD], "examples": ["owls"]}).encode()
    yield


def settings(source):
    with mutant(source, "settings.toml", WRITTEN / "settings.toml"):
        read = load_settings()
    discord_config.read_config(read), web_config.read_config(read)
    yield


def configs(source):
    game, original, read = source.PickValueInList([
        ("manafields", manafields_config.PACKAGED, lambda path: manafields_config.load_rules(path, HOME)),
        ("daybreak", WRITTEN / "configs/daybreak.toml", lambda path: daybreak_config.read_rules(path, {})),
        ("animagica", WRITTEN / "configs/animagica.toml", animagica_config.read_rules),
    ])  # fmt: skip
    with mutant(source, f"config{original.suffix}", original) as path:
        read(path)
        yield
        play(game, config=path)


def animagica_cards(source):
    name = source.PickValueInList(["bears.toml", "spells.toml"])
    most = source.PickValueInList([4] * 9 + [99])  # a short file is refused only after its cards are read
    with mutant(source, f"animagica/cards/{name}", cardset.PACKAGED / name, most) as path:
        cardset.load_cards(HOME)
        yield
        animagica.export(HOME, path.stem)
        play("animagica")


def answers_(source):
    """One text as the answer to every request, from a model or an assistant."""
    text = ANSWER.text(source)
    text = source.PickValueInList([text, text, f"<think>{{</think>{text}", text.replace('"', "'")])
    said = reasoning.split(text[: source.ConsumeIntInRange(0, 4 * len(text))], arriving=True).answer
    data, _ = reading.find_json(said, answers.RevisionAnswer, "cards")
    schema = source.PickValueInList([
        NamesAnswer, answers.FullDeckAnswer, answers.RevisionAnswer, answers.RivalAnswer,
        answers.FullSpoilsAnswer, answers.TerrainAnswer,
    ])  # fmt: skip
    if not (answer := reading.sound_part(schema, data, salvage=True)[0]):
        raise BadInput("refused")
    schema.model_validate_json(answer.model_dump_json(by_alias=True))
    yield
    maker = content()
    maker.ask = lambda request: reading.sound_part(request.schema, data, salvage=True)[0]
    kit = kit_for(source.PickValueInList(list(GAMES)))
    state = kit.rules.start(Setup(1, themes=("cats",), match=2 if kit.name == "arena" else 1), maker)
    while need := kit.game.need(state):
        kit.game.supply(state, kit.content.invent(need, maker), [])
    kit.presenter.board(kit.game.view(state, 0))
    if kit.name == "arena":
        kit.content.invent(SpoilsNeed(2, *state.summoners, state.summoners[0].deck[:3]), maker)


@made_once
def _providers():
    return [kind(find_endpoint("ollama:fake")) for kind in (OpenAIProvider, AnthropicProvider)]


def replies(source):
    """What a model's server sends, or an error in its place. Nothing is sent to one."""
    payload, provider = source.PickValueInList(REPLIES).edited(source), source.PickValueInList(_providers())
    if error_in(payload) or not source.ConsumeIntInRange(0, 5):
        wait = source.PickValueInList(["3", spliced(source, "Thu, 31 Dec 2026 06:00:00 GMT")])
        explain(
            provider.endpoint, source.PickValueInList([200, 400, 429, 500]), {"retry-after": wait}, payload
        )
    else:
        try:
            delta = provider.read(payload)
        except ValueError:
            raise BadInput("refused") from None
        reasoning.split(spliced(source, delta.text), arriving=source.ConsumeBool())
    yield


TARGETS = {
    target.__name__.rstrip("_"): target
    for target in (
        lines, themes, positions, cards, exports, packs_, campaigns_, bundles_, voices, templates, settings,
        configs, animagica_cards, answers_, replies,
    )
}  # fmt: skip
