"""What a rule states about a tool's arguments holds in every scenario."""

import re

import pytest

import agent_seer
from agent_seer import SeerError
from agent_seer.schema import Node
from generating import HELPDESK, by_id, dropped, of_kind, spec, suite_of, sure

FLAG, NUMBER, TEXT = {"type": "boolean"}, {"type": "integer"}, {"type": "string"}
RULE = {
    "type": "object",
    "properties": {"operator": {"enum": ["equals", "between"]}, "low": NUMBER, "high": NUMBER},
    "required": ["operator", "low"],
}


def ruled(folder, tool, rule, *others):
    suite = suite_of(folder, tool, *others, rules=f"tools: {{{tool['name']}: {rule}}}")
    assert not dropped(suite)
    return suite


def calls(suite, name):
    return [c.arguments for it in suite.scenarios for c in it.expected_tool_calls if c.tool == name]


def test_a_form_holds_for_every_id_of_its_sort_in_calls_and_results(tmp_path):
    others = [
        spec("list_pages", "List pages."),
        spec("delete_page", "Delete a page.", "page_id", page_id=""),
    ]
    get = spec("get_page", "Get a page.", "ref", ref="")
    rule = "{parameters: {ref: {identifies: page, form: 'pg-{word:4}{digits:3}'}}}"
    suite = ruled(tmp_path, get, rule, *others)
    ids = [it["ref"] for it in calls(suite, "get_page")]
    ids += [it["page_id"] for it in calls(suite, "delete_page")]
    assert of_kind(suite, "chain") and len({*ids}) > 4
    assert all(re.fullmatch(r"pg-[a-z]{4}\d{3}", it) for it in ids)


@pytest.mark.parametrize(
    ("rule", "form"),
    [
        ("{form: '%Y/%m/%d'}", r"2026/\d\d/\d\d"),
        ("{kind: moment}", r"2026-.*T.*"),
        ("{kind: city}", r"[A-Z][a-z]+"),
    ],
)
def test_a_kind_or_a_form_settles_a_value_whatever_its_description_says(tmp_path, rule, form):
    tool = spec("get_tide", "Get the tide.", "spot", spot="Must match the harbour's format.")
    scenario = by_id(ruled(tmp_path, tool, f"{{parameters: {{spot: {rule}}}}}"), "single/get_tide")
    assert re.fullmatch(form, scenario.calls[0].arguments["spot"]) and not scenario.doubts


@pytest.mark.parametrize("rule", ["{required: [title]}", "{parameters: {title: {required: true}}}"])
def test_what_a_rule_requires_is_in_every_call_and_is_never_withheld(tmp_path, rule):
    names = ("title", "email", "city", "phone", "url", "reason", "currency")
    tool = spec("send_card", "Send a card.", **dict.fromkeys(names, ""))
    suite = ruled(tmp_path, tool, rule.replace("title", "email"))
    assert all("email" in it for it in calls(suite, "send_card"))
    assert sure(suite, "single/") and not of_kind(suite, "missing")


def test_a_rule_lifts_a_requirement_of_prose_but_not_one_of_the_schema(tmp_path):
    tool = spec("list_cards", "List cards.", "city", city="", email="This field is required.")
    suite = ruled(tmp_path, tool, "{parameters: {email: {required: false}}}")
    assert any("email" not in it for it in calls(suite, "list_cards"))
    with pytest.raises(SeerError, match="the schema of list_cards requires city"):
        ruled(tmp_path, tool, "{parameters: {city: {required: false}}}")


def test_a_constraint_binds_the_keys_of_one_object_and_not_its_twin(tmp_path):
    tool = spec(
        "add_alert",
        "Add an alert.",
        "rule",
        rule={"$ref": "#/$defs/R"},
        spare={"$ref": "#/$defs/R"},
    )
    tool["inputSchema"]["$defs"] = {"R": RULE}
    both = "{rule.high: {rule.operator: between}}"
    constraints = f"{{only_when: {both}}}, {{required_when: {both}}}"
    rule = f"{{constraints: [{constraints}, {{ordered: [rule.low, rule.high]}}]}}"
    suite = ruled(tmp_path, tool, rule)
    rules = [it["rule"] for it in calls(suite, "add_alert")]
    assert {(it["operator"], "high" in it) for it in rules} == {
        ("equals", False),
        ("between", True),
    }
    assert all(it["low"] < it["high"] for it in rules if "high" in it)
    spare = {"rule": {"operator": "equals", "low": 1}, "spare": {"operator": "between", "low": 1}}
    assert suite.tools["add_alert"].inputs.accepts(spare)


def test_a_constraint_across_two_objects_is_refused(tmp_path):
    tool = spec("add_alert", "Add an alert.", "rule", rule=RULE, loud=FLAG)
    with pytest.raises(SeerError, match="binds the keys of one object"):
        ruled(tmp_path, tool, "{constraints: [{requires: {loud: rule.high}}]}")


@pytest.mark.parametrize(
    "rule",
    [
        "{constraints: [{exactly_one_of: [url, city, email]}]}",
        "{constraints: [{excludes: [url, email, city]}]}",
        "{parameters: {tags: {schema: {items: {type: string, maxLength: 9}, maxItems: 3}}}}",
        "{parameters: {rule: {schema: {properties: {low: {maximum: 9}}, required: []}}}}",
        "{parameters: {rule.low: {schema: {allOf: [{minimum: 4}]}}}}",
    ],
)
def test_no_invalid_scenario_breaks_what_only_a_rule_states(tmp_path, rule):
    count, tags = {**NUMBER, "maximum": 50}, {"type": "array", "items": TEXT}
    tool = spec(
        "list_sites", "List sites.", url="", city="", email="", count=count, tags=tags, rule=RULE
    )
    found = of_kind(ruled(tmp_path, tool, rule), "invalid")
    assert found
    assert not any(Node(tool["inputSchema"]).accepts(it.calls[0].arguments) for it in found)


def test_an_objects_values_are_the_only_ones_and_each_is_used(tmp_path):
    tool = spec("add_alert", "Add an alert.", "rule", rule=RULE, loud=FLAG, email="")
    values = [{"operator": "equals", "low": 7}, {"operator": "between", "low": 2, "high": 9}]
    suite = ruled(tmp_path, tool, f"{{parameters: {{rule: {{values: {values}}}}}}}")
    used = [it["rule"] for it in calls(suite, "add_alert")]
    assert all(it in values for it in used) and all(it in used for it in values)


def test_a_schema_rule_gives_an_open_object_keys_that_other_rules_can_name(tmp_path):
    tool = spec("add_lead", "Add a lead.", "fields", fields={"type": "object"})
    schema = "{properties: {zone: {type: string}}, required: [zone]}"
    suite = ruled(
        tmp_path,
        tool,
        f"{{parameters: {{fields: {{schema: {schema}}}, fields.zone: {{values: [east]}}}}}}",
    )
    assert sure(suite, "single/")[0].calls[0].arguments == {"fields": {"zone": "east"}}


def test_values_narrow_a_list_of_choices_and_win_over_prose(tmp_path):
    size = {**NUMBER, "description": "From 1 to 5."}
    tool = spec("add_shirt", "Add a shirt.", "cut size", cut={"enum": [*"abc"]}, size=size)
    suite = ruled(tmp_path, tool, "{parameters: {cut: {values: [a, c]}, size: {values: [8]}}}")
    singles = [it.calls[0].arguments for it in of_kind(suite, "single")]
    assert singles == [{"cut": "a", "size": 8}, {"cut": "c", "size": 8}]


def test_a_constraint_wins_over_an_inferred_relation(tmp_path):
    tool = spec("list_jobs", "List jobs.", page=NUMBER, offset=NUMBER)
    suite = ruled(tmp_path, tool, "{constraints: [{requires: {offset: page}}]}")
    assert any(it.keys() == {"page", "offset"} for it in calls(suite, "list_jobs"))


def test_an_excluded_parameter_is_in_no_call(tmp_path):
    tool = spec("list_jobs", "List jobs.", city="", email="")
    suite = ruled(tmp_path, tool, "{parameters: {city: {exclude: true}}}")
    assert {name for it in calls(suite, "list_jobs") for name in it} == {"email"}


CHART = spec(
    "draw_chart",
    "Draw a chart.",
    "type source axis",
    type={"enum": ["bar", "pie", "map"]},
    source="",
    axis="",
    email="",
)
EXAMPLES = [
    {"type": "bar", "source": "sales", "axis": "month"},
    {"type": "bar", "source": "staff", "axis": "team"},
    {"type": "pie", "source": "costs", "axis": "sort"},
]


def test_the_values_of_an_example_stay_together_and_vouch_for_no_other_choice(tmp_path):
    suite = ruled(tmp_path, CHART, f"{{examples: {[{'arguments': it} for it in EXAMPLES]}}}")
    assert sorted(
        map(str, (it.calls[0].arguments for it in sure(suite, "single/draw_chart.example")))
    ) == sorted(map(str, EXAMPLES))
    assert len(sure(suite)) > len(EXAMPLES) + 1
    assert all(it.calls[0].arguments in EXAMPLES for it in sure(suite) if it.calls)
    assert any(it["type"] == "map" for it in calls(suite, "draw_chart"))


def test_an_example_has_its_own_sentence_and_options_with_their_usual_values(tmp_path):
    example = {"arguments": EXAMPLES[0], "with": ["email"], "phrase": "plot sales as columns"}
    [scenario] = sure(ruled(tmp_path, CHART, f"{{examples: [{example}]}}"), "single/draw_chart.ex")
    assert "lot sales as columns with" in scenario.task and "bar" not in scenario.task
    assert "month" in scenario.task and scenario.calls[0].arguments["email"] in scenario.task


@pytest.mark.parametrize(
    ("arguments", "problem"),
    [
        ("{sorce: a}", "no parameter 'sorce'. Did you mean 'source'"),
        ("{type: x}", "type would be refused"),
    ],
)
def test_a_wrong_example_is_an_error(tmp_path, arguments, problem):
    with pytest.raises(SeerError, match=problem):
        ruled(tmp_path, CHART, f"{{examples: [{{arguments: {arguments}}}]}}")


def test_a_cap_on_rows_keeps_every_parameter_and_explains_the_rest(tmp_path):
    names = ("email", "city", "phone", "url", "currency", "country")
    tool = spec("list_cards", "List cards.", **dict.fromkeys(names, ""))
    suite = ruled(tmp_path, tool, "{max_rows: 3}")
    assert len(of_kind(suite, "single")) == 3
    assert suite.coverage.summary["parameters"]["sure"] == len(names)
    gaps = {it.reason for it in suite.coverage.targets if not it.scenario}
    assert gaps == {"its `max_rows` rule allows 3 rows"}


def test_a_doubt_rule_makes_scenarios_doubtful_until_it_is_settled(tmp_path):
    tool = spec("get_tide", "Get the tide.", "city", city="")
    for rule, mend in [
        ("{parameters: {city: {doubt: it was refused%s}}}", ", values: [Cork]"),
        ("{doubt: it was refused%s}", ", suffices: true"),
    ]:
        [doubt] = by_id(ruled(tmp_path, tool, rule % ""), "single/get_tide").doubts
        assert doubt.why == "it was refused"
        assert not by_id(ruled(tmp_path, tool, rule % mend), "single/get_tide").doubts


def test_values_hold_in_a_union_and_where_one_makes_another_parameter_needed(tmp_path):
    shelf = {"anyOf": [NUMBER, TEXT]}
    tool = spec(
        "add_book",
        "Add a book.",
        "shelf way",
        shelf=shelf,
        way="",
        note={"type": ["string", "null"]},
    )
    values = "{shelf: {values: [top]}, way: {values: [gift, loan]}, note: {values: [Enjoy]}}"
    suite = ruled(
        tmp_path,
        tool,
        f"{{parameters: {values}, constraints: [{{required_when: {{note: {{way: gift}}}}}}]}}",
    )
    assert sure(suite) == [*suite.scenarios]
    for it in calls(suite, "add_book"):
        assert it["shelf"] == "top" and (it["way"] != "gift" or it["note"] == "Enjoy")


def test_an_option_of_one_example_is_a_guess_beside_the_values_of_another(tmp_path):
    tool = spec("list_sales", "List sales.", span="", step={"enum": ["week"]}, city="")
    rule = "{examples: [{arguments: {span: 2 days, city: Cork}}, {arguments: {step: week}}]}"
    suite = ruled(tmp_path, tool, rule)
    mixed = [
        it for it in suite.scenarios if it.calls and {"span", "step"} <= {*it.calls[0].arguments}
    ]
    assert mixed and all(it.doubts for it in mixed)


def test_rules_say_how_records_are_known_and_what_is_asked_for(tmp_path):
    rows = [
        {"id": f"b{n}9", "meta": {"spine": it}, "pages": 300 + n}
        for n, it in enumerate(("Emma", "Ulysses", "Beloved"))
    ]
    tools = (
        spec("list_books", "List books."),
        spec("delete_book", "Delete a book.", "book_id", book_id=""),
    )
    rule = f"{{response: {{books: {rows}}}, known_by: /books/*/meta/spine, asks: %s}}"
    suite = ruled(tmp_path, tools[0], rule % "{/books/*/pages: lengths}", tools[1])
    [chain] = sure(suite, "chain/")
    meant = next(
        it
        for it in chain.calls[0].result["books"]
        if it["id"] == chain.calls[1].arguments["book_id"]
    )
    assert f'spine "{meant["meta"]["spine"]}"' in chain.task
    listing = by_id(suite, "single/list_books")
    assert "their lengths" in listing.task and 300 in [it.value for it in listing.answer]
    assert not by_id(
        ruled(tmp_path, tools[0], rule % "false", tools[1]), "single/list_books"
    ).answer


def test_a_tool_with_stand_ins_is_never_hidden_and_stays_sure(tmp_path):
    tools = (spec("get_tide", "Get the tide.", "city", city=""), spec("list_books", "List books."))
    suite = ruled(tmp_path, tools[0], "{stand_ins: [list_books]}", tools[1])
    assert sure(suite, "single/get_tide") and not any(
        "get_tide" in it.hidden_tools for it in suite.scenarios
    )


def test_a_parameter_with_no_type_names_a_record_and_has_its_described_format(tmp_path):
    due = {"description": 'Format: "YYYY-MM-DD".'}
    tools = [
        spec("create_loan", "Create a loan.", "due", due=due),
        spec("delete_loan", "Delete a loan.", "loan_id", loan_id={}),
    ]
    suite = suite_of(tmp_path, *tools)
    assert not by_id(suite, "single/create_loan").doubts
    assert by_id(suite, "follow_up/create_loan>delete_loan.loan_id")


def test_a_tool_that_gets_one_record_in_a_list_gives_only_that_one(tmp_path):
    get = spec("get_file_by_name", "Get a file by its name.", "file_name", file_name="")
    suite = ruled(tmp_path, get, "{response: [{id: F100, file_name: a.txt, size: 14}]}")
    [call] = by_id(suite, "single/get_file_by_name").calls
    assert [it["file_name"] for it in call.result] == [call.arguments["file_name"]]


@pytest.mark.parametrize(
    ("field", "works"), [("*/created_at", True), ("0/created_at", True), ("*/order_number", False)]
)
def test_known_by_picks_a_record_or_is_said_to_have_no_effect(tmp_path, field, works):
    (tmp_path / "rules.yaml").write_text(f"tools: {{list_orders: {{known_by: /orders/{field}}}}}")
    config = agent_seer.load_config(tools=str(HELPDESK), rules=str(tmp_path / "rules.yaml"))
    suite = agent_seer.build(config)
    task = by_id(suite, "chain/list_orders>refund_order.order_number").task
    assert ("the order created at" in task) == works
    assert ("tools.list_orders.known_by" in {it.subject for it in suite.coverage.notices}) != works
