"""What a request keeps to beyond its schema, as the covering rows show it."""

import pytest

from agent_seer.arguments.space import spaces
from agent_seer.config.settings import ArgumentSettings
from agent_seer.jsondata import name_at
from sketches import FLAG, TEXT, WHOLE, many, profiles_of, said, tool


def space(made):
    return spaces(profiles_of(made), ArgumentSettings())[made.name]


def rows(made):
    """The optional parameters of each row."""
    return [set(map(name_at, row.wants)) for row in space(made).rows]


def asked(made, name):
    return {row.wants[f"/{name}"].value for row in space(made).rows if f"/{name}" in row.wants}


def test_an_update_names_its_record_and_changes_something():
    assert all(
        "id" in row and len(row) > 1 for row in rows(tool("update_note", "id? title? body?"))
    )


def test_a_required_header_is_no_change():
    assert all(rows(tool("update_settings", "X-Server-Token color? name?")))


def test_a_record_is_named_in_exactly_one_way():
    found = rows(tool("get_issue", "issue_id? issue_key?"))
    assert sorted(map(sorted, found)) == [["issue_id"], ["issue_key"]]


@pytest.mark.parametrize(
    ("made", "needed"),
    [
        (tool("search_issues", "query? state? limit?"), "query"),
        (tool("create_team", "org_id color? name?"), "name"),
        (
            tool("list_kites", "city? zone?", schemas={"zone": said("The zone is mandatory.")}),
            "zone",
        ),
    ],
    ids=["a search's words", "a new record's name", "what prose requires"],
)
def test_every_row_gives_what_the_call_would_be_empty_without(made, needed):
    assert all(needed in row for row in rows(made))


@pytest.mark.parametrize(
    ("name", "schema", "reason"),
    [
        ("stage", said("Stage (deprecated)"), "deprecated"),
        ("created_at", {**TEXT, "readOnly": True}, "server sets"),
        ("id", TEXT, "server gives"),
        ("api_key", TEXT, "no user speaks"),
    ],
)
def test_a_parameter_that_no_one_would_set_is_left_out_with_its_reason(name, schema, reason):
    found = space(tool("create_team", f"name {name}?", schemas={name: schema}))
    assert [row.wants for row in found.rows] == [{}]
    assert reason in next(it.reason for it in found.targets if it.id.endswith(f".{name}"))


def test_a_flag_about_deprecated_records_is_not_deprecated_itself():
    flag = {"old": said("Include deprecated versions", FLAG)}
    assert {"old"} in rows(tool("list_versions", "old?", schemas=flag))


@pytest.mark.parametrize(
    "ways",
    [
        {"due_date": TEXT, "due_string": TEXT},
        {"label": TEXT, "labels": many(TEXT)},
        {"page": WHOLE, "offset": WHOLE},
    ],
    ids="+".join,
)
def test_two_ways_to_say_one_thing_are_never_given_together(ways):
    found = rows(tool("list_tasks", "? ".join([*ways, ""]), schemas=ways))
    assert set().union(*found) == {*ways} and {*ways} not in found


def test_a_point_has_both_its_halves():
    assert rows(tool("list_shops", "latitude? longitude?")) == [set(), {"latitude", "longitude"}]


@pytest.mark.parametrize("mark", ["", "?"], ids=["required", "optional"])
@pytest.mark.parametrize(
    ("verb", "flag", "values"),
    [
        ("lock", "locked", {True}),
        ("lock", "unlock", {False}),
        ("unlock", "locked", {False}),
        ("archive", "is_archived", {True}),
        ("enable", "enabled", {True}),
        ("disable", "enabled", {False}),
        ("pin", "pinned", {True}),
        ("lock", "notify", {True, False}),
    ],
)
def test_a_flag_never_contradicts_its_verb(verb, flag, values, mark):
    made = tool(f"{verb}_door", f"door_id {flag}{mark}", f"{verb} a door.", schemas={flag: FLAG})
    assert asked(made, flag) == values


def test_no_row_asks_for_a_choice_that_chooses_nothing():
    schemas = {"size": {"enum": ["", "SIZE_UNSPECIFIED", "BIG"]}}
    assert asked(tool("create_kite", "name size?", schemas=schemas), "size") == {"BIG"}
