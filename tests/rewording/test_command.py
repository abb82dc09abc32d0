import json

import pytest
from click.testing import CliRunner

from agent_seer.cli import main
from chat_server import ChatServer, failure, in_turn, unreachable_url

CITY = {"type": "object", "properties": {"city": {"type": "string"}}, "required": ["city"]}
TOOLS = [{"name": "get_weather", "description": "Get the weather.", "inputSchema": CITY}]


def thanking(request):
    return request.last.partition("\n")[2] + " Thanks!"


@pytest.fixture
def seer(tmp_path):
    """Runs the command, and gives its result and the output folder's files."""
    (tmp_path / "tools.json").write_text(json.dumps(TOOLS))

    def seer(url, *options):
        reword = {"reword": {"url": url, "model": "m", "retries": 0}} if url else {}
        (tmp_path / "seer.yaml").write_text(json.dumps({"tools": "tools.json", **reword}))
        result = CliRunner().invoke(main, ["--config", str(tmp_path / "seer.yaml"), *options])
        return result, {file.name: file.read_bytes() for file in tmp_path.glob("seer-out/*")}

    return seer


def test_a_reworded_set_covers_the_same_and_is_checked_without_a_server(seer):
    _, plain = seer(None)
    with ChatServer(thanking) as server:
        result, reworded = seer(server.url)
    assert "messages reworded" in result.output
    assert b"Thanks!" in reworded["scenarios.jsonl"]
    assert reworded["coverage.json"] == plain["coverage.json"]
    with unreachable_url() as url:
        for options in (["--check"], []):
            result, files = seer(url, *options)
            assert (result.exit_code, files) == (0, reworded)


def test_a_refused_key_leaves_the_previous_output_whole(seer):
    _, before = seer(None)
    with ChatServer(in_turn(failure(401))) as server:
        result, after = seer(server.url)
    assert (result.exit_code, after) == (2, before)
    assert "refused the key" in result.output
