from itertools import combinations, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from agent_seer.arguments.constraints import Model, bits
from agent_seer.arguments.covering import covering_array


@st.composite
def models(draw):
    sizes = tuple(draw(st.lists(st.integers(1, 4), min_size=1, max_size=5)))
    plain = Model(sizes)
    clauses = draw(st.lists(st.integers(1, plain.everything), max_size=3))
    masks = st.integers(1, plain.everything)
    clauses += [a & b & c or a for a, b, c in draw(st.lists(st.tuples(*[masks] * 3), max_size=3))]
    absent = sum(mask & -mask for mask in plain.factors if draw(st.booleans()))
    most = draw(st.none() | st.integers(0, 3))
    return Model(sizes, tuple(clauses), absent, () if most is None else ((plain.everything, most),))


def valid_rows(model):
    for levels in product(*(list(bits(mask)) for mask in model.factors)):
        row = sum(1 << level for level in levels)
        given = sum(not row >> level & 1 for level in bits(model.absent))
        fits = all(given <= most for _, most in model.limits)
        if fits and all(clause & row for clause in model.clauses):
            yield row


def tuples(rows, strength):
    return {levels for row in rows for levels in combinations(bits(row), strength)}


@settings(max_examples=300, derandomize=True, database=None, deadline=None)
@given(models(), st.integers(1, 3))
def test_an_array_holds_every_feasible_tuple_and_only_valid_rows(model, strength):
    valid = set(valid_rows(model))
    smallest = model.smallest(model.everything)
    assert (smallest is None) == (not valid)
    if valid:
        assert model.given(smallest) == min(map(model.given, valid))
        rows = covering_array(model, strength, (smallest,)).rows
        assert rows[0] == smallest
        assert set(rows) <= valid
        assert tuples(rows, strength) == tuples(valid, strength)


@pytest.mark.parametrize(
    ("sizes", "strength", "pict"),
    [
        ((3,) * 4, 2, 12),
        ((3,) * 13, 2, 19),
        ((2,) * 100, 2, 16),
        ((4,) * 15 + (3,) * 17 + (2,) * 29, 2, 38),
        ((4,) + (3,) * 39 + (2,) * 35, 2, 28),
        ((3,) * 13, 3, 74),
    ],
)
def test_standard_models_are_complete_in_no_more_rows_than_pict_needs(sizes, strength, pict):
    rows = covering_array(Model(sizes), strength).rows
    wanted = sum(len(list(product(*map(range, it)))) for it in combinations(sizes, strength))
    assert len(tuples(rows, strength)) == wanted
    assert len(rows) <= pict
