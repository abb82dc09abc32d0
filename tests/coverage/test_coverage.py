import re
from collections import Counter

import pytest

from agent_seer.coverage.budget import lacking, within_budget
from agent_seer.coverage.measure import Meter
from agent_seer.coverage.paths import paths_taken
from agent_seer.model.coverage import Gap
from agent_seer.model.graph import Graph, Link, Path
from agent_seer.model.scenario import KINDS, Call, ForbiddenCall, Scenario, Source, Violation
from doubting import doubted, values_doubt
from generating import spec, suite_of
from made import FLAG, TEXT, spaces_of, tool

TOOLS = {
    "find": tool("find", limit={"type": "integer", "maximum": 5}, open=FLAG),
    "get": tool("get", ["id"], id=TEXT),
    "mail": tool("mail", ["to"], to=TEXT),
}
FIRST = Link("find", "/*/id", "get", "/id", "", chosen=True)
SECOND = Link("get", "/owner", "mail", "/to", "", chosen=True)
GRAPH = Graph(
    (FIRST, SECOND),
    paths=(
        Path("one", "link", ("find", "get"), (FIRST,)),
        Path("two", "link", ("get", "mail"), (SECOND,), left_out="it makes no sense"),
        Path("both", "sequence", ("find", "get", "mail"), (FIRST, SECOND)),
        Path("pair", "related", ("find", "mail")),
        Path("rain.unmet", "branch", ("find",)),
    ),
)
METER = Meter(TOOLS, spaces_of(*TOOLS.values()), GRAPH)


def scenario(*calls, id="s", kind="single", **fields):
    return Scenario(id, kind, "task", calls, **fields)


def of(measure, *calls, **fields):
    return {hit for hit in METER.hits(scenario(*calls, **fields)) if hit.startswith(measure)}


def test_a_call_covers_its_tool_parameters_values_boundaries_and_pairs():
    assert of("", Call("find", {"limit": 5, "open": False})) == {
        "tool/find",
        "parameter/find.limit",
        "parameter/find.open",
        "value/find.open=false",
        "boundary/find.limit=max",
        "combination/find.limit=<present>&open=false",
    }


def test_invalid_and_unknown_calls_cover_nothing():
    assert of("", Call("find", {"limit": 6}), Call("other", {})) == set()


def test_a_forbidden_call_covers_the_violation_that_it_really_commits():
    def barred(limit):
        broken = Violation("/limit", "maximum")
        return (ForbiddenCall("find", {"limit": limit}, "violation", violates=broken),)

    assert of("", forbidden_tool_calls=barred(6)) == {"violation/find.limit>max"}
    assert of("", forbidden_tool_calls=barred(4)) == set()


@pytest.mark.parametrize(
    ("result", "sources", "followed"),
    [
        ([{"id": "7"}], {"/id": Source("result", call=0, at="/0/id")}, True),
        ([{"id": "7"}], {"/id": Source("user", "7")}, False),
        ([{"id": 7}], {}, True),
        ({"rows": [{"key": "7"}]}, {}, True),
        ([{"id": "8"}], {}, False),
        (None, {}, True),
    ],
)
def test_a_link_is_seen_by_source_then_by_value_then_by_order(result, sources, followed):
    calls = Call("find", {}, result=result), Call("get", {"id": "7"}, sources)
    assert bool(of("link/", *calls)) == followed
    assert not of("link/", *reversed(calls))


def test_a_sequence_needs_its_links_to_meet_in_one_call():
    find, mail = Call("find", {}, result=[{"id": "7"}]), Call("mail", {"to": "ann"})
    joined = [find, Call("get", {"id": "7"}, result={"owner": "ann"}), mail]
    split = [find, Call("get", {"id": "7"}, result={"owner": "bo"})]
    split += [Call("get", {"id": "9"}, result={"owner": "ann"}), mail]
    assert paths_taken(GRAPH, [scenario(*joined)]) == {"one", "two", "both", "pair"}
    assert paths_taken(GRAPH, [scenario(*split)]) == {"one", "two", "pair"}


def test_a_branch_is_covered_by_its_own_scenario():
    assert of("path/", Call("find", {}), id="conditional/rain.unmet") == {"path/rain.unmet"}
    assert of("path/", Call("find", {})) == set()


def test_every_target_has_a_scenario_or_a_reason():
    lost = [(scenario(Call("get", {"id": "1"})), Gap("rejected in review"))]
    unbuilt = {"one": Gap("no id", "Give one.")}
    coverage = METER.measure([scenario(Call("find", {}))], lost=lost, unbuilt=unbuilt)
    found = {target.id: target for target in coverage.targets}
    assert all(bool(it.scenario) != bool(it.reason) for it in found.values())
    assert found["tool/get"].reason == "rejected in review"
    assert found["path/one"].reason == "no id"
    assert found["link/get>mail.to"].reason == "it makes no sense"
    assert coverage.summary["tools"] == {"sure": 1, "covered": 1, "total": 3}


POOL = [
    *(scenario(Call("find", {"limit": n % 6, "open": n % 2 == 0}), id=f"f{n}") for n in range(20)),
    *(scenario(Call("get", {"id": "1"}), id=f"g{n}", kind="fault") for n in range(10)),
    scenario(Call("mail", {"to": "a"}), id="m"),
    scenario(id="n", kind="no_tool", difficulty="hard"),
]


def test_a_budget_covers_every_tool_first_and_then_every_kind():
    assert {it.calls[0].tool for it in within_budget(POOL, METER, 3, {})} == set(TOOLS)
    kept = within_budget(POOL, METER, 5, {})
    assert len(kept) == 5 and {it.kind for it in kept} == {"single", "fault", "no_tool"}
    assert kept == within_budget(POOL[::-1], METER, 5, {})


def test_a_mix_sets_the_shares_and_a_shortfall_goes_to_the_rest():
    kept = within_budget(POOL, METER, 12, {"kinds": {"single": 1, "fault": 2}})
    assert Counter(it.kind for it in kept) == {"single": 4, "fault": 8}
    kept = within_budget(POOL, METER, 6, {"difficulty": {"hard": 1}})
    assert Counter(it.difficulty for it in kept) == {"easy": 5, "hard": 1}


def test_a_top_up_adds_only_what_the_set_lacks():
    existing = [it for it in POOL if it.id not in ("m", "n", "f1", "g1")]
    assert [it.id for it in lacking(POOL, existing, METER)] == ["m", "n"]


def test_a_target_prefers_a_sure_scenario_and_else_names_its_own_doubt():
    limit, flag = values_doubt("find", "limit"), values_doubt("find", "open")
    guess = doubted(scenario(Call("find", {"limit": 1, "open": True}), id="a"), limit, flag)
    longer = scenario(Call("find", {"limit": 1}), Call("mail", {"to": "a"}), id="b", kind="chain")
    coverage = METER.measure([guess, longer])
    found = {target.id: target for target in coverage.targets}
    assert (found["parameter/find.limit"].scenario, found["parameter/find.limit"].mend) == ("b", "")
    assert found["parameter/find.open"].to_json() == {
        "id": "parameter/find.open",
        "measure": "parameters",
        "tool": "find",
        "scenario": "a",
        "doubt": f"find.open: {flag.why}",
        "mend": flag.mend,
    }
    assert coverage.summary["parameters"] == {"sure": 2, "covered": 3, "total": 4}
    assert type(coverage).from_json(coverage.to_json()) == coverage


MIXED = [
    doubted(scenario(Call("find", {"limit": 1}), Call("get", {"id": "1"}), id="both at once")),
    scenario(Call("find", {"limit": 1}), id="find"),
    scenario(Call("find", {"limit": 1}), id="find again"),
    doubted(scenario(Call("find", {"limit": 1}), id="find in doubt")),
    scenario(Call("get", {"id": "1"}), id="get"),
    doubted(scenario(Call("get", {"id": "1"}), id="get in doubt")),
    doubted(scenario(Call("mail", {"to": "a"}), id="only mail")),
]


def test_a_budget_takes_doubtful_scenarios_only_for_what_no_sure_one_gives_or_to_fill():
    def kept(size):
        return {it.id.removesuffix(" again") for it in within_budget(MIXED, METER, size, {})}

    assert kept(2) == {"find", "get"}
    assert kept(3) == {"find", "get", "only mail"}
    assert kept(4) == kept(5) == {"find", "get", "only mail", "both at once"}  # For its link.
    assert len(kept(6) & {"find in doubt", "get in doubt"}) == 1


def test_a_kinds_place_in_a_budget_goes_to_a_sure_scenario_if_it_has_one():
    pool = [
        *(scenario(Call("find", {}), id=f"s{n}") for n in range(5)),
        scenario(Call("find", {}), id="sure fault", kind="fault"),
        doubted(scenario(Call("find", {"limit": 5}), id="richer fault", kind="fault")),
        doubted(scenario(id="only one", kind="no_tool")),
    ]
    assert {"sure fault", "only one"} < {it.id for it in within_budget(pool, METER, 3, {})}


def test_a_top_up_adds_sure_scenarios_for_what_the_set_has_only_with_doubts():
    calls = Call("find", {"limit": 1}), Call("get", {"id": "1"})
    theirs = [doubted(scenario(*calls, id="theirs"))]
    added = {it.id.removesuffix(" again") for it in lacking(MIXED, theirs, METER)}
    assert added == {"find", "get", "only mail"}


def test_a_top_up_adds_a_lacking_kind_with_doubts_only_if_it_has_no_sure_scenario():
    pool = [scenario(id="a", kind="fault"), *(doubted(scenario(id=it, kind=it)) for it in KINDS)]
    theirs = [doubted(scenario(id=f"their {it}", kind=it)) for it in ("fault", "missing")]
    added = {it.id for it in lacking(pool, theirs, METER)}
    assert {"a", "no_tool"} <= added and added.isdisjoint({"fault", "missing"})


def test_no_reason_or_doubt_speaks_of_none(tmp_path, example):
    """These tools have no entity, verb or description for a reason to name."""
    tools = [
        spec("get", "", "id", id="", cursor=""),
        spec("list", returns={"type": "object", "properties": {"id": TEXT}}),
        spec("create", kind={"enum": ["a", "b"]}, id="", size={"type": "integer", "maximum": 9}),
        spec("update", "", "id", id="", x={"type": ["string", "null"], "maxLength": 999}),
        spec("查", "", "号", 号=""),
    ]
    for suite in (suite_of(tmp_path, *tools), example):
        written = suite.coverage.to_json()
        assert any("reason" in it for it in written["targets"])
        texts = [str(it) for it in (*written["targets"], *written["notices"])]
        texts += [doubt.why for it in suite.scenarios for doubt in it.doubts]
        assert [it for it in texts if re.search(r"\bNone\b", it)] == []
