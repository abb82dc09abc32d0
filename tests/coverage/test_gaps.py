"""A gap gives the rule that closes it, or says that it is deliberate."""

import re

import pytest

from generating import spec, suite_of

TEXT = {"type": "string"}
LISTED = {"type": "array", "items": {"type": "object", "properties": {"id": TEXT, "name": TEXT}}}
PAINT = spec(
    "paint_wall",
    "Paint a wall.",
    "shade",
    shade={"enum": [f"SHADE_{letter}" for letter in "ABCDEFGHIJKL"]},
    finish={"type": "string", "enum": ["MATT_PAINTS", "GLOSS_PAINTS"]},
    coats={"type": "integer", "minimum": 0},
)
BOARDS = (
    {**spec("list_boards", "List boards.", returns=LISTED), "deprecated": True},
    spec("delete_board", "Delete a board.", "board_id", board_id=TEXT),
)


def target(suite, id):
    return next(it for it in suite.coverage.targets if it.id == id)


def rule_of(gap, blank=""):
    return re.search("`(.*)`", gap.mend)[1].replace("...", blank)


def test_an_example_covers_a_value_that_was_not_sampled(tmp_path):
    gaps = [it for it in suite_of(tmp_path, PAINT).coverage.targets if "sampled" in it.reason]
    rules = rule_of(gaps[0], gaps[0].id.partition("=")[2])
    assert target(suite_of(tmp_path, PAINT, rules=rules), gaps[0].id).is_sure


def test_a_choice_that_the_user_offers_covers_an_unlisted_value(tmp_path):
    gap = target(suite_of(tmp_path, PAINT), "violation/paint_wall.finish!=listed")
    assert target(suite_of(tmp_path, PAINT, rules=rule_of(gap, "satin")), gap.id).is_sure


@pytest.mark.parametrize("measure", ["link", "path"])
def test_a_stated_link_overrules_an_objection(tmp_path, measure):
    gap = target(suite_of(tmp_path, *BOARDS), f"{measure}/list_boards>delete_board.board_id")
    assert gap.reason == "its producer is deprecated"
    assert target(suite_of(tmp_path, *BOARDS, rules=rule_of(gap)), gap.id).scenario


@pytest.mark.parametrize(
    ("settings", "key"),
    [
        ({"budget": 1}, "`budget`"),
        ({"kinds": ["boundary"]}, "`kinds`"),
        ({"rules": "tools: {paint_wall: {max_rows: 1}}"}, "`max_rows`"),
    ],
)
def test_a_gap_that_the_user_made_names_the_setting(tmp_path, settings, key):
    finishes = [f"value/paint_wall.finish={it}_PAINTS" for it in ("MATT", "GLOSS")]
    whole, cut = suite_of(tmp_path, PAINT), suite_of(tmp_path, PAINT, **settings)
    assert all(target(whole, it).is_sure for it in finishes)
    assert any(key in target(cut, it).mend for it in finishes)


def test_an_unfair_request_is_left_out_on_purpose(tmp_path):
    gap = target(suite_of(tmp_path, PAINT), "violation/paint_wall.coats<min")
    assert gap.to_json().keys() == {"id", "measure", "tool", "reason", "deliberate"}
