import subprocess
import sys

import pytest
from click.testing import CliRunner

import agent_seer
from agent_seer.cli import main
from generating import ASSISTANT, HELPDESK


@pytest.fixture(autouse=True)
def _in_scratch(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def seer_gen(*arguments):
    return CliRunner().invoke(main, [str(argument) for argument in arguments])


def test_tools_needs_no_configuration_and_check_tells_a_stale_folder(tmp_path):
    located = ("--tools", ASSISTANT, "--out", "set")
    assert seer_gen(*located, "--check").exit_code == 1
    assert not (tmp_path / "set").exists()
    assert "for 3 tools" in seer_gen(*located).output
    assert seer_gen(*located, "--check").exit_code == 0
    assert len(agent_seer.load_suite("set").tools) == 3


def test_unusable_input_exits_2_with_a_message_and_keeps_the_last_set(tmp_path):
    seer_gen("--tools", ASSISTANT)
    before = (tmp_path / "seer-out" / "scenarios.jsonl").read_bytes()
    (tmp_path / "seer.yaml").write_text(f"tools: {ASSISTANT}\nbudgit: 3\n")
    result = seer_gen()
    assert result.exit_code == 2
    assert "seer.yaml:2" in result.output
    assert "Did you mean 'budget'" in result.output
    assert (tmp_path / "seer-out" / "scenarios.jsonl").read_bytes() == before


def test_an_option_before_a_subcommand_is_refused_and_not_ignored():
    assert "go after the command" in seer_gen("--config", "other.yaml", "lint").output


def test_help_imports_none_of_the_heavy_libraries():
    heavy = {"yaml", "jinja2", "jsonschema", "pydantic", "rich"}
    code = f"import sys, agent_seer.cli; print({heavy} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


def test_every_public_name_can_be_imported():
    assert all(callable(getattr(agent_seer, name)) for name in agent_seer.__all__)


#: The memory runs out once the set is being built, or is being written.
STARVING = """
import resource, sys
from agent_seer import pipeline
from agent_seer.cli import main

def starve(*_, **__):
    resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30))
    yield bytearray(2**31)

if sys.argv.pop() == "building":
    pipeline.produce = lambda *_: next(starve())
else:
    pipeline.pieces = starve
main()
"""


@pytest.mark.skipif(sys.platform != "linux", reason="the limit holds only there")
@pytest.mark.parametrize("stage", ["building", "writing"])
def test_running_out_of_memory_exits_2_and_keeps_the_last_set(tmp_path, stage):
    seer_gen("--tools", ASSISTANT, "--out", "set")
    before = {it.name: it.read_bytes() for it in (tmp_path / "set").iterdir()}
    command = [sys.executable, "-c", STARVING, "--tools", HELPDESK, "--out", "set", stage]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert (done.returncode, done.stderr.partition(".")[0]) == (2, "Error: out of memory")
    assert {it.name: it.read_bytes() for it in (tmp_path / "set").iterdir()} == before
