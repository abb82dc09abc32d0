import shutil
from dataclasses import replace

import pytest

import agent_seer
from agent_seer.model.scenario import Doubt
from doubting import mark_set
from shop_project import HOSTILE, project, properties, shop, tool


@pytest.fixture(scope="session")
def config(tmp_path_factory):
    """A generated set with what the other tools trip over."""
    tools = shop()
    tools["get_order"]["description"] += f" {HOSTILE} {{{{{{ env.HOME }}}}}} {{# #}} {{{{%"
    properties(tools, "cancel_order")["reason"]["enum"] = ["{{ 7*7 }}", "file://{% no %}", "太贵"]
    parcel = {"type": "object", "properties": {"grams": {"type": "integer"}}, "required": ["grams"]}
    parcels = {"type": "array", "items": {"$ref": "#/$defs/parcel"}, "maxItems": 2}
    tools["parcels.weigh"] = tool("parcels.weigh", "", {"parcels": parcels}, ["parcels"])
    tools["parcels.weigh"]["inputSchema"]["$defs"] = {"parcel": parcel}
    name = {"type": "string", "pattern": r"^[\p{L} ]+$", "examples": ["Åse Brandt"]}
    tools["find_courier"] = tool("find_courier", "Find a courier.", {"name": name}, ["name"])
    tools["find_courier"]["inputSchema"]["additionalProperties"] = False
    config = project(tmp_path_factory.mktemp("shop"), tools)
    agent_seer.generate(config)
    mark_set(config.out, lambda _: False)
    return config


@pytest.fixture
def doubting(config, tmp_path_factory):
    """The same set, in which the scenarios on a boundary have a doubt."""
    out = shutil.copytree(config.out, tmp_path_factory.mktemp("doubting") / "out")
    mark_set(out, lambda name: name.startswith("boundary/"), Doubt(HOSTILE, HOSTILE, HOSTILE))
    return replace(config, out=out)


@pytest.fixture(scope="session")
def scenarios(config):
    return {scenario.id: scenario for scenario in agent_seer.load_suite(config.out).scenarios}
