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
    assert "assumed" in graph.links[0].why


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


@pytest.mark.parametrize(
    "tools",
    [
        [
            tool(f"{verb}_{owner}_{noun}", f"{owner}_name {key}")
            for owner in ("user", "role")
            for verb, noun, key in (("list", "policies", ""), ("get", "policy", "policy_name"))
        ],
        [
            operation(f"{verb}_{owner}_label", f"{method} /{owner}s/{{{owner}}}/labels{key}")
            for owner in ("org", "repo")
            for verb, method, key in (("list", "GET", ""), ("delete", "DELETE", "/{id}"))
        ],
    ],
    ids=["by name", "by route"],
)
def test_no_chain_takes_a_record_from_under_another_parent(study, tools):
    paths = [it for it in study(*tools)[1].paths if it.links and not it.left_out]
    pairs = {it.tools for it in paths if not it.links[0].guess}
    assert pairs == {(tools[0].name, tools[1].name), (tools[2].name, tools[3].name)}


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


def test_a_tool_that_a_parameters_description_names_is_its_surest_source(study):
    hint = {"voucher_id": said("The id from get_overview.")}
    tools = tool("get_overview"), tool("list_vouchers"), tool("redeem", "voucher_id", schemas=hint)
    first, second = study(*tools)[1].links
    assert (first.producer, first.guess, second.producer) == ("get_overview", "", "list_vouchers")


def test_coordinates_link_only_where_a_tool_finds_them(study):
    route = tool("route", "origin", "规划步行路线", schemas={"origin": said("起点经纬度")})
    geocode = tool("geo", "address", "将地址转换为经纬度坐标")
    assert not study(route)[1].links
    assert link_ids(study(route, geocode)[1]) == {"geo>route.origin"}


def test_a_declared_link_needs_no_names_in_common(study):
    declared = ({"field": "/handle", "to": "poll", "param": "/what"},)
    start = tool("start", returns=record(handle=TEXT), declared_links=declared)
    (link,) = study(start, tool("poll", "what"))[1].links
    assert (link.id, link.field) == ("start>poll.what", "/handle")


def test_a_parameter_keeps_its_best_sixteen(study):
    lists = [tool(f"list_pets_in_zone_{index}") for index in range(20)]
    assert len(study(*lists, tool("get_pet", "pet_id"))[1].links) == 16


def test_an_envelopes_own_field_is_no_key_of_its_records(study):
    envelope = record(object=TEXT, data=many(record(id=TEXT)))
    _, graph = study(tool("list_notes", returns=envelope), tool("delete_note", "note_id"))
    assert [it.field for it in graph.links] == ["/data/*/id"]
