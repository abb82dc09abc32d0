"""Requests that leave one right answer, in a world that agrees with itself."""

from generating import by_id, of_kind, only_call, spec, suite_of

MOMENT = {"type": "string", "format": "date-time"}


def test_a_range_holds_the_whole_of_its_last_day_unless_it_stops_before_it(tmp_path):
    until = spec("list_logins", "List logins.", "since until", since=MOMENT, until=MOMENT)
    scenario, call = only_call(tmp_path, until)
    assert "T00:00:00" in call.arguments["since"] and "T23:59:59" in call.arguments["until"]
    assert "59" not in scenario.task
    _, call = only_call(tmp_path, spec("list_logins", "List logins.", "before", before=MOMENT))
    assert "T00:00:00" in call.arguments["before"]


def test_a_limit_past_the_maximum_cant_be_met_with_fewer(tmp_path):
    limit = {"type": "integer", "minimum": 1, "maximum": 200}
    suite = suite_of(tmp_path, spec("list_boats", "List boats.", limit=limit))
    assert "exactly that limit" in by_id(suite, "invalid/list_boats.limit>max").task
    assert "exactly" not in by_id(suite, "boundary/list_boats.limit=max").task


def test_a_person_who_is_searched_for_has_an_email_of_their_own(tmp_path):
    fields = {name: {"type": "string"} for name in ("id", "full_name", "email")}
    users = {"type": "array", "items": {"type": "object", "properties": fields}}
    found = {"type": "object", "properties": {"users": users}}
    suite = suite_of(
        tmp_path,
        spec("search_users", "Search users.", "query", found, query="A name"),
        spec("delete_user", "Delete a user.", "user_id", user_id="The user"),
    )
    search = by_id(suite, "chain/search_users>delete_user.user_id").expected_tool_calls[0]
    [user] = [it for it in search.result["users"] if it["full_name"] == search.arguments["query"]]
    assert user["email"].startswith(user["full_name"].lower().replace(" ", "."))


def test_the_calls_of_a_task_keep_to_one_point_on_the_map(tmp_path):
    point = {"latitude": {"type": "number"}, "longitude": {"type": "number"}}
    suite = suite_of(
        tmp_path,
        spec("list_cafes", "List cafes.", "latitude longitude", **point),
        spec("get_cafe", "Get a cafe.", "cafe_id latitude longitude", cafe_id="The cafe", **point),
    )
    [chain] = of_kind(suite, "chain")
    first, second = (call.arguments for call in chain.expected_tool_calls)
    assert first.items() <= second.items()


def test_a_whole_number_that_is_one_or_zero_is_said_as_a_flag(tmp_path):
    bit = {"type": "integer", "minimum": 0, "maximum": 1}
    tool = spec("list_posts", "List posts.", "include_reposts", include_reposts=bit)
    scenario, _ = only_call(tmp_path, tool)
    assert "reposts" in scenario.task and not any(map(str.isdigit, scenario.task))


def test_goods_are_the_object_of_adding_to_a_basket(tmp_path):
    tool = spec("add_to_basket", "Add to the basket.", "product_id", product_id="The product")
    scenario, call = only_call(tmp_path, tool)
    assert f"product {call.arguments['product_id']} to the basket" in scenario.task


def test_a_description_says_which_part_of_a_name_or_number_is_wanted(tmp_path):
    tool = spec("add_contact", "Add a contact.", "name phone", phone="Without country code")
    tool["inputSchema"]["properties"]["name"] = {"type": "string", "description": "First name"}
    _, call = only_call(tmp_path, tool)
    assert call.arguments["name"].isalpha() and call.arguments["phone"].isdigit()
