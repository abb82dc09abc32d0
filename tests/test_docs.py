"""The manual's examples work."""

import re
import shutil

import pytest

import agent_seer
from corpus import ROOT
from generating import HELPDESK, by_id

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(language, opening=""):
    return [
        pytest.param(block, id=f"{page.stem}-{number}")
        for page in PAGES
        for number, block in enumerate(
            re.findall(rf"^```{language}\n(.*?)^```", page.read_text(encoding="utf-8"), re.S | re.M)
        )
        if block.startswith(opening)
    ]


@pytest.mark.parametrize("block", blocks("yaml", "# rules.yaml"))
def test_a_rule_example_generates_with_nothing_dropped(block, tmp_path):
    (tmp_path / "rules.yaml").write_text(block, encoding="utf-8")
    config = agent_seer.load_config(tools=str(HELPDESK), rules=str(tmp_path / "rules.yaml"))
    suite = agent_seer.build(config)
    assert suite.scenarios
    assert [notice for notice in suite.coverage.notices if notice.topic == "scenario dropped"] == []


@pytest.mark.parametrize("block", blocks("yaml", "# seer.yaml"))
def test_a_configuration_example_loads(block, tmp_path):
    shutil.copy(HELPDESK, tmp_path)
    for named in re.findall(r"^(?:rules|top_up): ([\w.-]+)", block, re.M):
        (tmp_path / named).touch()
    tools = "" if re.search("^tools:", block, re.M) else "tools: tools.json\n"
    (tmp_path / "seer.yaml").write_text(tools + block, encoding="utf-8")
    assert agent_seer.load_config(tmp_path / "seer.yaml").tools


@pytest.mark.parametrize("block", blocks("jinja"))
def test_a_template_example_words_the_tasks(block, tmp_path):
    (tmp_path / "en").mkdir()
    (tmp_path / "en" / "request.j2").write_text(block, encoding="utf-8")
    config = agent_seer.load_config(tools=str(HELPDESK), templates=str(tmp_path), kinds=["single"])
    assert re.search("^Hi!|thanks", by_id(agent_seer.build(config), "single/close_ticket").task)


@pytest.mark.parametrize(
    "block", blocks("python", "import agent_seer\n\nconfig = agent_seer.load_config(tools=")
)
def test_the_api_example_runs(block, monkeypatch, capsys):
    monkeypatch.chdir(ROOT)
    exec(block, {})
    assert "covered" in capsys.readouterr().out


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_links_lead_somewhere(page):
    targets = re.findall(r"]\((?!https?:)([\w./-]+)[)#]", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_readmes_tasks_are_those_of_the_example(example):
    shown = re.findall(r"^\| `(\w+)` \| (.+) \|$", (ROOT / "README.md").read_text("utf-8"), re.M)
    assert shown
    assert {*shown} <= {(scenario.kind, scenario.task) for scenario in example.scenarios}
