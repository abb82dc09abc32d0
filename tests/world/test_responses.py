"""A user's `response` and `fake`."""

import json

import pytest

import agent_seer
from agent_seer.evaluation.simulator import Simulator
from generating import by_id, dropped, of_kind, spec, suite_of

WEATHER = spec("get_weather", "Get the weather.", "city", city="", unit={"default": "C"})
ADD = spec(
    "calculate_sum",
    "Calculate a sum.",
    "amount fee",
    amount={"type": "number"},
    fee={"type": "number"},
)
SHOP = (
    spec("list_kites", "List kites.", colour={"enum": ["red", "blue"]}, limit={"type": "integer"}),
    spec("get_kite", "Get a kite.", "kite_id", kite_id=""),
    spec("create_kite", "Create a kite.", "name", name=""),
)
KITES = [
    {"kite_id": "k-17", "name": "Delta", "colour": "red", "price": 12.5, "size": {"span": 2}},
    {"kite_id": "k-42", "name": "Box", "colour": "blue", "price": 80, "size": {"span": 3}},
    {"kite_id": "k-93", "name": "Sled", "colour": "red", "price": 7, "size": {"span": 1}},
]


def ruled(tmp_path, *tools, **rules):
    return suite_of(tmp_path, *tools, rules=json.dumps({"tools": rules}))


def run_of(suite, tool):
    scenario = by_id(suite, f"single/{tool}")
    return scenario.expected_tool_calls[0], Simulator(suite.tools, scenario)


def test_a_response_may_be_text(tmp_path):
    call, run = run_of(ruled(tmp_path, WEATHER, get_weather={"response": "Dry."}), "get_weather")
    assert call.result == run.call("get_weather", {"city": "Oslo"}).result == "Dry."


def test_a_text_goes_into_the_one_field_that_the_output_schema_has(tmp_path):
    returns = {"type": "object", "properties": {"result": {"type": "string"}}}
    suite = ruled(tmp_path, {**WEATHER, "outputSchema": returns}, get_weather={"response": "Dry."})
    assert run_of(suite, "get_weather")[0].result == {"result": "Dry."}


def test_a_template_reads_the_arguments_their_defaults_and_the_clock(tmp_path):
    response = {"text": "{{ arguments.city }}: 18{{ arguments.unit }}", "year": "{{ now.year }}"}
    _, run = run_of(ruled(tmp_path, WEATHER, get_weather={"response": response}), "get_weather")
    assert run.call("get_weather", {"city": "Oslo"}).result == {"text": "Oslo: 18C", "year": 2026}


def test_a_template_reads_the_record_that_a_call_made(tmp_path):
    suite = ruled(tmp_path, *SHOP, get_kite={"response": "Kite {{ record.id }}: {{ record.name }}"})
    _, run = run_of(suite, "list_kites")
    made = run.call("create_kite", {"name": "Hawk"}).result["kite_id"]
    assert run.call("get_kite", {"kite_id": made}).result == f"Kite {made}: Hawk"


def test_an_agents_text_and_a_tools_own_braces_are_no_templates(tmp_path):
    response = {"echo": "For {{ arguments.city }}", "mail": "Dear {{ first_name }}"}
    _, run = run_of(ruled(tmp_path, WEATHER, get_weather={"response": response}), "get_weather")
    result = run.call("get_weather", {"city": "{{ now.year }}"}).result
    assert result == {"echo": "For {{ now.year }}", "mail": "Dear {{ first_name }}"}


@pytest.mark.parametrize(
    "source",
    [
        "{{ arguments.town }}",
        "In {{ arguments.town }}",
        "{{ now | }}",
        "On {{ now.date }}",
        "{{ now.date }}",
        "{{ now.__class__.__mro__ }}",
    ],
)
def test_a_broken_template_is_an_error_at_its_rule(tmp_path, source):
    with pytest.raises(agent_seer.SeerError, match=r"rules\.yaml.*template"):
        ruled(tmp_path, WEATHER, get_weather={"response": source})


def test_listed_records_keep_their_values_together_and_are_filtered(tmp_path):
    suite = ruled(
        tmp_path, *SHOP, list_kites={"response": {"kites": KITES, "total": 3, "next": None}}
    )
    calls = [it.expected_tool_calls[0] for it in of_kind(suite, "single") if "list" in it.id]
    assert any("colour" in it.arguments for it in calls)
    for call in calls:
        kept = [it for it in KITES if it["colour"] == call.arguments.get("colour", it["colour"])]
        assert call.result == {"kites": kept, "total": len(kept), "next": None}
    _, run = run_of(suite, "list_kites")
    assert run.call("list_kites", {"limit": 1}).result["kites"] == KITES[:1]
    assert run.call("get_kite", {"kite_id": "k-42"}).result["name"] == "Box"
    assert not dropped(suite)


def test_of_several_records_a_read_gives_the_one_that_is_asked_for(tmp_path):
    cities = [{"city": "Oslo", "degrees": 3}, {"city": "Lima", "degrees": 21}]
    suite = ruled(tmp_path, WEATHER, get_weather={"response": cities})
    call, run = run_of(suite, "get_weather")
    assert call.result in cities
    assert [run.call("get_weather", {"city": it["city"]}).result for it in cities] == cities


def test_a_list_that_one_call_could_give_stays_a_list(tmp_path):
    hours = [{"city": "Oslo", "hour": 9}, {"city": "Oslo", "hour": 10}]
    call, _ = run_of(ruled(tmp_path, WEATHER, get_weather={"response": hours}), "get_weather")
    assert [it["hour"] for it in call.result] == [9, 10]


def test_a_new_record_has_what_it_was_given_and_an_id_of_its_own(tmp_path):
    _, run = run_of(ruled(tmp_path, *SHOP, create_kite={"response": KITES[0]}), "list_kites")
    first, second = (run.call("create_kite", {"name": it}).result for it in ("Hawk", "Owl"))
    assert (first["name"], second["name"], second["price"]) == ("Hawk", "Owl", 12.5)
    assert first["kite_id"] != second["kite_id"]


def test_a_tool_that_computes_is_doubtful_until_it_has_a_fake(tmp_path):
    [doubt] = by_id(suite_of(tmp_path, ADD), "single/calculate_sum").doubts
    assert doubt.mend == "tools: {calculate_sum: {fake: ...}}"


@pytest.fixture
def faked(tmp_path):
    def config(source="def add(amount, fee):\n    return {'sum': amount + fee}\n"):
        (tmp_path / "rules").mkdir(exist_ok=True)
        (tmp_path / "rules/fakes.py").write_text(source)
        (tmp_path / "rules/own.yaml").write_text("tools: {calculate_sum: {fake: 'fakes.py:add'}}")
        (tmp_path / "tools.json").write_text(json.dumps({"tools": [ADD]}))
        (tmp_path / "seer.yaml").write_text("tools: tools.json\nrules: rules\nout: out\n")
        return agent_seer.load_config(tmp_path / "seer.yaml")

    return config


def test_a_fake_gives_the_results_of_the_set_and_of_a_run(faked):
    config, seen = faked(), []
    scenario = by_id(agent_seer.generate(config), "single/calculate_sum")
    [call] = scenario.expected_tool_calls
    assert call.result == {"sum": sum(call.arguments.values())}
    assert [it.value for it in scenario.answer] == [call.result["sum"]]
    assert not scenario.doubts

    def agent(messages, tools):
        seen.append(tools["calculate_sum"](amount=1, fee=2))
        return f"It is {tools['calculate_sum'](**call.arguments)['sum']}."

    results = agent_seer.run(config, agent=agent, ids=[scenario.id])
    assert (seen, results.scenarios[0]["status"]) == ([{"sum": 3}], "passed")


def test_a_stored_set_runs_no_code_and_makes_no_sum_up(faked):
    config = faked()
    agent_seer.generate(config)
    suite = agent_seer.load_suite(config.out)
    call, run = run_of(suite, "calculate_sum")
    assert "fakes.py" not in (config.out / "tools.json").read_text()
    assert run.call("calculate_sum", call.arguments).result == call.result
    assert run.call("calculate_sum", {"amount": 1, "fee": 2}).failed


def test_what_a_fake_raises_is_the_tools_error(faked):
    suite = agent_seer.build(faked("def add(amount, fee):\n    return amount / fee\n"))
    outcome = run_of(suite, "calculate_sum")[1].call("calculate_sum", {"amount": 1, "fee": 0})
    assert outcome.failed
    assert "ZeroDivisionError" in outcome.result["error"]


@pytest.mark.parametrize(
    ("source", "problem"),
    [
        ("def add(amount): ...", "fee"),
        ("async def add(amount, fee): ...", "async"),
        ("def add(amount, fee, tip): ...", "tip"),
        ("add = 3", "no function"),
        ("def plus(amount, fee): ...", "has no 'add'"),
    ],
)
def test_a_fake_that_cant_be_called_is_an_error_at_its_rule(faked, source, problem):
    with pytest.raises(agent_seer.SeerError, match=rf"own\.yaml.*{problem}"):
        agent_seer.build(faked(source))


@pytest.mark.parametrize("body", ["return oops", "return {1}", "pass", "raise SystemExit(3)"])
def test_a_fake_that_fails_while_the_set_is_written_is_reported(faked, body):
    suite = agent_seer.build(faked(f"def add(amount, fee):\n    {body}\n"))
    assert "the fake of calculate_sum failed" in dropped(suite)[0].reason


def test_no_filter_changes_or_hides_the_users_records(tmp_path):
    suite = ruled(tmp_path, *SHOP, list_kites={"response": [KITES[0], KITES[2]]})
    call, run = run_of(suite, "get_kite")
    blue = run.call("list_kites", {"colour": "blue"}).result
    assert [it for it in blue if it["kite_id"] != call.arguments["kite_id"]] == []
    assert all(it in run.call("list_kites", {}).result for it in (KITES[0], KITES[2]))


def test_a_parameter_may_have_the_name_of_a_method(tmp_path):
    tool = spec("count_kites", "", "items", items={"type": "integer"})
    suite = ruled(tmp_path, tool, count_kites={"response": {"echo": "{{ arguments.items }}"}})
    assert run_of(suite, "count_kites")[1].call("count_kites", {"items": 77}).result == {"echo": 77}


@pytest.mark.parametrize(
    ("rule", "problem"),
    [
        ({"presumes": "flyng"}, "Did you mean 'flying'"),
        ({"leaves": "flying"}, "only reads"),
        ({"parameters": {"status": {"duty": "limit"}}}, "needs a number"),
        ({"parameters": {"status": {"duty": "wrapper"}}}, "needs an object"),
    ],
)
def test_a_rule_that_cant_be_what_was_meant_is_an_error(tmp_path, rule, problem):
    with pytest.raises(agent_seer.SeerError, match=rf"rules\.yaml.*{problem}"):
        ruled(tmp_path, spec("list_kites", status={"enum": ["flying", "stored"]}), list_kites=rule)
