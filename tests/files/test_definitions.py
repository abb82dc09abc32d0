"""Definitions that tools share are stored once, and every schema comes back whole."""

import json

import jsonschema
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import agent_seer
from agent_seer.errors import SeerError
from agent_seer.files.definitions import pooled, self_contained
from agent_seer.files.folder import read_suite
from generating import spec
from spec_loading import write

TEXT, NUMBER = {"type": "string"}, {"type": "integer"}


def to(name):
    return {"$ref": "#" if name == "#" else f"#/$defs/{name}"}


def holding(**properties):
    return {"type": "object", "properties": properties, "required": [*properties]}


ADDRESS = holding(city=TEXT, country=to("country"))
PLACES = {"address": ADDRESS, "country": {"enum": ["Norway", "Chile"]}}


def taking_an_address(name):
    schema = holding(address=to("address")) | {"$defs": PLACES}
    return {"name": name, "description": "", "inputSchema": schema, "outputSchema": schema}


def generated(folder):
    config = agent_seer.load_config(write(folder, "seer.yaml", {"tools": "tools.json"}))
    return config, agent_seer.generate(config), json.loads((config.out / "tools.json").read_bytes())


@pytest.fixture
def places(tmp_path):
    write(tmp_path, "tools.json", [*map(taking_an_address, ("ship_parcel", "check_address"))])
    return generated(tmp_path)


def test_a_shared_definition_is_stored_once_and_the_tools_load_as_they_were(places):
    config, suite, stored = places
    assert (stored["format"], stored["$defs"]) == (2, PLACES)
    assert json.dumps(stored).count('"city": {"type"') == 1
    assert agent_seer.load_suite(config.out).tools == suite.tools


def test_an_agent_is_given_self_contained_schemas(places):
    config, suite, _ = places
    offered = []

    def agent(messages, tools):
        offered.extend(it.parameters for it in tools.values())
        return "No."

    agent_seer.run(config, agent=agent, ids=["single/ship_parcel"], doubtful=True)
    assert offered and all(it == suite.tools["ship_parcel"].published for it in offered)
    jsonschema.validate({"address": {"city": "Oslo", "country": "Norway"}}, offered[0])


def test_a_file_of_format_1_opens_the_same_and_is_then_written_as_format_2(places):
    config, suite, stored = places
    whole = [it.to_json() for it in suite.tools.values()]
    write(config.out, "tools.json", {"format": 1, "made_with": stored["made_with"], "tools": whole})
    assert agent_seer.load_suite(config.out).tools == suite.tools
    agent_seer.generate(config)
    assert json.loads((config.out / "tools.json").read_bytes()) == stored


def test_the_stored_file_serves_as_a_specification(places, tmp_path):
    config, suite, _ = places
    again = agent_seer.build(agent_seer.load_config(tools=str(config.out / "tools.json")))
    assert {name: (it.parameters, it.returns) for name, it in again.tools.items()} == {
        name: (it.parameters, it.returns) for name, it in suite.tools.items()
    }


def test_a_tools_own_definition_wins_and_one_without_any_takes_what_it_reaches(tmp_path):
    def tool(name, **own):
        schema = holding(address=to("address")) | own
        plain = {"description": "", "effect": "read"}
        return {"name": name, "published": schema, "parameters": schema, **plain}

    tools = [tool("plain"), tool("own", **{"$defs": {"country": NUMBER}})]
    write(tmp_path, "tools.json", {"format": 2, "tools": tools, "$defs": PLACES | {"spare": TEXT}})
    write(tmp_path, "scenarios.jsonl", "")
    found = {name: it.published["$defs"] for name, it in read_suite(tmp_path).tools.items()}
    assert found == {"plain": PLACES, "own": PLACES | {"country": NUMBER}}


def test_tools_that_share_nothing_stay_format_1(tmp_path):
    write(tmp_path, "tools.json", [taking_an_address("ship_parcel"), spec("get_time")])
    _, _, stored = generated(tmp_path)
    assert stored["format"] == 1 and "$defs" not in stored
    assert stored["tools"][1]["parameters"]["$defs"] == PLACES


@pytest.mark.parametrize("damaged", [[], ["address"], 3, {"address": {"properties": 3}}])
def test_damaged_definitions_are_a_clear_error(places, damaged):
    config, _, stored = places
    write(config.out, "tools.json", stored | {"$defs": damaged})
    with pytest.raises(SeerError, match=r"tools\.json"):
        agent_seer.load_suite(config.out)


@pytest.mark.parametrize("inner", ["id", "#"])
def test_a_definition_that_differs_further_down_keeps_its_meaning_in_each_tool(tmp_path, inner):
    user = {"type": "object", "properties": {"id": to(inner)}}

    def giving(name, id):
        top = {"type": "object", "properties": {"owner": to("user"), "key": id}}
        defined = {"id": id} if inner == "id" else {}
        return spec(name, returns=top | {"$defs": {**defined, "user": user}})

    tools = [giving("get_album", TEXT), giving("get_book", TEXT), giving("get_car", NUMBER)]
    write(tmp_path, "tools.json", tools)
    config, suite, stored = generated(tmp_path)
    assert stored["$defs"]["user"] == user
    at = "/owner/id" if inner == "id" else "/owner/id/key"
    for each in (suite, agent_seer.load_suite(config.out)):
        types = [it.outputs.at(at).type for it in each.tools.values()]
        assert types == ["string", "string", "integer"]


NAMES = st.sampled_from("abc")
BODIES = st.sampled_from([TEXT, {"const": 1}, {"const": True}, True, *map(to, "abc")])


@st.composite
def schemas(draw):
    """Self-contained, with definitions in any order, and some perhaps unused."""
    defined = {name: draw(BODIES) for name in draw(st.permutations("abc"))}
    return holding(**{name: to(name) for name in draw(st.sets(NAMES))}) | {"$defs": defined}


@settings(derandomize=True, database=None, max_examples=200)
@given(st.lists(st.tuples(schemas(), st.none() | schemas()), max_size=5))
def test_any_tools_come_back_to_the_byte(pairs):
    tools = [
        {"name": str(index), "published": given, "parameters": given, "returns": returns}
        for index, (given, returns) in enumerate(pairs)
    ]
    stored = json.loads(json.dumps(pooled(tools)))
    assert json.dumps(self_contained(*stored)) == json.dumps(tools)
