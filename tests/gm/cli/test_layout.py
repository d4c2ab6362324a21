from gm.cli.layout import WIDTH, as_text, lay_out
from gm.games.blocks import Card, Items, Meter, cell, grid, heading, paragraph, plain, spans

WORDS = "word " * 30


def lines(*blocks):
    return as_text(blocks).splitlines()


def test_text_hangs_beside_its_label_and_only_the_terminal_wraps_it():
    tip = paragraph(WORDS, label="Tip:")

    assert [line[:9] for line in lines(tip)] == ["Tip: word", "     word"]
    assert plain([tip]) == [f"Tip: {WORDS.strip()}"]


def test_a_gap_needs_something_above_it():
    assert lines(paragraph("One", gap=True), paragraph("Two", gap=True)) == ["One", "", "Two"]


def test_columns_stay_in_line_whatever_the_script():
    rows = [
        ["寿司", cell(end="7"), "left"],
        ["Far too long", cell(end="12"), "right"],
        [cell("Both", columns=2), "x"],
    ]

    assert lines(grid(rows, 6, 3)) == ["寿司     7 left", "Far t…  12 right", "Both       x"]


def test_an_item_is_never_broken():
    first, second = lines(Items((spans("a " * 30), spans("cast dawn 1 day (hand, card)"), spans("end"))))

    assert "cast" not in first and second == "cast dawn 1 day (hand, card) · end"


def test_a_meter_shows_the_last_point():
    assert lines(Meter(1, 100, spans("1 HP"))) == ["    █··········· 1 HP"]


def test_nothing_overflows_or_steers_the_terminal():
    long = "寿\x1b[2J" * 60
    card = Card(long, kind=long, rules=spans(long), flavor=long)
    blocks = [
        heading(long),
        paragraph(long),
        card,
        Items((spans(long),)),
        Meter(1, 2, spans(long), spans(long)),
    ]

    assert max(line.cell_len for line in lay_out(blocks)) <= WIDTH
    assert "\x1b" not in as_text(blocks)
