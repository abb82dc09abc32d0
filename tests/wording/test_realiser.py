"""How each part of a request is said, in English and in Chinese."""

import re

import pytest

from generating import by_id, dropped, only_call, spec, suite_of
from sketches import FLAG, TEXT, WHOLE, many, record

DATE = {**TEXT, "format": "date"}
LANGUAGES = pytest.mark.parametrize(
    ("language", "about"), [("en", "Create an order."), ("zh", "创建订单")], ids=["en", "zh"]
)


def shown(value, description=""):
    kind = "string" if isinstance(value, str) else "integer"
    return {"type": kind, "examples": [value], "description": description}


@pytest.fixture
def clause(tmp_path):
    """Gives the smallest request of a tool that needs all its parameters, without a frame."""
    for language in ("en", "zh"):
        (tmp_path / "frames" / language).mkdir(parents=True)
        (tmp_path / "frames" / language / "request.j2").write_text("{{ clause }} {{ notes }}")

    def run(name, description, /, **parameters):
        tool = spec(name, description, " ".join(parameters), **parameters)
        scenario, _ = only_call(tmp_path, tool, templates=str(tmp_path / "frames"))
        return re.sub(r"\d{5}", "N", scenario.task)

    return run


def test_a_record_takes_the_place_of_the_noun_that_speaks_of_it(clause):
    assert clause("close_ticket", "Closes a ticket.", ticket_id=WHOLE) == "close ticket N"
    ids = {"card_id": WHOLE, "deck_id": WHOLE}
    assert clause("add_card_to_deck", "Add a card to a deck.", **ids) == "add card N to deck N"
    assert clause("delete_cards", "Delete cards.", card_ids=many(WHOLE)) == "delete cards N and N"


def test_a_value_is_said_by_its_role_or_else_by_its_label(clause):
    said = clause("create_note", "Create a note.", wing=shown("east"), title=shown("Plan"))
    assert said == 'create a note titled "Plan" with wing "east"'


def test_a_chinese_clause_takes_its_labels_from_the_descriptions(clause):
    said = clause("create_order", "创建订单", wing=shown("东区", "所在楼区，必填"))
    assert said == "创建订单，所在楼区是“东区”"


def test_an_object_that_only_wraps_its_fields_goes_unsaid(clause):
    request = {**record(title=shown("Plan")), "required": ["title"]}
    assert clause("create_note", "Create a note.", request=request) == 'create a note titled "Plan"'


@LANGUAGES
def test_every_value_is_stated_in_the_words_that_are_its_source(tmp_path, language, about):
    line = {**record(sku=shown('5" nail'), count=shown(7)), "required": ["sku", "count"]}
    parameters = {f"wing_{it}": shown(f"east {it}") for it in "uvwxyz"}
    parameters |= {"lines": many(line), "emails": many(TEXT), "rush": FLAG, "due_date": DATE}
    tool = spec("create_order", about, " ".join(parameters), **parameters)
    scenario, call = only_call(tmp_path, tool)
    texts = {at: it.text for at, it in call.sources.items()}
    assert (scenario.language, len(texts)) == (language, 12)
    assert all(it in scenario.task for it in texts.values())
    assert (texts["/lines/0/sku"], texts["/lines/0/count"]) == ('5" nail', "7")
    assert [texts["/emails/0"], texts["/emails/1"]] == call.arguments["emails"]
    assert str(int(call.arguments["due_date"][-2:])) in texts["/due_date"]


@LANGUAGES
@pytest.mark.parametrize("name", ["rush", "include_receipt", "send_sms"])
def test_a_flag_is_said_differently_each_way_and_not_at_all_if_absent(
    tmp_path, language, about, name
):
    flag = {**FLAG, "description": "是否加急" if language == "zh" else ""}
    (tmp_path / language).mkdir()
    (tmp_path / language / "request.j2").write_text("{{ clause }} {{ notes }}")
    tool = spec("create_order", about, "title", title=shown("Plan"), **{name: flag})
    suite = suite_of(tmp_path, tool, kinds=["single"], templates=str(tmp_path))
    said = {it.calls[0].arguments.get(name): it.task for it in suite.scenarios}
    is_denied = {key: bool(re.search("n't|false|不", it)) for key, it in said.items()}
    assert is_denied == {None: False, True: False, False: True}
    assert len(said[None]) < len(said[True])


def test_a_choice_is_said_as_words_unless_two_would_then_be_alike(clause):
    assert "not planned" in clause("close_task", "", why={"enum": ["not_planned", "done"]})
    assert "not_planned" in clause("close_task", "", why={"enum": ["not_planned", "not planned"]})


def test_a_number_has_the_unit_that_its_description_gives(clause):
    assert "30 seconds" in clause("create_job", "Create a job.", wait=shown(30, "In seconds."))
    assert "30秒" in clause("create_job", "创建任务", wait=shown(30, "等待时长，单位为秒"))


@pytest.mark.parametrize(
    ("abouts", "end"),
    [
        (("List notes.", "Create a note.", "Delete a note."), "[.?]"),
        (("列出笔记", "创建笔记", "删除笔记"), "。"),
    ],
    ids=["en", "zh"],
)
def test_every_kind_of_task_is_whole_sentences_that_give_no_looked_up_id_away(
    tmp_path, abouts, end
):
    notes = record(notes=many(record(id=TEXT, title=TEXT)))
    suite = suite_of(
        tmp_path,
        spec("list_notes", abouts[0], returns=notes, limit={**WHOLE, "maximum": 50}),
        spec("create_note", abouts[1], "title email", title="", email=""),
        spec("delete_note", abouts[2], "note_id", note_id=""),
    )
    assert dropped(suite) == []
    assert len({it.kind for it in suite.scenarios}) >= 8
    for message in (it for scenario in suite.scenarios for it in scenario.messages):
        assert re.search(f"{end}$", message) and not re.match("[a-z]+ ", message), message
        assert not re.search(r"  | [,.?]|[{}_]|None|，。", message), message
    chain = by_id(suite, "chain/list_notes>delete_note.note_id")
    lookup, then = chain.calls
    [meant] = (it for it in lookup.result["notes"] if it["title"] in chain.task)
    assert meant["id"] == then.arguments["note_id"] not in chain.task
