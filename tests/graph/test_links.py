import pytest

from sketches import TEXT, WHOLE, link_ids, many, operation, record, said, tool


def test_lists_and_creates_feed_their_entity_best_first(study):
    _, graph = study(
        tool("create_ticket", "title"),
        tool("list_tickets"),
        tool("list_users"),
        tool("close_ticket", "ticket_id"),
        producers_per_parameter=1,
    )
    assert [(it.producer, it.field, it.chosen) for it in graph.links] == [
        ("list_tickets", "/items/*/ticket_id", True),
        ("create_ticket", "/ticket_id", False),
    ]
    assert graph.links[0].why == "lists tickets; result shape assumed"


def test_an_echo_is_no_link(study):
    user = record(user_name=TEXT)
    _, graph = study(
        tool("create_user", "user_name", returns=user),
        tool("get_user", "user_name", returns=user),
        tool("delete_user", "user_name", returns=user),
    )
    assert not graph.links


def test_a_foreign_key_links_and_an_incidental_one_does_not(study):
    order = record(id=TEXT, pet_id=TEXT, store=record(id=TEXT, user=record(id=TEXT)))
    _, graph = study(
        tool("get_order", "order_id", returns=order),
        tool("get_pet", "pet_id"),
        tool("get_user", "user_id"),
    )
    assert link_ids(graph) == {"get_order>get_pet.pet_id"}


def test_text_does_not_feed_a_number(study):
    _, graph = study(
        tool("list_pets", returns=many(record(id=TEXT))),
        tool("get_pet", "pet_id", schemas={"pet_id": WHOLE}),
    )
    assert not graph.links


def test_a_producer_must_see_the_same_parent(study):
    labels = many(record(id=TEXT))
    _, graph = study(
        *(tool(f"list_{it}_policies", f"{it}_name") for it in ("user", "role")),
        *(tool(f"get_{it}_policy", f"{it}_name policy_name") for it in ("user", "role")),
        operation("orgLabels", "GET /orgs/{org}/labels", returns=labels),
        operation("repoLabels", "GET /repos/{repo}/labels", returns=labels),
        operation("dropOrgLabel", "DELETE /orgs/{org}/labels/{id}"),
        operation("dropRepoLabel", "DELETE /repos/{repo}/labels/{id}"),
    )
    assert link_ids(graph) == {
        "list_user_policies>get_user_policy.policy_name",
        "list_role_policies>get_role_policy.policy_name",
        "orgLabels>dropOrgLabel.id",
        "repoLabels>dropRepoLabel.id",
    }


def test_a_scope_gets_a_link_by_id_and_none_by_name(study):
    _, graph = study(
        tool("list_workspaces"),
        tool("list_boards", "workspace"),
        tool("list_notes", "workspace_id"),
    )
    assert link_ids(graph) == {"list_workspaces>list_notes.workspace_id"}


def test_a_token_comes_from_logging_in(study):
    _, graph = study(tool("login", "username password"), tool("get_balance", "access_token"))
    assert link_ids(graph) == {"login>get_balance.access_token"}


@pytest.mark.parametrize(
    ("source", "hint"),
    [
        (tool("get_overview"), "The id from get_overview."),
        (tool("get_user", "user_id"), "It can be looked up from the user details."),
        (tool("get_user", "user_id", "Get a user, including their vouchers."), ""),
    ],
)
def test_prose_says_where_a_value_comes_from(study, source, hint):
    _, graph = study(source, tool("redeem", "voucher_id", schemas={"voucher_id": said(hint)}))
    assert link_ids(graph) == {f"{source.name}>redeem.voucher_id"}


def test_coordinates_link_only_where_a_tool_finds_them(study):
    route = tool("route", "origin", "规划步行路线", schemas={"origin": said("起点经纬度")})
    geocode = tool("geo", "address", "将地址转换为经纬度坐标")
    assert not study(route)[0]["route"].behaviour.identifiers
    assert link_ids(study(route, geocode)[1]) == {"geo>route.origin"}


def test_a_declared_link_needs_no_names_in_common(study):
    declared = ({"field": "/handle", "to": "poll", "param": "/what"},)
    start = tool("start", returns=record(handle=TEXT), declared_links=declared)
    (link,) = study(start, tool("poll", "what"))[1].links
    assert (link.id, link.field) == ("start>poll.what", "/handle")


def test_a_parameter_keeps_its_best_sixteen(study):
    lists = [tool(f"list_pets_in_zone_{index}") for index in range(20)]
    assert len(study(*lists, tool("get_pet", "pet_id"))[1].links) == 16


def test_an_envelope_s_sort_is_no_id(study):
    envelope = record(object=TEXT, data=many(record(id=TEXT)))
    tools, _ = study(tool("list_notes", returns=envelope), tool("delete_note", "note_id"))
    assert [it.at for it in tools["list_notes"].behaviour.provides] == ["/data/*/id"]
