import shutil

import pytest


@pytest.fixture(scope="module")
def browser():
    if not (chromium := shutil.which("chromium") or shutil.which("chromium-browser")):
        pytest.skip("chromium is not on PATH")
    with pytest.importorskip("playwright.sync_api").sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def visit(browser):
    """Opens a file. Whatever a test then does, the page must stay quiet, offline and its own."""
    page = browser.new_page(permissions=["clipboard-read", "clipboard-write"])
    page.set_default_timeout(15_000)
    trouble = []
    page.on("pageerror", lambda error: trouble.append(error))
    page.on("console", lambda message: trouble.append(message.text))
    page.on("request", lambda it: it.is_navigation_request() or trouble.append(it.url))

    def opened(path, place=""):
        page.goto("about:blank")
        page.goto(path.as_uri() + place)
        return page

    yield opened
    assert trouble == []
    assert page.evaluate("window.owned") is None and page.locator("img").count() == 0
    page.close()
