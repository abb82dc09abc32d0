"""Tools whose switch chooses what to look at, or that read and write through one schema."""

from generating import by_id, of_kind, spec, suite_of


def switch(description, *values):
    return {"enum": list(values), "description": description}


def calls_in(suite, mode):
    calls = (it.expected_tool_calls[0] for it in of_kind(suite, "single"))
    return [call.arguments for call in calls if call.arguments["action"] == mode]


def test_choices_that_are_explained_as_things_are_each_a_read(tmp_path):
    action = switch(
        "tides: hourly tide heights; big_swell: large waves. Requires: buoy", "tides", "big_swell"
    )
    tool = spec("harbor_data", "Harbor data.", "action", action=action, buoy="The buoy")
    suite = suite_of(tmp_path, tool)
    assert {mode.behaviour.effect for mode in suite.tools["harbor_data"].modes} == {"read"}
    assert "the hourly tide heights" in by_id(suite, "single/harbor_data.tides").task
    assert "the large waves" in by_id(suite, "single/harbor_data.big_swell").task


def test_an_unknown_verb_with_an_object_is_no_view(tmp_path):
    action = switch("dredge: deepen the channel; moor: tie a boat up", "dredge", "moor")
    suite = suite_of(tmp_path, spec("harbor", "Harbor works.", "action", action=action))
    assert {mode.behaviour.effect for mode in suite.tools["harbor"].modes} == {"write"}


def test_filters_go_with_the_one_mode_that_reads_and_an_event_has_a_time(tmp_path):
    tool = spec(
        "calendar_events",
        "Manages calendar events.",
        "action",
        action=switch("The operation.", "read", "create", "delete"),
        id="The event (required for delete; optional for read).",
        title="The title (required for create).",
        start_date="The start. For action='read': if omitted, today.",
        end_date="The end.",
        within={"enum": ["today", "week"], "description": "Filter events by a range."},
        color="The color. Cannot be set via create/delete.",
    )
    suite = suite_of(tmp_path, tool)
    created = calls_in(suite, "create")
    assert created and all(
        it.keys() == {"action", "title", "start_date", "end_date"} for it in created
    )
    assert any("within" in it for it in calls_in(suite, "read"))
    assert "events" in by_id(suite, "single/calendar_events.read").task
