"""What holds in every game, checked over seeded random play."""

import re
from dataclasses import replace
from itertools import groupby

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.game import IllegalMove
from engine.manafields import gems
from engine.manafields.game import GAME
from engine.manafields.grid import COLOURS, SEATS
from engine.manafields.ground import survey
from engine.manafields.moves import END, VERBS
from engine.manafields.rules import RACES, Heroes
from engine.manafields.turns import new_game
from engine.rng import Rng
from tests.engine.manafields.positions import GRID, RULES, tuned

SMALL = replace(
    tuned("pieces", last_line=6),
    board=replace(RULES.board, columns=5, rows=8, home_rows=3),
    hero=Heroes(1, 3),
)
LARGE = tuned("board", columns=8, rows=16)
seeds = st.integers(0, 2**32)


def examples(count):
    return settings(max_examples=count, deadline=None, derandomize=True, database=None)


def start(seed, rules=RULES):
    rng = Rng.seeded(seed)
    return new_game(rules, rng, (rng.choice(RACES), rng.choice(RACES)))


def random_moves(state, seed):
    """Moves for the caller to make. The verb is drawn first, so that the rare ones come up."""
    rng = Rng.seeded(seed, "moves")
    while not state.over:
        moves = GAME.legal(state, state.mover)
        verb = rng.choice(["swap", *dict.fromkeys(move[0] for move in moves)])
        yield rng.choice([move for move in moves if move[0] == verb] or moves)


def table(grid, board):
    """A board as rows of colours, read one bit at a time. A cell must hold exactly one gem."""
    rows = []
    for row in grid.row:
        rows.append([])
        for column in range(grid.columns):
            cell = grid.cell(column, row)
            (colour,) = (colour for colour in range(len(COLOURS)) if board >> cell + colour * grid.plane & 1)
            rows[-1].append(colour)
    return rows


def longest_run(rows):
    return max(len(list(run)) for line in (*rows, *zip(*rows, strict=True)) for _, run in groupby(line))


@examples(25)
@given(seeds, st.sampled_from([RULES, SMALL, LARGE]))
def test_after_every_action_the_board_is_whole_and_play_can_go_on(seed, rules):
    state, grid = start(seed, rules), rules.grid
    for move in random_moves(state, seed):
        assert END in GAME.legal(state, state.mover)
        GAME.apply(state, state.mover, move, None)

        assert longest_run(table(grid, state.gems)) < 3
        assert state.gems.bit_count() == grid.columns * grid.rows
        assert all(0 <= sum(wire) < rules.wires.overload for wire in state.wires) or state.over
        assert all(mana >= 0 for side in state.sides for mana in side.mana)
        surveyed = state.copy()
        survey(surveyed, None)
        assert surveyed.ground == state.ground
        assert state.round <= 42


def test_even_two_healers_who_never_attack_are_done_by_round_42():
    # A burn can set off a cascade, so its shapes are made harmless.
    harmless = replace(RULES.shapes, **dict.fromkeys(("four", "cross", "five"), RULES.shapes.three))
    state = new_game(replace(RULES, shapes=harmless), Rng(1), ("green", "green"))
    while not state.over:
        armor = [move for move in GAME.legal(state, state.mover) if move[0] == "armor"]
        GAME.apply(state, state.mover, armor[0] if armor else END, None)

    assert (state.round, state.winners) == (42, ())


@examples(10)
@given(seeds)
def test_the_listed_swaps_are_exactly_those_that_make_a_run(seed):
    board = gems.deal(GRID, 0, GRID.all, 0, Rng.seeded(seed))
    expected = [0, 0]
    for row in range(GRID.rows):
        for column in range(GRID.columns):
            for way, (row2, column2) in enumerate([(row, column + 1), (row + 1, column)]):
                if row2 < GRID.rows and column2 < GRID.columns:
                    rows = table(GRID, board)
                    rows[row][column], rows[row2][column2] = rows[row2][column2], rows[row][column]
                    expected[way] |= (longest_run(rows) >= 3) << GRID.cell(column, row + 1)

    assert list(gems.swaps(GRID, board, GRID.all)) == expected


@examples(15)
@given(seeds)
def test_a_replay_with_a_log_reaches_the_same_state(seed):
    state, replayed, moves = start(seed), start(seed), []
    for move in random_moves(state, seed):
        moves.append((state.mover, move))
        GAME.apply(state, state.mover, move, None)

    for seat, move in moves:
        GAME.apply(replayed, seat, move, [])

    assert replayed == state


def flip(cells):
    return sum((cells & GRID.row[row]) >> row * GRID.stride << (15 - row) * GRID.stride for row in GRID.row)


def mirror(state):
    image = state.copy()
    image.gems = sum(flip(state.gems >> plane * GRID.plane) << plane * GRID.plane for plane in range(5))
    image.wires[1:] = reversed(state.wires[1:])
    image.torn = flip(state.torn)
    image.ground = tuple(flip(cells) for cells in reversed(state.ground))
    image.sides = tuple(replace(side, frozen=flip(side.frozen)) for side in reversed(image.sides))
    image.pieces = [replace(piece, owner=1 - piece.owner, line=14 - piece.line) for piece in state.pieces]
    image.first, image.mover = 1 - state.first, 1 - state.mover
    image.winners = state.winners and tuple(1 - seat for seat in state.winners)
    return image


def mirror_move(move):
    verb, *words = move
    if verb in ("step", "strike", "heal", "load", "end"):
        return move
    edge = 14 if verb in ("ranger", "tower", "bombarder", "shield") else 15
    return verb, *(
        edge - word if isinstance(word, int) else re.sub(r"\d+", lambda row: str(edge - int(row[0])), word)
        for word in words
    )


@examples(15)
@given(seeds)
def test_a_position_and_its_mirror_image_play_out_alike(seed):
    state = start(seed)
    image = mirror(state)
    for move in random_moves(state, seed):
        assert GAME.legal(image, image.mover) == list(map(mirror_move, GAME.legal(state, state.mover)))
        GAME.apply(state, state.mover, move, None)
        GAME.apply(image, image.mover, mirror_move(move), None)

        assert image == mirror(state)


words = st.one_of(
    st.integers(-2, 16),
    st.sampled_from([*GRID.cells, *GRID.nodes]),
    st.sampled_from(["keep", "enemy", "forward", "back", "left", "right", ""]),
)


@examples(30)
@given(seeds, st.lists(st.lists(words, max_size=2), min_size=8, max_size=8))
def test_any_move_is_either_listed_or_refused_with_a_rule(seed, arguments):
    state = start(seed)
    for _, move in zip(range(seed % 40), random_moves(state, seed), strict=False):
        GAME.apply(state, state.mover, move, None)
    for seat in SEATS:
        state.sides[seat].mana = [RULES.mana.cap] * 5
    listed, before = GAME.legal(state, state.mover), state.copy()

    for move in [(verb, *rest) for verb in VERBS for rest in arguments]:
        if listed and move not in listed and (move[0], *move[:0:-1]) not in listed:
            with pytest.raises(IllegalMove, match=r"\(MF-\d+\)"):
                GAME.apply(state, state.mover, move, None)
    assert state == before
