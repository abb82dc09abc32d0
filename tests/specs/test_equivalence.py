from pathlib import Path

import pytest

import agent_seer

TOOLSET = Path(__file__).with_name("toolset")


def scenarios_of(source):
    return agent_seer.build(agent_seer.load_config(tools=source)).scenarios


@pytest.mark.parametrize(
    "source", [TOOLSET / "mcp.json", TOOLSET / "tools.md", {"python": TOOLSET / "tools.py"}]
)
def test_one_toolset_gives_the_same_scenarios_in_every_format(source):
    expected = scenarios_of(TOOLSET / "openai.json")
    assert {call.tool for it in expected for call in it.calls} == {"find_rooms", "book_room"}
    assert scenarios_of(source) == expected
