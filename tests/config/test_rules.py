import shutil

import pytest

from agent_seer.config.names import check_names
from agent_seer.config.retired import RETIRED_RULES
from agent_seer.config.rules import BUILT_IN, load_rules
from agent_seer.errors import SeerError
from agent_seer.graph.workflows import workflow_paths
from agent_seer.model.tool import Tool
from spec_loading import taking, write

SCHEMA = taking(stops={"type": "array", "items": taking(city={})})
TOOLS = {"plan_trip": Tool("plan_trip", "", SCHEMA, SCHEMA)}


def rules_of(folder, *texts):
    return load_rules([write(folder, f"r{n}.yaml", text) for n, text in enumerate(texts)])


def test_the_built_in_rules_pass_the_checks_and_naming_them_changes_nothing(tmp_path):
    shutil.copytree(BUILT_IN, tmp_path / "rules")
    plain = repr(dict(load_rules()._merged))
    assert repr(dict(load_rules([BUILT_IN, BUILT_IN])._merged)) == plain
    assert repr(dict(load_rules([tmp_path / "rules"])._merged)) == plain


def test_lists_grow_and_later_keys_win_and_move_to_the_end(tmp_path):
    text = "nouns:\n  uncountable: [data, rice]\n  plural: {'sis$': x, 'child$': null}"
    before, after = load_rules().section("nouns"), rules_of(tmp_path, text).section("nouns")
    assert after["uncountable"] == [*before["uncountable"], "rice"]
    assert list(after["plural"].items())[-1] == ("sis$", "x")
    assert before["plural"].keys() - after["plural"].keys() == {"child$"}


def test_a_section_left_empty_removes_nothing(tmp_path):
    assert rules_of(tmp_path, "nouns:\n", "").section("nouns") == load_rules().section("nouns")


def test_a_tools_own_entry_wins_over_globs_and_its_lists_are_replaced(tmp_path):
    first = "tools: {plan_trip: {exclude: no, preconditions: [a]}}"
    second = "tools: {plan_trip: {preconditions: [b]}, 'plan_*': {exclude: true, sensitive: true}}"
    rule = rules_of(tmp_path, first, second).tool("plan_trip")
    assert rule == {"exclude": False, "sensitive": True, "preconditions": ["b"]}


def test_a_parameter_is_named_with_dots_and_no_indexes(tmp_path):
    rules = rules_of(tmp_path, "tools: {'*': {parameters: {stops.city: {ignore_prose: true}}}}")
    check_names(rules, TOOLS)
    assert rules.parameter("plan_trip", "/stops/2/city") == {"ignore_prose": True}
    assert rules.parameter("plan_trip", "/stops") == {}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("\nnoun: {}", "r0.yaml:2: unknown key 'noun'. Did you mean 'nouns'"),
        ("nouns:\n  plural:\n    '(a': b", r"r0.yaml:3: '\(a' in nouns.plural is no regular"),
        ("nouns:\n  plural:\n    'a': '\\2'", r"r0.yaml:3: .*invalid group reference"),
        ("links:\n- {producer: a, to: b, param: c}", "r0.yaml:2: unknown key 'producer'"),
        ("links:\n- {to: b, param: c}", "r0.yaml:2: an item of links needs 'from'"),
        ("tools:\n  a:\n    effect: reed", r"r0.yaml:3: .*Did you mean 'read'"),
        ("tools: {a: {parameters: {b: {identifies: a.b.c}}}}", "neither entity nor"),
        ("off_topic:\n  a:\n    unles: [b]", "r0.yaml:3: .*unknown key 'unles'"),
        ("prose: {languages: {en: {requires: [needs]}}}", r"needs a group \(\?P<others>"),
        ("faults:\n  transient:", "r0.yaml:2: faults.transient is needed"),
        ("tools:\n  plan_trp: {}", "r0.yaml:2: unknown tool 'plan_trp'. Did you mean 'plan_trip'"),
        ("tools:\n  plan_trip:\n    parameters:\n      stops.cty: {}", ":4: .*mean 'stops.city'"),
    ],
)
def test_a_slip_names_its_line_and_the_nearest_match(tmp_path, text, message):
    with pytest.raises(SeerError, match=message):
        check_names(rules_of(tmp_path, text), TOOLS)


def test_a_required_key_may_stand_in_an_earlier_file_but_not_be_removed(tmp_path):
    whole = "workflows: {w: {check: a, field: /x, met: 1, unmet: 2, then: b}}"
    rules = rules_of(tmp_path, whole, "workflows: {w: {then: c}}")
    assert rules.section("workflows")["w"].items() >= {("check", "a"), ("then", "c")}
    with pytest.raises(
        SeerError, match=r"r1\.yaml:1: workflows\.w needs 'check', or else 'steps'$"
    ):
        next(workflow_paths({}, rules_of(tmp_path, whole, "workflows: {w: {check: null}}")))


def test_retyping_keeps_the_order_of_keys_and_spares_an_alias(tmp_path):
    text = "tools: {a: {response: &it {sensitive: 'no', exclude: yes}}, b: *it}"
    rules = rules_of(tmp_path, text)
    assert list(rules.tool("b").items()) == [("sensitive", False), ("exclude", True)]
    assert rules.tool("a")["response"] == {"sensitive": "no", "exclude": "yes"}


@pytest.mark.parametrize(
    ("pattern", "message"),
    [
        ("moods", "r0.yaml:1: moods is"),
        ("moods.*.loud", "r0.yaml:4: moods.glad.loud is"),
        ("links.*.via", "r0.yaml:6: links.via is"),
    ],
)
def test_a_retired_key_names_its_line_and_its_replacement(tmp_path, monkeypatch, pattern, message):
    monkeypatch.setitem(RETIRED_RULES, pattern, "Use phrase.")
    with pytest.raises(SeerError, match=f"{message} no longer read. Use phrase."):
        rules_of(tmp_path, "moods:\n  calm: {}\n  glad:\n    loud: true\nlinks:\n- via: a")


@pytest.mark.parametrize("pattern", RETIRED_RULES)
def test_each_retired_key_is_refused_with_its_replacement(tmp_path, pattern):
    keys = pattern.replace("*", "en").split(".")
    text = "".join(f"\n{'  ' * depth}{key}:" for depth, key in enumerate(keys))
    with pytest.raises(SeerError, match="is no longer read") as raised:
        rules_of(tmp_path, f"{text} [a]")
    assert raised.value.place.endswith(f"r0.yaml:{len(keys) + 1}")
    assert raised.value.mend == RETIRED_RULES[pattern] != ""


@pytest.mark.parametrize(
    "text",
    ["entities: {patterns: {preamble: '^Beta: '}}", "roles: {fee: {names: fee, holds: [money]}}"],
    ids=["preamble", "holds"],
)
def test_a_retired_entry_within_a_kept_key_is_refused_with_its_replacement(tmp_path, text):
    with pytest.raises(SeerError, match="no longer"):
        rules_of(tmp_path, text)


PAINTED = (
    "tools:\n  paint:\n    rivals: ...\n    effect: write\nlinks:\n- {from: a, to: b, param: c}\n"
)


def test_a_rule_in_brackets_can_be_pasted_beside_its_section(tmp_path):
    pasted = "tools: {paint: {rivals: []}}\nlinks: [{from: d, to: e, param: f}]\n"
    rules = rules_of(tmp_path, f"tools: {{wax: {{effect: read}}}}\n{PAINTED}{pasted}")
    tools = {"wax": {"effect": "read"}, "paint": {"rivals": [], "effect": "write"}}
    assert rules.section("tools") == tools
    assert [it["from"] for it in rules.section("links")] == ["a", "d"]
    places = (("tools", "paint", "effect"), ("links", 0, "to"), ("links", 1, "to"))
    assert [rules.place(*it).rpartition(":")[2] for it in places] == ["5", "7", "9"]


@pytest.mark.parametrize(
    ("again", "key"),
    [("tools: {paint: {effect: read}}", "tools.paint.effect"), ("tools:\n  wax: {}", "tools")],
)
def test_a_section_that_is_repeated_otherwise_is_refused(tmp_path, again, key):
    with pytest.raises(SeerError, match=f"r0.yaml:7: duplicate key '{key}'"):
        rules_of(tmp_path, PAINTED + again)


def test_pasted_examples_of_one_tool_add_up(tmp_path):
    text = "".join(
        f"tools: {{paint: {{examples: [{{arguments: {{coats: {n}}}}}]}}}}\n" for n in (1, 2)
    )
    assert len(rules_of(tmp_path, text).section("tools")["paint"]["examples"]) == 2
