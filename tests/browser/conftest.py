import pytest
from playwright.sync_api import sync_playwright

from tests.browser.hosting import Server
from tests.browser.visitor import LAPTOP, Visitor, launch


@pytest.fixture(scope="module")
def chromium():
    """Playwright keeps an event loop running, in which no async test of another module could start."""
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """Shared, since starting one takes seconds. A test that stops it, or changes settings, makes its own."""
    server = Server(tmp_path_factory.mktemp("home"))
    yield server
    server.kill()


@pytest.fixture
def visit(chromium, server):
    """Makes a visitor with a browser of their own. An error in its console fails the test."""
    visitors = []

    def visit(device=LAPTOP, *, at=server, **options):
        visitors.append(Visitor(chromium, at, device, **options))
        return visitors[-1]

    yield visit
    for visitor in visitors:
        visitor.context.close()
    assert [fault for visitor in visitors for fault in visitor.faults] == []
