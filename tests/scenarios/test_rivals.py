"""Another tool that may do as well is a doubt, and stays on offer."""

import pytest

from generating import api_suite, by_id, operation, smallest, spec, suite_of
from sketches import TEXT, many, record


def rivals(scenario):
    return [it.why.split()[0] for it in scenario.doubts if it.mend.endswith("{rivals: []}}")]


def alike(description, *names, **parameters):
    return [spec(it, description, " ".join(parameters), **parameters) for it in names]


@pytest.mark.parametrize(
    "tools",
    [
        alike("Search notes.", "search_notes", "search_notes_advanced", query=""),
        alike("", "get_note", "fetch_note", note_id=""),
        alike("Get a page.", "get_page", "wiki_get_page", title=""),
    ],
    ids=lambda tools: tools[1]["name"],
)
def test_a_rival_is_a_doubt_and_is_not_hidden(tmp_path, tools):
    suite = suite_of(tmp_path, *tools)
    one, other = (it["name"] for it in tools)
    assert not any(it.hidden_tools for it in suite.scenarios)
    assert rivals(by_id(suite, f"single/{one}")) == [other]
    assert rivals(by_id(suite, f"single/{other}")) == [one]


@pytest.mark.parametrize(
    "operations",
    [
        [
            operation(f"{it} /notes/{{id}}/seen", "Mark a note as read", "id", id=f"{it}_seen")
            for it in ("PUT", "POST")
        ],
        [
            operation(f"POST /{it}/pdf", "Convert text to PDF", "text", id=f"{it}FromTextPost")
            for it in ("inkjet", "laser")
        ],
    ],
    ids=["two methods", "two routes"],
)
def test_operations_that_are_asked_for_in_the_same_words_are_rivals(tmp_path, operations):
    assert [bool(rivals(it)) for it in smallest(api_suite(tmp_path, *operations))] == [True, True]


def test_a_tool_that_the_words_or_the_arguments_rule_out_is_no_rival(tmp_path):
    suite = suite_of(
        tmp_path,
        spec("list_crates", "List the crates."),
        spec("list_sealed_crates", "List the sealed crates."),
        spec("count_crates", "Count the crates."),
        spec("get_crate_by_id", "Get a crate.", "crate_id", crate_id=""),
        spec("get_crate_by_label", "Get a crate.", "label", label=""),
        spec("login", "Log in."),
        spec("logout", "Log out."),
    )
    assert [it.id for it in smallest(suite) if rivals(it)] == []


def test_an_option_that_the_rival_lacks_rules_it_out(tmp_path):
    plain, wide = spec("list_notes"), spec("list_notes_advanced", city="")
    bare, with_city = suite_of(tmp_path, plain, wide, kinds=["single"]).scenarios[1:]
    assert (rivals(bare), rivals(with_city)) == (["list_notes"], [])


def test_a_batch_tool_is_a_rival_only_where_several_records_are_asked_for(tmp_path):
    suite = suite_of(
        tmp_path,
        spec("batch_delete_notes", "Delete notes.", "note_ids", note_ids=many(TEXT)),
        spec("delete_note", "Delete a note.", "note_id", note_id=""),
    )
    assert rivals(by_id(suite, "single/delete_note")) == []
    assert rivals(by_id(suite, "parallel/delete_note+delete_note")) == ["batch_delete_notes"]


def test_a_rule_names_a_rival_that_no_word_shows(tmp_path):
    tools = spec("list_notes"), spec("show_inbox")
    suite = suite_of(tmp_path, *tools, rules="tools: {list_notes: {rivals: [show_inbox]}}")
    assert rivals(by_id(suite, "single/list_notes")) == ["show_inbox"]
    assert "no_tool/list_notes" not in [it.id for it in suite.scenarios]


def test_a_chain_keeps_the_word_that_tells_its_last_tool_from_another(tmp_path):
    found = record(templates=many(record(id=TEXT, name=TEXT)))
    suite = suite_of(
        tmp_path,
        spec("list_templates", "List templates.", returns=found),
        spec("get_sms_template", "Get an SMS template.", "template_id", template_id=""),
        spec("get_email_template", "Get an email template.", "template_id", template_id=""),
    )
    scenario = by_id(suite, "chain/list_templates>get_email_template.template_id")
    assert scenario.doubts or "email" in scenario.task
