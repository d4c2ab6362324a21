"""A script that was written for an earlier release still runs."""

import pytest

from tests.released.conftest import ANSWERS, each
from tests.released.surface import as_released, event_fields, fields, flags

pytestmark = pytest.mark.slow


def test_every_command_and_flag_exists(gamemaster, release):
    found = flags(lambda *arguments: gamemaster(*arguments).out)

    assert set(ANSWERS[release]["flags"]) - found == set()


def test_every_event_has_its_fields(release):
    assert set(ANSWERS[release]["events"]) - event_fields() == set()


@each("values")
def test_a_report_has_its_values(gamemaster, released, item):
    expected = released["values"][item]

    assert as_released(gamemaster(*item.split(), "--json").json, expected) == expected


@each("fields")
def test_a_report_has_its_fields(gamemaster, released, item):
    found = fields(gamemaster(*item.split(), "--json").json)
    if item.startswith("deck "):  # a deck shows only the fields that its own cards need
        found |= fields(gamemaster(*item.replace("Rabbits", "hares").split(), "--json").json)

    assert set(released["fields"][item]) - found == set()
