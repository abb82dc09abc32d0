"""A result is assumed within a declared one that names no fields."""

import pytest

from agent_seer.schema import Node
from generating import by_id, spec, suite_of
from sketches import TEXT, link_ids, many, operation, record

OPEN = {"type": "object", "additionalProperties": True}


def holding(**fields):
    return {**record(**fields), "required": list(fields)}


@pytest.mark.parametrize(
    ("returns", "field"),
    [
        (holding(result=OPEN), "/result/items/*/kite_id"),
        (holding(result=many(OPEN)), "/result/*/kite_id"),
        (holding(result={"anyOf": [many(OPEN), TEXT]}), "/result/*/kite_id"),
        (holding(ok={"type": "boolean"}, data=many({})), "/data/*/kite_id"),
        (holding(result=TEXT), "/items/*/kite_id"),
        (holding(type={"const": "text"}, text=TEXT), "/items/*/kite_id"),
        (many(OPEN), "/*/kite_id"),
    ],
)
def test_a_chain_goes_through_a_result_that_fits_the_declared_schema(tmp_path, returns, field):
    suite = suite_of(
        tmp_path,
        spec("list_kites", "List kites.", returns=returns),
        spec("delete_kite", "", "kite_id", kite_id=""),
        kinds=["chain"],
    )
    assert [link.field for link in suite.graph.links] == [field]
    lookup, _ = by_id(suite, "chain/list_kites>delete_kite.kite_id").expected_tool_calls
    assert Node(returns).accepts(lookup.result)


def test_a_list_gives_records_though_its_operation_declares_no_body(study):
    _, graph = study(
        operation("listKites", "GET /kites"),
        operation("getKite", "GET /kites/{id}", returns=record(name=TEXT)),
        operation("createKite", "POST /kites", "name"),
    )
    assert link_ids(graph) == {"listKites>getKite.id"}


def test_a_document_that_declares_no_results_has_them_all_assumed(study):
    _, graph = study(
        operation("getKite", "GET /kites/{id}"), operation("createKite", "POST /kites", "name")
    )
    assert link_ids(graph) == {"createKite>getKite.id"}
