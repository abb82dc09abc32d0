import re
from datetime import datetime

import pytest

from generating import by_id, only_call, spec, suite_of, sure

WHOLE = {"type": "integer"}
FLAG = {"type": "boolean"}


def test_a_token_is_in_env_and_not_in_the_task(tmp_path):
    scenario, call = only_call(
        tmp_path, spec("list_cards", "List cards.", "access_token", access_token="")
    )
    assert call.arguments["access_token"] in scenario.env
    assert "token" not in scenario.task


def test_a_date_is_spoken_and_matched_as_an_instant(tmp_path):
    tool = spec("book_call", "Book a call.", "time", time={"type": "string", "format": "date-time"})
    _, call = only_call(tmp_path, tool)
    moment = datetime.fromisoformat(call.arguments["time"])
    assert re.match(rf"(tomorrow|{moment.day} March).* {moment:%H:%M}", call.sources["/time"].text)
    assert call.match == {"/time": "instant"}


def test_alike_tools_get_different_tasks(tmp_path):
    tools = [
        spec(name, "Export the report.") for name in ("export_draft_report", "export_final_report")
    ]
    draft, final = suite_of(tmp_path, *tools, kinds=["single"]).scenarios
    assert "draft" in draft.task
    assert "final" in final.task


def test_spec_text_is_never_rendered_as_a_template(tmp_path):
    tool = spec(
        "post_note",
        "Post {{ 7 * 7 }} notes {% raise %}.",
        "style",
        style={"enum": ["{{ 6 * 7 }}", "b"]},
    )
    tasks = " ".join(scenario.task for scenario in suite_of(tmp_path, tool).scenarios)
    assert "{{ 6 * 7 }}" in tasks
    assert not re.search(r"\b(42|49)\b", tasks)


def test_a_users_phrases_replace_the_built_in_ones(example):
    assert re.search(r"ticket \d+ to the \w+ team", by_id(example, "single/assign_ticket").task)
    assert any(re.search(r"ticket \d+ as no response", it.task) for it in example.scenarios)


def test_a_looked_up_value_keeps_its_source_inside_a_list_of_objects(tmp_path):
    def objects(**properties):
        item = {"type": "object", "properties": properties, "required": [*properties]}
        return {"type": "array", "maxItems": 1, "items": item}

    text = {"type": "string"}
    found = {**objects(id=text, name=text), "maxItems": 9}
    listing = spec(
        "list_emojis", "List emojis.", returns={"type": "object", "properties": {"emojis": found}}
    )
    tiles = objects(color=text, title=text, description=text, emoji_id=text)
    update = spec("update_screen", "Update the screen.", "tiles title", tiles=tiles, title=text)
    chains = suite_of(tmp_path, listing, update, kinds=["chain"]).scenarios
    sources = [scenario.expected_tool_calls[-1].sources for scenario in chains]
    assert sources
    assert all(it["/tiles/0/emoji_id"].origin == "result" for it in sources)


def test_the_clock_is_shown_wherever_the_request_holds_a_date(tmp_path):
    day = {"type": "string", "format": "date"}
    assert only_call(tmp_path, spec("get_date", "Get the date."))[0].env == ""
    assert (
        "2026" in only_call(tmp_path, spec("get_date", "Describe a date.", "day", day=day))[0].env
    )


def test_a_rules_values_and_labels_are_never_rendered_as_templates(tmp_path):
    rules = """
    tools: {post_note: {parameters: {style: {values: ['{{ 6 * 7 }}'], label: '{{ 7 * 7 }}'}}}}
    """
    scenario, _ = only_call(tmp_path, spec("post_note", "", "style", style=""), rules=rules)
    assert "{{ 6 * 7 }}" in scenario.task and "{{ 7 * 7 }}" in scenario.task


@pytest.mark.parametrize(
    "rule",
    [
        """phrase: '{{ "unlock" if unlock else "lock" }} a door'""",
        """phrase: '{% if unlock %}unlock{% else %}lock{% endif %} door {{ door_id }}'""",
        """parameters: {unlock: {phrase: '{{ "to unlock it" if value else "to lock it" }}'}}""",
    ],
    ids=["an expression", "a block", "a parameter's"],
)
def test_a_phrase_can_depend_on_a_flag(tmp_path, rule):
    tool = spec("switch_door", "Switch a door.", "door_id unlock", door_id=WHOLE, unlock=FLAG)
    rules = f"tools:\n  switch_door:\n    {rule}"
    said = {}
    for scenario in suite_of(tmp_path, tool, rules=rules, kinds=["single"]).scenarios:
        [call] = scenario.calls
        assert f"door {call.arguments['door_id']}" in scenario.task
        said[call.arguments["unlock"]] = re.findall("\\w*lock|true|false", scenario.task.lower())
    assert said == {True: ["unlock"], False: ["lock"]}


def test_a_phrase_can_depend_on_a_choice(tmp_path):
    tool = spec("move_lift", "Move the lift.", "way", way={"enum": ["U", "D"]})
    rules = """tools: {move_lift: {phrase: '{{ "raise" if way == "U" else "lower" }} the lift'}}"""
    scenarios = suite_of(tmp_path, tool, rules=rules, kinds=["single"]).scenarios
    said = {it.calls[0].arguments["way"]: "raise the lift" in it.task.lower() for it in scenarios}
    assert said == {"U": True, "D": False}


def test_a_phrase_that_says_the_same_for_either_value_gives_no_two_answers(tmp_path):
    tool = spec("switch_door", "Switch the door.", "unlock", unlock=FLAG)
    rules = "tools: {switch_door: {parameters: {unlock: {phrase: as usual}}}}"
    suite = suite_of(tmp_path, tool, rules=rules, kinds=["single"])
    sources = [it.calls[0].sources["/unlock"].text for it in sure(suite)]
    assert len(sources) == len({*sources})


def test_a_call_that_lacks_what_a_phrase_names_gets_the_built_in_one(tmp_path):
    rules = "tools: {list_inns: {phrase: 'find me a bed in {{ city }}'}}"
    suite = suite_of(
        tmp_path, spec("list_inns", "List inns.", city=""), rules=rules, kinds=["single"]
    )
    assert [("bed" in it.task, "inns" in it.task) for it in suite.scenarios] == [
        (False, True),
        (True, False),
    ]


def test_an_english_description_that_quotes_chinese_gets_english_tasks(tmp_path):
    tool = spec(
        "list_orders", "List the orders of a shop, such as 京东 or 淘宝.", city="城市 (city)"
    )
    scenarios = suite_of(tmp_path, tool).scenarios
    assert {it.language for it in scenarios} == {"en"}
    assert all(it.task.isascii() for it in scenarios)


def test_an_empty_text_is_quoted_even_where_its_sort_goes_without(tmp_path):
    cleared = {"anyOf": [{"type": "string"}, {"type": "string", "enum": [""]}]}
    tool = spec("update_shop", "Update a shop.", "support_url", support_url=cleared)
    suite = suite_of(tmp_path, tool, kinds=["single"])
    [empty] = [it for it in suite.scenarios if it.calls[0].arguments == {"support_url": ""}]
    assert '""' in empty.task
