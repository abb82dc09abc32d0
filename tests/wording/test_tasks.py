import re

import pytest

from generating import by_id, only_call, spec, suite_of

WHOLE = {"type": "integer"}


def fixed(**values):
    """Properties that can each take only a likely value, so that a test knows the task."""
    return {name: {"type": "string", "examples": [value]} for name, value in values.items()}


def task(tmp_path, name, description, **properties):
    """The task in one plain frame, with its numbers as N."""
    (tmp_path / "templates" / "en").mkdir(parents=True)
    (tmp_path / "templates" / "en" / "request.j2").write_text("{{ clause }}. {{ notes }}")
    tool = spec(name, description, " ".join(properties), **properties)
    rules = "values: {repository owner: {any: [acme]}, repository: {any: [web]}}"
    scenario, _ = only_call(tmp_path, tool, templates=str(tmp_path / "templates"), rules=rules)
    return re.sub(r"\d+", "N", scenario.task)


@pytest.mark.parametrize(
    ("name", "description", "properties", "expected"),
    [
        (
            "close_issue",
            "This tool closes an existing issue in a GitHub repository. Returns JSON.",
            {"owner": "", "repo": "", "issue_number": WHOLE},
            "close issue N in acme/web.",
        ),
        ("deleteInvoice", "", {"invoice_id": WHOLE}, "delete invoice N."),
        (
            "update_issue_title",
            "Update the title of an issue.",
            {"issue_number": WHOLE, **fixed(title="It crashes")},
            'update the title of issue N to "It crashes".',
        ),
        (
            "book_trip",
            "Books a trip, using the default carrier.",
            fixed(origin="Oslo", destination="Lima"),
            "book a trip from Oslo to Lima.",
        ),
        (
            "tag_photo",
            "Add tags to a photo.",
            {"photo_id": WHOLE, "tags": {"type": "array", "maxItems": 1, "examples": [["sunset"]]}},
            'add the tag "sunset" to photo N.',
        ),
        (
            "delete_issue_comment",
            "",
            {"issue_id": WHOLE, "comment_id": WHOLE},
            "delete comment N on issue N.",
        ),
    ],
)
def test_values_stand_where_the_phrase_speaks_of_them(
    tmp_path, name, description, properties, expected
):
    assert task(tmp_path, name, description, **properties) == expected


def test_a_flag_is_said_in_words_both_ways(tmp_path):
    tool = spec("list_notes", "List notes.", include_archived={"type": "boolean"})
    said = {
        call.arguments.get("include_archived"): scenario.task
        for scenario in suite_of(tmp_path, tool, kinds=["single"]).scenarios
        for call in scenario.expected_tool_calls
    }
    assert said[True].endswith("Include the archived ones.")
    assert said[False].endswith("Leave out the archived ones.")
    assert "archived" not in said[None]


def test_a_token_is_in_env_and_not_in_the_task(tmp_path):
    scenario, call = only_call(
        tmp_path, spec("list_cards", "List cards.", "access_token", access_token="")
    )
    assert call.arguments["access_token"] in scenario.env
    assert "token" not in scenario.task


def test_a_date_is_spoken_and_matched_as_an_instant(tmp_path):
    tool = spec("book_call", "Book a call.", "time", time={"type": "string", "format": "date-time"})
    _, call = only_call(tmp_path, tool)
    assert re.fullmatch(r"(tomorrow|\d+ March) at [\d:]+[ap]m", call.sources["/time"].text)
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


def test_chinese_is_chosen_by_the_description_and_has_its_own_punctuation(tmp_path):
    scenario, call = only_call(
        tmp_path, spec("query_weather", "查询指定城市当前天气", "city", city="城市名")
    )
    assert scenario.language == "zh"
    assert f"{call.arguments['city']}当前天气" in scenario.task
    assert scenario.task.endswith("。")
    assert scenario.env.startswith("现在是2026年3月2日星期一")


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
    assert only_call(tmp_path, spec("date", "Get the date."))[0].env == ""
    assert "2026" in only_call(tmp_path, spec("date", "Describe a date.", "day", day=day))[0].env
