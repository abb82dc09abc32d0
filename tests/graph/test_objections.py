"""A link that makes no sensible task stays in the graph, with the reason."""

import pytest

from sketches import TEXT, many, record, tool

BOOKING = tool("get_booking", "booking_id", returns=record(id=TEXT, hotel_id=TEXT))
DEEP = record(terms=record(payer=record(account_id=TEXT)))
#: Words of the reason, the producer and the consumer.
CASES = [
    (
        "deprecated",
        tool("list_notes", "", "Deprecated. List notes."),
        tool("delete_note", "note_id"),
    ),
    ("optional", BOOKING, tool("list_rooms", "hotel_id?")),
    ("deep", tool("list_accounts"), tool("create_bill", "bill", schemas={"bill": DEEP})),
    ("nothing to show", tool("create_project", "name"), tool("list_tasks", "project_id")),
    ("undergo", tool("create_note", "title"), tool("restore_note", "note_id")),
    ("only points to", BOOKING, tool("delete_hotel", "hotel_id")),
    (
        "there already",
        tool("list_users", "team_id", returns=many(record(user_id=TEXT))),
        tool("add_user_to_team", "user_id team_id"),
    ),
    ("outside the records", tool("list_issues"), tool("delete_issue", "project_id issue_id")),
    ("gives all", tool("get_current_user"), tool("get_user", "user_id")),
]


def link_path(graph):
    [path] = [it for it in graph.paths if it.links and not it.links[0].guess]
    return path


@pytest.mark.parametrize(("words", "producer", "consumer"), CASES, ids=[it[0] for it in CASES])
def test_an_objection_leaves_a_link_out_unless_a_rule_asks_for_it(study, words, producer, consumer):
    path = link_path(study(producer, consumer)[1])
    assert words in path.left_out
    [link] = path.links
    ends = f"from: {link.producer}, to: {link.consumer}, param: {link.param_name}"
    assert link_path(study(producer, consumer, rules=f"links: [{{{ends}}}]")[1]).left_out == ""


@pytest.mark.parametrize(
    ("producer", "consumer"),
    [
        (tool("list_teams"), tool("update_view", "view_id team_id?")),
        (tool("create_note", "title"), tool("get_note", "note_id")),
        (BOOKING, tool("get_hotel", "hotel_id")),
        (tool("list_users"), tool("add_user_to_team", "user_id team_id")),
        (tool("list_issues", "project_id?"), tool("delete_issue", "project_id issue_id")),
    ],
    ids=lambda it: it.name,
)
def test_a_sensible_link_meets_no_objection(study, producer, consumer):
    assert link_path(study(producer, consumer)[1]).left_out == ""


def test_a_sensible_link_is_chosen_before_one_that_meets_an_objection(study):
    tools = tool("list_notes", "", "Deprecated."), tool("search_notes"), tool("pin_note", "note_id")
    assert link_path(study(*tools, producers_per_parameter=1)[1]).tools[0] == "search_notes"
