"""For `stated_limits.py`: how to make an input of any size, for each limit."""

import gzip
import json
import tomllib
from collections.abc import Callable
from dataclasses import dataclass
from io import BytesIO
from itertools import repeat
from pathlib import Path

from PIL import Image

from benchmarks.fuzz_edits import as_toml
from gm.games.animagica import cardset
from tests.gm.llm.server import Raw, Say, frames

KIB, MIB = 1 << 10, 1 << 20
EXPORT = Path(__file__).parents[1] / "tests/released/1/daybreak.json.gz"
STATS = {"attack": 1, "defense": 1, "health": 5, "speed": 1}
DRAW = {"do": "draw", "value": 1}
RULE = {"when": "on_summon", "do": "draw"}
ARENA = "play --theme dinosaurs --seed 1 --json"
JSON, STREAM = "application/json", "text/event-stream"
KEYWORDS = ["guard", "siege", "hunter", "shield", "trample", "pierce", "armor"]


@dataclass(frozen=True)
class Case:
    name: str
    most: int
    command: str
    files: Callable = lambda size: {}
    typed: Callable | None = None
    reply: Callable | None = None
    """What a model's server sends."""
    farthest: int = 200_000
    can_be_met: bool = True
    """False if only an input that is wrong in other ways comes that near."""
    gives_its_limit: bool = True
    says: str = ""
    """Words that tell its refusal from any other."""

    @property
    def only_warns(self):
        """True if the command goes on without the input, and ends well."""
        return bool(self.typed or self.reply or "--picture" in self.command)


def text(size):
    return "x" * size


def padded(whole, size):
    return whole + " " * (size - len(whole.encode()))


def numbered(size, key, stem, **rest):
    return [{key: f"{stem}{n}", **rest} for n in range(1, size + 1)]


def cycled(words, size):
    return [words[n % len(words)] for n in range(size)]


def typed(name, most, line):
    return Case(name, most, ARENA, typed=lambda n: line(n) + "\n", farthest=50 * MIB)


def in_bytes(name, most, command, file, whole):
    return Case(f"{name}, bytes", most, command, lambda n: {file: padded(whole(), n)}, farthest=256 * MIB)


def unit(**more):
    return {"id": "u1", "order": 1, **STATS} | more


def building(**more):
    return {"id": "b1", "order": 1, "health": 3} | more


def position(player=(), **more):
    return json.dumps({"player": {"fortress": 20, **dict(player)}, "opponent": {"fortress": 20}, **more})


def side(name, most, make):
    return Case(f"position, {name}", most, "battle p.json", lambda n: {"p.json": position(make(n))})


def plays(size):
    return {"p.json": position({"plays": ["play 1"] * size})}


def terrain(name, most, make):
    return Case(f"terrain, {name}", most, "battle p.json", lambda n: {"p.json": position(terrain=make(n))})


def pack_text(**more):
    return as_toml({"name": "Mine", "style": "swarm", "cards": [{"name": "Cat", "role": "soldier"}]} | more)


def pack(name, most, make):
    return Case(
        f"pack, {name}", most, "themes check mine", lambda n: {"themes/mine.toml": pack_text(**make(n))}
    )


def concept(name, most, make):
    return pack(name, most, lambda n: {"cards": [{"name": "Cat", "role": "soldier"} | make(n)]})


def campaign_text(**more):
    return as_toml({"name": "Mine", "opponents": [{"level": 1}]} | more)


def campaign(name, most, make):
    file = "campaigns/arena/mine.toml"
    return Case(f"campaign, {name}", most, "campaigns check mine", lambda n: {file: campaign_text(**make(n))})


def opponent(name, most, make):
    return campaign(name, most, lambda n: {"opponents": [{"level": 1} | make(n)]})


def exact(name, most, make):
    card = {"name": "Cat", "kind": "unit", "cost": 1, **STATS}
    return opponent(name, most, lambda n: {"cards": [card | make(n)]})


def scenes(size):
    chain = [{"id": f"s{n}", "text": "Hm.", "next": f"s{n + 1}"} for n in range(size)]
    return {"opponents": [{"level": 1, "next": "s0"}], "scenes": [*chain[:-1], chain[-1] | {"next": "end"}]}


def choices(size):
    scene = {"id": "s", "text": "Hm.", "choices": numbered(size, "text", "Go ", next="end")}
    return {"opponents": [{"level": 1, "next": "s"}], "scenes": [scene]}


def rungs(size):
    return numbered(size, "name", "Rival ", greeting="Hi.", level=1)


def ladder(game, name, most, make):
    def files(size):
        return {f"campaigns/{game}/mine.toml": as_toml({"title": "Mine", "rungs": rungs(1)} | make(size))}

    return Case(f"{game} campaign, {name}", most, f"campaigns check mine --game {game}", files)


def bears():
    return (cardset.PACKAGED / "bears.toml").read_text("utf-8")


def bear(key, most):
    def files(size):
        clan = tomllib.loads(bears())
        clan["units"][0][key] = text(size)
        return {"animagica/cards/bears.toml": as_toml(clan)}

    return Case(f"AniMagica card, {key}", most, "animagica check", files)


def bundle(files=0):
    voices = {f"prompts/voices/v{n}.md": "Speak softly." for n in range(files)}
    whole = {"format": "gamemaster campaign", "version": 1, "name": "Mine", "campaign": campaign_text()}
    return json.dumps(whole | {"files": voices})


def export(**more):
    return json.dumps(json.loads(gzip.decompress(EXPORT.read_bytes())) | more)


def edited_state(name, most, edit):
    """With no log to vouch for it, only the bounds stand between a state and the engine."""

    def files(size):
        state = json.loads(export())["snapshot"]
        edit(state, size)
        return {"e.json": export(opening=state, snapshot=state, log=[])}

    return Case(f"export, {name}", most, "import e.json", files, farthest=10**7, gives_its_limit=False)


def nested(size):
    return "[" * (size + 1) + "]" * (size + 1)


def template(name, most, make, **more):
    files = lambda n: {"prompts/theme.j2": make(n)}  # noqa: E731
    return Case(f"template, {name}", most, "prompts check", files, **more)


def making(size):
    """A template that makes this many characters."""
    return "{% for a in '" + text(size // 2000) + "' %}" + text(2000) + "{% endfor %}" + text(size % 2000)


def voice(size):
    return {"prompts/voices/mine.md": f"Speak softly.\n\n## lull\n- {text(size)}"}


def working(size):
    """A template that computes about this much text, and keeps none of it."""
    loop = "{% for a in '" + text(64) + "' %}"
    return "{% set t = '" + text(size // 4096) + "' %}" + loop * 2 + "{% set b = t %}" + "{% endfor %}" * 2


def cut_answer(name, most, make):
    """No answer is left in it, which the player is told."""
    command = "deck cats --model openai:fake"
    odd = {"farthest": 30_000 if most <= 1000 else 199_000, "can_be_met": False, "gives_its_limit": False}
    return Case(
        f"model, {name}",
        most,
        command,
        reply=lambda size: Say(make(size), unstreamed=True),
        says="cut off",
        **odd,
    )


def reply(name, most, chunk, kind, command="deck cats --model openai:fake", **more):
    def make(size):
        return Raw(repeat(chunk, size // len(chunk) + 1), kind=kind)

    return Case(f"model, {name}", most, command, reply=make, farthest=1 << 40, can_be_met=False, **more)


def paints(size):
    return {"settings.toml": 'image_model = "openai:fake"'}


def picture(size):
    Image.new("1", (8000, -(-size // 8000))).save(file := BytesIO(), "PNG")
    return {"art/cat.png": file.getvalue(), "themes/mine.toml": pack_text()}


CASES = [
    typed("line", 1000, lambda n: "rules " + text(n - 6)),
    typed("theme", 200, lambda n: "theme " + text(n)),
    typed("wish", 200, lambda n: "revise more " + text(n - 5)),
    typed("say", 300, lambda n: "say " + text(n)),
    typed("ask", 300, lambda n: "ask " + text(n)),
    typed("teach", 27, lambda n: "teach " + text(n)),
    typed("rename", 27, lambda n: "rename 1 to " + text(n)),
    Case("save's name", 60, ARENA + " --save {text}"),
    in_bytes("position", MIB, "battle p.json", "p.json", position),
    in_bytes("pack", MIB, "themes check mine", "themes/mine.toml", pack_text),
    in_bytes("campaign", MIB, "campaigns check mine", "campaigns/arena/mine.toml", campaign_text),
    in_bytes("card file", MIB, "animagica check", "animagica/cards/bears.toml", bears),
    in_bytes("config", MIB, "play manafields --config c.json --json", "c.json", lambda: "{}"),
    in_bytes("settings", MIB, "saves", "settings.toml", str),
    in_bytes("bundle", 4 * MIB, "campaigns install b.json", "b.json", bundle),
    in_bytes("export", 32 * MIB, "import e.json", "e.json", export),
    in_bytes("template", 32 * KIB, "prompts check", "prompts/theme.j2", lambda: "Name a theme, as JSON."),
    in_bytes("voice", 32 * KIB, "prompts check", "prompts/voices/mine.md", lambda: "Speak softly."),
    Case("JSON, depth", 32, "battle p.json", lambda n: {"p.json": nested(n)}, can_be_met=False),
    Case("TOML, depth", 32, "saves", lambda n: {"settings.toml": "a." * n + "a = 1"}, can_be_met=False),
    Case("JSON, items", 65_536, "battle p.json", lambda n: {"p.json": str([0] * n)}, can_be_met=False),
    Case("export, depth", 32, "import e.json", lambda n: {"e.json": nested(n)}, can_be_met=False),
    Case(
        "export, items", 1 << 21, "import e.json", lambda n: {"e.json": str([0] * n)},
        farthest=10_000_000, can_be_met=False,
    ),
    Case(
        "export, log", 50_000, "import e.json",
        lambda n: {"e.json": export(log=[{"seat": 0, "move": "end", "content": None, "events": []}] * n)},
        can_be_met=False,
    ),
    side("units", 12, lambda n: {"units": [unit(id=f"u{k}", order=k) for k in range(1, n + 1)]}),
    side("buildings", 4, lambda n: {"buildings": [building(id=f"b{k}", order=k) for k in range(1, n + 1)]}),
    side("pending", 12, lambda n: {"pending": numbered(n, "name", "Omen ", due=9, effect=DRAW)}),
    side("a number", 9999, lambda n: {"units": [unit(health=n)]}),
    side("a name", 400, lambda n: {"units": [unit(name=text(n))]}),
    side("abilities", 24, lambda n: {"units": [unit(abilities=[{"id": "on_attack", "effect": DRAW}] * n)]}),
    side("effects", 12, lambda n: {"buildings": [building(each_battle=[DRAW] * n)]}),
    Case("position, plays", 40, "battle p.json", plays, can_be_met=False),
    terrain("effects", 6, lambda n: {"name": "Fen", "effects": [{"id": "speed", "value": 1}] * n}),
    pack("cards", 200, lambda n: {"cards": numbered(n, "name", "Cat ", role="soldier")}),
    pack("signatures", 20, lambda n: {"signatures": numbered(n, "name", "Purr ", rule=RULE)}),
    pack("terrains", 50, lambda n: {"terrains": numbered(n, "name", "Fen ", mood="fury")}),
    pack("words", 100, lambda n: {"words": {"things": [f"thing {k}" for k in range(n)]}}),
    pack("aliases", 200, lambda n: {"aliases": [f"alias {k}" for k in range(n)]}),
    concept("a name", 60, lambda n: {"name": text(n)}),
    concept("a sentence", 400, lambda n: {"flavor": text(n)}),
    concept("shorthands", 6, lambda n: {"abilities": cycled([*KEYWORDS[:4], "on_kill", "draw"], n)}),
    concept("keywords", 4, lambda n: {"keywords": cycled(KEYWORDS, n)}),
    concept("rules", 4, lambda n: {"rules": [RULE] * n}),
    campaign("opponents", 100, lambda n: {"opponents": [{"level": 1}] * n}),
    campaign("scenes", 200, scenes),
    campaign("choices", 9, choices),
    campaign("paragraphs", 40, lambda n: {"prologue": "Hm.\n\n" * n}),
    campaign("a paragraph", 2000, lambda n: {"prologue": text(n)}),
    campaign("lore", 100, lambda n: {"lore": numbered(n, "text", "Fact ", keywords=["cat"])}),
    campaign("lore's text", 600, lambda n: {"lore": [{"text": text(n), "keywords": ["cat"]}]}),
    campaign("lore's keywords", 20, lambda n: {"lore": [{"text": "Hm.", "keywords": ["cat"] * n}]}),
    opponent("cards", 12, lambda n: {"cards": numbered(n, "name", "Cat ", role="soldier")}),
    opponent("lines", 20, lambda n: {"lines": ["Ha."] * n}),
    exact("a cost", 99, lambda n: {"cost": n}),
    exact("an amount", 12, lambda n: {"amount": n}),
    *(ladder(game, "rungs", 100, lambda n: {"rungs": rungs(n)}) for game in ("daybreak", "manafields")),
    *(ladder(game, "lives", 99, lambda n: {"lives": n}) for game in ("daybreak", "manafields")),
    bear("name", 22),
    bear("cry", 40),
    bear("look", 160),
    Case("bundle, files", 64, "campaigns install b.json", lambda n: {"b.json": bundle(n)}),
    template("output", 40_000, making, farthest=128_000),
    template("a loop", 64, lambda n: "{% for a in '" + text(n) + "' %}a{% endfor %}", farthest=30_000),
    template("nested loops", 2, lambda n: "{% for a in 'ab' %}" * n + "a" + "{% endfor %}" * n, farthest=900),
    template("work", 1_000_000, working, farthest=100_000_000, can_be_met=False),
    reply("a body", MIB, b" " * KIB, JSON),
    reply("a stream", 16 * MIB, b": " + b" " * 64 * KIB + b"\n\n", STREAM),
    reply("its text", 200_000, *frames({"choices": [{"delta": {"content": text(20_000)}}]}), STREAM),
    reply("a painting", 16 * MIB, b" " * 64 * KIB, JSON, "deck cats --picture d.png", files=paints),
    cut_answer("its JSON", 40_000, lambda n: '{"cards": [{"name": "' + text(n) + '"}]}'),
    cut_answer("its objects", 300, lambda n: '{"a":' * n + "1" + "}" * n),
    cut_answer("its colons", 1000, lambda n: '{"cards": [{"a' + ":" * (n - 2) + ' 1, "b": "c"}]}'),
    edited_state("a text", 2000, lambda state, n: state["match"].update(theme=text(n))),
    edited_state("a number", 999_999, lambda state, n: state["match"].update(next_id=n)),
    Case("voice, a line", 400, "prompts check", voice),
    Case("picture", 40_000_000, "deck mine --picture d.png", picture, farthest=400_000_000),
]  # fmt: skip
