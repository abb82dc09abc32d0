import re
from dataclasses import replace

from agent_seer.evaluation.offering import Names, Offering, safe_schema
from shop import SCENARIOS, TEXT, TOOLS, tool


def test_every_name_gets_a_legal_alias_of_its_own_that_maps_back():
    real = [
        "get.item",
        "get_item",
        "get/item",
        "crm/" + "x" * 80,
        "crm/" + "x" * 81,
        "查询",
        "天气",
    ]
    names = Names(real)
    aliases = [names.alias(name) for name in real]
    assert all(re.fullmatch(r"[\w-]{1,64}", alias, re.ASCII) for alias in aliases)
    assert [names.real(alias) for alias in aliases] == real
    assert names.alias("get_item") == "get_item"


def test_a_clients_prefix_is_no_part_of_a_name():
    assert Names(["get.item"]).real("mcp__seer__get_item") == "get.item"


def test_an_array_is_offered_with_items():
    made = tool("tag", {"tags": {"type": "array"}, "type": {"enum": ["array"]}})
    assert safe_schema(made)["properties"] == {
        "tags": {"type": "array", "items": {}},
        "type": {"enum": ["array"]},
    }


def test_a_choice_at_the_top_of_a_schema_moves_into_its_description():
    made = tool("forecast", None, {"city": TEXT, "country": TEXT})
    either = {**made.published, "oneOf": [{"required": ["city"]}, {"required": ["country"]}]}
    schema = safe_schema(replace(made, published=either, parameters=either))
    assert "oneOf" not in schema
    assert '"oneOf"' in schema["description"]
    assert list(schema["properties"]) == ["city", "country"]


def test_all_tools_but_the_hidden_are_offered():
    assert {*Offering(TOOLS).offered(SCENARIOS["no_tool/delete"])} == TOOLS.keys() - {"delete_item"}


def test_distractors_are_the_tools_that_look_most_alike():
    offered = Offering(TOOLS, distractors=2).offered(SCENARIOS["single/stock"])
    assert offered == ("buy_item", "delete_item", "get_item")
