from dataclasses import replace

import pytest

from agent_seer.model.tool import Mode, Tool
from sketches import TEXT, WHOLE, many, operation, record, said, tool


def doing(described):
    behaviour = described.behaviour
    return behaviour.effect, behaviour.action, behaviour.entity, behaviour.key


@pytest.mark.parametrize(
    ("sketch", "expected"),
    [
        (tool("listOpenIssues"), ("read", "list", "issue", None)),
        (tool("get_issue_comments", "issue_id"), ("read", "list", "comment", None)),
        (tool("pods_get", "name", "Get a pod"), ("read", "get", "pod", "/name")),
        (tool("get_pr_diff", "pull_number"), ("read", "get", "pull request", "/pull_number")),
        (tool("query_weather", "city"), ("read", "get", "weather", None)),
        (tool("exchange_rate", "", "Returns a rate"), ("read", "get", "rate", None)),
        (tool("return_order", "order_id", "Return it"), ("write", "act", "order", "/order_id")),
        (tool("get_or_create_user", "email"), ("write", "create", "user", None)),
        (tool("add_comment", "issue_id text"), ("write", "create", "comment", None)),
        (tool("book_flight", "flight_id"), ("write", "create", "booking", None)),
        (tool("set_issue_title", "issue_id title"), ("write", "update", "issue", "/issue_id")),
        (tool("add_user_to_team", "user_id team_id"), ("write", "add", "user", "/user_id")),
        (tool("remove_user_from_team", "user_id team_id"), ("write", "remove", "user", "/user_id")),
        (tool("remove_user", "user_id"), ("destructive", "delete", "user", "/user_id")),
        (tool("sign_in", "username password"), ("write", "login", None, None)),
        (tool("ship_parcel", "", "Ship a parcel"), ("write", "act", "parcel", None)),
        (
            operation("wipe_cache_cache_post", "POST /cache"),
            ("destructive", "delete", "cache", None),
        ),
        (tool("frobnicate"), ("write", "act", "frobnicate", None)),
        (tool("取消订单", "订单号", "取消一个订单"), ("write", "act", "order", "/订单号")),
        (tool("tianqi", "", "查询城市的天气"), ("read", "list", None, None)),
        (operation("a", "POST /v1/pets"), ("write", "create", "pet", None)),
        (operation("a", "POST /pets/search"), ("read", "list", "pet", None)),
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


def test_a_namespace_is_no_entity(study):
    tools, _ = study(
        tool("acme_get_issue", "issue_key"), tool("acme_search", "query", "Search Acme issues")
    )
    assert tools["acme_search"].behaviour.entity == "issue"


def test_a_preamble_is_not_the_description(study):
    text = "This tool belongs to a kit that can send things. Tool description: Display a file."
    assert study(tool("cat", "", text))[0]["cat"].behaviour.effect == "read"


def test_deleting_a_membership_leaves_the_record(study):
    route = "/teams/{team_id}/roles/{role_id}"
    tools, _ = study(operation("addRole", f"PUT {route}"), operation("delRole", f"DELETE {route}"))
    assert doing(tools["delRole"]) == ("write", "remove", "role", "/role_id")


def test_each_mode_has_its_own_behaviour_and_the_tool_the_strongest_effect(study):
    modes = (Mode("list"), Mode("delete", allowed=("label_id",), required=("label_id",)))
    labels = replace(tool("manage_labels", "method label_id?"), switch="method", modes=modes)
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
        (tool("rename_branch", "name new_name"), {"/name": ("branch", "name")}),
        (
            tool("open", "base", schemas={"base": said("Branch to merge into")}),
            {"/base": ("branch", "name")},
        ),
        (operation("a", "GET /sites/{domain}"), {"/domain": ("site", "domain")}),
        (operation("a", "GET /top/{type}", schemas={"type": {"enum": ["a", "b"]}}), {}),
    ],
)
def test_identifiers_name_records_that_exist(study, sketch, expected):
    tools, _ = study(sketch, tool("list_branches"))
    assert tools[sketch.name].behaviour.identifiers == expected


def test_a_short_name_joins_the_only_kind_and_several_kinds_stay_apart(study):
    tools, _ = study(
        tool("list_credit_cards"),
        tool("get_credit_card", "card_id"),
        tool("pay", "card_id"),
        *(tool(f"list_{kind}_alerts") for kind in ("fire", "flood")),
        *(tool(f"get_{kind}_alert", "alert_id") for kind in ("fire", "flood")),
    )
    assert tools["pay"].behaviour.identifiers["/card_id"].entity == "credit card"
    assert tools["get_fire_alert"].behaviour.identifiers["/alert_id"].entity == "fire alert"


def test_scope_is_where_the_work_happens(study):
    tools, _ = study(tool("copy_issue", "owner repo issue_number target_repo"))
    assert tools["copy_issue"].behaviour.scope == ("/owner", "/repo")


def test_an_assumed_list_has_keys_that_fit_their_takers_a_label_and_a_next_page(study):
    number = {**WHOLE, "minimum": 1}
    tools, _ = study(
        tool("list_issues", "cursor?"),
        tool("get_issue", "issue_number", schemas={"issue_number": number}),
    )
    behaviour = tools["list_issues"].behaviour
    item = behaviour.assumed_outputs.at("/items/*")
    assert list(item.properties) == ["issue_number", "title", "created_at"]
    assert item.properties["issue_number"].schema == number
    assert behaviour.cursors == {"/cursor": "/next_cursor"}


@pytest.mark.parametrize(
    "sketch",
    [
        tool("get_weather", "city"),
        tool("close_issue", "issue_id"),
        tool("list_issues", returns=record(report=TEXT)),
        tool("list_issues", returns={**record(content=TEXT), "additionalProperties": False}),
        operation("createIssue", "POST /issues"),
    ],
)
def test_nothing_is_assumed_without_records_or_against_the_specification(study, sketch):
    assert study(sketch)[0][sketch.name].behaviour.assumed_returns is None


def test_a_recursive_result_provides_only_its_near_records(study):
    user = {"$ref": "#/$defs/SimpleUserResponse"}
    returns = {**many(user), "$defs": {"SimpleUserResponse": record(id=WHOLE, boss=user)}}
    tools, _ = study(tool("list_fans", returns=returns), tool("get_user", "user_id"))
    behaviour = tools["list_fans"].behaviour
    assert [it.at for it in behaviour.provides] == ["/*/id", "/*/boss/id"]
    assert behaviour.entity == "user"


@pytest.mark.parametrize(
    ("made", "action", "entity"),
    [
        (tool("archive_list", "list_id", "Archive a list."), "act", "list"),
        (tool("add_list_to_board", "board_id name after_list_id?"), "create", "list"),
        (tool("format_table", "table_id style?"), "update", "table"),
        (tool("format_date", "date"), "compute", "date"),
        (operation("put_api_v1_team_by_id", "PUT /api/v1/team/{id}", "name"), "update", "team"),
    ],
)
def test_a_verb_or_a_route_in_a_name_is_not_taken_for_its_object(study, made, action, entity):
    behaviour = study(made)[0][made.name].behaviour
    assert (behaviour.action, behaviour.entity) == (action, entity)


def test_an_owner_is_a_user_unless_it_owns_a_repository_and_a_header_names_nothing(study):
    tools, _ = study(
        tool("create_epic", "project_id_or_key X-App-Id owner_id?"), tool("get_file", "owner repo")
    )
    named = {at: it.entity for at, it in tools["create_epic"].behaviour.identifiers.items()}
    assert named == {"/project_id_or_key": "project", "/owner_id": "user"}
    assert tools["get_file"].behaviour.scope == ("/owner", "/repo")


def test_a_product_before_every_name_is_no_entity(study):
    verbs = ("create", "delete", "describe", "scale")
    tools, _ = study(*(tool(f"acmectl_{it}", "name", f"{it} servers by name") for it in verbs))
    assert {it.behaviour.entity for it in tools.values()} <= {"server", None}
    assert tools["acmectl_delete"].behaviour.action == "delete"


def test_a_version_in_a_url_is_no_entity(study):
    tools, _ = study(operation("delete_batch", "DELETE /v1/batches/{batch_id}"))
    assert tools["delete_batch"].behaviour.entity == "batch"


def test_a_list_that_has_an_id_is_a_record(study):
    tools, _ = study(tool("archive_list", "list_id", "Send a list to the archive"))
    assert (tools["archive_list"].behaviour.action, tools["archive_list"].behaviour.entity) == (
        "act",
        "list",
    )


def test_a_name_that_only_repeats_put_leaves_the_action_to_the_description(study):
    tools, _ = study(operation("Desk_Put", "PUT /desk", "name?", description="Update a desk"))
    assert tools["Desk_Put"].behaviour.action == "update"


def test_metadata_is_that_of_the_one_record_that_is_required(study):
    tools, _ = study(
        tool("get_metadata", "book_id", "Get the page counts of a book"),
        tool("delete_page", "book_id page_id"),
    )
    assert tools["get_metadata"].behaviour.entity == "book"


def test_what_is_paged_and_needs_nothing_is_a_list(study):
    tools, _ = study(tool("Bill_Get", "pageSize? pageNumber?"))
    assert tools["Bill_Get"].behaviour.action == "list"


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
    ("name", "description"),
    [("top_gainers", "Top gaining stocks today"), ("order_status", "Current status of an order")],
)
def test_a_caption_with_no_verb_describes_a_read(study, name, description):
    tools, _ = study(tool(name, "", description))
    assert tools[name].behaviour.effect == "read"


def test_a_record_that_is_called_a_list_is_got(study):
    tools, _ = study(tool("get_list", "list_id"), tool("get_lists"))
    assert [it.behaviour.action for it in tools.values()] == ["get", "list"]
