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
