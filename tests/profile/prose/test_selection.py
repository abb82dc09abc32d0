from dataclasses import replace

import pytest

from agent_seer.arguments.space import spaces
from agent_seer.config.settings import ArgumentSettings
from made import FLAG, TEXT, tool
from sketches import profiles_of

KINDS = {"type": "string", "enum": ["text", "number", "link"]}


def rows(made):
    space = spaces(
        profiles_of(replace(made, annotations={"readOnlyHint": True})), ArgumentSettings()
    )["t"]
    return [
        {at[1:]: getattr(it, "value", "x") for at, it in row.wants.items()} for row in space.rows
    ]


def kinds_with(description, name="option"):
    made = tool(required=["type"], type=KINDS, **{name: {**TEXT, "description": description}})
    found = rows(made)
    return [{it["type"] for it in found if (name in it) == given} for given in (True, False)]


@pytest.mark.parametrize(
    ("description", "kinds"),
    [
        ("How wide it is (for text/link)", {"text", "link"}),
        ("Decimal places for number fields.", {"number"}),
        ("Not shown for text fields", {"text", "number", "link"}),
        ("A hint for number crunchers", {"text", "number", "link"}),
    ],
)
def test_an_option_goes_with_the_choices_that_it_is_said_to_be_for(description, kinds):
    assert kinds_with(description)[0] == kinds


def test_a_choice_comes_with_the_option_that_is_named_after_it():
    assert kinds_with("", name="link") == [{"link"}, {"text", "number"}]


def test_a_feature_is_not_set_up_while_it_is_turned_off():
    found = rows(tool(enable_backup=FLAG, backup_hour=TEXT))
    assert {it.get("enable_backup") for it in found if "backup_hour" in it} == {True, None}


def test_of_many_choices_the_commonplace_ones_are_tried():
    codes = {"type": "string", "enum": [*(f"X{n}" for n in range(60)), "USD", "EUR"]}
    assert {"USD", "EUR"} <= {it.get("currency") for it in rows(tool(currency=codes))}


def test_no_detail_of_a_flag_is_given_while_it_is_off():
    found = rows(tool(is_public=FLAG, public_port=TEXT))
    assert not any(it.get("is_public") is False and "public_port" in it for it in found)


def test_an_option_named_after_an_engine_keeps_to_it():
    engine = {"type": "string", "enum": ["mongodb", "redis"]}
    found = rows(tool(required=["engine"], engine=engine, mongo_user=TEXT))
    assert {it["engine"] for it in found if "mongo_user" in it} == {"mongodb"}


@pytest.mark.parametrize("text", ["Cannot be used with path", "Size (ignored if used with 'path')"])
def test_what_is_not_used_with_another_is_tried_without_it(text):
    assert {"limit": "x"} in rows(tool(limit={**TEXT, "description": text}, path=TEXT))
