"""A sure task says what its call does. Where the rules can't, the scenario has a doubt."""

import re
from datetime import datetime, timedelta, timezone

import pytest

from generating import api_suite, only_call, operation, smallest, spec, suite_of
from sketches import TEXT, WHOLE, said

MOMENT = {**TEXT, "format": "date-time"}


def request(tmp_path, name, description, /, **parameters):
    return only_call(tmp_path, spec(name, description, " ".join(parameters), **parameters))


@pytest.mark.parametrize("names", [("source", "destination"), ("src_location", "location")])
def test_copying_a_blob_gives_no_sure_nonsense(tmp_path, names):
    about = "Copy a blob from one location to another"
    tool = spec("copy_blob", about, " ".join(names), **dict.fromkeys(names, "A location."))
    calling = [it for it in suite_of(tmp_path, tool).scenarios if it.calls]
    assert calling
    assert [it.task for it in calling if not it.doubts] == []


@pytest.mark.parametrize(
    ("name", "description", "source", "other"),
    [
        ("copy_card", "Copy a card to another list.", "source_list_id", "card_id"),
        ("move_card", "Move a card from a list to a list.", "from_list_id", "to_list_id"),
        ("move_card", "Move a card to a list.", "from_list_id", "list_id"),
        ("copy_file", "Copy a file to a directory.", "source_directory", "directory"),
        ("transfer_funds", "Transfer funds to an account.", "source_account_id", "account_id"),
        ("merge_branch", "Merge into a branch.", "source_branch_id", "target_branch_id"),
    ],
)
def test_a_source_is_never_worded_as_a_destination(tmp_path, name, description, source, other):
    scenario, call = request(tmp_path, name, description, **{source: "", other: ""})
    before = scenario.task.partition(call.sources[f"/{source}"].text)[0]
    assert re.findall(r"\b(?:from|source|to|into)\b", before)[-1] in ("from", "source")


@pytest.mark.parametrize(
    ("name", "description"),
    [
        ("delete_note", "Returns the note that was deleted."),
        ("create_report", "Get a new report."),
        ("archive_note", "Find a note and archive it."),
        ("reset_counter", "Returns the old count."),
    ],
)
def test_a_write_is_never_worded_as_a_read(tmp_path, name, description):
    scenario, _ = request(tmp_path, name, description)
    assert name.partition("_")[0] in scenario.task.lower()
    assert not re.search(r"\b(get|find|return|show)", scenario.task.lower())


@pytest.mark.parametrize(
    ("name", "description", "parameters", "meaning"),
    [
        ("create_or_update_plan", "Create or update a plan.", {}, "create (or update )?a plan"),
        ("delete_tool", "Delete a tool.", {}, "delete (a|the) tool"),
        ("review_change_request", "Review a change request.", {}, "review"),
        ("start_search", "Start a search.", {}, "start (a|the) search"),
        ("delete_site", "Delete a site permanently.", {"site_id": WHOLE}, r"delete site \d"),
        ("get_news", "当用户询问热点时，调用此工具获取新闻列表。", {}, "新闻"),
    ],
    ids=["or", "tool", "review", "start", "adverb", "zh"],
)
def test_a_sure_task_keeps_the_sense_of_a_plain_description(
    tmp_path, name, description, parameters, meaning
):
    scenario, _ = request(tmp_path, name, description, **parameters)
    assert scenario.doubts or re.search(meaning, scenario.task.lower()), scenario.task


@pytest.mark.parametrize(
    ("id", "summary", "meaning"),
    [
        ("q7", "Rent Estimate", "rent"),
        ("list_rents", "List them", "rents"),
        (None, 'List rents&nbsp; <i class="lock"></i>', "rents[.?,]"),
    ],
    ids=["a serial name", "a pronoun", "markup"],
)
def test_a_sure_task_names_what_an_operation_gives(tmp_path, id, summary, meaning):
    [scenario] = smallest(api_suite(tmp_path, operation("GET /rents", summary, id=id)))
    assert scenario.doubts or re.search(meaning, scenario.task.lower()), scenario.task


@pytest.mark.parametrize(
    ("name", "schema", "form"),
    [
        ("phone", "Without country code", r"\d{7,}"),
        ("day", said("Day of the month, in DD.", WHOLE), r"\d+"),
        ("api-version", {**TEXT, "examples": ["2018-06-01"]}, "2018-06-01"),
    ],
    ids=["phone", "day", "api-version"],
)
def test_a_sure_value_is_of_the_sort_that_the_spec_says(tmp_path, name, schema, form):
    scenario, call = request(tmp_path, "list_contacts", "List contacts.", **{name: schema})
    assert scenario.doubts or re.fullmatch(form, str(call.arguments[name])), scenario.task
    assert scenario.doubts or " days" not in scenario.task


def test_a_sum_in_minor_units_is_not_said_as_a_sum_in_whole_ones(tmp_path):
    amount = said("The amount, in cents.", WHOLE)
    scenario, _ = request(tmp_path, "create_charge", "Create a charge.", amount=amount, currency="")
    assert scenario.doubts or re.search(r"cents|\d\.\d\d", scenario.task), scenario.task


def test_a_time_beside_a_time_zone_is_not_open_to_two_readings(tmp_path):
    zone = {**TEXT, "examples": ["America/Lima"]}
    scenario, call = request(tmp_path, "book_call", "Book a call.", start=MOMENT, time_zone=zone)
    there = datetime.fromisoformat(call.arguments["start"]).astimezone(
        timezone(timedelta(hours=-5))
    )
    is_plain = re.search(rf"{there:%H:%M}|UTC|my (own )?(clock|time)", scenario.task)
    assert scenario.doubts or is_plain, scenario.task


def test_a_read_of_what_is_upcoming_does_not_end_in_the_past(tmp_path):
    day = {**TEXT, "format": "date"}
    scenario, call = request(tmp_path, "list_fairs", "List upcoming fairs.", end_date=day)
    assert scenario.doubts or call.arguments["end_date"] > scenario.now, scenario.task
