"""What any report must do in a browser."""

import re

import pytest

expect = pytest.importorskip("playwright.sync_api").expect

_STOPS = "a[href], button, input, select, summary, [tabindex='0']"
_NUMBERED = f"""() => {{
  const stops = [...document.querySelectorAll("{_STOPS}")].filter((it) => it.checkVisibility());
  stops.forEach((it, index) => {{ it.dataset.stop = index; }});
  stops[0].focus();
  return stops.length;
}}"""


def views(page):
    """Opens each view in turn, with its first row."""
    for link in page.locator("nav a").all():
        link.click()
        expect(page.locator("h2")).to_have_text(link.text_content())
        for row in page.locator(".rows > details:not([open]) > summary").all()[:1]:
            row.click()
        yield link.text_content()


def assert_tab_passes_every_control(page):
    for view in views(page):
        count, reached = page.evaluate(_NUMBERED), []
        for _ in range(count - 1):
            page.keyboard.press("Tab")
            reached.append(page.evaluate("Number(document.activeElement.dataset.stop)"))
        assert reached == [*range(1, count)], view


def assert_fits_a_phone(page):
    """Nothing is off to the side, even in a box that scrolls, and a row's text has most of it."""
    page.set_viewport_size({"width": 390, "height": 800})
    edges = "all => all.map((it) => it.getBoundingClientRect().right)"
    for view in views(page):
        assert max(page.locator("body *").evaluate_all(edges)) <= 390, view
        widths = [it.bounding_box()["width"] for it in page.locator("summary .grow").all()]
        assert all(width > 280 for width in widths), view


def assert_counts_open_what_they_count(page):
    """Follows each link of the view that starts with a number. Gives their texts."""
    counts = page.locator("main a", has_text=re.compile(r"^\d"))
    texts = counts.all_text_contents()
    for index, text in enumerate(texts):
        view = counts.nth(index).get_attribute("href").partition("?")[0] + "-view"
        counts.nth(index).click()
        expect(page.locator(f"{view} :is(h2, summary):focus")).to_have_count(1)
        number, _, noun = text.partition(" ")
        nouns = "scenario|trace" if noun in ("passed", "failed") else "scenario"
        own = re.match("trace|gap|doubt(?!ful)|link|notice", noun)
        wanted = rf"(^|of |with ){number} ({own[0] if own else nouns})"
        expect(page.get_by_role("status").first).to_have_text(re.compile(wanted))
        page.go_back()
    return texts
