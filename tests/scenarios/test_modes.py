"""Tools whose switch chooses what to look at, or that read and write through one schema."""

from generating import by_id, of_kind, spec, suite_of


def switch(description, *values):
    return {"enum": list(values), "description": description}


def calls_in(suite, mode):
    calls = (it.expected_tool_calls[0] for it in of_kind(suite, "single"))
    return [call.arguments for call in calls if call.arguments["action"] == mode]


def test_an_unknown_verb_with_an_object_is_no_view(tmp_path):
    action = switch("dredge: deepen the channel; moor: tie a boat up", "dredge", "moor")
    suite = suite_of(tmp_path, spec("harbor", "Harbor works.", "action", action=action))
    assert {mode.behaviour.effect for mode in suite.tools["harbor"].modes} == {"write"}


def test_a_call_holds_only_what_its_mode_takes_and_is_asked_for_by_that_mode(tmp_path):
    tool = spec(
        "calendar_events",
        "Manages calendar events.",
        "action",
        action=switch("The operation.", "list", "create", "delete"),
        id="The event (required for delete).",
        title="The title (required for create).",
        color="The color. Cannot be set via create/delete.",
    )
    suite = suite_of(tmp_path, tool)
    for mode, needed in (("create", "title"), ("delete", "id")):
        assert {frozenset(it) for it in calls_in(suite, mode)} == {frozenset({"action", needed})}
        assert mode in by_id(suite, f"single/calendar_events.{mode}").task.lower()
