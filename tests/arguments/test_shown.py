"""What a spec shows or states about a value goes before what its name suggests."""

import json
import re
from datetime import date

import pytest

from agent_seer.arguments.filling import twin_of
from generating import by_id, only_call, spec, suite_of

TEXT = {"type": "string"}
DATE = {"type": "string", "format": "date"}
TODAY = "2026-03-02"


def drawn(tmp_path, tool, about="", /, seed=0, **properties):
    tool = spec(tool, about, " ".join(properties), **properties)
    return only_call(tmp_path, tool, seed=seed)[1].arguments


def whole(**properties):
    return {"type": "object", "properties": properties, "required": list(properties)}


@pytest.mark.parametrize(
    ("name", "description", "expected"),
    [
        ("sort_by", "Order of the looms: warp_count, last_used", "warp_count|last_used"),
        ("sort", "How to order them. Default: -spun", "-spun"),
        ("view", "How the loom is shown. Can be: plan, side", "plan|side"),
        ("gender", "The weaver's. Can be MALE or FEMALE.", "(FE)?MALE"),
        ("mode", "How to weave. Leave blank or set to `plain` or `twill`.", "plain|twill"),
        ("kind", "Valid choices are <code>plain</code>, <code>twill</code>.", "plain|twill"),
        ("period", "What to show hourly|latest", "hourly|latest"),
        ("from", "The start date of the report", r"2026-03-\d\d"),
        ("shipped_date", "", r"2026-0[12]-\d\d"),
        ("fare_code", "ADULT=grown-up, KID=child", "ADULT|KID"),
        ("action", "推荐操作: buy/sell/hold", "buy|sell|hold"),
        ("intent", '"to_open" or "to_close". Says what it is for.', "to_(open|close)"),
        (
            "types",
            "These types are supported: - split - merger - spin_off ",
            "split|merger|spin_off",
        ),
        ("city", "A code (e.g. OSL for Oslo, LIM for Lima)", "OSL|LIM"),
        ("address", "地址，如文三路90号【推荐】", "文三路90号"),
        ("extras", 'As JSON, e.g. {"a": 1, "b": 2}', r'\{"a": 1, "b": 2\}'),
        ("amount", "In cents, e.g. 10 USD = 1000", r"\d+"),
        ("trail_percent", "", r"\d+"),
        ("isin", "The ISIN to trade", r"[A-Z]{2}\d+"),
        ("region", "Where it was spun, i.e. Kent, Fife", "Kent|Fife"),
        ("timestamp", "Which stamp counts. Possible values include `spun_on`.", "spun_on"),
        ("notes", "HTML formatted notes", "<p>.*</p>"),
        ("labels", "Labels, as key=value", r"\w+=\w+"),
        ("code", "The JavaScript code to run", r"console\.log.*"),
        ("firm_name", "Ticker of the listed firm", "[A-Z]{4}"),
        ("reaction", "Name of the emoji", "[a-z]+"),
        ("team", "The team GID", r"\d+"),
        ("assignee", "Who does it, such as 'user:482'", r"user:\d{3}"),
        ("owner_id", "The owner's UUID (not a tag like 'LM-12')", "[0-9a-f-]{36}"),
        ("parcel_code", "Such as 'small_box'", "small_box"),
        ("path", "Absolute path of a YAML file", r"/home/.*\.yaml"),
        ("start", "First day, e.g. 2019/05/01", r"2026/03/\d\d"),
        ("start_time", "In epoch ms", r"17\d{11}"),
    ],
)
def test_a_description_goes_before_a_name(tmp_path, name, description, expected):
    assert re.fullmatch(expected, drawn(tmp_path, "tune_loom", **{name: description})[name])


def test_a_sample_call_goes_before_a_concept(tmp_path):
    about = 'Find looms. Example: whereClause: "Warp > 40"'
    assert drawn(tmp_path, "find_looms", about, whereClause="") == {"whereClause": "Warp > 40"}


@pytest.mark.parametrize(
    ("name", "told", "expected"),
    [("color", "Such as 'teal'.", "teal"), ("workspace", "The workspace GID", r"\d+")],
)
def test_a_namesake_goes_before_a_concept(tmp_path, name, told, expected):
    tools = spec("spin", "", name, **{name: told}), spec("weave", "", name, **{name: ""})
    call = by_id(suite_of(tmp_path, *tools), "single/weave").expected_tool_calls[0]
    assert re.fullmatch(expected, call.arguments[name])


def test_an_example_of_a_date_gives_the_form_and_the_clock_the_day(tmp_path):
    spun = {"type": "string", "examples": ["2011-04-05"]}
    assert drawn(tmp_path, "tune_loom", spun=spun)["spun"].startswith("2026-03")


def test_a_dates_words_say_whether_it_is_past(tmp_path):
    stay = {**DATE, "description": "First day of the desired stay"}
    hired = {**DATE, "description": "The day on which the weaver was hired"}
    assert drawn(tmp_path, "list_inns", start=stay)["start"] > TODAY
    assert drawn(tmp_path, "create_weaver", date=hired)["date"] < TODAY


@pytest.mark.parametrize("seed", range(4))
def test_a_span_is_in_order_however_its_ends_are_named(tmp_path, seed):
    ends = dict.fromkeys(("fromdate", "todate", "arrival", "departure"), DATE)
    found = drawn(tmp_path, "book_inn", seed=seed, min_price=TEXT, max_price=TEXT, **ends)
    assert found["fromdate"] < found["todate"]
    assert found["arrival"] < found["departure"]
    assert float(found["min_price"]) < float(found["max_price"])


@pytest.mark.parametrize("seed", range(4))
def test_the_fields_of_one_object_agree(tmp_path, seed):
    found = drawn(tmp_path, "add_inn", seed=seed, city="", timezone="", first_name="", email="")
    assert found["city"].replace("Osaka", "Tokyo") in found["timezone"]
    assert found["email"].startswith(found["first_name"].lower())


def test_a_state_beside_a_postcode_is_a_place(tmp_path):
    found = drawn(tmp_path, "ship", to=whole(city=TEXT, state=TEXT, zip=TEXT))["to"]
    assert (found["city"], found["state"]) == ("Portland", "OR")


def test_a_value_follows_the_one_beside_it(tmp_path):
    shell = drawn(tmp_path, "run", code="Code to run", language={"const": "bash"})
    upload = drawn(tmp_path, "send", mime_type="", filename="Such as 'loom.csv'")
    test = drawn(tmp_path, "find", value="", field="Such as 'email'")
    assert shell["code"].startswith("echo")
    assert upload["mime_type"] == "text/csv"
    assert "@" in test["value"]


def test_a_filter_for_any_or_all_has_two_values(tmp_path):
    listed = {"type": "array", "items": TEXT}
    found = drawn(tmp_path, "list_looms", tags_all=listed, owners_any="Comma-separated user IDs")
    assert len(found["tags_all"]) == len(found["owners_any"].split(",")) == 2


def test_a_comparison_takes_its_sort_of_value_from_the_object_around_it(tmp_path):
    found = drawn(tmp_path, "list_looms", due_date=whole(lt=TEXT), **{"filter[email]": ""})
    assert found["due_date"]["lt"].startswith("2026-")
    assert "@" in found["filter[email]"]


def test_a_number_is_in_scale_with_the_object_around_it(tmp_path):
    assert drawn(tmp_path, "print", font=whole(size={"type": "integer"}))["font"]["size"] > 10


def test_a_free_form_object_holds_what_its_name_speaks_of(tmp_path):
    free = {"type": "object"}
    found = drawn(tmp_path, "tune_loom", attendee=free, shuttle=free)
    assert (found["attendee"].keys(), found["shuttle"].keys()) == ({"email"}, {"name"})


def test_unexplained_text_in_place_of_an_object_is_that_object_as_json(tmp_path):
    shuttle = {"anyOf": [TEXT, whole(email=TEXT)]}
    suite = suite_of(tmp_path, spec("tune_loom", "", "shuttle", shuttle=shuttle), kinds=["single"])
    values = [it.expected_tool_calls[0].arguments["shuttle"] for it in suite.scenarios]
    assert {type(it) for it in values} == {str, dict}
    assert all("email" in json.loads(it) for it in values if isinstance(it, str))


def test_an_id_too_long_to_type_is_cut(tmp_path):
    rate = {"type": "string", "examples": ["Zq7" * 25]}
    assert len(drawn(tmp_path, "book", rate_id=rate)["rate_id"]) == 12


def test_a_body_suits_what_its_description_says_it_is_of(tmp_path):
    rules = "values: {mail body: {en: [Dear all]}}"
    tool = spec("send_message", "", "body", body="The body of the email")
    assert only_call(tmp_path, tool, rules=rules)[1].arguments == {"body": "Dear all"}


def test_a_task_gives_no_time_for_a_day_that_is_written_with_one(tmp_path):
    stamp = {"type": "string", "format": "date-time"}
    tool = spec("create_meeting", "", "birth_date start_date", birth_date=stamp, start_date=stamp)
    scenario, call = only_call(tmp_path, tool)
    assert "T00:00" in call.arguments["birth_date"]
    assert "T00:00" not in call.arguments["start_date"]
    assert re.fullmatch(r"\d+ \w+ \d{4}", call.sources["/birth_date"].text)
    assert "midnight" not in scenario.task


def test_the_name_of_a_record_that_is_a_sort_of_value_is_such_a_value(tmp_path):
    assert drawn(tmp_path, "order", cuisine=whole(name=TEXT))["cuisine"]["name"] in (
        "Thai",
        "Italian",
        "Lebanese",
    )


def test_the_id_in_an_updates_body_repeats_its_key_and_is_stated_once(tmp_path):
    tool = spec("update_loom", "", "loomId id title", loomId="", id="", title="")
    scenario, call = only_call(tmp_path, tool)
    assert call.arguments["id"] == call.arguments["loomId"]
    assert scenario.task.count(call.arguments["id"]) == 1


def test_a_default_unlike_the_concepts_values_shows_the_form(tmp_path):
    assert drawn(tmp_path, "tune_loom", path={**TEXT, "default": "AUTO"}) == {"path": "AUTO"}


def test_a_slug_spells_the_name_beside_it(tmp_path):
    found = drawn(tmp_path, "create_project", slug="", title="Such as 'Loom Room 2'")
    assert found["slug"] == "loom-room-2"


def test_a_search_suits_what_is_sought(tmp_path):
    rules = "values: {pet name: {en: [Biscuit]}}"
    call = only_call(tmp_path, spec("search_pets", "", "query", query=""), rules=rules)[1]
    assert call.arguments == {"query": "Biscuit"}


def test_a_ride_ends_near_where_it_starts(tmp_path):
    found = drawn(tmp_path, "ride", start_lat={"type": "number"}, end_lat={"type": "number"})
    assert 0 < abs(found["start_lat"] - found["end_lat"]) < 0.1


def test_a_postcode_suits_the_city_that_the_spec_gives_as_an_example(tmp_path):
    assert drawn(tmp_path, "ship", zip="", city="Such as 'Seattle'")["zip"] == "98101"


def test_a_date_that_an_example_wraps_in_json_is_not_copied(tmp_path):
    start = 'When it starts, e.g. {"dateTime": "2011-04-05T09:00:00"}'
    assert drawn(tmp_path, "create_event", start=start)["start"].startswith("2026-03")


def test_an_objects_name_says_whose_fields_it_holds(tmp_path):
    spot = whole(lat={"type": "number"})
    found = drawn(tmp_path, "ride", origin=spot, destination=spot, pet_data=whole(name=TEXT))
    assert 0 < abs(found["origin"]["lat"] - found["destination"]["lat"]) < 0.1
    assert found["pet_data"]["name"] in ("Biscuit", "Luna", "Pepper", "Milo", "Hazel", "Otis")


def test_a_time_of_a_fixed_length_is_written_in_universal_time(tmp_path):
    stamp = {"type": "string", "format": "date-time", "minLength": 24, "maxLength": 24}
    sent = drawn(tmp_path, "send", send_at=stamp)["send_at"]
    assert re.fullmatch(r"2026-03-\d\dT\d\d:\d\d:00\.000Z", sent)


def test_of_two_bare_ids_only_the_later_repeats_the_other():
    arguments = {"ID": 7, "id": 7}
    assert (twin_of("ID", arguments), twin_of("id", arguments)) == ("", "ID")


@pytest.mark.parametrize("example", ["Quia dolorem aut.", 0.8317460291837465])
def test_an_example_that_a_program_made_up_is_passed_over(tmp_path, example):
    kind = "string" if isinstance(example, str) else "number"
    assert drawn(tmp_path, "tune", note={"type": kind, "examples": [example]})["note"] != example


@pytest.mark.parametrize(
    ("name", "description", "expected"),
    [
        ("source", "flax, wool or silk.", "flax|wool|silk"),
        ("mode", "plain (fast, and the default), twill (slow; strong), satin", "plain|twill|satin"),
        ("status", "Filter by status (Draft, On Loom, Done, etc.)", "Draft|On Loom|Done"),
        ("finish", "Common values *R (Raw), W (Washed)*.", "R|W"),
        ("finish", "Possible values are (RW --- Raw, WS --- Washed).", "RW|WS"),
        ("finish", "How it ends:\n- raw: as woven\n- washed: softer", "raw|washed"),
        (
            "events",
            "Possible event types: `*, loom.started, loom.jammed`",
            r"loom\.(started|jammed)",
        ),
        ("type", "The type of this resource: `looms`", "looms"),
        ("destination", "Telephone number of the weaver", r"\+\d{11}"),
        ("url", "The URL of the repository", r"https://git\..*\.git"),
        ("batch_id", "A 32-character hexadecimal string", "[0-9a-f]{32}"),
        ("batch_code", "The 7-digit code on the label", r"\d{7}"),
        ("pattern_id", "Such as '{{patternId}}'", r"\d+"),
    ],
)
def test_options_and_forms_are_read_from_a_description(tmp_path, name, description, expected):
    assert re.fullmatch(expected, drawn(tmp_path, "tune_loom", **{name: description})[name])


def test_a_number_that_is_said_to_be_a_unix_time_is_near_the_clock(tmp_path):
    start = {"type": "integer", "description": "Only what was woven after this Unix timestamp"}
    assert 1.76e9 < drawn(tmp_path, "list_cloths", run_start=start)["run_start"] < 1.78e9


def test_an_id_under_a_pattern_is_no_run_of_zeros(tmp_path):
    id = {"type": "string", "pattern": "^LM[0-9a-f]{32}$"}
    assert "00000000" not in drawn(tmp_path, "tune_loom", loom_id=id)["loom_id"]


def test_a_namesake_may_be_spelled_in_another_case(tmp_path):
    told = spec("spin", "", "yarnGrade", yarnGrade="Such as 'worsted'.")
    suite = suite_of(tmp_path, told, spec("weave", "", "yarn_grade", yarn_grade=""))
    call = by_id(suite, "single/weave").expected_tool_calls[0]
    assert call.arguments == {"yarn_grade": "worsted"}


def test_a_bounding_box_is_the_size_of_a_town(tmp_path):
    edges = {it: {"type": "number"} for it in ("min_lat", "max_lat", "min_lon", "max_lon")}
    box = drawn(tmp_path, "find_inns", bbox=whole(**edges))["bbox"]
    assert 0 < box["max_lat"] - box["min_lat"] < 1
    assert 0 < box["max_lon"] - box["min_lon"] < 1


def test_a_date_falls_on_the_weekday_that_its_description_demands(tmp_path):
    week = DATE | {"description": "Start of the week (must be a Friday)"}
    for seed in range(4):
        day = drawn(tmp_path, "plan_week", seed=seed, date=week)["date"]
        assert date.fromisoformat(day).weekday() == 4


def test_a_historic_read_looks_back_though_flights_lie_ahead(tmp_path):
    assert drawn(tmp_path, "get_flights", departure_date=DATE)["departure_date"] > TODAY
    assert drawn(tmp_path, "get_historic_flights", start_date=DATE)["start_date"] < TODAY


def test_a_read_of_what_is_upcoming_looks_ahead(tmp_path):
    assert drawn(tmp_path, "list_fairs", "List upcoming fairs.", end_date=DATE)["end_date"] > TODAY
    assert drawn(tmp_path, "list_fairs", "List the fairs.", end_date=DATE)["end_date"] < TODAY
