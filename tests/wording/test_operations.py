"""Requests for the operations of REST APIs, as these are really published."""

import re

import pytest

from generating import api_suite, by_id, operation, smallest


def only(tmp_path, *operations):
    """The first tool's smallest request, and its call's arguments."""
    first = smallest(api_suite(tmp_path, *operations, kinds=["single"]))[0]
    return first, first.expected_tool_calls[0].arguments


def said(description, **schema):
    return {"description": description, **schema}


@pytest.mark.parametrize(
    ("route", "summary", "expected"),
    [
        ("GET /crates", 'List crates&nbsp; <i class="lock"></i>', r"the crates[.?,]"),
        ("GET /tides", "Get the tide tables<br/>None", r"the tides?( tables)?[.?,]"),
        ("GET /risk", "Will check the risk score", r"[Cc]heck the risk score"),
        ("GET /reports:query", "Provides the ability to query a report", r"[Qq]uery a report"),
        ("GET /play/stats", "Play stats", r" the play stats"),
        ("GET /cratetypes", "Types of crates", r" the types of crates"),
        ("GET /v2/ledger", "Get Ledger V2", r" the ledger[.?,]"),
        ("GET /tides/now", "Returns current tides - Given a port.", r" the current tides[.?,]"),
        ("GET /page/data", "Visits the page and extracts the data", r"and extract the data"),
        ("GET /shows", "Lists all Studio 54 shows", r"all Studio 54 shows"),
    ],
)
def test_a_summary_is_read_past_its_markup_and_its_openings(tmp_path, route, summary, expected):
    assert re.search(expected, only(tmp_path, operation(route, summary))[0].task)


def test_the_extension_of_a_url_is_its_format(tmp_path):
    request, given = only(tmp_path, operation("GET /crates.{content_type}", "List crates"))
    assert given["content_type"] in ("json", "xml")
    assert f"in {given['content_type']} format" in request.task


def test_the_version_in_a_url_is_held_and_that_of_a_record_is_not(tmp_path):
    request, given = only(tmp_path, operation("GET /v{version}/crates", "List crates"))
    assert given == {"version": "1"}
    assert "version: 1" in request.env
    assert "version" not in request.task
    request, given = only(tmp_path, operation("GET /versions/{version}/notes", "List notes"))
    assert given["version"] in request.task


def test_a_key_that_every_operation_takes_is_held(tmp_path):
    key = ("key", {"example": "INSERT_YOUR_KEY"})
    request, given = only(
        tmp_path, *(operation(f"GET /{it}", "", key) for it in ("as", "bs", "cs"))
    )
    assert given["key"] in request.env
    assert "INSERT" not in given["key"]


def test_an_encoded_id_in_a_url_is_no_attachment(tmp_path):
    id = ("serverid", said("Base64 encoded server id", format="byte"))
    request, given = only(tmp_path, operation("DELETE /servers/{serverid}", "Delete a server", id))
    assert f"server {given['serverid']}" in request.task


def test_a_body_that_is_a_list_is_called_after_its_url(tmp_path):
    body = {"schema": {"type": "array", "items": {"type": "string"}}}
    made = operation("PUT /settings/stop-words", "Update stop words", body=body)
    assert re.search(r'pdate the stop words to "', only(tmp_path, made)[0].task)


@pytest.mark.parametrize(
    ("name", "description", "expected"),
    [
        ("keytype", "", "key type"),
        ("cratename", "", "crate name|named"),
        ("pallettype", "Sort of pallet", "pallet type"),
        ("hostname", "Name of the host", "hostname"),
    ],
)
def test_words_that_a_name_runs_together_are_parted(tmp_path, name, description, expected):
    made = operation("GET /crates", "List crates", (name, said(description)))
    assert re.search(expected, only(tmp_path, made)[0].task)


def test_initials_stay_as_they_are_written(tmp_path):
    code = ("CRS", said("The CRS of the station, e.g. KGX"))
    made = operation("GET /departures/{CRS}", "List the departures", code)
    assert re.search(r'CRS "?KGX', only(tmp_path, made)[0].task)


def test_a_name_that_is_said_to_be_a_countrys_is_one(tmp_path):
    name = ("name", said("Country name."))
    made = operation("GET /report/country/name", "Get the report for a country", name, id="report")
    request, given = only(tmp_path, made)
    assert re.search(f"report for {given['name']}", request.task)


@pytest.mark.parametrize(
    ("schema", "shape"),
    [
        (said("First day. Format is yyyymmdd.", type="integer"), r"2026\d{4}"),
        (said("First day, in the format ddmmyyyy"), r"\d{4}2026"),
        (said("First day, as MM/DD/YYYY"), r"\d\d/\d\d/2026"),
    ],
)
def test_a_date_in_a_stated_form_is_said_in_words(tmp_path, schema, shape):
    request, given = only(tmp_path, operation("GET /sales", "List sales", ("start_date", schema)))
    assert re.fullmatch(shape, str(given["start_date"]))
    assert re.search(r"\d (January|February)", request.task)


def test_the_parts_of_a_date_are_said_as_one(tmp_path):
    parts = ("year", ("month", said("The month of the date, in MM format")), "dd")
    request, given = only(tmp_path, operation("GET /top/{year}/{month}/{dd}", "Get tops", *parts))
    assert re.fullmatch(r"20\d\d-[01]\d-[0-3]\d", date := "-".join(given.values()))
    assert date in request.task


def test_where_dates_run_out_one_is_repeated(tmp_path):
    names = [f"check{n}_date" for n in range(30)]
    schema = {"required": names, "properties": {it: {"type": "string"} for it in names}}
    _, given = only(tmp_path, operation("POST /audits", "Create an audit", body={"schema": schema}))
    assert all(it.startswith("2026-") for it in given.values())


@pytest.mark.parametrize(
    ("description", "expected"),
    [
        ("Name of the ward eg (Kiwira)", {"Kiwira"}),
        ("<p>Query by ward:</p><p>east, west, north_end</p>", {"east", "west", "north_end"}),
        ("Example: http://example.com/v1/beds?ward=east", {"east"}),
    ],
)
def test_examples_are_found_in_brackets_html_and_sample_urls(tmp_path, description, expected):
    made = operation("GET /beds", "List beds", ("ward", said(description)))
    assert only(tmp_path, made)[1]["ward"] in expected


def test_an_option_of_every_operation_is_tried_in_one(tmp_path):
    alt = ("alt?", {"enum": ["media", "proto"]})
    routes = ("GET /as", "GET /as/{id}", "POST /as", "DELETE /as/{id}", "PUT /as/{id}")
    suite = api_suite(tmp_path, *(operation(it, "", alt) for it in routes))
    calls = [call for it in suite.scenarios for call in it.expected_tool_calls]
    assert len({call.tool for call in calls if "alt" in call.arguments}) == 1


def test_a_get_that_sends_is_a_write(tmp_path):
    suite = api_suite(
        tmp_path,
        operation("GET /messages/send", "Send a message", "to", id="a"),
        operation("GET /messages/update", "Returns the last update", id="b"),
    )
    assert [it.behaviour.effect for it in suite.tools.values()] == ["write", "read"]


def test_a_post_that_requires_nothing_still_sends_its_text(tmp_path):
    text = {"schema": {"properties": {"n": {"type": "integer"}, "text": {"type": "string"}}}}
    made = operation("POST /KeywordExtraction", "Extracts the keywords", id="Keywords", body=text)
    assert [*only(tmp_path, made)[1]] == ["text"]


def test_a_finder_is_given_its_query(tmp_path):
    suite = api_suite(tmp_path, operation("GET /places", "Find places", "query?", id="FindPlace"))
    assert "query" in by_id(suite, "single/FindPlace").expected_tool_calls[0].arguments


def test_a_bare_id_after_a_deed_is_of_what_its_description_names(tmp_path):
    id = ("id", said("The ID of the charger"))
    suite = api_suite(
        tmp_path,
        operation("GET /chargers/{id}", "Get a charger", "id", id="b"),
        operation("POST /chargers/trylock/{id}", "Lock the cable of a charger", id, id="a"),
    )
    assert re.search(r"cable of charger \d", smallest(suite)[0].task)


def test_an_id_whose_name_is_cut_short_stands_for_the_record(tmp_path):
    made = operation("DELETE /subscriptions/{sub_id}", "Delete a standing order")
    assert re.search(r"elete standing order \d", only(tmp_path, made)[0].task)


@pytest.mark.parametrize(
    ("route", "id", "summary", "expected"),
    [
        ("POST /clients", "createClient", "Register a client", r"[Rr]egister a client"),
        ("GET /skus", "q7", "Get the stock levels for :shop", r" the stock levels"),
        ("POST /tax_rules", None, "Draft a tax_rule object", r"[Dd]raft a tax rule[.?,]"),
        ("GET /bp", "q7", "GET: api/plans \n Returns all billing plans", "all billing plans"),
        ("POST /messages", None, "Retrieve up to 1000 messages", r" the messages"),
        ("POST /charities", None, "Get details!", r" the details| the charit"),
        ("GET /track.lyrics.get", None, "", r" the track lyrics"),
        ("PUT /builds", "reRunBuild", "Re-run build", r"[Rr]erun "),
        ("GET /avm/rent", "q7", "Rent Estimate", r" the rent estimate"),
        ("GET /trends", "x", 'Get trends <span class="label">beta</span>', r" the trends[.?,]"),
        ("DELETE /indexes/books", "deleteAnIndex", "Delete an index", r"elete the index"),
    ],
)
def test_what_can_be_said_of_a_summary_is_kept(tmp_path, route, id, summary, expected):
    assert re.search(expected, only(tmp_path, operation(route, summary, id=id))[0].task)


def test_a_field_takes_its_value_from_an_example_of_the_whole_body(tmp_path):
    schema = {"required": ["weave"], "properties": {"weave": {"type": "string"}}}
    made = operation(
        "POST /looms", "Add a loom", body={"schema": schema, "example": {"weave": "twill"}}
    )
    assert only(tmp_path, made)[1] == {"weave": "twill"}


def test_a_filter_takes_its_value_from_an_example_of_the_records(tmp_path):
    item = {"properties": {"name": {"type": "string", "example": "Herringbone"}}}
    content = {"application/json": {"schema": {"type": "array", "items": item}}}
    made = operation("GET /weaves", "List weaves", "name", responses={"200": {"content": content}})
    assert only(tmp_path, made)[1] == {"name": "Herringbone"}


def test_a_name_beside_an_email_address_is_a_persons(tmp_path):
    fields = {it: {"type": "string"} for it in ("name", "email")}
    body = {"schema": {"required": [*fields], "properties": fields}}
    _, given = only(tmp_path, operation("POST /panelists", "Add a panelist", body=body))
    assert given["email"].startswith(given["name"].lower().replace(" ", "."))


def test_a_range_from_starting_at_to_ending_at_runs_forward(tmp_path):
    ends = [(it, {"format": "date-time"}) for it in ("ending_at", "starting_at")]
    suite = api_suite(tmp_path, *(operation(f"GET /{it}s", "", *ends) for it in "abcdef"))
    calls = [it.expected_tool_calls[0].arguments for it in smallest(suite)]
    assert all(it["starting_at"] < it["ending_at"] for it in calls)


def test_a_size_beside_a_page_is_that_of_the_page_unless_it_is_a_word(tmp_path):
    number = {"type": "integer"}
    made = operation("GET /crates", "List crates", ("page", number), ("size", number))
    assert "per page" in only(tmp_path, made)[0].task
    made = operation("GET /prints", "List prints", ("pageSize", {"example": "A4"}))
    assert "page size A4" in only(tmp_path, made)[0].task


def test_no_file_is_attached_to_a_get(tmp_path):
    made = operation("GET /me", "Get my profile", requestBody={"content": {"image/png": {}}})
    suite = api_suite(tmp_path, made)
    assert not any(call.arguments for it in suite.scenarios for call in it.expected_tool_calls)


def test_an_update_that_takes_only_an_open_object_changes_that(tmp_path):
    body = {"schema": {"properties": {"tags": {"type": "object"}}}}
    assert "tags" in only(tmp_path, operation("PATCH /boards/{id}", "Update a board", body=body))[1]


def test_only_the_first_of_numbered_groups_is_given(tmp_path):
    suite = api_suite(tmp_path, operation("GET /as", "", "meta_0_key?", "meta_1_key?"))
    given = {
        it for each in suite.scenarios for call in each.expected_tool_calls for it in call.arguments
    }
    assert given == {"meta_0_key"}


def test_a_forecast_is_of_some_place(tmp_path):
    assert (
        "location" in only(tmp_path, operation("GET /forecast", "Get a forecast", "location?"))[1]
    )


def test_the_old_password_is_no_change(tmp_path):
    fields = {it: {"type": "string"} for it in ("oldPassword", "newPassword")}
    body = {"schema": {"required": [*fields], "properties": fields}}
    request, given = only(tmp_path, operation("PUT /password", "Change the password", body=body))
    assert f'password to "{given["newPassword"]}"' in request.task
    assert f'old password is "{given["oldPassword"]}"' in request.task


def test_a_name_without_vowels_is_written_out(tmp_path):
    corner = ("btmMargin", said("Bottom margin of the sheet", type="integer"))
    assert "bottom margin" in only(tmp_path, operation("GET /sheet", "Get a sheet", corner))[0].task


def listing(item, noun, *filters):
    def gives(schema):
        return {"200": {"content": {"application/json": {"schema": schema}}}}

    many = gives({"type": "array", "items": item})
    return (
        operation(f"GET /{noun}s", f"List {noun}s", *filters, id="list", responses=many),
        operation(f"GET /{noun}s/{{id}}", f"Get a {noun}", id="get", responses=gives(item)),
    )


def record(*names):
    return {"type": "object", "properties": {it: {"type": "string"} for it in ("id", *names)}}


def test_a_lookup_that_the_list_could_answer_is_insisted_on(tmp_path):
    whole = listing(record("name", "color", "city"), "project")
    assert "look it up separately" in by_id(api_suite(tmp_path, *whole), "chain/list>get.id").task
    brief = listing(record("name"), "project")
    assert "separately" not in by_id(api_suite(tmp_path, *brief), "chain/list>get.id").task


def test_a_record_that_users_dont_name_is_picked_by_its_place(tmp_path):
    chain = by_id(api_suite(tmp_path, *listing(record("name"), "isotope")), "chain/list>get.id")
    assert re.search("the (first|last) ", chain.task)


def test_a_list_is_filtered_by_the_label_of_the_item_that_is_picked(tmp_path):
    suite = api_suite(tmp_path, *listing(record("email"), "guest", "email"))
    lookup, then = by_id(suite, "chain/list>get.id").expected_tool_calls
    [picked] = (it for it in lookup.result if it["id"] == then.arguments["id"])
    assert picked["email"] == lookup.arguments["email"]


def test_a_version_that_looks_like_a_date_is_held_by_the_client(tmp_path):
    version = {"description": "The API version to use.", "examples": ["2018-06-01"]}
    route = operation("GET /servers", "List servers", ("api-version", version))
    [scenario] = smallest(api_suite(tmp_path, route, kinds=["single"]))
    assert scenario.expected_tool_calls[0].arguments == {"api-version": "2018-06-01"}
    assert "2018-06-01" in scenario.env
    assert "version" not in scenario.task


def test_a_placeholder_in_the_query_string_is_that_query_parameter(tmp_path):
    _, arguments = only(tmp_path, operation("GET /lists?q={q}", "Search lists", "q"))
    assert [*arguments] == ["q"]


def test_a_date_in_three_parts_has_no_unit(tmp_path):
    parts = [
        (it, {"type": "integer", "description": f"{it.title()} in {form}."})
        for it, form in (("year", "YYYY"), ("month", "MM"), ("day", "DD"))
    ]
    scenario, _ = only(tmp_path, operation("GET /doses", "Calculate the dose", *parts))
    assert re.search(r"\d{4}-\d+-\d+(?! day)\b", scenario.task)


def test_two_points_are_from_and_to(tmp_path):
    names = (f"{end}_{half}" for end in ("start", "end") for half in ("lat", "lng"))
    route = operation("GET /cost", "Estimate the cost", *((it, {"type": "number"}) for it in names))
    scenario, arguments = only(tmp_path, route)
    way = "from {start_lat}, {start_lng} to {end_lat}, {end_lng}".format(**arguments)
    assert way in scenario.task


def test_a_short_code_keeps_its_capitals_beside_a_longer_one(tmp_path):
    chain = ("chain", {"enum": ["ETH", "BTC", "SOL", "MATIC"]})
    suite = api_suite(tmp_path, operation("GET /risk", "Check the risk", chain), kinds=["single"])
    assert any("ETH" in it.task for it in suite.scenarios)


@pytest.mark.parametrize(
    ("route", "summary", "description", "expected"),
    [
        ("POST /contacts", "Check-Contacts", "", "check (the )?contacts"),
        ("POST /x", "Refuel Van", "Refuel your van at the depot.", "refuel"),
        ("POST /charging", "", "Instruct the van to start or stop charging.", "to start or stop"),
    ],
)
def test_a_title_keeps_its_sense(tmp_path, route, summary, description, expected):
    scenario, _ = only(tmp_path, operation(route, summary, description=description))
    assert re.search(expected, scenario.task.lower())


def test_a_title_that_the_text_uses_as_a_noun_is_no_command(tmp_path):
    text = "Returns a property rent estimate and comparable properties."
    route = operation("GET /avm", "Rent Estimate", id="rent-estimate-long-term", description=text)
    assert "rent estimate" in only(tmp_path, route)[0].task


def test_a_choice_of_0_and_1_is_never_asked_for_as_2(tmp_path):
    flash = ("flash?", {"type": "number", "enum": [1, 0], "description": "Send as flash."})
    suite = api_suite(tmp_path, operation("POST /sms", "Send an SMS", "text", flash))
    assert not [it for it in suite.scenarios if it.kind == "invalid"]


def test_a_json_patch_gets_an_operation_and_a_pointer(tmp_path):
    fields = {it: {"type": "string"} for it in ("op", "path", "value")}
    step = {"type": "object", "properties": fields, "required": [*fields]}
    body = {"schema": {"type": "array", "items": step}}
    _, arguments = only(
        tmp_path, operation("PATCH /rates/{id}", "", id="Rates_PatchRate", body=body)
    )
    assert arguments["body"][0]["op"] == "replace"
    assert arguments["body"][0]["path"].startswith("/")


def test_a_person_who_is_fetched_by_id_is_named(tmp_path):
    route = operation("GET /rest", "Returns a person", "user_id?", id="getUserByID")
    assert "user_id" in only(tmp_path, route)[1]


def test_a_made_up_example_name_is_passed_over(tmp_path):
    name = ("serverName", {"examples": ["testServerName"]})
    _, arguments = only(tmp_path, operation("GET /servers/{serverName}", "Get a server", name))
    assert arguments["serverName"] != "testServerName"


@pytest.mark.parametrize(
    ("route", "summary", "expected"),
    [
        ("POST /obcer", "API to verify a birth certificate.", "verify (a|the) birth certificate"),
        ("GET /gifs/random", "Random GIF", "a random gif"),
    ],
)
def test_a_terse_summary_becomes_a_request(tmp_path, route, summary, expected):
    scenario, _ = only(tmp_path, operation(route, summary))
    assert re.search(expected, scenario.task.lower())


def test_a_url_is_not_spoken_of_twice(tmp_path):
    url = ("url", {"description": "URL to download the new file from."})
    text = "Import a file from a URL into the file manager."
    scenario, _ = only(tmp_path, operation("POST /files/import", text, url, id="importFromUrl"))
    assert "from the URL" not in scenario.task


def test_a_new_record_has_its_only_object(tmp_path):
    transfer = {"type": "object", "properties": {"amount": {"type": "integer"}}}
    body = {"schema": {"type": "object", "properties": {"payout_batch": transfer}}}
    route = operation(
        "POST /partners/{partnerId}/funding", "Push funds", id="createFunding", body=body
    )
    assert "payout_batch" in only(tmp_path, route)[1]


def test_an_attachment_is_not_called_by_its_encoding(tmp_path):
    route = operation("POST /pages", "Create a page", "pdfFileBase64")
    assert "base" not in only(tmp_path, route)[0].task


def test_an_example_between_html_entities_is_read_without_them(tmp_path):
    code = ("postcode", {"description": "No spaces. eg. &quot;SW1A1AA&quot;"})
    _, arguments = only(tmp_path, operation("GET /branches/{postcode}", "Get a branch", code))
    assert arguments["postcode"] == "SW1A1AA"


def test_a_serial_number_is_no_name(tmp_path):
    route = operation("GET /incidents", id="54763641281d830c946a3d75")
    assert "incidents" in only(tmp_path, route)[0].task


def test_a_description_that_is_cut_to_its_verb_gives_way_to_the_name(tmp_path):
    text = "Use this to see which dots are enabled for each letter."
    route = operation("GET /braille/dots", "", "text", description=text)
    assert "dots" in only(tmp_path, route)[0].task


def test_milliseconds_since_1970_are_milliseconds(tmp_path):
    since = {"type": "number", "description": "Value is milliseconds since January 1, 1970 UTC."}
    _, arguments = only(tmp_path, operation("GET /logs", "Get the log", ("timestamp", since)))
    assert arguments["timestamp"] > 10**12
