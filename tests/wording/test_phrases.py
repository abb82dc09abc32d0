import re

import pytest

from generating import only_call, spec, suite_of

WHOLE = {"type": "integer"}
DAY = {"type": "string", "format": "date"}
FLAG = {"type": "boolean"}


def text(value):
    return {"type": "string", "examples": [value]}


def number(value, description=""):
    return {"type": "integer", "examples": [value], "description": description}


def record(**properties):
    return {"type": "object", "properties": properties, "required": [*properties]}


def plain_frame(tmp_path):
    folder = tmp_path / "templates" / "en"
    folder.mkdir(parents=True)
    (folder / "request.j2").write_text("{{ clause | sentence }}. {{ notes }}")
    return str(folder.parent)


def scenarios(tmp_path, *tools):
    """Each task of the first tool, with its record's id as N, after its arguments."""
    suite = suite_of(tmp_path, *tools, kinds=["single"], templates=plain_frame(tmp_path))
    assert not [it for it in suite.coverage.notices if it.topic == "scenario dropped"]
    return [
        (call.arguments, re.sub(r"\b\d{3,}\b", "N", scenario.task))
        for scenario in suite.scenarios
        for call in scenario.expected_tool_calls
        if call.tool == tools[0]["name"]
    ]


def task_with(found, *names, **values):
    """The task of the smallest call that has these arguments."""
    fitting = [
        (len(arguments), task)
        for arguments, task in found
        if all(name in arguments for name in names)
        and all(name in arguments and arguments[name] == it for name, it in values.items())
    ]
    return min(fitting)[1]


@pytest.mark.parametrize(
    ("name", "description", "on", "off"),
    [
        ("dry_run", "", "Just do a dry run.", "Do it for real, not as a dry run."),
        ("send_sms", "Works on paid plans with a phone", "Send SMS.", "Don't send SMS."),
        ("recursive", "", "Do it recursively.", "Don't do it recursively."),
        ("auto_wrap", "", "Wrap it automatically.", "Don't wrap it automatically."),
        (
            "mail",
            "Whether to send notification emails (default: false). Only admins get them.",
            "Send notification emails.",
            "Don't send notification emails.",
        ),
        (
            "cleanup",
            "Flag indicating if the old copy should be removed",
            "The old copy should be removed.",
            "The old copy shouldn't be removed.",
        ),
        ("turbo", "", 'Turn on the "turbo" option.', 'Turn off the "turbo" option.'),
    ],
)
def test_a_flag_is_said_by_its_name_or_by_what_it_does(tmp_path, name, description, on, off):
    flag = {name: {**FLAG, "description": description}}
    tool = spec("create_note", "Create a note.", f"title {name}", title=text("Plan"), **flag)
    found = scenarios(tmp_path, tool)
    assert task_with(found, **{name: True}) == f'Create a note titled "Plan". {on}'
    assert task_with(found, **{name: False}) == f'Create a note titled "Plan". {off}'


def test_flags_that_open_alike_share_a_sentence_which_is_their_source(tmp_path):
    tool = spec("add_note", "Add a note.", "bold italic", bold=FLAG, italic=FLAG)
    suite = suite_of(tmp_path, tool, kinds=["single"])
    said = {
        tuple(call.arguments.values()): {source.text for source in call.sources.values()}
        for scenario in suite.scenarios
        for call in scenario.expected_tool_calls
    }
    assert said[True, True] == {"Make it bold and italic"}
    assert said[False, False] == {"Don't make it bold or italic"}
    assert said[True, False] == {"Make it bold", "don't make it italic"}


def test_no_command_is_joined_to_a_prohibition_before_it(tmp_path):
    tool = spec("add_note", "Add a note.", "private dry_run", private=FLAG, dry_run=FLAG)
    task = task_with(scenarios(tmp_path, tool), private=False, dry_run=True)
    assert task.endswith("Don't make it private. Just do a dry run.")


def test_one_change_is_asked_for_in_place_of_an_update(tmp_path):
    tool = spec(
        "update_board", "Update a board.", "board_id new_name", board_id=WHOLE, new_name=text("Ops")
    )
    assert task_with(scenarios(tmp_path, tool)) == 'Rename board N to "Ops".'


def test_a_change_is_not_said_with_the_verb_of_another_tool(tmp_path):
    tools = [
        spec(
            f"{verb}_board",
            f"{verb} a board.",
            "board_id new_name",
            board_id=WHOLE,
            new_name=text("Ops"),
        )
        for verb in ("update", "rename")
    ]
    assert "ename" not in task_with(scenarios(tmp_path, *tools))


def test_many_values_leave_the_clause_for_sentences_of_their_own(tmp_path):
    values = {"batch": text("A7"), "crate": text("B2"), "aisle": text("C9")}
    tool = spec("create_pallet", "Create a pallet.", " ".join(values), **values)
    assert task_with(scenarios(tmp_path, tool)) == (
        "Create a pallet. The batch is A7, the crate is B2 and the aisle is C9."
    )


def test_a_limit_stands_before_what_is_listed(tmp_path):
    tool = spec("list_notes", "List all notes.", limit=number(15))
    task = task_with(scenarios(tmp_path, tool), "limit")
    assert re.fullmatch(r"(List|Show me) up to 15 notes\.|Pull up the first 15 notes\.", task)


def test_an_order_by_date_is_said_as_newest_first(tmp_path):
    choices = {"sort": {"enum": ["created", "name"]}, "direction": {"enum": ["asc", "desc"]}}
    found = scenarios(tmp_path, spec("list_notes", "List notes.", "sort direction", **choices))
    newest = task_with(found, sort="created", direction="desc")
    assert newest.endswith(", sorted by creation date, newest first.")
    assert task_with(found, sort="name", direction="asc").endswith("by name in ascending order.")


def test_a_number_gets_the_unit_that_its_name_or_description_gives(tmp_path):
    numbers = {"timeout_seconds": number(30), "gap": number(12, "The gap, in pixels.")}
    tool = spec("create_chart", "Create a chart.", " ".join(numbers), **numbers)
    assert task_with(scenarios(tmp_path, tool)) == (
        "Create a chart with a timeout of 30 seconds and a gap of 12 pixels."
    )


def test_a_sum_and_its_currency_are_one_value(tmp_path):
    amount = record(value=number(45), currency={"enum": ["EUR", "USD"]})
    tool = spec("create_charge", "Create a charge.", "amount", amount=amount)
    assert re.fullmatch(r"Create a charge for 45 (EUR|USD)\.", task_with(scenarios(tmp_path, tool)))


def test_a_listed_object_is_named_with_its_fields(tmp_path):
    lines = {"type": "array", "items": record(batch=text("K7"), quantity=number(3), bin=text("B2"))}
    tool = spec("create_order", "Create an order.", "lines", lines=lines)
    assert task_with(scenarios(tmp_path, tool)) == (
        "Create an order. Add a line with batch K7, quantity 3 and bin B2."
    )


def test_a_name_that_is_no_noun_is_quoted(tmp_path):
    tool = spec("create_chart", "Create a chart.", "series_in", series_in={"enum": ["rows", "b"]})
    assert task_with(scenarios(tmp_path, tool), series_in="rows").endswith(
        'set the "series in" setting to rows.'
    )


def test_paging_is_said_in_chinese(tmp_path):
    tool = spec("list_orders", "查询订单列表", "page limit", page=number(2), limit=number(15))
    scenario, _ = only_call(tmp_path, tool)
    assert "看第2页，每页15条" in scenario.task


@pytest.mark.parametrize(("currency", "said"), [("EUR", "25.00 EUR"), ("JPY", "2500 JPY")])
def test_a_sum_in_minor_units_is_said_as_a_person_counts_it(tmp_path, currency, said):
    amount = number(2500, "The amount, in minor units.")
    money = {"amount": amount, "currency": {"enum": [currency, "USD"]}}
    tool = spec("create_charge", "Create a charge.", "amount currency", **money)
    found = scenarios(tmp_path, tool)
    assert task_with(found, currency=currency) == f"Create a charge for {said}.".replace(
        "2500", "N"
    )


def test_an_optional_value_that_no_one_types_is_asked_for_in_env(tmp_path):
    suite = suite_of(tmp_path, spec("list_cards", "List cards.", api_key=""), kinds=["single"])
    [scenario] = [it for it in suite.scenarios if it.expected_tool_calls[0].arguments]
    key = scenario.expected_tool_calls[0].arguments["api_key"]
    assert f"Always pass this API key: {key}" in scenario.env
    assert "key" not in scenario.task


def test_a_flag_that_is_on_stands_before_the_noun(tmp_path):
    tool = spec("create_board", "Create a board.", "title private", title=text("Ops"), private=FLAG)
    found = scenarios(tmp_path, tool)
    assert task_with(found, private=True) == 'Create a private board titled "Ops".'
    assert task_with(found, private=False).endswith("Don't make it private.")


def test_an_update_opens_with_its_plainest_change(tmp_path):
    values = {"review_cycle_code": text("C4"), "new_name": text("Ops"), "color": text("teal")}
    tool = spec("update_board", "Update a board.", "board_id", **values)
    tool["inputSchema"]["properties"]["board_id"] = WHOLE
    said = task_with(scenarios(tmp_path, tool), *values)
    assert said.startswith('Rename board N to "Ops", and change ')


def test_flags_that_end_alike_say_their_ending_once(tmp_path):
    flags = {
        f"notify_{who}": {**FLAG, "description": f"Notify {who} of the change"}
        for who in ("hosts", "guests")
    }
    found = scenarios(tmp_path, spec("move_visit", "Move a visit.", " ".join(flags), **flags))
    said = task_with(found, notify_hosts=False, notify_guests=False)
    assert said.endswith("Don't notify hosts or guests of the change.")


@pytest.mark.parametrize(
    ("name", "schema", "said"),
    [
        ("price_gte", number(40), "that have a price of at least 40."),
        ("title__contains", text("tax law"), 'that have "tax law" in the title.'),
        ("color_not", text("teal"), 'that don\'t have the color "teal".'),
        ("filter[color]", text("teal"), 'with the color "teal".'),
    ],
)
def test_a_filter_is_said_with_its_comparison(tmp_path, name, schema, said):
    found = scenarios(tmp_path, spec("list_books", "List books.", **{name: schema}))
    assert task_with(found, name).endswith(f"books {said}")


def test_words_that_are_written_as_one_are_parted(tmp_path):
    days = dict.fromkeys(("fromdate", "todate"), DAY)
    found = scenarios(tmp_path, spec("list_visits", "List visits.", "fromdate todate", **days))
    assert re.search(r"visits from [\w ]+ to [\w ]+\.$", task_with(found))


def test_a_page_stands_before_what_is_listed(tmp_path):
    found = scenarios(tmp_path, spec("list_notes", "List all notes.", "page", page=number(2)))
    assert task_with(found).endswith(" page 2 of the notes.")


def test_an_object_that_sorts_is_said_as_an_order(tmp_path):
    order = {
        "type": "array",
        "items": record(field=text("size"), direction={"enum": ["asc", "desc"]}),
    }
    found = scenarios(tmp_path, spec("list_notes", "List notes.", "sorts", sorts=order))
    assert re.search(r"notes, sorted by size in \w+cending order\.$", task_with(found))


def test_a_listed_object_goes_by_its_name(tmp_path):
    room = record(name=text("Garden"), floor=text("B2"), desks=number(3), wing=text("W1"))
    tool = spec(
        "create_office", "Create an office.", "rooms", rooms={"type": "array", "items": room}
    )
    assert task_with(scenarios(tmp_path, tool)).endswith(
        'Add a room called "Garden" (floor B2, 3 desks, wing W1).'
    )


def test_a_choice_supplies_a_vague_verb_or_noun(tmp_path):
    values = {"resource_type": {"enum": ["queue", "topic"]}, "resource_name": text("mail-7")}
    tool = spec("describe_resource", "Describe a resource.", " ".join(values), **values)
    said = task_with(scenarios(tmp_path, tool), resource_type="queue")
    assert re.fullmatch(r"Describe (the )?queue mail-7\.", said)


@pytest.mark.parametrize(
    ("names", "schema", "said"),
    [
        ("min_price max_price", WHOLE, r"with a price between \w+ and \w+"),
        ("sold_from sold_to", DAY, r"that have a sold date between .+ and .+"),
        ("created_after created_before", DAY, r"that were created between .+ and .+"),
    ],
)
def test_two_bounds_of_one_thing_are_said_together(tmp_path, names, schema, said):
    tool = spec("list_books", "List books.", names, **dict.fromkeys(names.split(), schema))
    assert re.search(rf"books {said}\.$", task_with(scenarios(tmp_path, tool)))


def test_the_parts_of_an_address_are_joined_under_their_own_name(tmp_path):
    parts = {"billing_street": text("5 Mill Court"), "billing_city": text("Leeds")}
    tool = spec("create_buyer", "Create a buyer.", " ".join(parts), **parts)
    assert re.fullmatch(
        r"Create a buyer with the billing address \w+ [\w ]+, [\w ]+\.",
        task_with(scenarios(tmp_path, tool)),
    )


def test_a_choice_of_zero_or_one_is_said_as_a_flag(tmp_path):
    tool = spec("send_fax", "Send a fax.", "turbo", turbo={"type": "integer", "enum": [0, 1]})
    found = scenarios(tmp_path, tool)
    assert task_with(found, turbo=1) == 'Send a fax. Turn on the "turbo" option.'
    assert task_with(found, turbo=0) == 'Send a fax. Turn off the "turbo" option.'


def test_a_japanese_description_is_not_taken_for_chinese(tmp_path):
    scenario, _ = only_call(tmp_path, spec("list_orders", "注文の一覧を取得します"))
    assert scenario.language == "en"


@pytest.mark.parametrize(("description", "is_said"), [("", True), ("1-based.", False)])
def test_a_place_that_is_counted_from_zero_is_said_to_be(tmp_path, description, is_said):
    tool = spec("delete_row", "Delete a row.", "row_index", row_index=number(4, description))
    assert task_with(scenarios(tmp_path, tool)).endswith(" I'm counting from 0.") == is_said


def test_a_withheld_id_is_the_source_of_the_body_field_that_repeats_it(tmp_path):
    tool = spec(
        "update_pin",
        "Update a pin.",
        "id body_id",
        id=WHOLE,
        body_id=WHOLE,
        title=text("Pier"),
    )
    suite = suite_of(tmp_path, tool, kinds=["missing"])
    [call] = [it.expected_tool_calls[0] for it in suite.scenarios if it.asks.at == "/id"]
    assert call.sources["/body_id"] == call.sources["/id"]


def test_a_time_beside_a_time_zone_is_said_to_be_the_users_own(tmp_path):
    start = {"type": "string", "format": "date-time"}
    tool = spec("book_call", "Book a call.", "start_time", start_time=start, time_zone="")
    found = scenarios(tmp_path, tool)
    assert task_with(found, "time_zone").endswith("I'm giving times by my own clock.")
    assert "clock" not in task_with(found)


def test_a_flag_that_keeps_a_record_out_of_something_says_so(tmp_path):
    tool = spec("create_fund", "Create a fund.", "exclude_from_totals", exclude_from_totals=FLAG)
    said = task_with(scenarios(tmp_path, tool), exclude_from_totals=True)
    assert said.endswith("Exclude it from totals.")


def test_a_header_is_held_and_a_path_object_goes_unsaid(tmp_path):
    parts = {"App-Id": WHOLE, "path": record(shelf_id=WHOLE)}
    tool = spec("delete_shelf", "Delete a shelf.", " ".join(parts), **parts)
    assert task_with(scenarios(tmp_path, tool)) == "Delete shelf N."


def test_a_description_in_another_script_gives_no_label(tmp_path):
    tool = spec("create_room", "ルームを作成します", "name")
    tool["inputSchema"]["properties"]["name"] = {"type": "string", "description": "部屋の名前"}
    assert task_with(scenarios(tmp_path, tool)).isascii()


def test_a_limit_stays_before_a_noun_that_a_type_replaces(tmp_path):
    values = {"object_type": {"enum": ["deals", "leads"]}, "limit": number(15)}
    found = scenarios(tmp_path, spec("list_objects", "List objects.", "object_type", **values))
    assert task_with(found, "limit").endswith((" 15 deals.", " 15 leads."))


@pytest.mark.parametrize(
    ("name", "description", "values", "said"),
    [
        ("search_hotels", "", {"destination": text("Oslo")}, "hotels in Oslo"),
        ("search_flights", "", {"destination": text("Oslo")}, "flights to Oslo"),
        ("list_tables", "", {"guests": number(3)}, "for 3 guests"),
        ("ask_expert", "Ask an expert.", {"question": text("Is it safe?")}, 'expert "Is it safe?"'),
        ("post_contest", "Post a contest.", {"prize_usd": number(80)}, "a prize of 80 USD"),
        ("list_shops", "", {"distance": {"enum": ["2_miles", "5_miles"]}}, " miles"),
        ("get_reviews", "", {"hotel_url": ""}, "for the hotel at https://"),
        ("add_time", "Add tracked time.", {"time": number(45, "in minutes")}, "45 minutes of"),
        ("place_call", "", {"from_number": "", "to_number": ""}, "call from +"),
        ("wait_for", "Wait.", {"text_gone": text("Loading")}, 'until "Loading" is gone'),
        ("list_items", "", {"cost_from": number(2), "cost_to": number(9)}, "cost between "),
        ("send_sms", "", {"date_to_send": DAY}, "scheduled for "),
        ("delete_site", "Delete a site permanently.", {"site_id": WHOLE}, "Delete site N"),
        ("convert", "", {"value": number(5), "from": text("km"), "to": text("mi")}, "Convert 5 "),
        ("add_reaction", "", {"content": {"enum": ["eyes", "hands"]}}, 's" reaction'),
        (
            "get_exchange_rate",
            "",
            {"amount": number(45), "from_currency": text("EUR"), "to_currency": text("JPY")},
            "Convert 45 ",
        ),
    ],
)
def test_a_value_is_said_as_people_say_it_of_such_a_tool(tmp_path, name, description, values, said):
    tool = spec(name, description, " ".join(values), **values)
    assert said in task_with(scenarios(tmp_path, tool))


def test_a_filter_that_only_names_a_thing_asks_for_the_records_that_have_it(tmp_path):
    flags = {
        "pool": {**FLAG, "description": "Swimming pool"},
        "turbo": {**FLAG, "description": "Turbo mode"},
    }
    found = scenarios(tmp_path, spec("search_hotels", "Search hotels.", **flags))
    assert "have a pool" in task_with(found, pool=True)
    assert 'the "turbo" option' in task_with(found, turbo=True)


def test_a_flag_does_not_repeat_the_request(tmp_path):
    wide = {**FLAG, "description": "When true, takes a photo of the whole room."}
    found = scenarios(tmp_path, spec("take_photo", "Take a photo.", wide=wide))
    assert task_with(found, wide=True) == "Take a photo. I want the whole room."


def test_a_state_takes_the_place_of_the_one_that_the_description_assumes(tmp_path):
    tool = spec("list_goals", "List the open goals.", state={"enum": ["done", "late"]})
    assert "open" not in task_with(scenarios(tmp_path, tool), "state")


def test_a_type_beside_an_id_is_the_noun_of_that_record(tmp_path):
    values = {"title": "", "owner_id": WHOLE, "owner_type": {"enum": ["user", "team"]}}
    found = scenarios(tmp_path, spec("create_goal", "Create a goal.", " ".join(values), **values))
    assert task_with(found, owner_type="team").endswith("Use team N as the owner.")


def test_an_owner_that_is_a_place_of_work_has_its_sort_before_its_name(tmp_path):
    values = {"owner": "", "owner_type": {"enum": ["user", "org"]}}
    found = scenarios(tmp_path, spec("list_boards", "List boards.", "owner", **values))
    assert " in org " in task_with(found, owner_type="org")


def test_what_a_lookup_needs_too_is_not_what_an_update_changes(tmp_path):
    where = {"shelf_id": WHOLE, "id": WHOLE}
    update = spec("update_book", "Update a book.", "shelf_id id title", title="", **where)
    lookup = spec("get_book", "Get a book.", "shelf_id id", **where)
    assert re.search("book N .* shelf N", task_with(scenarios(tmp_path, update, lookup)))


def test_a_parameter_keeps_the_capitals_that_the_spec_gives_its_initials(tmp_path):
    tool = spec("list_votes", "List the votes that a given MLA cast.", "mla_id", mla_id=WHOLE)
    assert "MLA N" in task_with(scenarios(tmp_path, tool))


def test_an_output_file_ends_in_the_format_that_is_asked_for(tmp_path):
    values = {"format": {"enum": ["csv", "json"]}, "filename": "Where to save the output"}
    found = scenarios(tmp_path, spec("export_orders", "", "format filename", **values))
    assert {it["filename"].rpartition(".")[2] == it["format"] for it, _ in found} == {True}
