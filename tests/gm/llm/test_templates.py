"""Templates that are within every limit of size, and yet grow or spin."""

import pytest

from gm.errors import BadInput
from gm.llm.templates import Templates

LOOPS = "{% for a in '" + "x" * 64 + "' %}{% for b in '" + "x" * 64 + "' %}BODY{% endfor %}{% endfor %}"
WIDE = "'" + "x" * 1500 + "' | join('" + "y" * 20 + "')"


def many(name):
    return f"[{', '.join([name] * 900)}]"


def render(home, write, source):
    write("prompts/theme.j2", source)
    return Templates(home).render("theme", {"theme": "cats", "cards": [{"name": "b"}, {"name": "A"}]})


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (
            f"{{% for a in [{many('theme')}] %}}{{% for b in [{many('a')}] %}}{{{{ {many('b')} }}}}"
            "{% endfor %}{% endfor %}",
            "too much work",
        ),
        (LOOPS.replace("BODY", "{% set c = WIDE | title %}".replace("WIDE", WIDE)), "too much work"),
        ("{% include '_spin.j2' %}" * 1000, "too much work"),
        ("{{ '%9999999999d' is odd }}", "invalid literal"),
        ("{{ '%9999999999d' is divisibleby 1 }}", "No test named"),
        (f"{{{{ {WIDE} | sort }}}}", "64 items"),
        ("{{ " + "9" * 5000 + " }}", "line 1"),
        ("{{ " + "not " * 150 + "theme }}", "line 1|nested"),
        ("{{ 1e999 is odd }}", r"theme\.j2"),
        ("{# only a comment #}", "no text"),
    ],
    ids=lambda value: value[:24],
)
def test_it_is_refused(home, write, source, cause):
    write("prompts/_spin.j2", LOOPS.replace("BODY", ""))

    with pytest.raises(BadInput, match=cause):
        render(home, write, source)


def test_the_limits_leave_ordinary_templates_as_they_are(home, write):
    source = (
        "{% set first = theme[:1] | upper %}{% for card in cards | sort(attribute='name') if card.name %}"
        "{{ loop.index is odd }} {{ first ~ card.name }} {{ card.lore | default('-') }} {% endfor %}"
    )

    assert render(home, write, source) == "True CA - False Cb -"


def test_only_plain_text_is_sent(home, write):
    assert render(home, write, "a\x01{{ '\\ud800' }}\nb") == "a  \nb"


def test_an_editors_hidden_files_are_no_templates(home, write):
    write("prompts/._theme.j2", b"\0\5\26\7")

    assert Templates(home).overrides() == {}
