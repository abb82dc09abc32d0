import re

import pytest

from generating import by_id, spec, suite_of

ID = {"type": "integer"}


def text(value, description=""):
    return {"type": "string", "examples": [value], "description": description}


def tasks(tmp_path, *tools):
    """Each tool's smallest request as a bare clause, with its numbers as N."""
    for language in ("en", "zh"):
        (tmp_path / "templates" / language).mkdir(parents=True)
        (tmp_path / "templates" / language / "request.j2").write_text("{{ clause }} | {{ notes }}")
    suite = suite_of(tmp_path, *tools, kinds=["single"], templates=str(tmp_path / "templates"))
    whole = (by_id(suite, f"single/{tool['name']}").task for tool in tools)
    return [re.sub(r"\d+", "N", task.split("|")[0].strip()) for task in whole]


def task(tmp_path, tool, description, /, **properties):
    """The same for one tool that needs all its parameters. A read's verb is always "get"."""
    made = spec(tool, description, " ".join(properties))
    made["inputSchema"]["properties"] = properties
    [said] = tasks(tmp_path, made)
    return re.sub("^(show me|pull up|look up|list)", "get", said)


@pytest.mark.parametrize(
    ("name", "description", "expected"),
    [
        ("send_fax", "Send a highly reliable fax to all who subscribe.", "send a fax"),
        ("create_team", "Creates a new team in the workspace.", "create a team"),
        ("list_teams", "List teams that the user has access to.", "get the teams"),
        ("get_build", "Get the latest fully signed build.", "get the latest build"),
        (
            "get_server_info",
            "Get high-level information about the server.",
            "get the details of the server",
        ),
        ("whoami", "Identify the authenticated user.", "get my profile"),
        ("sync_mail", "sync_mail syncs mail for offline reading", "sync the mail"),
        ("create_or_update_plan", "Create or update a plan.", "create a plan"),
    ],
)
def test_a_description_is_pared_to_what_the_name_bears_out(tmp_path, name, description, expected):
    assert task(tmp_path, name, description) == expected


@pytest.mark.parametrize(
    ("name", "description", "expected"),
    [
        ("archive_card", "Send a card to the archive.", "archive card N"),
        ("format_card", "Change the font, fill, or borders of a card.", "format card N"),
        (
            "deleteOAuthCard",
            "Delete an alpha child app owned by the caller.",
            "delete OAuth card N",
        ),
    ],
)
def test_the_name_beats_a_description_that_strays_from_it(tmp_path, name, description, expected):
    assert task(tmp_path, name, description, card_id=ID) == expected


def test_the_description_beats_a_cryptic_name(tmp_path):
    said = task(tmp_path, "qlen", "Get the length of a queue.", name=text("mail"))
    assert said == 'get the length of the "mail" queue'


def test_a_prefix_that_most_names_share_is_not_said(tmp_path):
    tools = [spec(f"acme_{it}") for it in ("report_export", "cache_clear", "backup_create")]
    assert tasks(tmp_path, *tools) == ["export the report", "clear the cache", "create a backup"]


def test_the_source_of_a_copy_is_its_object(tmp_path):
    said = task(
        tmp_path, "copy_card", "Copy a card to another list.", source_card_id=ID, list_id=ID
    )
    assert said == "copy card N to list N"


def test_a_name_stands_for_the_record_that_it_names(tmp_path):
    said = task(tmp_path, "delete_chart", "Delete a chart.", name=text("Sales"))
    assert re.fullmatch('delete (the )?chart "Sales"', said)


def test_a_compound_noun_is_one_record(tmp_path):
    assert task(tmp_path, "delete_wiki", "Delete a wiki page.", wiki_id=ID) == "delete wiki page N"


def test_a_part_of_a_record_takes_of(tmp_path):
    said = task(tmp_path, "get_order_status", "", order_id=ID)
    assert said == "get the status of order N"


def test_a_search_is_for_its_query(tmp_path):
    said = task(tmp_path, "search_docs", "Search the docs.", query=text("refunds"))
    assert said == 'search the docs for "refunds"'


def test_code_is_the_object_of_the_verb_that_runs_it(tmp_path):
    said = task(tmp_path, "execute_sql", "Execute arbitrary SQL statements.", sql=text("VACUUM"))
    assert said.startswith('run the SQL statement "')


def test_a_parameter_that_is_named_for_the_object_stands_for_it(tmp_path):
    said = task(tmp_path, "cancel_plan", "This tool will cancel a plan.", plan=text("gold"))
    assert re.fullmatch('cancel (the )?plan "gold"', said)


def test_a_bulk_tool_says_so_only_beside_a_plain_one(tmp_path):
    tools = [spec(name) for name in ("bulk_archive_cards", "archive_card", "bulk_delete_lists")]
    bulk, _, alone = tasks(tmp_path, *tools)
    assert (bulk, alone) == ("archive cards in bulk", "delete the lists")


def test_the_name_of_a_copy_is_not_said_as_its_sources(tmp_path):
    said = task(tmp_path, "copy_card", "Copy a card.", source_card_id=ID, name=text("Rent"))
    assert said.startswith("copy card N")
    assert "N called" not in said


def test_an_abbreviation_is_not_taken_for_a_plural(tmp_path):
    assert task(tmp_path, "send_sms", "Send an SMS.") == "send an SMS"


def test_a_long_description_serves_once_it_is_pared(tmp_path):
    description = "Move a card to a list for all of the people who follow it from any other board."
    assert (
        task(tmp_path, "shift_card", description, card_id=ID, list_id=ID) == "move card N to list N"
    )


def test_a_bare_id_names_the_owner_of_what_is_read(tmp_path):
    said = task(tmp_path, "job_status", "Get the status of a job.", id=ID)
    assert said == "get the status of job N"


def test_a_verb_alone_takes_the_record_as_its_object(tmp_path):
    assert task(tmp_path, "crm_objects_deals_archive", "Archive", deal_id=ID) == "archive deal N"


def test_a_purpose_becomes_a_command(tmp_path):
    assert task(tmp_path, "tidy", "A tool for removing stale locks.") == "remove the stale locks"


def test_a_chinese_heading_gets_a_verb(tmp_path):
    assert task(tmp_path, "margin_analysis", "融资融券分析：市场汇总。") == "做一下融资融券分析"


def test_a_phrase_does_not_spell_out_another_tools_name(tmp_path):
    said = tasks(
        tmp_path,
        spec("list_tides", "List tide warnings."),
        spec("list_tide_warnings", "List tide warnings for a coast.", "coast", coast=text("K7")),
    )
    assert said[0].endswith(" the tides")


def test_a_second_command_keeps_its_verb(tmp_path):
    said = task(tmp_path, "new_window", "Open a tab and load a URL.", url=text("https://a.example"))
    assert re.fullmatch(r"open a tab and load the URL \S+", said)


def test_an_abbreviation_is_written_out_from_its_description(tmp_path):
    said = task(tmp_path, "book_berth", "Book a berth.", hnum=text("K", "Hull number of the boat"))
    assert "with the hull number " in said


def test_of_two_qualifiers_the_one_in_the_name_is_kept(tmp_path):
    said = task(tmp_path, "create_paper_order", "Create a paper or card order.")
    assert said == "create a paper order"


def test_a_second_verb_is_not_taken_for_a_qualifier(tmp_path):
    said = task(tmp_path, "create_shelf", "Create a new shelf or ensure a shelf exists.")
    assert said == "create a shelf"


def test_a_verb_that_opens_every_name_before_another_is_a_prefix(tmp_path):
    names = ("track_list_parcels", "track_list_depots", "track_create_label", "track_close_depot")
    assert tasks(tmp_path, *map(spec, names))[3] in ("close a depot", "close the depot")
