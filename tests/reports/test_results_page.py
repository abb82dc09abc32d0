"""The reports of runs, in headless Chromium."""

import json
import re
import shutil
import stat
from dataclasses import replace
from itertools import count

import pytest

import agent_seer
from agent_seer.model.scenario import Doubt
from browsing import (
    assert_counts_open_what_they_count,
    assert_fits_a_phone,
    assert_tab_passes_every_control,
    expect,
)
from chat_server import calling
from doubting import generate_with
from shop_project import HOSTILE, project, seer

HIGH, LOW = (f"boundary/list_orders.limit={end}" for end in ("max", "min"))


@pytest.fixture(scope="module")
def config(tmp_path_factory):
    config = project(tmp_path_factory.mktemp("shop"), settings="run: {concurrency: 1}")
    with pytest.MonkeyPatch.context() as monkeypatch:
        generate_with(monkeypatch, Doubt("get_shipping_price", HOSTILE, f"mend {HOSTILE}"))
        agent_seer.generate(config)
    return config


def obedient(config, is_off=lambda call: False):
    """Makes the first expected call, or another tool's where it is off."""
    scenarios = {it.task: it for it in agent_seer.load_suite(config.out).scenarios}

    def agent(messages, tools):
        for call in scenarios[messages[1]["content"]].expected_tool_calls[:1]:
            found = tools["list_orders"]() if is_off(call) else tools[call.tool](**call.arguments)
            return f"Done: {found}"
        return "Sorry, I can't do that."

    return agent


@pytest.fixture(scope="module")
def runs(config):
    """One with repeats that differ, and one of an agent that declines."""
    tries, folders = count(), [config.folder / name for name in ("first", "second")]

    def is_off(call):
        return call.tool == "cancel_order" or (call.tool == "get_order" and next(tries) % 2)

    agent_seer.run(config, agent=lambda *_: "Sorry, I can't do that.", results=folders[1])
    agent = obedient(config, is_off)
    twice = replace(config, run={**config.run, "repeats": 2})
    agent_seer.run(twice, agent=agent, doubtful=True, results=folders[0], baseline=folders[1])
    agent_seer.compare(folders, to=config.folder / "both.html")
    return folders


@pytest.fixture(params=["first/report.html", "both.html"])
def report(config, runs, request):
    return config.folder / request.param


def scored(config, folder, *records):
    file = folder / "recorded.jsonl"
    file.write_text("\n".join(map(json.dumps, records)), encoding="utf-8")
    arguments = ("--results", folder / "results", "--config", config.folder / "seer.yaml")
    done = seer("score", file, "--kind", "boundary", *arguments)
    return folder / "results" / "report.html", done.output


def listing(id, limit):
    call = calling(("list_orders", {"limit": limit}))
    said = [{"role": "user", "content": "Orders?"}, call]
    return {"id": id, "messages": said, "calls_only": True}


def test_a_recorded_conversation_is_shown_as_it_happened(config, visit, tmp_path):
    def use(id, name, **arguments):
        return {"type": "tool_use", "id": id, "name": name, "input": arguments}

    def result(id, text):
        return {
            "role": "user",
            "content": [{"type": "tool_result", "tool_use_id": id, "content": text}],
        }

    task = next(it.task for it in agent_seer.load_suite(config.out).scenarios if it.id == HIGH)
    messages = [
        {"role": "user", "content": "my orders pls,\nup to 50"},
        {"role": "assistant", "content": "Who are you?"},
        {"role": "user", "content": f"Ann. {task}"},
        {"role": "assistant", "content": ["Looking.", use("a", "list_orders", limit=7)]},
        result("a", "Seven.\nThere are more."),
        {"role": "assistant", "content": ["Once more.", use("b", HOSTILE)]},
        result("b", "Error: no such tool"),
        {"role": "assistant", "content": f"First\n\n{HOSTILE}"},
    ]
    report, _ = scored(config, tmp_path, {"id": HIGH, "system": "Be brief.", "messages": messages})
    page = visit(report, "#scenarios?search=onerror")
    assert page.locator(".trace :is(.role, .said, .call, .result)").all_inner_texts() == [
        *(
            "System",
            "Be brief.",
            "User off script",
            "my orders pls,\nup to 50",
            "Agent",
            "Who are you?",
        ),
        *("User", f"Ann. {task}", "Agent", "Looking.", "list_orders(limit=7)"),
        *("→ Seven.\nThere are more.", "Agent", "Once more.", f"{HOSTILE}()"),
        *("→ Error: no such tool", "Agent", f"First\n\n{HOSTILE}"),
    ]
    expect(page.locator("summary")).to_contain_text("Ann.")
    expect(page.locator(".script")).to_contain_text("list_orders(limit=50)")


def test_failures_are_counted_by_reason_and_no_pattern_is_said(config, visit, tmp_path):
    report, printed = scored(config, tmp_path, listing(HIGH, 7))
    page = visit(report)
    expect(page.locator("tr", has_text="wrong_value")).to_contain_text("1 scenario")
    expect(page.locator("main")).to_contain_text("No pattern was found")
    assert "wrong_value: 1 trace" in printed and "No pattern was found" in printed
    assert "1 missing" in assert_counts_open_what_they_count(page)


def test_a_figure_is_rounded_one_way(config, visit, tmp_path):
    records = [listing(id, it) for id, limit in ((HIGH, 50), (LOW, 1)) for it in (limit, limit, 7)]
    report, printed = scored(config, tmp_path, *records)
    for text in (printed, visit(report).locator("main").inner_text()):
        assert "pass^1 66.6%" in text and text.count("66.6%") > 1 and "66.7" not in text


def test_a_count_opens_what_it_counts(report, visit):
    assert len(assert_counts_open_what_they_count(visit(report))) > 5


def test_the_pages_counts_are_those_of_the_results_with_repeats(runs, visit):
    found = json.loads((runs[0] / "results.json").read_text("utf-8"))
    page = visit(runs[0] / "report.html")
    [mistake, *_], [cause, *_] = found["confusions"], found["causes"]
    rows = {code: f"{n} trace" for code, n in found["reasons"].items()}
    rows[cause["text"].replace("`", "")] = f"{cause['failed']} scenario"
    rows[mistake["needed"] + mistake["called"]] = f"{mistake['count']} trace"
    for text, wanted in rows.items():
        expect(page.locator("tr", has_text=text).get_by_role("link")).to_have_text(
            re.compile(f"^{wanted}")
        )
    page.get_by_role("link", name="Breakdown").click()
    groups = [it["task_success"]["whole"] for by in found["by"].values() for it in by.values()]
    assert sorted(map(int, assert_counts_open_what_they_count(page))) == sorted(groups)


def test_tab_passes_every_control_of_every_view(report, visit):
    assert_tab_passes_every_control(visit(report))


def test_every_view_fits_a_phone(report, visit):
    assert_fits_a_phone(visit(report))


def test_a_reload_keeps_the_filters_and_the_open_scenario(report, visit):
    page = visit(report, "#scenarios")
    page.get_by_label("Kind").select_option("single")
    page.locator("summary").nth(1).click()
    shown = page.locator(".list").text_content()
    page.reload()
    expect(page.locator(".list")).to_have_text(shown)
    expect(page.locator(".detail")).to_contain_text("single/")


def test_doubtful_traces_are_shown_apart(config, runs, visit, tmp_path):
    scenarios = agent_seer.load_suite(config.out).scenarios
    doubtful = sum(bool(it.doubts) for it in scenarios)
    expect(visit(runs[1] / "report.html").locator("main")).to_contain_text(
        f"{doubtful} doubtful scenarios"
    )
    page = visit(runs[0] / "report.html", "#scenarios")
    expect(page.get_by_role("status")).to_contain_text(f"{len(scenarios) - doubtful} scenarios")
    page.get_by_role("link", name="Doubtful").click()
    expect(page.get_by_role("status")).to_contain_text(f"{doubtful} scenarios")
    page.locator("summary").first.click()
    assert f"mend {HOSTILE}" in page.locator(".detail").text_content()
    agent_seer.run(
        config, agent=lambda *_: "No.", doubtful=True, tools="get_shipping_price", results=tmp_path
    )
    expect(visit(tmp_path / "report.html").locator(".lead")).to_contain_text("there is no score")


def test_runs_are_compared_by_scenario(config, runs, visit, tmp_path):
    agent_seer.run(
        config, agent=obedient(config), kinds=["boundary", "invalid"], results=tmp_path / "third"
    )
    compared = agent_seer.compare([*runs, tmp_path / "third"], to=tmp_path / "all.html")
    invalid = [it for it in compared.shared if it.startswith("invalid/")]
    assert compared.shared == [HIGH, LOW, *invalid]
    assert [*compared.passed.values()] == [len(invalid) + 2, len(invalid), len(invalid) + 2]
    assert [it.broken for it in compared.changes.values()] == [[HIGH, LOW], []]

    page = visit(tmp_path / "all.html")
    expect(page.locator("main")).to_contain_text("Not in every run, and so not counted")
    page.get_by_role("link", name="2 newly failing").click()
    page.locator("summary").first.click()
    expect(page.locator("summary .badge").nth(1)).to_have_text("2: failed")
    first, second, _ = page.locator(".detail .columns > div").all()
    expect(first).to_contain_text("list_orders(limit=50)")
    expect(second).to_contain_text("Sorry, I can't do that.")


def test_compare_prints_each_run_and_keeps_private_results_private(runs, tmp_path):
    (tmp_path / "own").mkdir()
    (tmp_path / "own" / "results.json").write_bytes((runs[1] / "results.json").read_bytes())
    (tmp_path / "own" / "results.json").chmod(0o600)
    done = seer("compare", runs[1], tmp_path / "own", "--to", tmp_path / "page.html")
    assert "0 newly passing, 0 newly failing against the first (p = 1)" in done.output
    assert stat.S_IMODE((tmp_path / "page.html").stat().st_mode) == 0o600


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["first"], "two or more"),
        (["first", "first/"], "each given once"),
        (["first", "seer-out"], "no folder with a results.json"),
        (["first", "second", "--to", "seer.yaml"], "isn't as Agent Seer wrote it"),
        (["first", "second", "--to", "first/report.html"], "is an input"),
    ],
)
def test_compare_refuses_what_it_cannot_use(config, runs, monkeypatch, arguments, message):
    monkeypatch.chdir(config.folder)
    done = seer("compare", *arguments)
    assert done.exit_code == 2 and message in done.output


def test_compare_reads_traces_that_were_saved_again_but_no_unknown_status(runs, tmp_path):
    copy, page = shutil.copytree(runs[1], tmp_path / "copy"), tmp_path / "page.html"
    agent_seer.compare([runs[0], copy], to=page)
    before, lines = page.read_bytes(), (copy / "traces.jsonl").read_text("utf-8").splitlines()
    again = "".join(f"{json.dumps(json.loads(it), sort_keys=True)}\r\n" for it in lines)
    (copy / "traces.jsonl").write_text(again, "utf-8-sig")
    agent_seer.compare([runs[0], copy], to=page)
    assert page.read_bytes() == before
    results = copy / "results.json"
    results.write_text(results.read_text("utf-8").replace(': "passed"', ': "PASSED"'), "utf-8")
    with pytest.raises(agent_seer.SeerError, match="unknown status 'PASSED'"):
        agent_seer.compare([runs[0], copy], to=page)


def test_compare_hides_a_secret_in_traces_that_were_scored_in_place(
    config, runs, tmp_path, monkeypatch
):
    monkeypatch.setenv("MY_API_KEY", secret := "sk-0123456789abcdefghij")
    said = [
        {"role": "user", "content": "Orders?"},
        {"role": "assistant", "content": f"No {secret}"},
    ]
    (tmp_path / "traces.jsonl").write_text(json.dumps({"id": HIGH, "messages": said}))
    agent_seer.score(config, tmp_path, results=tmp_path)
    agent_seer.compare([runs[0], tmp_path], to=tmp_path / "both.html")
    page = (tmp_path / "both.html").read_text("utf-8")
    assert "Orders?" in page and secret not in page


def test_back_returns_to_where_the_page_was_scrolled(runs, visit):
    page = visit(runs[0] / "report.html", "#breakdown")
    page.locator("main a").last.scroll_into_view_if_needed()
    scrolled = page.evaluate("scrollY")
    page.locator("main a").last.click()
    expect(page.locator("h2")).to_have_text("Scenarios")
    page.go_back()
    expect(page.locator("h2")).to_have_text("Breakdown")
    assert page.evaluate("scrollY") == scrolled > 0


def test_compare_refuses_a_lone_path(runs):
    with pytest.raises(agent_seer.SeerError, match="two or more"):
        agent_seer.compare(runs[0])
