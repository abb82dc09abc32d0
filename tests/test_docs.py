"""The manual's examples work, its links lead somewhere, and it names all that users can write."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from typing import get_args

import click
import pytest

import agent_seer
from agent_seer.cli import main
from agent_seer.config.schemas import config_schema, rules_schema
from agent_seer.evaluation.verdict import Code
from agent_seer.jsondata import leaves
from chat_server import ChatServer, calling
from corpus import ROOT
from generating import HELPDESK, by_id

README = ROOT / "README.md"
MANUAL = [README, *sorted((ROOT / "docs").rglob("*.md"))]
PAGES = [*MANUAL, ROOT / "CHANGELOG.md"]
FENCED = re.compile(r"^```(\w*)\n(.*?)^```", re.S | re.M)


def read(page):
    return page.read_text(encoding="utf-8")


def fenced(page, language, opening=""):
    found = FENCED.findall(read(page))
    return [block for its, block in found if its == language and block.startswith(opening)]


def each_page(pages):
    return pytest.mark.parametrize("page", pages, ids=lambda page: page.stem)


def blocks(language, opening=""):
    return [
        pytest.param(block, id=f"{page.stem}-{number}")
        for page in PAGES
        for number, block in enumerate(fenced(page, language, opening))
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


def anchors(page):
    """As GitHub makes them from headings."""
    headings = re.findall(r"^#+ (.+)$", FENCED.sub("", read(page)), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links(page):
    found = re.findall(r"]\((?!https?:)([^)#\s]*)#?([^)\s]*)\)", FENCED.sub("", read(page)))
    return [((page.parent / path).resolve() if path else page, anchor) for path, anchor in found]


@each_page(PAGES)
def test_links_lead_to_a_file_and_a_heading_that_exist(page):
    assert [file for file, _ in links(page) if not file.exists()] == []
    assert [(file, at) for file, at in links(page) if at and at not in anchors(file)] == []


def test_the_readme_leads_to_every_page():
    assert {page.resolve() for page in MANUAL[1:]} <= {file for file, _ in links(README)}


def test_the_readmes_spec_is_part_of_the_examples():
    shown = json.loads(fenced(README, "json")[0])
    tools = {tool["name"]: tool for tool in json.loads(read(HELPDESK))["tools"]}
    assert dict(leaves(shown)).items() <= dict(leaves(tools[shown["name"]])).items()


def test_the_readmes_tasks_and_calls_are_those_of_the_example(example):
    def written(call):
        arguments = (f"{name}={json.dumps(value)}" for name, value in call.arguments.items())
        return f"`{call.tool}({', '.join(arguments)})`"

    shown = re.findall(r"^\| `(\w+)` \| (.+) \| (.+) \|$", read(README), re.M)
    assert shown
    assert {*shown} <= {
        (it.kind, it.task, ", ".join(map(written, it.expected_tool_calls)) or "none")
        for it in example.scenarios
    }


@pytest.fixture
def shell(tmp_path):
    """Runs a command in a copy of the example, and gives all that it printed."""
    for folder in ("examples", "rules", "templates"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    shutil.copy(ROOT / "seer.yaml", tmp_path)
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"

    def run(command, **variables):
        done = subprocess.run(
            command,
            shell=True,
            cwd=tmp_path,
            env=os.environ | {"PATH": path, **variables},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            check=False,
        )
        assert done.returncode in (0, 1), done.stdout
        assert "Traceback" not in done.stdout
        return done.stdout

    return run


def first_not_printed(shown, printed):
    """Lines may be left out, and one that ends in ` ...` is cut short. Spacing doesn't count."""
    lines = (line.split() for line in printed.splitlines())
    for words in filter(None, map(str.split, shown)):
        start = words[:-1] if words[-1] == "..." else None
        if not any(line[: len(start)] == start if start else line == words for line in lines):
            return " ".join(words)
    return None


@each_page([page for page in MANUAL if fenced(page, "console")])
def test_following_a_page_on_the_example_prints_what_it_shows(page, shell, tmp_path):
    if page == README:
        shell("seer-gen")  # What `make run` does.
    config = tmp_path / "seer.yaml"
    for number, (language, block) in enumerate(FENCED.findall(read(page))):
        if block.startswith("# rules.yaml"):  # A later file does what an edit would.
            (tmp_path / f"{number}.yaml").write_text(block, encoding="utf-8")
            more = re.sub(r"(?m)^(rules: .*)]", rf"\1, {number}.yaml]", read(config))
            config.write_text(more, encoding="utf-8")
        elif language == "json":
            (tmp_path / "trace.json").write_text(block, encoding="utf-8")
        elif language == "console":
            for step in re.split(r"(?m)^\$ ", block)[1:]:
                command, *shown = step.splitlines()
                printed = shell(command)
                assert first_not_printed(shown, printed) is None, f"$ {command}\n{printed}"


@pytest.mark.parametrize("block", blocks("python", "# my_agent.py"))
def test_an_agent_example_makes_its_call_and_is_scored(block, shell, tmp_path):
    def model(request):
        is_answered = request.messages[-1]["role"] == "tool"
        return (
            "Here they are." if is_answered else calling(("search_tickets", {"query": "printer"}))
        )

    (tmp_path / "my_agent.py").write_text(block, encoding="utf-8")
    config = tmp_path / "seer.yaml"
    config.write_text(read(config).replace("examples.agent", "my_agent"), encoding="utf-8")
    with ChatServer(model) as server:
        command = "seer-gen && seer-gen run --id single/search_tickets"
        printed = shell(command, OPENAI_BASE_URL=server.url, OPENAI_API_KEY="none")
    assert "0 errors" in printed
    assert "printer" in read(tmp_path / "seer-results" / "traces.jsonl")


def unnamed(names):
    """Those that no page of the reference has in code. The guides only pick from it."""
    text = "\n".join(read(page) for page in MANUAL if page.parent.name == "reference")
    spans = re.findall(r"`([^`\n]+)`", FENCED.sub("", text))
    code = "\n".join([*spans, *(block for _, block in FENCED.findall(text))])
    assert names
    return sorted({it for it in names if not re.search(rf"(?<![\w-]){it}(?![\w-])", code)})


def test_the_reference_names_every_command_and_option():
    context = click.Context(main)
    commands = {name: main.get_command(context, name) for name in main.list_commands(context)}
    parameters = [it for command in (main, *commands.values()) for it in command.params]
    options = [name for it in parameters if isinstance(it, click.Option) for name in it.opts]
    assert unnamed([*(f"seer-gen {name}" for name in commands), *options]) == []


def keys(node, schema, seen=()):
    """The names of the properties at any depth, but for JSON Schema's own keywords."""
    if isinstance(node, list):
        return [key for it in node for key in keys(it, schema, seen)]
    if not isinstance(node, dict):
        return []
    name = node.get("$ref", "").rpartition("/")[2]
    if name and name not in (*seen, "Keywords"):
        return keys(schema["$defs"][name], schema, (*seen, name))
    properties = node.get("properties", {})
    parts = [it for key, it in node.items() if key not in ("properties", "$defs")]
    return [*properties, *keys([*properties.values(), *parts], schema, seen)]


def test_the_reference_names_every_configuration_key():
    schema = config_schema()
    assert unnamed(keys(schema, schema)) == []


def test_the_reference_names_every_rule_key():
    """The other sections are lists of words, whose keys the built-in files explain."""
    schema = rules_schema()
    sections = schema["properties"]
    whole = ("tools", "links", "forbid_links", "workflows", "policies", "values", "reword")
    assert unnamed([*sections, *keys([sections[it] for it in whole], schema)]) == []


def test_the_reference_names_every_public_function_and_reason_code():
    assert unnamed([*agent_seer.__all__, *get_args(Code)]) == []
