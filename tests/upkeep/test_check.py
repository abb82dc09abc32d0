import agent_seer
from chat_server import ChatServer
from shop_project import project, properties, seer, shop


def snapshot(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_a_fresh_folder_passes_even_with_windows_line_ends(tmp_path):
    config = project(tmp_path)
    agent_seer.generate(config)
    for path in config.out.iterdir():
        path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    assert not agent_seer.check(config).stale
    assert seer("--check").exit_code == 0


def test_a_changed_specification_fails_with_the_cause_and_writes_nothing(tmp_path):
    agent_seer.generate(project(tmp_path))
    tools = shop()
    properties(tools, "list_orders")["limit"]["maximum"] = 20
    project(tmp_path, tools)
    before = snapshot(tmp_path)

    result = seer("--check")

    assert result.exit_code == 1
    assert "Cause: list_orders.limit: maximum 50 -> 20" in result.output
    assert snapshot(tmp_path) == before


def test_a_missing_or_damaged_folder_is_stale_and_no_error(tmp_path):
    config = project(tmp_path)
    assert "scenarios.jsonl is missing" in agent_seer.check(config).summary
    assert not config.out.exists()
    agent_seer.generate(config)
    (config.out / "scenarios.jsonl").write_text("<<<<<<< HEAD\n{")
    found = agent_seer.check(config)
    assert found.stale and "stale: scenarios.jsonl differs." in found.summary


def test_the_rewording_server_is_never_asked(tmp_path):
    with ChatServer(lambda request: "Reworded.") as server:
        config = project(tmp_path, settings=f"reword: {{url: '{server.url}', model: m}}")
        assert agent_seer.check(config).stale
    assert server.requests == []
