"""From doubts to rules: the summary, the worksheet, `explain`, and what is said of a rule file."""

import json
import re

import pytest

import agent_seer
from agent_seer.coverage.mends import gains
from agent_seer.files.reading import read_data
from agent_seer.model.scenario import Doubt, Scenario
from generating import ASSISTANT, HELPDESK, spec, suite_of, sure
from shop_project import HOSTILE, seer

FLAG = {"type": "boolean"}
BASE = "The base that it lies in."
TOOLS = [
    spec(
        "paint_wall",
        f"Paint a wall.\n{HOSTILE}",
        "shade",
        shade="The shade, from the card.",
        glaze=FLAG,
        trim=FLAG,
    ),
    spec("list_walls", "List walls.", "zork", zork=BASE),
    spec("list_doors", "List doors.", "zork", zork=BASE, qx="A mark."),
    spec("zq", "", "city", city=""),
]


@pytest.fixture
def rules(tmp_path):
    (tmp_path / "tools.json").write_text(json.dumps({"tools": TOOLS}))
    agent_seer.init("tools.json")
    return tmp_path / "seer-rules.yaml"


def built():
    return agent_seer.build(agent_seer.load_config())


def test_a_doubt_counts_only_for_scenarios_that_it_would_make_sure():
    a, b, c, d = (Doubt(it, "", it) for it in "abcd")
    held = [(a, b)] * 4 + [(a, d)] + [(c,)] * 3
    found = gains([Scenario(str(n), "single", "", doubts=it) for n, it in enumerate(held)], {})
    assert [*found] == [((c,), 3), ((a, b), 4), ((d,), 1)]


def test_the_summary_ends_with_the_best_rule_and_its_figure_is_true(rules):
    before, output = len(sure(built())), seer().output
    gain, mend = re.search(r"more sure:\n +\+(\d+) .*\n +(.*)", output).groups()
    assert output.rstrip().endswith("}")
    rules.write_text(mend.replace("[...]", "[red, blue]"))
    assert len(sure(built())) == before + int(gain)


def test_the_worksheet_quotes_the_spec_and_changes_nothing_until_it_is_filled_in(rules):
    text = rules.read_text(encoding="utf-8")
    assert re.search(
        r'#\? shade \(string\) "The shade, from the card."\n.*\n +shade: {values: \[', text
    )
    assert text.count("zork: {") == 1 and text.index("paint_wall:") < text.index("list_doors:")
    assert (
        built().scenarios == agent_seer.build(agent_seer.load_config(tools="tools.json")).scenarios
    )


def test_a_filled_worksheet_leaves_no_doubt(rules):
    text = rules.read_text(encoding="utf-8").replace("values: [...]", "values: [red, blue]")
    for key, value in {"effect": "read", "phrase": "show the tide", "label": "mark"}.items():
        text = text.replace(f"{key}: ...", f"{key}: {value}")
    rules.write_text(text, encoding="utf-8")
    assert not [it.doubts for it in built().scenarios if it.doubts]
    agent_seer.refresh(agent_seer.load_config())
    assert "#?" not in rules.read_text(encoding="utf-8")


MINE = [
    "# Mine.\ntools:\n    paint_wall:   # wide\n        phrase: >-\n            daub it\n"
    "\n    # next\n    zq: {effect: read}",
    "tools: {paint_wall: {phrase: 'daub it...'}}\n",
    "\ufefftools:\r\n  paint_wall:\r\n    parameters:\r\n      shade:\r\n        label: 色\r\n",
    "tools:\nlinks:\n",
    "",
]


@pytest.mark.parametrize("mine", MINE)
def test_a_refresh_keeps_each_line_of_the_users_and_can_be_repeated(rules, mine):
    rules.write_bytes(mine.encode())
    before = built().scenarios
    assert seer("init", "--refresh").exit_code == 0
    once = rules.read_bytes().decode()
    lines = iter(once.removeprefix("\ufeff").splitlines())
    assert all(it in lines for it in mine.removeprefix("\ufeff").splitlines())
    assert "values: [...]" in once and built().scenarios == before
    assert ("\r" in mine) == ("\n" not in once.replace("\r\n", ""))
    agent_seer.refresh(agent_seer.load_config())
    assert rules.read_bytes().decode() == once


@pytest.mark.parametrize(
    "mine",
    ["{tools: {zq: {effect: read}}}", "tools:\n  zq:\n    response: |\n      #? text\n      a\n"],
)
def test_a_file_that_a_refresh_would_change_is_left_alone(rules, mine):
    rules.write_text(mine)
    assert seer("init", "--refresh").exit_code == 2
    assert rules.read_text() == mine


@pytest.mark.parametrize("file", [HELPDESK, ASSISTANT])
def test_what_explain_prints_is_a_rule_file_that_gives_the_same_scenarios(tmp_path, file):
    config = agent_seer.load_config(tools=str(file))
    before = agent_seer.build(config)
    for name in before.tools:
        (tmp_path / "r" / f"{name}.yaml").parent.mkdir(exist_ok=True)
        (tmp_path / "r" / f"{name}.yaml").write_text(agent_seer.explain(config, name), "utf-8")
    after = agent_seer.build(agent_seer.load_config(tools=str(file), rules="r"))
    assert [it.id for it in sure(after)] == [it.id for it in sure(before)]


def test_explain_shows_bases_and_tasks_and_states_no_guess(rules):
    text = seer("explain", "zq").output
    rules.write_text(text)
    assert re.search(r"# effect: .* # guessed: no known verb", text) and "#   user: " in text
    assert read_data(rules)["tools"]["zq"]["parameters"]["city"]["kind"] == "city"
    assert not sure(built(), "single/zq")
    assert "Did you mean 'paint_wall'" in seer("explain", "paint_wal").output


def test_all_the_faults_of_a_file_are_reported_at_once_each_with_its_line(rules):
    rules.write_text("""tools:
  paint_wal: {effect: read}
  "list_*": {efect: read, parameters: {zork: {kind: citty}}}
  paint_wall:
    phrase: daub {{ shde }}
    constraints:
      - {excludes: [glaze]}
      - {excludes: [glaze, trim]}
      - {requires: {glaze: trym}}
    parameters:
      glaze: {values: [7]}
links:
  - {from: nowhere, to: zq, param: city}
  - {to: zq}
""")
    outcome = seer()
    lines = [int(it) for it in re.findall(r"seer-rules.yaml:(\d+)", outcome.output)]
    assert outcome.exit_code == 2 and lines == [2, 3, 3, 5, 7, 9, 11, 13, 14]


@pytest.mark.parametrize(
    ("rule", "subject"),
    [
        ("tools: {zq: {phrase: {zh: 查}}}", "tools.zq.phrase"),
        (
            "tools: {zq: {parameters: {city: {values: [Cork, 7]}}}}",
            "tools.zq.parameters.city.values",
        ),
        ("tools: {zq: {parameters: {city: {phrase: nearby}}}}", "tools.zq.parameters.city.phrase"),
        (
            "tools: {list_walls: {phrase: 'see {{ zork }}', parameters: {zork: {label: port}}}}",
            "tools.list_walls.parameters.zork.label",
        ),
        (
            "tools: {list_doors: {parameters: {qx: {exclude: true, label: mark}}}}",
            "tools.list_doors.parameters.qx",
        ),
        (
            "tools: {list_doors: {parameters: {qx: {field: titel}}}}",
            "tools.list_doors.parameters.qx.field",
        ),
        (
            "tools: {paint_wall: {parameters: {trim: {identifies: door}}}}",
            "tools.paint_wall.parameters.trim.identifies",
        ),
        ("values: {berth: {names: [berth], any: [a]}}", "values.berth"),
        ("forbid_links: [{from: zq, to: list_doors}]", "forbid_links.1"),
        ("tools: {zq: {phrase: see it, parameters: {city: {label: port, values: [Cork]}}}}", None),
    ],
)
def test_a_rule_that_had_no_effect_is_reported(tmp_path, rule, subject):
    notices = suite_of(tmp_path, *TOOLS, rules=rule).coverage.notices
    assert [it.subject for it in notices if it.topic == "rule with no effect"] == [subject] * bool(
        subject
    )


def test_a_mend_pasted_under_the_worksheet_holds_and_survives_a_refresh(rules):
    pasted = "tools: {paint_wall: {parameters: {shade: {values: [jade, ruby]}}}}\n"
    rules.write_text(rules.read_text("utf-8") + pasted, "utf-8")
    agent_seer.refresh(agent_seer.load_config())
    text = rules.read_text("utf-8")
    assert text.endswith(pasted) and "zork: {values: [...]" in text
    assert "paint_wall.shade" not in {it.about for one in built().scenarios for it in one.doubts}


def test_a_refresh_without_rules_writes_a_file_for_the_user_to_name(tmp_path):
    (tmp_path / "tools.json").write_text(json.dumps({"tools": TOOLS}))
    (tmp_path / "seer.yaml").write_text("tools: tools.json\n")
    assert "Add `rules: seer-rules.yaml`" in seer("init", "--refresh").output
    assert "shade: {values: [...]}" in (tmp_path / "seer-rules.yaml").read_text("utf-8")
    assert seer("init", "--refresh").exit_code == 2
