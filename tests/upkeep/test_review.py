import json
import re
from collections import Counter

import pytest

import agent_seer
from agent_seer.config.settings import ReviewSettings
from agent_seer.model.scenario import Doubt, Scenario
from agent_seer.upkeep.review import read_reviews
from agent_seer.upkeep.sampling import request_reviews, sample
from doubting import doubted, generate_with, values_doubt
from shop_project import HOSTILE, project, properties, seer, shop

AT_LIMIT = "boundary/list_orders.limit=max"
LIMIT = values_doubt("list_orders", "limit")


@pytest.fixture
def config(tmp_path):
    config = project(tmp_path)
    agent_seer.review(config, share=1)
    return config


def mark(config, name, old, new):
    """Edits an entry as a person would."""
    text = config.review.file.read_text(encoding="utf-8")
    start = text.rindex(json.dumps(name))
    config.review.file.write_text(text[:start] + text[start:].replace(old, new, 1), "utf-8")


def built(config):
    suite = agent_seer.build(config)
    notices = [notice for notice in suite.coverage.notices if notice.topic.startswith("review")]
    return {scenario.id: scenario for scenario in suite.scenarios}, notices


def made_up(**counts):
    return [Scenario(f"{kind}/{n}", kind, "") for kind in counts for n in range(counts[kind])]


def test_the_sample_is_in_proportion_and_has_every_kind():
    kinds = Counter(it.kind for it in sample(made_up(single=1497, chain=500, fault=3), 0.05, 0))
    assert kinds == {"single": 74, "chain": 25, "fault": 1}


def test_the_sample_follows_the_seed_and_survives_small_changes():
    scenarios = made_up(single=900, chain=100)
    chosen = {it.id for it in sample(scenarios, 0.05, 0)}
    assert chosen == {it.id for it in sample(scenarios[::-1], 0.05, 0)}
    assert len(chosen & {it.id for it in sample(scenarios, 0.05, 1)}) < 10
    assert len(chosen - {it.id for it in sample(made_up(single=910, chain=100), 0.05, 0)}) <= 2


def test_a_rejected_scenario_stays_out_and_its_target_says_why(config):
    mark(config, AT_LIMIT, "decision:\n  note:", "decision: Reject\n  note: too many")
    suite = agent_seer.generate(config)
    assert AT_LIMIT not in {scenario.id for scenario in suite.scenarios}
    assert "rejected in review: too many" in {target.reason for target in suite.coverage.targets}
    assert agent_seer.review(config, share=1).rejected == 1


def test_new_wording_is_used_and_keeps_the_decision_alive(config):
    original = built(config)[0][AT_LIMIT].task
    mark(config, AT_LIMIT, "wording: >-", 'wording: >-\n    Orders: the "first" 50, #please')
    scenarios, notices = built(config)
    assert scenarios[AT_LIMIT].task == 'Orders: the "first" 50, #please'
    assert scenarios[AT_LIMIT].template_task == original and not notices
    status = agent_seer.review(config, share=1)
    assert (status.added, status.accepted) == (0, 1)


@pytest.mark.parametrize(("question", "is_checked"), [(" I need their IDs.", True), ("", False)])
def test_an_answer_is_checked_only_while_the_wording_asks_for_it(config, question, is_checked):
    mark(config, AT_LIMIT, "wording: >-", f"wording: Show me 50 orders.{question}")
    scenario = built(config)[0][AT_LIMIT]
    assert scenario.template_task and bool(scenario.answer) == is_checked


def test_wording_that_names_a_tool_is_refused_with_the_name(config):
    mark(config, AT_LIMIT, "wording: >-", "wording: Run list_orders for 50 orders.")
    assert [it.reason for it in built(config)[1]] == ["it names a tool: list_orders"]


@pytest.mark.parametrize("amount", ["plenty of", "500"])
def test_wording_that_loses_a_value_is_reported_and_the_scenario_stays(config, amount):
    original = built(config)[0][AT_LIMIT]
    mark(config, AT_LIMIT, "wording: >-", f"wording: Show me {amount} orders.")
    scenarios, [notice] = built(config)
    assert scenarios[AT_LIMIT] == original
    assert (notice.topic, notice.subject) == ("review wording refused", AT_LIMIT)


def test_a_decision_lapses_when_its_scenario_changes_and_is_asked_for_again(config, tmp_path):
    mark(config, AT_LIMIT, "decision:", "decision: reject  # mine")
    before = config.review.file.read_text(encoding="utf-8")
    tools = shop()
    properties(tools, "list_orders")["limit"]["maximum"] = 20
    project(tmp_path, tools)

    scenarios, [notice] = built(config)
    assert AT_LIMIT in scenarios and (notice.topic, notice.subject) == ("review lapsed", AT_LIMIT)

    agent_seer.review(config, share=0.01)
    assert config.review.file.read_text(encoding="utf-8").startswith(before)
    mark(config, AT_LIMIT, "decision:", "decision: accept")
    assert built(config)[1] == []


def test_a_decision_about_a_scenario_that_is_gone_is_reported(config, tmp_path):
    mark(config, AT_LIMIT, "decision:", "decision: accept")
    tools = shop()
    del tools["list_orders"]
    project(tmp_path, tools)
    assert [notice.reason for notice in built(config)[1]] == ["the scenario is gone"]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("decision:", "decision: maybe", "Write accept or reject"),
        ("decision:", "decison: accept", "Did you mean 'decision'"),
        ("wording: >-", "wording: {a: b}", "must be text"),
    ],
)
def test_a_slip_in_the_file_is_named_with_its_line(config, old, new, message):
    mark(config, AT_LIMIT, old, new)
    result = seer()
    line = int(re.search(r"seer-review.yaml:(\d+)", result.output)[1])
    assert result.exit_code == 2 and message in result.output
    assert new in config.review.file.read_text(encoding="utf-8").split("\n")[line - 1]


def test_a_scenario_cannot_write_its_own_decision(tmp_path):
    task = "".join(f"{end}  decision: reject" for end in "\n\r\x85\u2028") + HOSTILE
    scenario = Scenario(task, "single", task, doubts=(Doubt(task, task, task),))
    settings = ReviewSettings(tmp_path / "review.yaml")
    request_reviews([scenario], settings, 0)
    [entry] = read_reviews(settings.file)
    assert (entry.id, entry.decision) == (scenario.id, "")


def test_entries_are_added_to_a_list_that_a_formatter_has_indented(tmp_path):
    settings = ReviewSettings(tmp_path / "review.yaml", 1)
    settings.file.write_text("---\n  - {id: x, fingerprint: y}")
    request_reviews(made_up(single=2), settings, 0)
    assert len(read_reviews(settings.file)) == 3
    settings.file.write_text("[]")
    with pytest.raises(agent_seer.SeerError, match="can't be added"):
        request_reviews(made_up(single=2), settings, 0)


def test_the_command_says_what_it_added_and_takes_a_share(tmp_path):
    project(tmp_path)
    assert re.match(r"Added \d scenarios? to seer-review.yaml", seer("review").output)
    assert seer("review").output.startswith("Added 0")
    assert seer("review", "--share", "0").exit_code == 2
    assert not seer("review", "--share", "50%").output.startswith("Added 0")


def test_doubtful_scenarios_are_drawn_and_listed_first_with_their_doubts(tmp_path):
    guesses = [doubted(it, LIMIT) for it in made_up(single=3)]
    scenarios = [*made_up(chain=10, fault=7), *guesses]
    assert all(it.doubts for it in sample(scenarios, 0.1, 0))
    settings = ReviewSettings(tmp_path / "review.yaml", 0.25)
    request_reviews(scenarios, settings, 0)
    kinds = [entry.id.partition("/")[0] for entry in read_reviews(settings.file)]
    assert kinds == ["single", "single", "single", "chain", "fault"]
    text = settings.file.read_text("utf-8")
    assert text.count(LIMIT.why) == text.count(LIMIT.mend) == 3


@pytest.mark.parametrize(
    ("old", "new", "is_settled"),
    [
        ("decision:", "decision: accept", True),
        ("wording: >-", "wording: Show me 50 orders.", True),
        ("wording: >-", "wording: Show me plenty of orders.", False),
        ("note:", "note: not sure yet", False),
    ],
)
def test_accepting_or_rewriting_settles_the_doubts_of_that_scenario_alone(
    config, monkeypatch, old, new, is_settled
):
    mark(config, AT_LIMIT, old, new)
    generate_with(monkeypatch, LIMIT)
    suite = agent_seer.build(config)
    doubts = {scenario.id: scenario.doubts for scenario in suite.scenarios}
    assert doubts[AT_LIMIT] == (() if is_settled else (LIMIT,))
    assert doubts[AT_LIMIT.replace("max", "min")] == (LIMIT,)
    assert suite.coverage.summary["boundaries"]["sure"] == is_settled


def test_an_approval_that_has_lapsed_settles_nothing(config, tmp_path, monkeypatch):
    generate_with(monkeypatch, LIMIT)
    mark(config, AT_LIMIT, "decision:", "decision: accept")
    tools = shop()
    properties(tools, "list_orders")["limit"]["maximum"] = 20
    project(tmp_path, tools)
    assert built(config)[0][AT_LIMIT].doubts == (LIMIT,)
