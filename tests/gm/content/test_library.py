"""The standard that every subject we ship is held to."""

from collections import Counter, defaultdict
from dataclasses import replace
from functools import cache
from itertools import combinations
from pathlib import Path

import pytest

from engine.arena.cards.vocabulary import UNIT_ROLES
from gm.content.library import Library
from gm.content.matching import match_theme
from gm.content.phrases import phrase_key
from gm.files.finding import slug
from gm.games.arena.library import qualities, read_pack, roster
from gm.games.arena.packs import check_pack

LIBRARY = Library(Path("no home"))
FILES = LIBRARY.pack_files()
each_subject = pytest.mark.parametrize("stem", FILES)


@cache
def pack(stem):
    return read_pack(FILES[stem])


def twice(things):
    return sorted(thing for thing, times in Counter(things).items() if times > 1)


@each_subject
def test_the_engine_makes_every_card_as_it_was_written(stem):
    assert check_pack(FILES[stem]).startswith(pack(stem).name)
    assert slug(pack(stem).name) == stem


@each_subject
def test_a_subject_is_whole(stem):
    subject = pack(stem)
    units = [card for card in subject.cards if card.role in UNIT_ROLES]
    heroes = [card for card in units if card.hero and card.role not in ("swarm", "squad")]
    words = subject.words
    assert len(subject.cards) >= 16
    assert len(units) >= 10
    assert len(heroes) >= 3
    assert subject.signatures
    assert len(subject.terrains) >= 2
    assert len(subject.aliases) >= 30
    assert min(map(len, (words.adjectives, words.folk, words.things, words.places))) >= 6
    assert any(card.token or any(rule.token for rule in card.rules) for card in subject.cards) or any(
        each.token or (each.rule and each.rule.token) for each in subject.signatures
    )
    assert [c.name for c in subject.cards if len(c.name) > 26 or not 0 < len(c.flavor) <= 110] == []


@each_subject
def test_everything_in_a_subject_has_a_face(stem):
    subject = pack(stem)
    rules = [rule for part in (*subject.cards, *subject.terrains) for rule in part.rules]
    rules += [each.rule for each in subject.signatures if each.rule]
    tokens = [rule.token for rule in rules if rule.token]
    assert [p.name for p in (subject, *subject.cards, *subject.terrains, *tokens) if not p.emoji] == []


def test_no_line_of_flavour_stands_twice():
    assert twice(part.flavor for stem in FILES for part in (*pack(stem).cards, *pack(stem).terrains)) == []


def test_an_alias_leads_to_one_subject():
    owners = defaultdict(set)
    for stem in FILES:
        for alias in (pack(stem).name, *pack(stem).aliases):
            owners[phrase_key(alias)].add(stem)
    assert {key: stems for key, stems in owners.items() if len(stems) > 1} == {}


def test_no_subject_is_another_with_the_nouns_changed():
    def bare(card):
        rules = tuple(replace(rule, match="", about="", token=None) for rule in card.rules)
        return card.role, frozenset(card.abilities), rules

    decks = {stem: {bare(card) for card in pack(stem).concepts() if card.rules} for stem in FILES}
    assert [(a, b) for a, b in combinations(decks, 2) if len(decks[a] & decks[b]) > 3] == []


def test_the_last_resort_names_subjects_that_exist():
    assert [name for name in qualities(LIBRARY).last_resort if slug(name) not in FILES] == []


def test_each_rival_leads_a_subject_of_its_own_in_the_style_that_it_announces():
    known, led = roster(LIBRARY), []
    for rival in (*known.rivals, *known.bosses):
        subjects = match_theme(rival.theme, LIBRARY, qualities(LIBRARY)).subjects
        assert [pack(stem).style for stem in subjects] == [rival.style], rival.name
        faces = [rival, rival.terrain, *filter(None, [rival.card]), *(p.card for p in rival.phases)]
        assert all(part.emoji for part in faces), rival.name
        led += subjects
    assert twice(led) == []
