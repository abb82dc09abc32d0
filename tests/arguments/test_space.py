from itertools import combinations, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from agent_seer.model.behaviour import Behaviour
from agent_seer.model.recipe import Branch, Exactly, Present
from agent_seer.model.tool import Mode
from made import FLAG, TEXT, spaces_of, tool


def space_of(made, **options):
    return spaces_of(made, **options)[made.name]


def drawn(recipe):
    return {at[1:]: getattr(want, "value", "x") for at, want in recipe.wants.items()}


def given_sets(space):
    return [set(drawn(row)) for row in space.rows]


LEVELS = {"a": ["x"], "b": ["x"], "c": [True, False], "d": ["p", "q", "r"]}
names = st.sampled_from(sorted(LEVELS))
atoms = st.one_of(
    st.builds(lambda n: {"required": n}, st.lists(names, min_size=1, max_size=2, unique=True)),
    st.builds(lambda v: {"properties": {"d": {"const": v}}}, st.sampled_from(LEVELS["d"])),
    st.builds(lambda v: {"properties": {"c": {"const": v}}, "required": ["c"]}, st.booleans()),
    st.builds(lambda n, m: {"dependentRequired": {n: [m]}}, names, names),
    st.builds(lambda n: {"properties": {n: False}}, names),
    st.builds(
        lambda k, n: {k: n}, st.sampled_from(["minProperties", "maxProperties"]), st.integers(1, 3)
    ),
)
constraints = st.recursive(
    atoms,
    lambda inner: st.one_of(
        st.builds(lambda s: {"not": s}, inner),
        st.builds(lambda a, b, c: {"if": a, "then": b, "else": c}, inner, inner, inner),
        st.builds(lambda a, b: {"if": a, "then": b}, inner, inner),
        st.builds(
            lambda key, parts: {key: parts},
            st.sampled_from(["allOf", "anyOf", "oneOf"]),
            st.lists(inner, min_size=2, max_size=3),
        ),
    ),
    max_leaves=6,
)


def pairs(calls):
    return {(a, it.get(a), b, it.get(b)) for it in calls for a, b in combinations(LEVELS, 2)}


@settings(max_examples=150, derandomize=True, database=None, deadline=None)
@given(constraints)
def test_rows_obey_any_combinator_and_hold_every_feasible_pair(constraint):
    extra = {"if": True, "then": constraint}
    made = tool(a=TEXT, b=TEXT, c=FLAG, d={"enum": LEVELS["d"]}, extra=extra)
    every = (
        {name: value for name, value in zip(LEVELS, values, strict=True) if value is not None}
        for values in product(*([None, *values] for values in LEVELS.values()))
    )
    if valid := list(filter(made.inputs.accepts, every)):
        space = space_of(made)
        calls = [drawn(row) for row in space.rows]
        assert all(map(made.inputs.accepts, calls))
        assert pairs(calls) == pairs(valid)
        counted = {target.id for target in space.targets if target.measure == "combinations"}
        assert counted <= {hit for call in calls for hit in space.hits(call)}


def test_the_smallest_call_has_the_bare_name_and_others_a_hash():
    rows = space_of(tool(required=["a"], a=TEXT, b=TEXT)).rows
    assert (rows[0].name, rows[0].wants) == ("t", {})
    assert rows[1].name.startswith("t.") and rows[1].wants == {"/b": Present()}


def test_max_optional_caps_each_row_and_says_what_it_costs():
    made = tool(**dict.fromkeys("abcdefg", TEXT))
    assert max(map(len, given_sets(space_of(made, max_optional=2)))) == 2
    targets = space_of(made, max_optional=0).targets
    assert [("max_optional" in it.reason) for it in targets] == [True] * 7


def test_a_row_never_mixes_modes():
    modes = (
        Mode("create", allowed=("title", "note"), required=("title",)),
        Mode("delete", allowed=("id",), required=("id",)),
    )
    made = tool(
        required=["method"],
        method={"enum": ["create", "delete"]},
        fields={"switch": "method", "modes": modes},
        **dict.fromkeys(("title", "note", "id"), TEXT),
    )
    space = space_of(made, max_optional=1)
    assert [row.name for row in space.rows[:2]] == ["t.create", "t.delete"]
    assert given_sets(space) == [{"method", "title"}, {"method", "id"}, {"method", "title", "note"}]
    assert space.recipe("r", present=["/id"]).wants["/method"] == Exactly("delete")
    assert space.recipe("r", mode="create", present=["/id"]) is None
    assert space.recipe("r", mode="create", absent=["/title"]) is None


def test_a_cursor_is_in_no_row_but_a_recipe_can_ask_for_it():
    behaviour = Behaviour(action="list", cursors={"/after": "/next"})
    space = space_of(tool(after=TEXT, q=TEXT, fields={"behaviour": behaviour}))
    assert given_sets(space) == [set(), {"q"}]
    assert "cursor" in next(it.reason for it in space.targets if it.id == "parameter/t.after")
    assert space.recipe("r", present=["/after"]).wants == {"/after": Present()}


def test_a_long_enum_is_sampled_and_coverage_says_so():
    space = space_of(tool(required=["c"], c={"enum": list("abcdefghijkl")}))
    values = [target for target in space.targets if target.measure == "values"]
    tried = {f"value/t.c={drawn(row)['c']}" for row in space.rows if row.wants}
    assert len(values) == 12 and len(tried) == 4
    assert all(("sampled" in it.reason) == (it.id not in tried) for it in values)


def test_union_branches_and_nested_properties_get_rows():
    address = {"type": "object", "properties": {"city": TEXT, "zip": TEXT}, "required": ["city"]}
    rows = space_of(tool(required=["to"], to={"anyOf": [TEXT, address]})).rows
    wants = [row.wants for row in rows]
    assert {"/to": Branch(0)} in wants
    assert {"/to": Branch(1), "/to/zip": Present()} in wants


def test_a_nested_either_or_is_met_in_every_recipe():
    either = [{"required": ["x"]}, {"required": ["y"]}]
    inner = {"type": "object", "properties": {"x": TEXT, "y": TEXT}, "oneOf": either}
    space = space_of(tool(required=["list"], list={"type": "array", "items": inner}))
    chosen = [{at for at in row.wants if at.count("/") == 3} for row in space.rows]
    assert all(len(it) == 1 for it in chosen)
    assert set().union(*chosen) == {"/list/0/x", "/list/0/y"}


def test_a_union_of_whole_calls_gets_rows_for_each_branch():
    branches = [{"properties": {name: TEXT}, "required": [name]} for name in ("card", "iban")]
    rows = space_of(tool(extra={"oneOf": branches})).rows
    assert [row.wants for row in rows] == [{"": Branch(0)}, {"": Branch(1)}]


@pytest.mark.parametrize("strength", [1, 2, 3])
def test_strength_decides_the_size_of_the_tuples(strength):
    made = tool(required="abc", a=FLAG, b=FLAG, c=FLAG)
    targets = space_of(made, strength=strength).targets
    assert sum(it.measure == "combinations" for it in targets) == {1: 0, 2: 12, 3: 8}[strength]


def test_a_recursive_schema_ends():
    tree = {"type": "object", "properties": {"child": {"$ref": "#/$defs/tree"}, "name": TEXT}}
    made = tool(required=["root"], root={"$ref": "#/$defs/tree"}, extra={"$defs": {"tree": tree}})
    assert any("/root/child" in row.wants for row in space_of(made).rows)


def test_a_very_wide_tool_has_every_option_tried_and_says_which_are_not_combined():
    space = space_of(tool(**{f"p{n}": TEXT for n in range(200)}), max_combined=8)
    assert len(space.rows) < 100 and len(set().union(*given_sets(space))) == 200
    left_out = [it for it in space.targets if it.reason]
    assert len(left_out) == 192 and all("max_combined" in it.mend for it in left_out)


def test_too_many_required_choices_fall_to_a_lower_strength_and_coverage_says_so():
    flags = {f"p{n}": FLAG for n in range(70)}
    space = space_of(tool(required=flags, **flags))
    assert [it.id for it in space.targets if it.reason] == ["combination/t.*"]
