import re
import subprocess
import sys

import pytest

import agent_seer
from agent_seer.arguments import solver
from agent_seer.arguments.solvable import solvable
from agent_seer.arguments.solver import Solved, Unsolved, solve
from agent_seer.schema import Node
from corpus import ROOT
from shop_project import project, tool

AMBIGUOUS = "^(a|aa){50,60}$"
TREE = {
    "type": "object",
    "required": ["children"],
    "properties": {"children": {"type": "array", "items": {"$ref": "#"}}},
}


@pytest.mark.parametrize(
    ("schema", "simplest"),
    [
        ({"type": "string", "pattern": r"^[A-Z]{2}-\d{3}$"}, "AA-000"),
        ({"type": "string", "pattern": r"^\p{Lu}[\p{Lu}x]$"}, "AA"),
        ({"type": "integer", "minimum": 5, "not": {"enum": [5, 6]}}, 7),
        ({"type": "array", "prefixItems": [{"const": 1}, {"const": 2}], "minItems": 2}, [1, 2]),
        ({"type": "array", "contains": {"const": 3}, "minContains": 2}, [3, 3]),
        ({"type": ["null", "integer"], "minimum": 3}, 3),
        ({"type": "null"}, None),
        ({"type": "string", "pattern": r"^(?!(0|1))[0-9]\(?=$", "minLength": 3}, "2(="),
        (TREE, {"children": []}),
    ],
)
def test_the_simplest_valid_value_is_found(schema, simplest):
    assert solve(Node(schema)) == Solved(simplest)


def test_pinned_properties_stay_and_bring_what_they_need():
    properties = {"card": {"type": "string"}, "cvc": {"const": "123"}}
    schema = {"type": "object", "properties": properties, "dependentRequired": {"card": ["cvc"]}}
    assert solve(Node(schema), fixed={"card": "4242"}) == Solved({"card": "4242", "cvc": "123"})


@pytest.mark.parametrize(
    "schema",
    [
        {"type": "integer", "minimum": 3, "maximum": 2},
        {"type": "object", "required": ["next"], "properties": {"next": {"$ref": "#"}}},
    ],
)
def test_a_schema_with_no_value_is_unsolved(schema):
    assert isinstance(solve(Node(schema)), Unsolved)


def test_one_schema_does_not_spoil_the_answer_for_the_next():
    solve(Node({"if": {}, "then": {"enum": []}}))
    assert solve(Node({"if": True, "then": {"const": "a"}, "else": {"const": "b"}})) == Solved("a")


def test_the_library_gets_one_pattern_and_no_lookaround_to_backtrack_on():
    schema = {"pattern": "^a+$(?<=b)", "allOf": [{"pattern": "^b+$"}]}
    assert solvable(Node(schema), loose=False) == {"pattern": "^a+$", "allOf": [{}]}


@pytest.mark.parametrize(
    ("schema", "simplest"),
    [
        ({"type": "string", "pattern": AMBIGUOUS}, "a" * 50),
        (
            {"type": "object", "patternProperties": {AMBIGUOUS: {"const": 1}}, "minProperties": 1},
            {"a" * 50: 1},
        ),
    ],
)
def test_a_pattern_that_backtracks_on_its_own_matches_is_solved(schema, simplest):
    assert solve(Node(schema)) == Solved(simplest)


def test_a_search_ends_at_the_limit_on_work_and_is_not_repeated_for_each_pin(monkeypatch):
    searches = []
    search = solver._find
    monkeypatch.setattr(solver, "_find", lambda *it: searches.append(it) or search(*it))
    monkeypatch.setattr(solver, "MAX_WORK_TO_FIND", 2000)
    shape = {"type": "object", "properties": {"city": {"type": "string"}}}
    node = Node({**shape, "required": ["city"], "not": shape})
    for city in ("Oslo", "Lima", "Pune"):
        assert "limit on work" in solve(node, fixed={"city": city}).reason
    # With its conditions, and without.
    assert sum("city" in str(schema) for schema, _ in searches) == 2


def test_nothing_is_written_into_the_working_folder(tmp_path):
    code = (
        "from agent_seer.arguments.solver import solve; from agent_seer.schema import Node;"
        "print(solve(Node({'type': 'string', 'pattern': '^a+$'})).value)"
    )
    done = subprocess.run(
        [sys.executable, "-c", code], cwd=tmp_path, capture_output=True, text=True
    )
    assert done.stdout == "a\n"
    assert not list(tmp_path.iterdir())


def test_the_first_try_leaves_out_the_properties_that_nothing_requires():
    properties = {"id": {"type": "integer"}, "note": {"type": "string"}}
    node = Node({"type": "object", "properties": properties, "required": ["id"]})
    assert [*solvable(node, loose=False, lean=True)["properties"]] == ["id"]
    closed = {"minProperties": 2, "additionalProperties": False}
    assert solve(Node({**node.schema, **closed})) == Solved({"id": 0, "note": ""})


def test_a_broken_solver_is_an_error_and_no_smaller_set(tmp_path, monkeypatch):
    def broken(*_, **__):
        raise AttributeError("no such thing in this version")

    solve(Node({"const": 1}))  # Imports the libraries as the product does.
    monkeypatch.setattr("hypothesis_jsonschema.from_schema", broken)
    code = {"type": "string", "pattern": "^Q[x-z]{3}(?:!|%)$", "not": {"const": "Qxxx!"}}
    config = project(tmp_path, {"redeem": tool("redeem", "Redeem a code.", {"c": code}, ["c"])})
    with pytest.raises(agent_seer.SeerError, match=r"solver doesn't work.*no such thing"):
        agent_seer.generate(config)
    assert not config.out.exists()


def test_a_lack_of_memory_is_not_taken_for_a_hard_schema(monkeypatch):
    def starved(schema, node, search=solver._find):
        if schema is not solver._PROBE:
            raise MemoryError
        return search(schema, node)

    monkeypatch.setattr(solver, "_find", starved)
    with pytest.raises(MemoryError):
        solve(Node({"type": "string", "pattern": "^starved$"}))


def test_only_the_public_modules_of_hypothesis_are_imported():
    source = "".join(file.read_text("utf-8") for file in (ROOT / "generator").rglob("*.py"))
    assert set(re.findall(r"(?:from|import) (hypothesis[\w.]*)", source)) == {
        "hypothesis",
        "hypothesis.errors",
        "hypothesis.strategies",
        "hypothesis_jsonschema",
    }
