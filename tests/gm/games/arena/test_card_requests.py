"""How a model is asked for cards: the two languages, and their schemas."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from engine.arena.design.grammar import flaw
from gm.games.arena.answers import FullCardAnswer
from gm.writers.prompt_samples import find_samples
from tests.gm.conftest import content_services
from tests.gm.games.arena.dealing import deal
from tests.gm.llm.server import text_of

ROOT = Path(__file__).parents[4]


def schema_of(body):
    if "output_config" in body:
        return body["output_config"]["format"]["schema"]
    return body["response_format"]["json_schema"]["schema"]


def nodes(node, definitions, depth=1):
    """Each part of a schema with its depth, references followed. One that recurses fails."""
    assert depth <= 10, "OpenAI's limit; Anthropic allows no recursion"
    node = definitions[node["$ref"].rpartition("/")[2]] if "$ref" in node else node
    yield node
    for option in node.get("anyOf", ()):
        yield from nodes(option, definitions, depth)
    for inner in [*node.get("properties", {}).values(), *filter(None, [node.get("items")])]:
        yield from nodes(inner, definitions, depth + 1)


@pytest.mark.parametrize("cards", ["full", "simple"])
def test_every_schema_is_within_both_providers_limits(either, monkeypatch, cards):
    monkeypatch.setenv("GAMEMASTER_CARDS", cards)
    shop = content_services()
    for sample in find_samples(
        shop.settings, [f"arena/{n}" for n in ("deck", "pack", "revise", "spoils")], "x"
    ).values():
        shop.for_game(0).ask(sample.request)

    assert len(either.requests) >= 4
    for schema in map(schema_of, either.requests):
        found = list(nodes(schema, schema.get("$defs", {})))
        objects = [node for node in found if "properties" in node]
        assert not any({"oneOf", "allOf", "not"} & set(node) for node in found)
        assert all(node["additionalProperties"] is False for node in objects)
        assert sum(len(node.get("enum", ())) for node in found) <= 1000
        assert sum(len(node["properties"]) - len(node.get("required", ())) for node in objects) <= 24
        assert sum("anyOf" in node or isinstance(node.get("type"), list) for node in found) <= 16


def is_full(body):
    told, asked = "`promote`" in text_of(body), '"rules"' in json.dumps(schema_of(body))
    assert told == asked
    return told


def test_the_full_language_is_the_default_and_a_setting_asks_for_simple_cards(server, monkeypatch):
    deal("muses")
    monkeypatch.setenv("GAMEMASTER_CARDS", "Simple")
    deal("muses")

    assert list(map(is_full, server.requests)) == [True, False]


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("deck", '{% include "arena/_cards.j2" %} JSON with "signature_name", on {{ theme }}.'),
        ("_cards", "Be brief."),
    ],
)
def test_a_writers_template_from_before_the_language_gets_simple_cards(server, write, name, source):
    write(f"prompts/arena/{name}.j2", source)

    assert (deal("muses")[0].source, is_full(server.requests[0])) == ("model", False)


def test_the_prompt_explains_every_word_of_the_schema_and_its_example_is_sound(server):
    deal("muses")

    prompt, schema = text_of(server.requests[0]), schema_of(server.requests[0])
    words = {word for node in nodes(schema, schema["$defs"]) for word in node.get("enum", ())}
    example = next(line for line in prompt.splitlines() if line.startswith('{"name"'))
    assert [word for word in words if word not in prompt] == []
    assert flaw(FullCardAnswer.model_validate_json(example).concept()) is None


def test_the_reference_is_what_the_engine_says():
    made = subprocess.run([sys.executable, ROOT / "docs/card_words.py"], capture_output=True, check=True)

    assert made.stdout.decode() == (ROOT / "docs/card-words.md").read_text(encoding="utf-8")
