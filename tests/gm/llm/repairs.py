"""The largest request that any template leads to."""

from gm.writers.prompt_files import is_partial
from gm.writers.prompt_samples import find_samples
from tests.gm.conftest import content_services
from tests.gm.llm.server import Say, limit_of, text_of


def largest_request(server):
    """Its prompt's tokens, at a wary three characters each, and its limit. Every answer is useless."""
    shop = content_services()
    templates = [name for name in shop.for_game(0).templates.defaults if not is_partial(name)]
    server.rule = lambda body: Say("Well now. " * 2000)
    server.requests.clear()
    for sample in find_samples(shop.settings, templates, "a very long theme " * 11).values():
        if sample.request:
            shop.for_game(0).ask(sample.request)
    return max(((len(text_of(body)) // 3, limit_of(body)) for body in server.requests), key=sum)
