import re

import pytest

from agent_seer import SeerError
from generating import only_call, spec, suite_of

CLOSE = spec("close_ticket", "Close a ticket.", "ticket_id", ticket_id={"type": "integer"})


def templates(tmp_path, name, text, language="en"):
    folder = tmp_path / "templates" / language
    folder.mkdir(parents=True, exist_ok=True)
    (folder / name).write_text(text, encoding="utf-8", newline="")
    return str(folder.parent)


def test_a_template_saved_on_windows_is_read_as_a_clean_one(tmp_path):
    folder = templates(
        tmp_path, "request.j2", "\ufeffHi! {{ clause }}\r\n---\r\nHi! {{ clause }}\r\n"
    )
    scenario, call = only_call(tmp_path, CLOSE, templates=folder)
    assert scenario.task == f"Hi! close ticket {call.arguments['ticket_id']}"


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("request.j2", "\n{{ claus }}", r"request\.j2:2: .*Did you mean 'clause'"),
        ("chain.j2", "ok\n---\n{% if %}", r"chain\.j2:3: broken template"),
        ("request.j2", "{{ clause | sentense }}", "Did you mean 'sentence'"),
        ("requests.j2", "{{ clause }}", r"Did you mean 'request\.j2'"),
        ("request.j2", "{{ clause.__class__.__mro__ }}", "unsafe"),
        ("phrases.yaml", "words:\n  lists: x", r"phrases\.yaml:2: .*Did you mean 'list'"),
        ("phrases.yaml", "arguments:\n  limit: {afterr: x}", "Did you mean 'after'"),
    ],
)
def test_a_broken_template_is_named_with_its_line_and_a_mend(tmp_path, name, text, message):
    with pytest.raises(SeerError, match=message):
        only_call(tmp_path, CLOSE, templates=templates(tmp_path, name, text))


def test_an_unknown_variable_in_a_tools_phrase_names_the_rules_line(tmp_path):
    rules = "tools:\n  close_ticket:\n    phrase: close {{ ticket }}"
    with pytest.raises(SeerError, match=r"rules\.yaml:3: .*Did you mean 'ticket_id'"):
        only_call(tmp_path, CLOSE, rules=rules)


def test_a_frame_that_leaves_a_value_out_costs_its_scenario_with_a_reason(tmp_path):
    folder = templates(tmp_path, "request.j2", "Do the thing.")
    suite = suite_of(tmp_path, CLOSE, templates=folder, kinds=["single"])
    assert suite.scenarios == ()
    assert "isn't stated" in suite.coverage.notices[0].reason


def test_a_new_language_needs_only_templates_and_words(tmp_path):
    folder = templates(tmp_path, "request.j2", "Bitte {{ clause }}.", language="de")
    templates(tmp_path, "phrases.yaml", "arguments: {target: {after: 'Nr. {{ value }}'}}", "de")
    rules = "languages: {de: {}}\ngrammar: {de: {glossary: {close: schließe, ticket: Ticket}}}"
    scenario, call = only_call(tmp_path, CLOSE, templates=folder, rules=rules, language="de")
    assert scenario.task == f"Bitte schließe Ticket Nr. {call.arguments['ticket_id']}."


def test_a_users_phrase_for_a_role_replaces_the_built_in_one(tmp_path):
    text = "arguments:\n  due: {note: 'it has to be done by {{ value }}'}"
    tool = spec("create_task", "Create a task.", "due_date", due_date="")
    scenario, call = only_call(tmp_path, tool, templates=templates(tmp_path, "phrases.yaml", text))
    assert scenario.task.endswith(f"It has to be done by {call.sources['/due_date'].text}.")


@pytest.mark.parametrize(
    ("text", "mend"),
    [
        ("idioms:\n  create reminder: remind me", "`phrase` rule"),
        ("words:\n  confirmation: Yes.", "answers.yaml"),
        ("words:\n  pick by newest: the newest", "`phrase` rule"),
        ("arguments:\n  assignee: {after: 'to {{ value }}'}", "`phrase` rule"),
        ("arguments:\n  flag dry run: {note: pretend}", "`phrase` rule"),
        ("arguments:\n  name of item: {after: x}", "`phrase` rule"),
        ("arguments:\n  title in object: {after: x}", "`phrase` rule"),
        ("arguments:\n  when again: {after: x}", "`phrase` rule"),
        ("arguments:\n  title: {that: x}", "after, aside"),
        ("arguments:\n  title: {last: x}", "after, aside"),
    ],
)
def test_a_retired_key_is_told_with_its_line_and_its_replacement(tmp_path, text, mend):
    with pytest.raises(SeerError) as raised:
        only_call(tmp_path, CLOSE, templates=templates(tmp_path, "phrases.yaml", text))
    assert re.search(r"phrases\.yaml:[12]$", raised.value.place)
    assert mend in raised.value.mend


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("clause.j2", "{{ head }} {{ that | join }}"),
        ("phrases.yaml", "arguments:\n  title: {after: '{{ deed }} {{ value }}'}"),
    ],
)
def test_a_retired_variable_is_told_with_its_line_and_the_page_that_lists_the_rest(
    tmp_path, name, text
):
    tool = spec("create_note", "Create a note.", "title", title="")
    with pytest.raises(
        SeerError, match=rf"{name}:\d: .*is undefined.*docs/reference/templates\.md"
    ):
        only_call(tmp_path, tool, templates=templates(tmp_path, name, text))
