import json

import pytest

import agent_seer
from doubting import generate_with
from shop_project import HOSTILE, project, seer, shop, tool


@pytest.fixture(autouse=True)
def _without_doubts(monkeypatch):
    generate_with(monkeypatch)


def text(description, **more):
    return {"type": "string", "description": description, **more}


def with_parameter(schema, name="colour"):
    return [tool("paint_wall", "Put a fresh coat on a wall.", {name: schema}, [name])]


def lint(folder, entries, settings=""):
    tools = shop() | {entry["name"]: entry for entry in entries}
    return agent_seer.lint(project(folder, tools, settings))


ONE_OF = tool("paint_wall", "Put a fresh coat on a wall.", {"a": text("Old."), "b": text("New.")})
ONE_OF["inputSchema"]["anyOf"] = [{"required": ["a"]}, {"required": ["b"]}]
FLAWS = [
    ("no-description", "no description", [tool("paint_wall", "", {})]),
    ("no-description", "its name", with_parameter({"type": "string"})),
    ("vague-description", "no more than", [tool("paint_wall", "Paints the wall.", {})]),
    ("vague-description", "no more than", with_parameter(text("The colour value"))),
    ("untyped", "no type", with_parameter({"description": "A shade."})),
    ("untyped", "object of anything", with_parameter({"type": "object"})),
    ("only-in-prose", "enum", with_parameter(text("One of 'red', 'green' or 'blue'."))),
    (
        "only-in-prose",
        "maximum",
        with_parameter({"type": "integer", "description": "Between 1 and 5."}, "coats"),
    ),
    ("look-alike", "same name", [tool("fetch_order", "Look up a purchase.", {"q": text("Any.")})]),
    ("look-alike", "description", [tool("inspect", "Get details of the order", {})]),
    ("bad-example", "default", with_parameter(text("Shade.", enum=["red"], default="blue"))),
    ("bad-example", "maxLength", with_parameter(text("Shade.", maxLength=3, examples=["green"]))),
    (
        "unproduced-id",
        "voucher",
        [
            tool(
                "get_voucher", "Show a gift's worth.", {"voucher_id": text("Code.")}, ["voucher_id"]
            )
        ],
    ),
    ("refused", "OpenAI", [tool("walls.paint", "Put a fresh coat on a wall.", {})]),
    ("refused", "Anthropic", with_parameter(text("Shade."), "filter[colour]")),
    ("refused", "without `items`", with_parameter({"type": "array"})),
    ("refused", "OpenAI and Anthropic", [ONE_OF]),
]


def test_a_sound_specification_has_no_findings(tmp_path):
    assert lint(tmp_path, []) == ()
    assert seer("lint", "--strict").exit_code == 0


@pytest.mark.parametrize(("check", "words", "entries"), FLAWS)
def test_each_flaw_is_found_with_a_mend(tmp_path, check, words, entries):
    found = [it for it in lint(tmp_path, entries) if it.check == check]
    assert any(words in it.problem and it.mend and entries[0]["name"] in it.tools for it in found)


def test_findings_are_ranked_by_the_scenarios_that_they_touch(tmp_path):
    loose = {"room": {"type": "string"}, "note": {"type": "string"}}
    entries = [
        tool(f"{verb}_wall", f"{verb} it neatly.", loose, ["room"]) for verb in ("paint", "wash")
    ]
    found = [it for it in lint(tmp_path, entries) if it.check == "no-description"]
    scenarios = agent_seer.build(agent_seer.load_config()).scenarios
    users = [sum(any(name in c.arguments for c in it.calls) for it in scenarios) for name in loose]
    assert [(it.parameter, it.scenarios) for it in found] == list(zip(loose, users, strict=True))
    assert users[0] > users[1] > 0
    assert found[0].tools == ("paint_wall", "wash_wall")


def test_a_flaw_that_spoils_scenarios_goes_before_a_mild_one_in_as_many(tmp_path):
    found = lint(tmp_path, [tool("paint_wall", "Paint a wall.", {"it": {}}, ["it"])])
    checks = [it.check for it in found]
    assert (
        checks.index("untyped") < checks.index("no-description") < checks.index("vague-description")
    )
    assert len({it.scenarios for it in found}) == 1


def test_rules_can_silence_a_finding_and_a_misspelt_check_is_refused(tmp_path):
    entries = with_parameter({"type": "string"})
    (tmp_path / "mine.yaml").write_text("lint: {ignore: ['no-description:paint_*.colour']}")
    assert "no-description" not in {it.check for it in lint(tmp_path, entries, "rules: mine.yaml")}
    (tmp_path / "mine.yaml").write_text("lint: {ignore: [no-descripton]}")
    assert "mine.yaml:1: unknown check" in seer("lint").output


def test_the_command_prints_text_as_text_and_fails_only_if_strict(tmp_path):
    lint(tmp_path, [tool(HOSTILE[-50:], "", {})])
    result = seer("lint")
    assert result.exit_code == 0 and "[bold]" in result.output and "\x1b" not in result.output
    assert seer("lint", "--strict").exit_code == 1
    assert "refused" in {
        it["check"] for it in json.loads(seer("lint", "--json").output)["findings"]
    }
