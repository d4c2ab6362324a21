"""What earlier releases left behind. `pin.py` adds a release; an old one is never made again."""

import gzip
import json
import tarfile
from pathlib import Path

import pytest

RELEASES = sorted(Path(__file__).parent.glob("[0-9]*"))
ANSWERS = {path: json.loads(gzip.decompress((path / "answers.json.gz").read_bytes())) for path in RELEASES}


def each(part):
    """Runs a test for each `item` that a release recorded under `part`."""
    cases = [
        pytest.param(release, item, id=f"{release.name}: {item}")
        for release in RELEASES
        for item in ANSWERS[release].get(part, ())
    ]
    return pytest.mark.parametrize(("release", "item"), cases)


def since(number):
    """For a test of what the releases before that one did not have."""
    later = [release for release in RELEASES if int(release.name) >= number]
    return pytest.mark.parametrize("release", later, ids=lambda path: path.name)


@pytest.fixture(params=RELEASES, ids=lambda path: path.name)
def release(request):
    return request.param


@pytest.fixture
def released(release, home, monkeypatch):
    """The release's answers. Its home folder is now this test's, and the current folder."""
    with tarfile.open(release / "home.tar.gz") as archive:
        archive.extractall(home, filter="data")
    monkeypatch.chdir(home)
    return ANSWERS[release]
