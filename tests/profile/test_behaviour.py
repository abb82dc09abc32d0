import pytest

from agent_seer.model.tool import Tool
from sketches import TEXT, WHOLE, many, operation, record, said, tool


def doing(described):
    behaviour = described.behaviour
    return behaviour.effect, behaviour.action, behaviour.entity, behaviour.key


@pytest.mark.parametrize(
    ("sketch", "expected"),
    [
        (tool("listOpenIssues"), ("read", "list", "issue", None)),
        (tool("get_issue_comments", "issue_id"), ("read", "list", "issue comment", None)),
        (tool("exchange_rate", "", "Returns a rate"), ("read", "get", "rate", None)),
        (tool("return_order", "order_id", "Return it"), ("write", "act", "order", "/order_id")),
        (tool("add_comment", "issue_id text"), ("write", "create", "comment", None)),
        (tool("book_flight", "flight_id"), ("write", "create", "booking", None)),
        (tool("set_issue_title", "issue_id title"), ("write", "update", "issue", "/issue_id")),
        (tool("add_user_to_team", "user_id team_id"), ("write", "add", "user", "/user_id")),
        (tool("remove_user_from_team", "user_id team_id"), ("write", "remove", "user", "/user_id")),
        (tool("remove_user", "user_id"), ("destructive", "delete", "user", "/user_id")),
        (tool("sign_in", "username password"), ("write", "login", None, None)),
        (tool("ship_parcel", "", "Ship a parcel"), ("write", "act", "parcel", None)),
        (tool("frobnicate"), ("write", "act", "frobnicate", None)),
        (operation("a", "POST /pets/{id}/feed"), ("write", "act", "pet", "/id")),
        (operation("a", "DELETE /pets/{id}"), ("destructive", "delete", "pet", "/id")),
        (operation("closePet", "GET /pets/{id}"), ("read", "get", "pet", "/id")),
    ],
    ids=lambda value: value.operation or value.name if isinstance(value, Tool) else "",
)
def test_a_tool_says_what_it_does(study, sketch, expected):
    described = study(sketch)[0][sketch.name]
    key = (
        described.behaviour.key
        if described.behaviour.key in described.behaviour.identifiers
        else None
    )
    assert (*doing(described)[:3], key) == expected


def test_hints_outweigh_words(study):
    tools, _ = study(
        tool("take_snapshot", annotations={"readOnlyHint": True}),
        tool("reset_index", annotations={"destructiveHint": True}),
    )
    assert [it.behaviour.effect for it in tools.values()] == ["read", "destructive"]


def test_a_preamble_is_not_the_description(study):
    text = "This tool belongs to a kit that can send things. Tool description: Display a file."
    assert study(tool("cat", "", text))[0]["cat"].behaviour.effect == "read"


def test_each_mode_has_its_own_behaviour_and_the_tool_the_strongest_effect(study):
    schemas = {"method": {"enum": ["list", "delete"]}, "label_id": said("Required for delete.")}
    labels = tool("manage_labels", "method label_id?", schemas=schemas)
    described = study(labels)[0]["manage_labels"]
    listing, deleting = described.modes
    assert (doing(listing)[:3], listing.behaviour.identifiers) == (("read", "list", "label"), {})
    assert doing(deleting) == ("destructive", "delete", "label", "/label_id")
    assert (described.behaviour.effect, described.behaviour.action) == ("destructive", None)


@pytest.mark.parametrize(
    ("sketch", "expected"),
    [
        (
            tool("tag", "user_ids", schemas={"user_ids": many(TEXT)}),
            {"/user_ids/*": ("user", "id")},
        ),
        (tool("move", "backup_branch_id"), {"/backup_branch_id": ("branch", "id")}),
        (tool("create_branch", "branch from_branch?"), {"/from_branch": ("branch", "name")}),
        (tool("create_user", "user_name first_name client_id"), {}),
        (operation("a", "GET /top/{type}", schemas={"type": {"enum": ["a", "b"]}}), {}),
    ],
)
def test_identifiers_name_records_that_exist(study, sketch, expected):
    tools, _ = study(sketch, tool("list_branches"))
    assert tools[sketch.name].behaviour.identifiers == expected


def test_scope_is_where_the_work_happens(study):
    tools, _ = study(tool("copy_issue", "owner repo issue_number target_repo"))
    assert tools["copy_issue"].behaviour.scope == ("/owner", "/repo")


def test_an_assumed_list_has_keys_that_fit_their_takers_a_label_and_a_next_page(study):
    number = {**WHOLE, "minimum": 1}
    tools, _ = study(
        tool("list_issues", "cursor?"),
        tool("create_issue", "title"),
        tool("get_issue", "issue_number", schemas={"issue_number": number}),
    )
    behaviour = tools["list_issues"].behaviour
    item = behaviour.assumed_outputs.at("/items/*")
    assert list(item.properties) == ["issue_number", "title", "status", "created_at"]
    assert item.properties["issue_number"].schema == number
    assert behaviour.cursors == {"/cursor": "/next_cursor"}


@pytest.mark.parametrize(
    "sketch",
    [
        tool("list_issues", returns=record(report=TEXT)),
        operation("createIssue", "POST /issues"),
    ],
)
def test_nothing_is_assumed_against_the_specification(study, sketch):
    assert study(sketch)[0][sketch.name].behaviour.assumed_returns is None


def test_a_recursive_result_provides_only_its_near_records(study):
    user = {"$ref": "#/$defs/SimpleUserResponse"}
    returns = {**many(user), "$defs": {"SimpleUserResponse": record(id=WHOLE, boss=user)}}
    tools, _ = study(tool("list_fans", returns=returns), tool("get_user", "user_id"))
    behaviour = tools["list_fans"].behaviour
    assert [it.at for it in behaviour.provides] == ["/*/id", "/*/boss/id"]
    assert behaviour.entity == "user"


def test_a_name_that_only_repeats_put_leaves_the_action_to_the_description(study):
    tools, _ = study(operation("Desk_Put", "PUT /desk", "name?", description="Update a desk"))
    assert tools["Desk_Put"].behaviour.action == "update"


@pytest.mark.parametrize(
    ("sketch", "action", "entity"),
    [
        (tool("GetVersionAsync"), "get", "version"),
        (tool("create_mandate_v2", "name"), "create", "mandate"),
        (operation("deleteResourceById", "DELETE /resources/{id}"), "delete", "resource"),
        (operation("get_one", "GET /shop/v1/resources/{id}"), "get", "resource"),
        (operation("FleetBerthsByPortGet", "GET /fleet/berths/{port}"), "get", "berth"),
        (
            operation("post_kites_by_id", "POST /kites/{id}", description="Update it"),
            "update",
            "kite",
        ),
        (tool("clear_play_list", "play_list_id"), "act", "play list"),
    ],
)
def test_how_a_name_was_built_is_no_part_of_what_it_says(study, sketch, action, entity):
    behaviour = study(sketch)[0][sketch.name].behaviour
    assert (behaviour.action, behaviour.entity) == (action, entity)


def test_a_bare_id_is_of_the_listed_record_that_its_description_names(study):
    cycle = tool("power-cycle-router", "id", schemas={"id": said("ID of the router")})
    described, _ = study(cycle, tool("router-list"))
    assert described[cycle.name].behaviour.identifiers["/id"] == ("router", "id")


@pytest.mark.parametrize(
    "sketch",
    [
        tool("get_or_create_user", "email", "Get a user, or create one if there is none."),
        tool("archive_list", "list_id", "Archive a list."),
        tool("find_and_replace", "old new", "Find a text and replace it."),
        tool("check_in", "booking_id", "Check in for a flight."),
        tool("mark_as_read", "message_id", "Mark a message as read."),
        tool("save_search", "query", "Save a search."),
        operation("a", "GET /messages/send", "to", description="Send a message"),
    ],
    ids=lambda it: it.operation or it.name,
)
def test_a_write_is_never_taken_for_a_read_as_a_fact(study, sketch):
    effect = study(sketch)[0][sketch.name].effect
    assert effect.value != "read" or effect.is_guess


@pytest.mark.parametrize(
    "sketch",
    [
        operation("a", "POST /pets/search", "query"),
        tool("top_gainers", "", "Top gaining stocks today"),
        tool("order_status", "order_id", "Current status of an order"),
        tool("commit_history", "", "The commits of the branch"),
    ],
    ids=lambda it: it.operation or it.name,
)
def test_a_read_is_never_taken_for_a_write_as_a_fact(study, sketch):
    effect = study(sketch)[0][sketch.name].effect
    assert effect.value == "read" or effect.is_guess
