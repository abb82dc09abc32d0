"""The report of an output folder, in headless Chromium."""

from dataclasses import replace
from typing import get_args

import pytest

import agent_seer
from agent_seer.evaluation.verdict import Code
from agent_seer.model.coverage import MEASURES, Coverage, Target
from agent_seer.model.graph import Graph, Link
from agent_seer.model.notice import Notice
from agent_seer.model.scenario import KINDS, Call, Scenario
from agent_seer.model.suite import Suite
from agent_seer.model.tool import Tool
from agent_seer.reports import glossary
from agent_seer.reports.generation import pieces
from browsing import (
    assert_counts_open_what_they_count,
    assert_fits_a_phone,
    assert_tab_passes_every_control,
    expect,
)
from generating import spec, suite_of
from shop_project import HOSTILE, project, properties, shop, tool

NOTHING_KNOWN = "nothing says what its values look like"


def tools():
    found = shop()
    found["get_order"]["description"] += f" {HOSTILE}"
    properties(found, "cancel_order")["reason"]["enum"] = [HOSTILE, "too late"]
    properties(found, "list_orders")["limit"]["minimum"] = 0
    for name in ("paint_wall", "wax_floor"):
        mix = {f"{name[:3]}_mix": {"type": "string"}}
        found[name] = tool(name, f"{name.replace('_', ' a ').capitalize()}.", mix, mix)
    return found


@pytest.fixture(scope="module")
def config(tmp_path_factory):
    config = project(tmp_path_factory.mktemp("shop"), tools())
    agent_seer.generate(config)
    return config


@pytest.fixture
def opened(config, visit):
    return lambda place="": visit(config.out / "report.html", place)


def doubted(suite):
    return [it for it in suite.scenarios if it.doubts]


def test_it_opens_on_what_is_sure_and_the_least_sure_tools(config, opened):
    suite, page = agent_seer.load_suite(config.out), opened()
    doubtful = len(doubted(suite))
    lead = f"{len(suite.scenarios) - doubtful} sure and {doubtful} doubtful"
    expect(page.locator(".lead")).to_contain_text(lead)
    worst = page.locator(".ranked a").all_text_contents()
    assert {*worst[:2]} == {"paint_wall", "wax_floor"}
    assert {*worst} == {call.tool for it in doubted(suite) for call in it.calls}
    expect(page.locator(".tile", has_text="Violations")).to_contain_text("a request breaks")


def test_the_copied_rules_make_as_many_scenarios_sure_as_they_say(config, opened, tmp_path):
    page, rules = opened(), []
    for button in page.locator(".gain").get_by_role("button").all():
        button.click()
        expect(button).to_have_text("Copied")
        rule = page.evaluate("navigator.clipboard.readText()")
        rules.append(rule.replace("[...]", "[jade, ruby]").replace("...", "/orders/*/city"))
    promised = sum(int(it.split()[0]) for it in page.locator(".gain > .badge").all_text_contents())
    (tmp_path / "rules.yaml").write_text("\n".join(rules), encoding="utf-8")
    before = {it.id for it in doubted(agent_seer.load_suite(config.out))}
    after = agent_seer.build(project(tmp_path, tools(), "rules: rules.yaml"))
    assert len(rules) > 1 and len(before) - len(doubted(after)) == promised


@pytest.mark.parametrize("place", ["", "#doubts", "#tools?open=cancel_order"])
def test_a_count_opens_what_it_counts(opened, place):
    assert len(assert_counts_open_what_they_count(opened(place))) > 1


def test_tab_passes_every_control_of_every_view(opened):
    page = opened("#links")
    assert page.locator("a.node").count() > 2
    assert_tab_passes_every_control(page)


def test_every_view_fits_a_phone(opened):
    assert_fits_a_phone(opened())


def test_a_reload_and_back_keep_the_filters_and_the_open_scenario(opened):
    page = opened("#scenarios")
    everything = page.get_by_role("status").text_content()
    page.get_by_label("Kind").select_option("single")
    page.get_by_label("Search scenarios").fill("order")
    page.locator("summary").nth(2).press("Enter")
    shown = page.locator(".list").text_content()
    page.reload()
    expect(page.locator(".list")).to_have_text(shown)
    expect(page.get_by_label("Kind")).to_have_value("single")
    expect(page.get_by_label("Search scenarios")).to_have_value("order")

    page.locator(".detail a").first.click()
    expect(page.locator("#tools-view details[open] > summary")).to_be_focused()
    page.go_back()
    expect(page.locator(".list")).to_have_text(shown)
    page.go_back()
    page.go_back()
    expect(page.get_by_role("status")).to_have_text(everything)


def test_a_scenario_shows_its_doubts_and_a_tool_its_profile(opened):
    detail = opened("#scenarios?open=single/paint_wall").locator(".detail")
    expect(detail).to_contain_text(f"paint_wall.pai_mix: {NOTHING_KNOWN}")
    expect(detail).to_contain_text("values: [two or more real ones]")
    expect(detail).to_contain_text(glossary.KINDS["single"])
    page = opened("#tools?open=paint_wall")
    expect(page.locator(".detail tr", has_text="pai_mix")).to_contain_text("guessed")
    assert HOSTILE in opened("#tools?open=get_order").locator(".detail").text_content()
    page = opened("#scenarios?kind=single&search=ONERROR")
    page.locator("summary").first.click()
    expect(page.locator(".call").first).to_contain_text("<img src=x")


def test_tools_can_be_sorted(opened):
    page = opened("#tools")
    worst_first = page.locator("summary b").all_text_contents()
    page.get_by_label("Sort").select_option("name")
    assert page.locator("summary b").all_text_contents() == sorted(worst_first) != worst_first


def test_a_gap_gives_a_rule_or_is_deliberate(opened):
    page = opened("#gaps?state=deliberate&measure=violations&tool=list_orders&search=negative")
    expect(page.locator(".detail")).to_contain_text("on purpose")
    page = opened("#gaps?measure=tools&tool=paint_wall&search=look")
    expect(page.locator(".detail .rule code")).to_contain_text("pai_mix: {values: [...]}")


def test_the_graph_turns_to_a_tool_and_a_direction(config, opened):
    links, page = agent_seer.load_suite(config.out).graph.links, opened("#links")
    page.locator(".node", has_text="get_order").first.press("Enter")
    expect(page.get_by_label("Tool", exact=True)).to_have_value("get_order")
    for direction, end in (("takes", "consumer"), ("gives", "producer")):
        own = [it for it in links if getattr(it, end) == "get_order"]
        page.get_by_label("Direction").select_option(direction)
        expect(page.locator(".list").first.locator("tbody tr")).to_have_count(len(own))
        expect(page.locator(".edge")).to_have_count(len(own))
        expect(page.locator("tbody").first).to_contain_text(own[0].why)
    page.get_by_label("Tool", exact=True).select_option("wax_floor")
    expect(page.locator(".rows").first).to_have_text("No links.")


def test_the_page_follows_the_colour_scheme(opened):
    page = opened()
    expect(page.locator("body")).to_have_css("background-color", "rgb(246, 247, 249)")
    page.emulate_media(color_scheme="dark")
    expect(page.locator("body")).to_have_css("background-color", "rgb(15, 18, 22)")


def test_every_kind_measure_and_reason_is_explained():
    assert {*glossary.KINDS, *glossary.MEASURES} == {*KINDS, *MEASURES}
    assert tuple(glossary.REASONS) == get_args(Code)


@pytest.mark.parametrize("name", ["a\x7fb", "x" * 1100])
def test_a_name_that_yaml_balks_at_does_not_stop_the_report(tmp_path, name):
    suite = suite_of(tmp_path, spec("paint_wall", "Paint a wall.", name, **{name: ""}))
    assert doubted(suite) and '"worksheet"' in "".join(pieces(suite))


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


def written(suite, folder):
    (folder / "report.html").write_text("".join(pieces(suite)), encoding="utf-8")
    return folder / "report.html"


def test_a_large_set_is_drawn_a_page_at_a_time(visit, tmp_path):
    report = written(large_suite(), tmp_path)
    page = visit(report, "#links")
    page.get_by_role("link", name="tool_000").click()
    expect(page.locator(".canvas")).to_contain_text("more tools")
    page = visit(report, "#scenarios")
    assert page.locator("*").count() < 1000
    page.get_by_label("Next page").click()
    page.reload()
    expect(page.get_by_role("status")).to_have_text("21–40 of 10,000 scenarios")
    page = visit(report, "#scenarios?open=single/09999")
    expect(page.locator(".call")).to_have_text(f"tool_099(id={2**60 + 9999})")
    expect(page.locator(".call")).to_be_in_viewport()
    assert "<img src=x" in visit(report, "#notices").locator("tbody").text_content()


def test_an_empty_set_has_a_report_too(visit, tmp_path):
    empty = replace(large_suite(), scenarios=(), graph=Graph(), coverage=Coverage())
    expect(visit(written(empty, tmp_path)).locator(".lead")).to_contain_text("0 scenarios")
