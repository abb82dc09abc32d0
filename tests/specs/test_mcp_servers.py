import asyncio
import os
import subprocess
import sys
from pathlib import Path

import pytest

from agent_seer.errors import SeerError
from spec_loading import load_sources

SERVER = [sys.executable, str(Path(__file__).with_name("listing_server.py"))]
# Without the SDK, so that it starts at once. `cursor` is filled in with an expression.
PAGING = """
import json, sys
for line in sys.stdin:
    asked = json.loads(line)
    results = {{
        "initialize": {{"protocolVersion": "2025-06-18", "capabilities": {{"tools": {{}}}},
                       "serverInfo": {{"name": "x", "version": "1"}}}},
        "tools/list": {{"tools": [], "nextCursor": {cursor}}},
    }}
    if asked["method"] in results:
        answer = {{"result": results[asked["method"]]}}
    else:
        answer = {{"error": {{"code": -32601, "message": "unknown"}}}}
    if "id" in asked:
        print(json.dumps({{"jsonrpc": "2.0", "id": asked["id"], **answer}}), flush=True)
"""


def running(code, **setting):
    return {"mcp": {"command": [sys.executable, "-c", code], **setting}}


def described(tools):
    return {name: tool.description for name, tool in tools.items()}


def test_every_page_is_listed_over_stdio_and_a_saved_listing_needs_no_server(tmp_path, monkeypatch):
    monkeypatch.setenv("GREETING", "hello")
    setting = {"command": [*SERVER, "stdio"], "env": {"WORD": "${GREETING}"}, "save": "saved.json"}
    tools, _ = load_sources(tmp_path, {"mcp": setting})
    assert described(tools) == {"tool_0": "hello", "tool_1": "hello", "tool_2": "hello"}
    assert tools["tool_0"].published["properties"]["note"]["default"] is None
    assert load_sources(tmp_path, {"mcp": {**setting, "command": "no-such-program"}})[0] == tools


def test_every_page_is_listed_over_http_with_headers_even_from_a_running_loop(
    tmp_path, monkeypatch
):
    async def listing(setting):
        return load_sources(tmp_path, {"mcp": setting})[0]

    monkeypatch.setenv("GREETING", "hello")
    with subprocess.Popen([*SERVER, "http"], stdout=subprocess.PIPE, text=True) as server:
        try:
            url = f"http://127.0.0.1:{int(server.stdout.readline())}/mcp"
            tools = asyncio.run(listing({"url": url, "headers": {"X-Word": "${GREETING}!"}}))
            with pytest.raises(SeerError, match="can't be listed"):
                load_sources(tmp_path, {"mcp": {"url": f"{url}/wrong"}})
        finally:
            server.kill()
    assert described(tools) == {"tool_0": "hello!", "tool_1": "hello!", "tool_2": "hello!"}


def test_a_server_that_hangs_is_given_up_and_stopped(tmp_path):
    code = "import os, time; open('pid', 'w').write(str(os.getpid())); time.sleep(60)"
    with pytest.raises(SeerError, match="didn't list its tools within 1 s"):
        load_sources(tmp_path, running(code, timeout=1))
    with pytest.raises(ProcessLookupError):
        os.kill(int((tmp_path / "pid").read_text()), 0)


def test_a_server_that_dies_has_its_last_words_shown_without_secrets(tmp_path):
    code = "import os, sys; sys.exit('bad key ' + os.environ['KEY'])"
    with pytest.raises(SeerError, match=r"it last wrote: bad key \*\*\*"):
        load_sources(tmp_path, running(code, env={"KEY": "not-a-real-key"}))


@pytest.mark.parametrize(
    ("cursor", "message"), [("'same'", "repeats a cursor"), ("str(asked.get('id'))", "500 pages")]
)
def test_a_server_that_pages_for_ever_is_refused_and_nothing_is_saved(tmp_path, cursor, message):
    with pytest.raises(SeerError, match=message):
        load_sources(tmp_path, running(PAGING.format(cursor=cursor), save="saved.json"))
    assert not (tmp_path / "saved.json").exists()


def test_a_missing_program_or_variable_is_named(tmp_path):
    with pytest.raises(SeerError, match="no-such-program"):
        load_sources(tmp_path, {"mcp": {"command": "no-such-program --flag"}})
    with pytest.raises(SeerError, match="variable NEVER_SET is not set"):
        load_sources(tmp_path, running("", env={"KEY": "${NEVER_SET}"}))
