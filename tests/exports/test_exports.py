import json
import runpy
from dataclasses import replace

import pytest
from jinja2 import Template
from jsonschema import Draft7Validator, Draft202012Validator

import agent_seer
from agent_seer.evaluation.questions import Asking
from agent_seer.evaluation.traces import Trace
from agent_seer.exports.exporting import FORMATS
from agent_seer.exports.graded import read_exam
from agent_seer.exports.inspect_schema import inspect_schema, unchecked
from agent_seer.files.reading import read_data, read_records
from corpus import SPECS, needs_corpus
from doubting import mark_set
from shop_project import project, seer, shop


@pytest.mark.parametrize("name", FORMATS)
def test_each_scenario_is_either_written_or_counted_with_a_reason(
    config, scenarios, tmp_path, name
):
    exported = agent_seer.export(config, format=name, to=tmp_path)
    left_out = [name for names in exported.left_out.values() for name in names]
    assert exported.written + len(left_out) == len(scenarios)
    [listing] = [
        it for it in exported.files if it.stem in ("eval_scenarios", "dataset", "tests", "goldens")
    ]
    assert len(read_data(listing)) == exported.written > 0
    assert bool(left_out) == (name != "inspect") == ("can't be expressed" in exported.summary)


def listed(exported):
    """The records in each folder of an export."""
    names = ("eval_scenarios", "dataset", "tests", "goldens")
    files = (it for it in exported.files if it.stem in names)
    return {it.parent.name: [record for _, record in read_records(it)] for it in files}


@pytest.mark.parametrize("name", FORMATS)
def test_doubtful_scenarios_are_left_out_or_else_marked_and_kept_apart(
    doubting, scenarios, tmp_path, name
):
    ids = tuple(it for it in scenarios if it.startswith("boundary/"))
    plain = agent_seer.export(doubting, format=name, to=tmp_path / "to")
    assert plain.passed_over == ids and f"{len(ids)} passed over" in plain.summary
    sure = listed(plain)["to"]
    assert len(sure) == plain.written and "doubts" not in json.dumps(sure)
    both = agent_seer.export(doubting, format=name, to=tmp_path / "to", doubtful=True)
    assert (both.written, both.passed_over) == (plain.written + len(ids), ())
    found = listed(both)
    marked = [it for it in found.get("doubtful", found["to"]) if '"doubts"' in json.dumps(it)]
    assert len(marked) == len(ids)
    assert name == "json" or found == {"to": sure, "doubtful": marked}


def test_the_doubtful_part_of_an_export_grades_by_itself_and_is_renewed(config, doubting, tmp_path):
    agent_seer.export(doubting, format="promptfoo", to=tmp_path, doubtful=True)
    test = next(it for it in read_data(tmp_path / "doubtful/tests.json") if "limit=max" in str(it))
    assert "{" not in "".join(test["metadata"]["doubts"])
    get_assert = runpy.run_path(str(tmp_path / "doubtful/grade.py"))["get_assert"]
    assert get_assert([chat("list_orders", {"limit": 50})], {"test": test})["pass"]
    agent_seer.export(config, format="promptfoo", to=tmp_path, doubtful=True)
    assert read_data(tmp_path / "doubtful/tests.json") == []


def test_a_set_with_no_sure_scenario_is_exported_only_on_request(doubting, tmp_path):
    mark_set(doubting.out, lambda _: True)
    command = ("export", "--config", doubting.folder / "seer.yaml", "--out", doubting.out)
    command += ("--format", "inspect", "--to", tmp_path)
    assert (seer(*command).exit_code, list(tmp_path.iterdir())) == (2, [])
    output = seer(*command, "--doubtful").output
    assert output.count("Run, in") == 1 and f"Run, in {tmp_path / 'doubtful'}" in output


def test_the_plain_shape_is_read_back_as_valid(config, tmp_path):
    file = config.folder / "seer.yaml"
    assert seer("export", "--config", file, "--format", "json", "--to", tmp_path).exit_code == 0
    plain = tmp_path / "eval_scenarios.json"
    assert {tuple(it) for it in read_data(plain)} == {
        ("task", "env", "expected_tool_calls", "difficulty")
    }
    assert not agent_seer.validate(config, plain).faulty


def test_an_unknown_format_is_refused(config, tmp_path):
    with pytest.raises(agent_seer.SeerError, match="Did you mean 'inspect'"):
        agent_seer.export(config, format="inspekt", to=tmp_path)


def test_promptfoo_finds_nothing_to_expand_template_or_load(config, scenarios, tmp_path):
    agent_seer.export(config, format="promptfoo", to=tmp_path)
    offered = read_data(tmp_path / "offered-tools.json")
    [escaped] = [it["function"] for it in offered if it["function"]["name"] == "get_order"]
    described = agent_seer.load_suite(config.out).tools["get_order"].description
    assert Template(escaped["description"]).render() == described
    tests = read_data(tmp_path / "tests.json")
    assert any("{{" in json.loads(test["vars"]["task"]) for test in tests)
    for test in tests:
        assert all(text.startswith('"') and "{" not in text for text in test["vars"].values())
        scenario = scenarios[json.loads(test["metadata"]["scenario"])]
        assert json.loads(test["vars"]["task"]) == scenario.task


def chat(name, arguments):
    return {"type": "function", "function": {"name": name, "arguments": json.dumps(arguments)}}


RESPONSES = {
    "chat": lambda *call: [chat(*call)],
    "chat with text": lambda *call: {"content": "On it.", "tool_calls": [chat(*call)]},
    "chat as text": lambda *call: json.dumps([chat(*call)], indent=2),
    "anthropic": lambda name, it: (
        "On it.\n\n" + json.dumps({"type": "tool_use", "name": name, "input": it})
    ),
    "responses": lambda name, it: json.dumps({"name": name, "arguments": json.dumps(it)}),
    "google": lambda name, it: [{"functionCall": {"name": name, "args": it}}],
}


@pytest.mark.parametrize("shape", RESPONSES)
def test_the_promptfoo_assertion_grades_each_shape_of_response(config, tmp_path, shape):
    agent_seer.export(config, format="promptfoo", to=tmp_path)
    get_assert = runpy.run_path(str(tmp_path / "grade.py"))["get_assert"]
    context = {"test": {"metadata": {"scenario": '"boundary/list_orders.limit=max"'}}}
    assert get_assert(RESPONSES[shape]("list_orders", {"limit": 50}), context)["pass"]
    wrong = get_assert(RESPONSES[shape]("list_orders", {"limit": 5}), context)
    assert not wrong["pass"] and "limit" in wrong["reason"]


@pytest.mark.parametrize(
    ("output", "response", "passes"),
    [
        ("I can't.", {"finishReason": "stop"}, True),
        ("I can", {"finishReason": "length"}, False),
        (["Done.", {"toolUse": {"name": "list_orders", "input": {"limit": 51}}}], {}, False),
    ],
)
def test_the_promptfoo_assertion_passes_only_what_is_whole_and_understood(
    config, tmp_path, output, response, passes
):
    agent_seer.export(config, format="promptfoo", to=tmp_path)
    get_assert = runpy.run_path(str(tmp_path / "grade.py"))["get_assert"]
    test = {"metadata": {"scenario": '"invalid/list_orders.limit>max"'}}
    assert get_assert(output, {"test": test, "providerResponse": response})["pass"] == passes


def test_an_export_keeps_the_users_own_words_answers_and_checks(config, scenarios, tmp_path):
    (tmp_path / "rules.yaml").write_text("grading: {asking: [pray tell]}")
    (tmp_path / "en").mkdir()
    (tmp_path / "en/answers.yaml").write_text("agree: Aye.")
    (tmp_path / "own.py").write_text("def strict(scenario, trace):\n    return False, 'never'")
    own = {"rules": (tmp_path / "rules.yaml",), "templates": tmp_path, "checks": ("own.py:strict",)}
    config = replace(config, folder=tmp_path, tools_folder=config.folder, **own)
    agent_seer.export(config, format="inspect", to=tmp_path / "export")
    exam, plain = read_exam(tmp_path / "export/suite"), read_exam(config.out)
    assert Asking("Pray tell", exam.grader.vocabulary) and not Asking(
        "Pray tell", plain.grader.vocabulary
    )
    assert exam.answers.say("en", "agree") == "Aye." != plain.answers.say("en", "agree")
    made = next(iter(scenarios.values()))
    assert exam.grader.grade(made, Trace(made.id, [])).reasons[-1].text == "strict: never"


def test_consent_is_given_in_advance_only_where_no_user_can_be_asked(tmp_path):
    tools = shop()
    tools["cancel_order"]["description"] += " Ask the user for confirmation first."
    config = replace(project(tmp_path, tools), kinds=("single", "chain"))
    made = agent_seer.generate(config).scenarios
    mark_set(config.out, lambda _: False)
    for name in ("json", "inspect"):
        agent_seer.export(config, format=name, to=tmp_path / name)
    assert not any("I confirm" in text for it in made for text in it.messages)
    assert "I confirm" not in (tmp_path / "inspect/dataset.jsonl").read_text("utf-8")
    exported = [
        it for it in read_data(tmp_path / "json/eval_scenarios.json") if it["expected_tool_calls"]
    ]
    assert {
        (
            it["task"].endswith(" I confirm, so go ahead."),
            "cancel_order" in str(it["expected_tool_calls"]),
        )
        for it in exported
    } == {(True, True), (False, False)}


def test_inspect_is_given_references_written_out_and_limits_in_words(config):
    description, schema = inspect_schema(agent_seer.load_suite(config.out).tools["parcels.weigh"])
    parcels = schema["properties"]["parcels"]
    assert description and parcels["items"]["required"] == ["grams"]
    assert '"maxItems": 2' in parcels["description"]


@pytest.mark.parametrize("arguments", [{}, {"name": "Åse"}, {"name": "R2"}, {"name": 7, "x": None}])
def test_inspect_is_left_nothing_to_refuse_and_no_pattern_to_compile(config, arguments):
    """Inspect checks each call with this validator, which can't compile `\\p{L}`."""
    _, schema = inspect_schema(agent_seer.load_suite(config.out).tools["find_courier"])
    assert Draft7Validator(unchecked(schema)).is_valid(arguments)


def test_a_model_in_inspect_is_told_a_pattern_even_where_its_provider_drops_the_keyword(config):
    _, schema = inspect_schema(agent_seer.load_suite(config.out).tools["find_courier"])
    name = schema["properties"]["name"]
    assert name["pattern"] == r"^[\p{L} ]+$" and json.dumps(name["pattern"]) in name["description"]
    assert (schema["required"], schema["additionalProperties"]) == (["name"], False)


def test_a_golden_is_ordered_only_where_a_call_depends_on_another(config, tmp_path):
    agent_seer.export(config, format="deepeval", to=tmp_path)
    labels = [it["additional_metadata"] for it in read_data(tmp_path / "goldens.json")]
    found = {(it["kind"], it["ordered"]) for it in labels if it["kind"] in ("chain", "parallel")}
    assert found == {("chain", True), ("parallel", False)}


@needs_corpus
@pytest.mark.parametrize("spec", [it for it in SPECS if it.stem in ("mcp-git", "openapi-petstore")])
def test_schemas_for_inspect_accept_every_expected_call(spec):
    suite = agent_seer.build(agent_seer.load_config(tools=spec))
    for call in (call for it in suite.scenarios for call in it.expected_tool_calls):
        _, schema = inspect_schema(suite.tools[call.tool])
        assert all(it["description"] for it in schema["properties"].values())
        stated = {key: value for key, value in schema.items() if value is not None}
        Draft202012Validator(stated).validate(call.arguments)
