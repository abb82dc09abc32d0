import asyncio
import json
import os
import subprocess
import sys
from contextlib import contextmanager
from importlib.metadata import version
from pathlib import Path

import pytest

from agent_seer.errors import SeerError
from agent_seer.specs.mcp_servers import server_document
from chat_server import ChatServer, Raw
from mcp_peer import EventServer, answering, error, result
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


@contextmanager
def listening(transport):
    with subprocess.Popen([*SERVER, transport], stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f"http://127.0.0.1:{int(server.stdout.readline())}"
        finally:
            server.kill()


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
    with listening("http") as url:
        tools = asyncio.run(listing({"url": f"{url}/mcp", "headers": {"X-Word": "${GREETING}!"}}))
        with pytest.raises(SeerError, match="can't be listed: the server answered HTTP 404"):
            load_sources(tmp_path, {"mcp": {"url": f"{url}/wrong"}})
    assert described(tools) == {"tool_0": "hello!", "tool_1": "hello!", "tool_2": "hello!"}


def test_a_large_event_is_read_or_else_the_sdk_that_drops_it_is_named(tmp_path):
    large = {"name": "a", "description": "x" * 2_000_000, "inputSchema": {"type": "object"}}
    with EventServer(answering(list=lambda _: result({"tools": [large]}))) as server:
        if version("mcp").startswith(("2.0.", "2.1.", "2.2.")):
            with pytest.raises(SeerError, match="more than 1 MB: upgrade"):
                server_document({"url": server.url}, tmp_path)
        else:
            assert server_document({"url": server.url}, tmp_path).data == {"tools": [large]}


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


def page(names, cursor=None):
    tools = [{"name": it, "inputSchema": {"type": "object"}} for it in names]
    return result({"tools": tools, "nextCursor": cursor})


def saved_names(folder, pages):
    """`pages` gives the answer to a cursor."""
    with ChatServer(answering(list=lambda params: pages(params.get("cursor")))) as server:
        load_sources(folder, {"mcp": {"url": server.url, "save": "saved.json"}})
    return "".join(it["name"] for it in json.loads((folder / "saved.json").read_text())["tools"])


ENDS_EMPTY = {None: page("a", "2"), "2": page("bc", "")}
LISTINGS = {
    "more": {None: page("a", ""), "": page("b", "3"), "3": page("c")},
    "more after an empty page": {None: page("a", ""), "": page("", "3"), "3": page("bc")},
    "its only page again": {None: page("abc", ""), "": page("cab", "")},
    "its first page again": {**ENDS_EMPTY, "": page("a", "2")},
    "its first page with a new cursor": {**ENDS_EMPTY, "": page("a", "other")},
    "an empty page": {**ENDS_EMPTY, "": page("", "")},
    "an error": {**ENDS_EMPTY, "": error(-32602, "bad cursor")},
    "an error of its own": {**ENDS_EMPTY, "": error(-32000, "bad cursor")},
    "an HTTP error": {**ENDS_EMPTY, "": Raw(400, "bad cursor")},
}


@pytest.mark.parametrize("answer", LISTINGS)
def test_each_tool_is_read_once_whatever_a_server_answers_to_an_empty_cursor(tmp_path, answer):
    assert saved_names(tmp_path, LISTINGS[answer].get) == "abc"


def test_an_empty_cursor_is_followed_as_long_as_it_brings_new_tools(tmp_path):
    pages = iter([page("a", ""), page("b", ""), page("c")])
    assert saved_names(tmp_path, lambda _: next(pages)) == "abc"
    (tmp_path / "saved.json").unlink()
    endless = (page([f"tool_{n}"], "") for n in range(1000))
    with pytest.raises(SeerError, match="500 pages"):
        saved_names(tmp_path, lambda _: next(endless))


@pytest.mark.parametrize("cursor", ["", "2"])
def test_a_server_that_breaks_down_after_a_page_gives_no_partial_listing(tmp_path, cursor):
    pages = iter([page("a", cursor)])
    with pytest.raises(SeerError, match="HTTP 503"):
        saved_names(tmp_path, lambda _: next(pages, Raw(503)))
    assert not (tmp_path / "saved.json").exists()


def complaint(folder, url):
    """Of an address and a header that hold secrets, none of which it may show."""
    setting = {"url": f"{url}?key=otter-in-query", "headers": {"Authorization": "Bearer otter"}}
    with pytest.raises(SeerError) as raised:
        load_sources(folder, {"mcp": setting})
    assert "otter" not in str(raised.value)
    return str(raised.value)


@pytest.mark.parametrize("is_greeted", [False, True])
@pytest.mark.parametrize("body", ["otter is wrong", error(-32001, "otter is wrong")])
@pytest.mark.parametrize(("status", "said"), [(401, "wants credentials"), (403, "denies access")])
def test_a_server_that_denies_access_is_named_as_such(tmp_path, status, said, body, is_greeted):
    def deny(_):
        return Raw(status, body)

    with ChatServer(answering(list=deny) if is_greeted else deny) as server:
        told = complaint(tmp_path, f"{server.url}/otter")
    assert said in told and f"HTTP {status}" in told and "`headers`" in told


def test_a_server_on_the_old_transport_is_named_as_such_and_a_wrong_path_is_not(tmp_path):
    with listening("sse") as url:
        told, other = (complaint(tmp_path, f"{url}/{path}") for path in ("sse", "otter"))
    assert "old HTTP+SSE transport" in told and "Streamable HTTP address" in told
    assert "HTTP 404" in other and "SSE" not in other


@pytest.mark.parametrize(
    ("answer", "said"),
    [
        (Raw(500), "HTTP 500"),
        (Raw(405), "HTTP 405"),
        (Raw(200, "<p>"), "text/html, which is not"),
        (Raw(200, {"key": "otter"}), "application/json, which is not"),
    ],
)
def test_what_is_no_mcp_server_is_reported_by_its_answer(tmp_path, answer, said):
    with ChatServer(lambda _: answer) as server:
        assert said in complaint(tmp_path, f"{server.url}/otter")


def test_the_headers_follow_no_redirect_to_another_server(tmp_path):
    with (
        ChatServer(answering(list=lambda _: page("a"))) as other,
        ChatServer(lambda _: Raw(307, "", {"location": f"{other.url}/otter"})) as server,
    ):
        assert "isn't followed" in complaint(tmp_path, server.url)
    assert other.requests == []
