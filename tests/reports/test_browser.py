"""Both reports, driven in headless Chromium."""

import json
import shutil
from dataclasses import replace

import pytest

import agent_seer
from agent_seer.model.coverage import Coverage, Target
from agent_seer.model.graph import Graph, Link
from agent_seer.model.notice import Notice
from agent_seer.model.scenario import Call, Doubt, Scenario
from agent_seer.model.suite import Suite
from agent_seer.model.tool import Tool
from agent_seer.reports.generation import pieces
from chat_server import calling
from doubting import generate_with
from shop_project import HOSTILE, project, properties, seer, shop

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
pytestmark = pytest.mark.skipif(not CHROMIUM, reason="chromium is not on PATH")
sync_api = pytest.importorskip("playwright.sync_api")
expect = sync_api.expect


@pytest.fixture(scope="module")
def browser():
    with sync_api.sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM)


@pytest.fixture
def visit(browser):
    """Opens a file. Whatever a test then does, the page must stay quiet, offline and its own."""
    page = browser.new_page()
    page.set_default_timeout(15_000)
    trouble = []
    page.on("pageerror", lambda error: trouble.append(error))
    page.on("console", lambda message: trouble.append(message.text))
    page.on("request", lambda it: it.is_navigation_request() or trouble.append(it.url))

    def opened(path):
        page.goto(path.as_uri())
        return page

    yield opened
    assert trouble == []
    assert page.evaluate("window.owned") is None and page.locator("img").count() == 0
    page.close()


@pytest.fixture(scope="module")
def config(tmp_path_factory):
    tools = shop()
    tools["get_order"]["description"] += f" {HOSTILE}"
    properties(tools, "cancel_order")["reason"]["enum"] = [HOSTILE, "too late"]
    config = project(tmp_path_factory.mktemp("shop"), tools, "kinds: [single, boundary, chain]")
    with pytest.MonkeyPatch.context() as monkeypatch:
        generate_with(monkeypatch)
        agent_seer.generate(config)
    return config


def test_the_generation_report_leads_from_figures_to_scenarios(config, visit):
    suite = agent_seer.load_suite(config.out)
    page = visit(config.out / "report.html")
    expect(page.locator(".tile", has_text="Tools")).to_contain_text("100%all 4")
    violations = suite.coverage.summary["violations"]["total"]
    expect(page.locator(".tile", has_text="Violations")).to_contain_text(f"0 of {violations}")
    assert HOSTILE in page.locator("#tools").text_content()

    page.locator(".tile", has_text="Violations").get_by_role("button").click()
    gap = next(it for it in suite.coverage.targets if it.measure == "violations")
    expect(page.locator("#gaps")).to_contain_text(gap.reason)

    page.locator(".chart").get_by_role("button", name="chain").click()
    chains = [scenario for scenario in suite.scenarios if scenario.kind == "chain"]
    expect(page.locator("#scenarios details")).to_have_count(len(chains))
    page.locator("#scenarios summary").first.click()
    expect(page.locator("#scenarios .step")).to_have_count(len(chains[0].expected_tool_calls))

    page.get_by_label("Kind").select_option("")
    page.get_by_label("Search scenarios").fill("ONERROR")
    page.locator("#scenarios details").first.evaluate("it => it.open = true")
    expect(page.locator("#scenarios .call").first).to_contain_text("<img src=x")


def test_the_graph_turns_to_a_tool_and_gives_the_evidence(config, visit):
    links = agent_seer.load_suite(config.out).graph.links
    page = visit(config.out / "report.html")
    expect(page.locator(".edge.good")).to_have_count(sum(link.chosen for link in links))
    page.locator(".node", has_text="cancel_order").click()
    expect(page.get_by_label("Tool to draw")).to_have_value("cancel_order")
    [link] = [link for link in links if link.id == "list_orders>cancel_order.order_id"]
    expect(page.locator("#graph tbody tr", has_text="list_orders")).to_contain_text(link.why)


def test_the_page_follows_the_colour_scheme(config, visit):
    page = visit(config.out / "report.html")
    expect(page.locator("body")).to_have_css("background-color", "rgb(246, 247, 249)")
    page.emulate_media(color_scheme="dark")
    expect(page.locator("body")).to_have_css("background-color", "rgb(15, 18, 22)")


def test_the_results_report_shows_expected_beside_actual(config, visit, tmp_path):
    def trace(scenario, calls, reply):
        user = {"role": "user", "content": scenario.task}
        said = {"role": "assistant", "content": reply}
        return json.dumps({"id": scenario.id, "messages": [user, calling(*calls), said]})

    scenarios = {it.id: it for it in agent_seer.load_suite(config.out).scenarios}
    low, high = (scenarios[f"boundary/list_orders.limit={end}"] for end in ("min", "max"))
    traces = [
        trace(low, [("list_orders", {"limit": 1})], "Here it is."),
        trace(high, [("list_orders", {"limit": 7}), (HOSTILE, HOSTILE)], HOSTILE),
    ]
    (tmp_path / "recorded.jsonl").write_text("\n".join(traces))
    seer(
        *("score", tmp_path / "recorded.jsonl", "--results", tmp_path / "results"),
        *("--config", config.folder / "seer.yaml"),
    )

    page = visit(tmp_path / "results" / "report.html")
    page.get_by_label("Search traces").fill("onerror")
    detail = page.locator("#traces .detail")
    expect(detail).to_contain_text("list_orders(limit=50)")
    expect(detail).to_contain_text("list_orders(limit=7)")
    assert HOSTILE in detail.text_content()


@pytest.fixture
def doubting(tmp_path, monkeypatch):
    generate_with(monkeypatch, Doubt("cancel_order", HOSTILE, f"mend {HOSTILE}"))
    return project(tmp_path)


def test_the_generation_report_shows_what_is_sure_and_each_doubt(doubting, visit):
    scenarios = agent_seer.generate(doubting).scenarios
    count = sum(bool(it.doubts) for it in scenarios)
    page = visit(doubting.out / "report.html")
    expect(page.locator(".subtitle")).to_contain_text(
        f"{len(scenarios) - count} sure, {count} doub"
    )
    expect(page.locator(".tile", has_text="Tools")).to_contain_text("75%3 of 4 sure4 covered")
    assert page.locator(".edge.warn").count() > 0
    page.locator(".tile", has_text="Tools").get_by_role("button").click()
    assert f"mend {HOSTILE}" in page.locator("#gaps .detail").text_content()
    page.locator("#doubts tbody").get_by_role("button").click()
    expect(page.locator("#scenarios .status")).to_contain_text(f"{count} scenarios")
    page.locator("#scenarios summary", has_text="doubtful").first.click()
    assert f"mend {HOSTILE}" in page.locator("#scenarios .detail").text_content()


def test_the_results_report_shows_doubtful_traces_apart(doubting, visit, tmp_path):
    agent_seer.generate(doubting)
    report = tmp_path / "seer-results" / "report.html"
    plain = agent_seer.run(doubting, agent=lambda *_: "No.")
    count = len(plain.passed_over)
    expect(visit(report).locator("#summary")).to_contain_text(f"{count} doubtful scenarios")
    agent_seer.run(doubting, agent=lambda *_: "No.", doubtful=True)
    page = visit(report)
    expect(page.locator("#traces .status")).to_contain_text(f"{len(plain.scenarios)} traces")
    expect(page.locator("#doubtful .status")).to_contain_text(f"{count} doubtful traces")
    page.locator("#doubtful summary").first.click()
    assert f"mend {HOSTILE}" in page.locator("#doubtful .detail").text_content()
    agent_seer.run(doubting, agent=lambda *_: "No.", doubtful=True, tools="cancel_order")
    expect(visit(report).locator(".subtitle")).to_contain_text("there is no score")


def large_suite():
    names = [f"tool_{number:03}" for number in range(300)]
    links = [
        Link(names[n % 7], "/id", name, "/id", "same name", True) for n, name in enumerate(names)
    ]
    scenarios = [
        Scenario(
            f"single/{n:05}", "single", f"Task {n:05}", (Call(names[n % 300], {"id": 2**60 + n}),)
        )
        for n in range(10_000)
    ]
    targets = [Target(f"link/{it.id}", "links", it.consumer, reason=HOSTILE) for it in links]
    coverage = Coverage(tuple(targets), len(links), (Notice(HOSTILE, HOSTILE, HOSTILE, HOSTILE),))
    tools = {name: Tool(name, "", {}, {}) for name in names}
    return Suite(tools, tuple(scenarios), Graph(tuple(links)), coverage)


def test_a_large_set_is_drawn_a_page_at_a_time(visit, tmp_path):
    (tmp_path / "report.html").write_text("".join(pieces(large_suite())), encoding="utf-8")
    page = visit(tmp_path / "report.html")
    assert page.locator("*").count() < 3000
    expect(page.locator(".canvas")).to_contain_text("more tools")
    assert page.locator(".edge.bad").count() > 0 == page.locator(".edge.good").count()
    page.locator("#scenarios").get_by_label("Next page").click()
    expect(page.locator("#scenarios .status")).to_have_text("13–24 of 10,000 scenarios")
    page.get_by_label("Search scenarios").fill("task 09999")
    expect(page.locator("#scenarios .call")).to_have_text(f"tool_099(id={2**60 + 9999})")


def test_an_empty_set_has_a_report_too(visit, tmp_path):
    empty = replace(large_suite(), scenarios=(), graph=Graph(), coverage=Coverage())
    (tmp_path / "report.html").write_text("".join(pieces(empty)), encoding="utf-8")
    expect(visit(tmp_path / "report.html").locator("#scenarios")).to_contain_text("No scenarios.")
