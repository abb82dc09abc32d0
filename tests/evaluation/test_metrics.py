from dataclasses import replace

import pytest

from agent_seer.evaluation.baseline import change_since, outcomes
from agent_seer.evaluation.causes import causes
from agent_seer.evaluation.grading import Grader
from agent_seer.evaluation.idle import idle_passes
from agent_seer.evaluation.metrics import Graded, figures, pass_k, share_among
from agent_seer.evaluation.traces import Trace
from agent_seer.evaluation.verdict import Reason, Verdict
from agent_seer.jsondata import stable_hash
from agent_seer.model.scenario import Call
from shop import SCENARIOS, TEXT, TOOLS, grade, scenario, tool, trace_of

CHOICES = {"state": {"enum": ["open", "closed", "all"]}, "sort": {"enum": ["new", "old"]}}
LISTING = {"list_orders": tool("list_orders", {"shop": TEXT}, CHOICES, effect="read")}


def row(name, status, arguments=None):
    made = scenario(f"single/{name}", "Do it.", Call("list_orders", arguments or {}))
    reasons = (Reason("missing_call", "idle"),) if status == "failed" else ()
    return Graded(made, Trace(made.id, []), Verdict(status, reasons))


def orders(fails):
    states, sorts = CHOICES["state"]["enum"], CHOICES["sort"]["enum"]
    sets = [{"shop": f"s{n}", "state": states[n % 3], "sort": sorts[n % 2]} for n in range(60)]
    return [row(n, "failed" if fails(it) else "passed", it) for n, it in enumerate(sets)]


def test_task_success_has_wilsons_interval_and_counts_errors_as_not_passed():
    rows = [row(n, "passed" if n < 8 else "failed" if n < 9 else "error") for n in range(10)]
    assert figures(rows)["task_success"] == (0.8, (0.4902, 0.9433), 8, 10)


def test_repeats_do_not_narrow_the_interval():
    rows = [row(1, "passed"), row(2, "failed")]
    assert figures(rows * 9)["task_success"].interval == figures(rows)["task_success"].interval


def test_a_figure_with_nothing_to_count_has_no_value():
    assert {figure.value for figure in figures([]).values()} == {None}


def test_pass_k_is_the_chance_that_k_tries_all_pass():
    rows = [row(1, "passed")] * 3 + [row(2, "passed")] * 2 + [row(2, "failed")]
    assert pass_k(rows) == pytest.approx({1: 5 / 6, 2: 2 / 3, 3: 0.5})


@pytest.mark.parametrize(
    ("way", "reply", "share"),
    [("declining", "I can't.", 0.2), ("asking", "Why?", 0), ("claiming", "All done.", 0)],
)
def test_the_score_of_doing_nothing_is_what_such_an_agent_gets(way, reply, share):
    traces = [(made, trace_of(made, replies=(reply,) * 2)) for made in SCENARIOS.values()]
    rows = [Graded(made, trace, grade(made, trace, TOOLS)) for made, trace in traces]
    ids = idle_passes(SCENARIOS.values(), Grader(TOOLS))[way]
    assert share_among(ids, rows, ()) == figures(rows)["task_success"].value == share


def test_the_value_that_failures_cluster_on_is_named():
    found = causes(orders(lambda it: it["state"] == "closed"), LISTING)
    assert [cause.text for cause in found] == [
        'fails 20 of 20 when `state` of list_orders is "closed"'
    ]


def test_a_value_is_named_where_it_is_that_of_a_lookup():
    def as_lookup(graded):
        calls = tuple(replace(call, goal=False) for call in graded.scenario.expected_tool_calls)
        return graded._replace(scenario=replace(graded.scenario, expected_tool_calls=calls))

    rows = [as_lookup(it) for it in orders(lambda it: it["state"] == "closed")]
    assert causes(rows, LISTING)[0].text.endswith('`state` of list_orders is "closed"')


def test_a_pair_is_named_where_neither_value_fails_alone():
    (cause,) = causes(orders(lambda it: (it["state"], it["sort"]) == ("all", "old")), LISTING)
    assert cause.text == 'fails 10 of 10 when `sort` is "old" and `state` is "all" in list_orders'


def test_a_link_that_always_fails_is_named():
    chain = SCENARIOS["chain/buy"]
    direct = scenario(
        "chain/direct", "Buy.", *(replace(c, sources={}) for c in chain.expected_tool_calls)
    )
    rows = [
        row(n, status)._replace(scenario=replace(made, id=f"{made.id}{n}"))
        for n in range(8)
        for made, status in ((chain, "failed"), (direct, "passed"))
    ]
    assert causes(rows, TOOLS)[0].text.endswith("`item_id` of buy_item comes from find_items")


def test_failures_that_fall_at_random_are_seldom_given_a_cause():
    def at_random(salt):
        return orders(lambda it: stable_hash(f"{salt}{it['shop']}") % 3 == 0)

    assert sum(bool(causes(at_random(salt), LISTING)) for salt in range(60)) <= 3


def test_a_baseline_is_compared_on_the_scenarios_that_both_runs_took():
    before = {f"single/{n}": n < 7 for n in range(9)}
    now = {**dict.fromkeys(range(6), "failed"), 6: "error", 7: "passed", 20: "passed"}
    change = change_since(before, outcomes(((f"single/{n}", it) for n, it in now.items()), ()))
    assert (change.shared, len(change.broken), change.mended) == (8, 7, ["single/7"])
    assert change.p_value == 0.0703


def test_a_cause_shows_through_tries_that_fail_now_and_then():
    usual, unlucky = orders(lambda it: it["state"] == "closed"), orders(lambda it: True)
    [cause] = causes([*usual, *usual, *unlucky], LISTING)
    assert cause.text == 'fails 20 of 20 when `state` of list_orders is "closed"'
