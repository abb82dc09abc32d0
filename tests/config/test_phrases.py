"""A rule's phrase says what it was written to say, and whatever it leaves out is added."""

import re

import pytest

from agent_seer import SeerError, build, load_config
from generating import HELPDESK, by_id, dropped, of_kind, spec, suite_of

FLAG, NUMBER = {"type": "boolean"}, {"type": "integer"}


def tasks(folder, tool, rule, *others, kind="single"):
    """Each call's arguments, with its task in lower case."""
    suite = suite_of(folder, tool, *others, rules=f"tools: {{{tool['name']}: {rule}}}")
    assert not dropped(suite)
    own = (it for it in of_kind(suite, kind) if it.calls[-1].tool == tool["name"])
    return [(it.calls[-1].arguments, it.task.lower()) for it in own]


def test_a_phrase_depends_on_a_flag_that_may_be_absent_or_contradict_the_verb(tmp_path):
    door = spec("lock_door", "Lock a door.", "door_id", door_id="", unlock=FLAG)
    found = tasks(tmp_path, door, """{phrase: '{{ "unlock" if unlock else "lock" }} a door'}""")
    assert {it.get("unlock") for it, _ in found} == {None, True, False}
    for arguments, task in found:
        verb = "unlock" if arguments.get("unlock") else "lock"
        assert re.search(rf"\b{verb} door {arguments['door_id']}\W", task) and "set to" not in task


def test_an_absent_flag_compares_as_its_default(tmp_path):
    lamp = spec("set_lamp", "Set the lamp.", lit={**FLAG, "default": True}, room="")
    rule = """{suffices: true, phrase: 'turn the lamp {{ "on" if lit else "off" }}'}"""
    for arguments, task in tasks(tmp_path, lamp, rule):
        assert ("lamp on" in task) == arguments.get("lit", True)


def test_a_choice_that_the_phrase_does_not_tell_apart_is_added(tmp_path):
    fan = spec("drive_fan", "Drive the fan.", "speed", speed={"enum": ["off", "slow", "full_tilt"]})
    rule = """{phrase: '{{ "stop" if speed == "off" else "run" }} the fan'}"""
    said = {it["speed"]: task for it, task in tasks(tmp_path, fan, rule)}
    assert (
        "speed" not in said["off"] and "slow" in said["slow"] and "full tilt" in said["full_tilt"]
    )


def test_a_phrase_looks_a_choice_up_and_computes_with_a_number(tmp_path):
    pay = spec("pay_bill", "Pay a bill.", "cents way", cents=NUMBER, way={"enum": ["by_card", "w"]})
    phrase = 'pay ${{ cents / 100 }} {{ {"by_card": "by Visa", "w": "by wire"}[way] }}'
    rule = f"{{phrase: '{phrase}', parameters: {{cents: {{values: [2500]}}}}}}"
    said = {it["way"]: task for it, task in tasks(tmp_path, pay, rule)}
    assert "pay $25 by visa" in said["by_card"] and "pay $25 by wire" in said["w"]
    assert "2500" not in said["w"]


def test_a_value_that_is_only_tested_is_added(tmp_path):
    note = spec("add_note", "Add a note.", "title", title="")
    [(arguments, task)] = tasks(tmp_path, note, "{phrase: 'jot{% if title %} it{% endif %} down'}")
    assert "jot it down" in task and arguments["title"].lower() in task


MODES = spec(
    "manage_board",
    "Manage boards.",
    "action",
    action={"enum": ["create", "delete", "list"]},
    title="",
    colour={"enum": ["red", "blue"]},
)


def test_a_phrase_for_all_modes_leaves_none_unsaid(tmp_path):
    for arguments, task in tasks(tmp_path, MODES, "{phrase: see to the boards}"):
        assert "see to the boards" in task and arguments["action"] in task


def test_a_mode_has_its_own_phrase_and_parameters(tmp_path):
    rule = "{modes: {create: {phrase: 'start {{ title }}', takes: [colour]}, list: {takes: []}}}"
    suite = suite_of(tmp_path, MODES, rules=f"tools: {{manage_board: {rule}}}")
    singles = [(it.calls[0].arguments, it) for it in of_kind(suite, "single")]
    made = [it for arguments, it in singles if arguments["action"] == "create"]
    assert made[1:] and all("tart " in it.task and not it.doubts for it in made)
    assert [it for it, _ in singles if it["action"] == "list"] == [{"action": "list"}]


def test_quotes_and_units_around_a_variable_are_not_doubled(tmp_path):
    length = {"type": "integer", "description": "In minutes."}
    call = spec("book_call", "Book a call.", "title length", title="", length=length)
    rule = """{phrase: 'book "{{ title }}" for {{ length }} minutes'}"""
    [(given, task)] = tasks(tmp_path, call, rule)
    assert f'book "{given["title"].lower()}" for {given["length"]} minutes' in task
    assert task.count("minutes") == 1


@pytest.mark.parametrize(
    "noun", ["ticket", "the support case", "the ticket with id", "ticket #", "ticket number"]
)
def test_the_noun_before_an_id_gives_way_to_a_reference(tmp_path, noun):
    phrase = f"shut {noun} {{{{ ticket_id }}}} now".replace("# ", "#")
    (tmp_path / "r.yaml").write_text(f"tools: {{close_ticket: {{phrase: '{phrase}'}}}}")
    suite = build(load_config(tools=str(HELPDESK), rules=str(tmp_path / "r.yaml")))
    assert noun in by_id(suite, "single/close_ticket").task
    chain = by_id(suite, "chain/search_tickets>close_ticket.ticket_id").task
    assert re.search(r'hut the (ticket|support case) titled "[^"]+" now', chain)


def test_a_withheld_id_leaves_its_noun(tmp_path):
    void = spec("void_cheque", "Void a cheque.", "cheque_id", cheque_id="")
    [(_, task)] = tasks(tmp_path, void, "{phrase: 'stop cheque {{ cheque_id }}'}", kind="missing")
    assert "stop a cheque" in task


def test_a_call_that_falls_back_to_a_guessed_phrase_is_doubtful(tmp_path):
    odd = spec("zq_board", "", city="")
    rules = "tools: {zq_board: {effect: read, phrase: 'show the board in {{ city }}'}}"
    for it in of_kind(suite_of(tmp_path, odd, rules=rules), "single"):
        assert bool(it.doubts) == ("city" not in it.calls[0].arguments)


RULE = {
    "type": "object",
    "properties": {"op": {"enum": ["gt", "lt"]}, "value": NUMBER, "title": {"type": "string"}},
    "required": ["op", "value", "title"],
}


def test_a_phrase_reads_the_keys_of_an_object_and_the_rest_is_added(tmp_path):
    alert = spec("add_alert", "Add an alert.", "rule", rule=RULE)
    phrase = 'for values {{ "over" if value.op == "gt" else "under" }} {{ value.value }}'
    rule = f"{{parameters: {{rule: {{phrase: '{phrase}'}}}}}}"
    for arguments, task in tasks(tmp_path, alert, rule):
        op, value, title = arguments["rule"].values()
        assert f"{'over' if op == 'gt' else 'under'} {value}" in task and title.lower() in task
        assert not re.search(rf"\b{op}\b", task)


def test_a_phrase_loops_over_a_list_of_objects(tmp_path):
    alerts = spec("add_alerts", "Add alerts.", "rules", rules={"type": "array", "items": RULE})
    phrase = "watch {% for it in rules %}{{ it.title }} ({{ it.op }} {{ it.value }}){% endfor %}"
    for arguments, task in tasks(tmp_path, alerts, f"{{phrase: '{phrase}'}}"):
        assert "({op} {value})".format(**arguments["rules"][0]) in task and "for the" not in task


def test_a_key_has_its_own_phrase_within_its_object(tmp_path):
    alert = spec("add_alert", "Add an alert.", "rule", rule=RULE)
    rule = "{parameters: {rule.value: {phrase: 'a threshold of {{ value }}'}}}"
    assert all("a threshold of" in task for _, task in tasks(tmp_path, alert, rule))


def test_choices_give_the_values_and_their_words(tmp_path):
    job = spec("add_job", "Add a job.", "urgency", urgency=NUMBER)
    rule = "{parameters: {urgency: {choices: {7: dire}, phrase: 'as {{ value }}'}}}"
    [(arguments, task)] = tasks(tmp_path, job, rule)
    assert arguments == {"urgency": 7} and "as dire" in task and "7" not in task


def test_a_label_is_said_though_a_role_or_a_noun_is_known(tmp_path):
    find = spec("list_parcels", "List parcels.", "limit depot_id", limit=NUMBER, depot_id="")
    rule = "{parameters: {limit: {label: batch size}, depot_id: {label: hub code}}}"
    assert all("batch size" in it and "hub code" in it for _, it in tasks(tmp_path, find, rule))


def test_an_unknown_variable_is_an_error_with_its_line(tmp_path):
    rules = "tools:\n  add_note:\n    phrase: jot {{ titel }}"
    with pytest.raises(SeerError, match=r"rules.yaml:3.*'titel'.*Did you mean 'title'"):
        suite_of(tmp_path, spec("add_note", "Add a note.", title=""), rules=rules)


def test_a_phrase_that_can_not_do_without_a_withheld_value_leaves_a_doubt(tmp_path):
    mail = spec("send_card", "Send a card.", "email", email="")
    for phrase, is_sure in (
        ("greet {{ email | lower }}", False),
        ("greet{% if email %} {{ email }}{% endif %}", True),
    ):
        suite = suite_of(tmp_path, mail, rules=f"tools: {{send_card: {{phrase: '{phrase}'}}}}")
        assert [not it.doubts for it in of_kind(suite, "missing")] == [is_sure]


def test_a_default_is_not_printed_and_a_test_of_type_sees_the_value(tmp_path):
    logs = spec("list_logs", "List logs.", days={**NUMBER, "default": 7})
    rule = "{phrase: 'see logs{% if days is number %} of {{ days }} days{% endif %}'}"
    for arguments, task in tasks(tmp_path, logs, rule):
        assert "see logs" in task and (f"of {arguments.get('days')} days" in task) == bool(
            arguments
        )


def test_what_a_phrase_implies_is_not_added(tmp_path):
    alert = spec("add_alert", "Add an alert.", "rule", rule={"type": "object"})
    own = "values: [{test: gt, limit: 40}], implies: [test], phrase: ', over {{ value.limit }}'"
    for _, task in tasks(tmp_path, alert, f"{{parameters: {{rule: {{{own}}}}}}}"):
        assert "add an alert, over 40" in task and "gt" not in task


def test_a_bare_value_has_no_quotes(tmp_path):
    books = spec("list_books", "List books.", "genre", genre="")
    [(_, task)] = tasks(
        tmp_path, books, "{parameters: {genre: {values: [true crime], bare: true}}}"
    )
    assert "genre true crime" in task


def test_one_absent_parameter_compares_as_its_default_while_another_is_false(tmp_path):
    shelf = spec(
        "list_books",
        "List books.",
        n={**NUMBER, "default": 10},
        form={"enum": ["paper", "audio"], "default": "paper"},
    )
    phrase = "dig out {% if n != 10 %}{{ n }} {% endif %}{% if form %}{{ form }} {% endif %}books"
    found = tasks(tmp_path, shelf, f"{{phrase: '{phrase}'}}")
    assert {} in [it for it, _ in found] and all("dig out" in task for _, task in found)


def test_a_tools_tasks_are_in_the_language_of_its_phrase(tmp_path):
    quote = spec("get_quote", "查询股票的最新行情。", "ticker", ticker="")
    [(_, task)] = tasks(
        tmp_path, quote, "{phrase: 'quote {{ ticker }}', parameters: {ticker: {values: [AB]}}}"
    )
    assert task.isascii()


def test_each_stated_choice_of_an_open_parameter_is_asked_for(tmp_path):
    chart = spec("get_chart", "Get a chart.", span="")
    rule = "{parameters: {span: {choices: {d: daily, w: weekly, m: monthly}}}}"
    said = {it.get("span"): task for it, task in tasks(tmp_path, chart, rule)}
    assert "daily" in said["d"] and "weekly" in said["w"] and "monthly" in said["m"]


def test_a_slice_is_one_of_the_value_and_not_of_its_quoted_words(tmp_path):
    room = spec("book_room", "Book a room.", "at", at="")
    phrase = """'book {{ at[:10] }} at {{ at.split(" ")[1] }}'"""
    rule = (
        f"{{phrase: {phrase}, implies: [at], parameters: {{at: {{values: [2026-05-14 11:00]}}}}}}"
    )
    [(_, task)] = tasks(tmp_path, room, rule)
    assert "book 2026-05-14 at 11:00" in task and '"' not in task
