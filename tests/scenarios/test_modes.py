"""Tools that read and write through one schema."""

from generating import by_id, of_kind, spec, suite_of


def switch(description, *values):
    return {"enum": list(values), "description": description}


def calls_in(suite, mode):
    calls = (it.expected_tool_calls[0] for it in of_kind(suite, "single"))
    return [call.arguments for call in calls if call.arguments["action"] == mode]


def test_a_call_holds_only_what_its_mode_takes_and_is_asked_for_by_that_mode(tmp_path):
    tool = spec(
        "calendar_events",
        "Manages calendar events.",
        "action",
        action=switch("The operation.", "list", "create", "delete"),
        id="The event (required for delete).",
        title="The title (required for create).",
        color="The color. Not used for create/delete.",
    )
    suite = suite_of(tmp_path, tool)
    for mode, needed in (("create", "title"), ("delete", "id")):
        assert {frozenset(it) for it in calls_in(suite, mode)} == {frozenset({"action", needed})}
        assert mode in by_id(suite, f"single/calendar_events.{mode}").task.lower()


def test_the_action_of_a_list_is_a_filter_and_no_mode(tmp_path):
    action = {"type": "string", "enum": ["create", "update", "delete"]}
    suite = suite_of(tmp_path, spec("list_events", "List events.", "action", action=action))
    assert suite.tools["list_events"].behaviour.effect == "read"
    assert not suite.tools["list_events"].modes


def test_a_date_in_a_form_that_no_rule_reads_is_a_doubt(tmp_path):
    suite = suite_of(tmp_path, spec("list_events", "List events.", "date", date="Day as DDMMYY"))
    assert all(it.doubts for it in suite.scenarios if it.calls)
