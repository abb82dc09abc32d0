"""The covering rows of a tool, as its `single` scenarios hold them."""

from itertools import combinations, product

from generating import spec, suite_of, sure

SIZE, SIDE = {"enum": ["small", "large"]}, {"enum": ["left", "right", "both"]}


def pairs(calls, names):
    return {(a, it.get(a), b, it.get(b)) for it in calls for a, b in combinations(names, 2)}


def every_pair(levels):
    return {
        (a, one, b, other)
        for a, b in combinations(levels, 2)
        for one, other in product(levels[a], levels[b])
    }


def calls_of(scenarios):
    return [it.expected_tool_calls[0].arguments for it in scenarios]


def test_thirteen_required_choices_of_three_are_combined_pairwise_in_as_few_rows_as_picts(tmp_path):
    levels = {f"dial_{it}": ["low", "medium", "high"] for it in range(13)}
    choices = {name: {"enum": values} for name, values in levels.items()}
    tool = spec("create_mix", "Create a mix.", " ".join(levels), **choices)
    suite = suite_of(tmp_path, tool, kinds=["single"])
    assert len(suite.scenarios) <= 19
    assert pairs(calls_of(sure(suite)), levels) == every_pair(levels)


def test_one_unknown_option_does_not_taint_a_tool(tmp_path):
    options = {"size": SIZE, "side": SIDE, "zorb": "", "folded": {"type": "boolean"}}
    suite = suite_of(tmp_path, spec("list_kites", "List kites.", **options), kinds=["single"])
    levels = {"size": [None, *SIZE["enum"]], "side": [None, *SIDE["enum"]]}
    levels["folded"] = [None, True, False]
    assert pairs(calls_of(sure(suite)), levels) == every_pair(levels)
    for scenario in suite.scenarios:
        is_guessed = "zorb" in scenario.expected_tool_calls[0].arguments
        assert [it.about for it in scenario.doubts] == ["list_kites.zorb"] * is_guessed
    marked = [{**it, "zorb": "zorb" in it} for it in calls_of(suite.scenarios)]
    levels["zorb"] = [True, False]
    assert pairs(marked, levels) == every_pair(levels)


def test_one_unknown_field_of_an_object_does_not_taint_the_others(tmp_path):
    fields = {"size": SIZE, "zorb": {"type": "string"}}
    tool = spec("list_kites", "List kites.", sail={"type": "object", "properties": fields})
    suite = suite_of(tmp_path, tool, kinds=["single"])
    assert {it["sail"].get("size") for it in calls_of(sure(suite)) if it} >= {*SIZE["enum"]}
    assert any("zorb" in it.get("sail", {}) for it in calls_of(suite.scenarios))


def test_the_smallest_change_is_one_whose_value_is_known(tmp_path):
    tool = spec("update_kite", "Update a kite.", "kite_id", kite_id="", zorb="", size=SIZE)
    smallest = suite_of(tmp_path, tool, kinds=["single"]).scenarios[0]
    assert calls_of([smallest])[0].keys() == {"kite_id", "size"}
    assert not smallest.doubts
