import asyncio
import signal
import subprocess
import sys

from mcp import Client, StdioServerParameters

from agent_seer import run, score
from doubting import DOUBT, mark_set
from shop import FOUND, project

SERVE = ["-c", "from agent_seer.cli import main; main()", "serve", "--scenario", "chain/buy"]
COMMAND = """
import asyncio, json, os, sys
from mcp import Client

async def main():
    with open(sys.argv[1]) as config, open(os.environ["SEER_MESSAGES"]) as messages:
        url, earlier = json.load(config)["mcpServers"]["seer"]["url"], json.load(messages)
    async with Client(url) as client:
        if sys.stdin.read() == "Add a Teapot.":
            await client.call_tool("add_item", {"name": "Teapot"})
        else:
            added = json.loads(next(m["content"] for m in earlier if m["role"] == "tool"))
            await client.call_tool("buy_item", {"item_id": added["item_id"]})
    print("Done:", sys.argv[2])

asyncio.run(main())
"""


async def shop_through(server, **options):
    async with Client(server, **options) as client:
        assert "fuel_level" in [tool.name for tool in (await client.list_tools()).tools]
        assert (await client.get_prompt("task")).messages[0].content.text == "Buy the Blue kettle."
        refused = await client.call_tool("find_items", {})
        assert refused.is_error
        assert "'query' is a required property" in refused.content[0].text
        found = await client.call_tool("find_items", {"query": "Blue kettle"})
        assert found.structured_content == FOUND
        await client.call_tool("buy_item", {"item_id": 4821})


def test_a_client_on_stdio_leaves_a_trace_that_can_be_scored(tmp_path):
    config = project(tmp_path)
    asyncio.run(
        shop_through(StdioServerParameters(command=sys.executable, args=SERVE, cwd=tmp_path))
    )
    results = score(config, tmp_path / "seer-results/served", ids="chain/buy")
    assert (results.metrics["task_success"], results.metrics["path_efficiency"]) == (1, 1.5)


def test_an_older_client_is_served_over_http_on_loopback(tmp_path):
    config = project(tmp_path)
    command = [sys.executable, *SERVE, "--port", "0", "--trace", "seen.jsonl"]
    with subprocess.Popen(command, cwd=tmp_path, stderr=subprocess.PIPE, text=True) as process:
        try:
            url = process.stderr.readline().split()[-1]
            assert url.startswith("http://127.0.0.1:")
            assert not (tmp_path / "seen.jsonl").exists()  # No client has come, so none declined.
            asyncio.run(shop_through(url, mode="legacy"))
            assert score(config, tmp_path / "seen.jsonl", ids="chain/buy").meets(1)
        finally:
            process.send_signal(signal.SIGINT)
            process.communicate()
    assert process.returncode == 0


def test_a_doubtful_scenario_is_served_with_its_doubts_told_to_the_user_alone(tmp_path):
    mark_set(project(tmp_path).out, "chain/buy".__eq__)
    done = subprocess.run(
        [sys.executable, *SERVE], cwd=tmp_path, input="", capture_output=True, text=True
    )
    assert (done.returncode, done.stdout) == (0, "") and DOUBT.why in done.stderr


def test_a_command_is_run_once_a_turn_against_the_same_state(tmp_path):
    (tmp_path / "agent.py").write_text(COMMAND)
    config = project(
        tmp_path, agent={"command": [sys.executable, "agent.py", "{mcp_config}", "{task}"]}
    )
    results = run(config, ids=["follow_up/add"])
    assert results.scenarios[0]["reasons"] == []
    assert results.rows[0].trace.turns[1].final_reply == "Done: Now buy it."


def test_a_command_that_breaks_is_an_error_and_one_that_hangs_fails(tmp_path):
    def outcome(code, timeout):
        agent = {"command": [sys.executable, "-c", code]}
        return run(
            project(tmp_path, agent=agent, run={"timeout": timeout}), ids="single/fuel"
        ).scenarios[0]

    assert outcome("raise SystemExit('no key')", 30)["reasons"] == [
        "the command exited with 1: no key"
    ]
    assert outcome("import time; time.sleep(60)", 0.1)["codes"][0] == "limit"
