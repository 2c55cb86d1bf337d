import shutil
from pathlib import Path

import pytest
from helpers import BROWSERS
from playing import CALENDAR, hosting, publish

OFFLINE = "background-networking component-update sync quic gpu"


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=next(filter(None, map(shutil.which, BROWSERS))),
            args=[f"--disable-{feature}" for feature in OFFLINE.split()],
        )
        yield browser
        browser.close()


@pytest.fixture
def tab(browser):
    """Opens a page, and fails the test on any script error or any request outside `site`."""
    faults, contexts = [], []

    def tab(site, address, day=None, **options):
        def on_console(message):
            if message.type == "error" and "Failed to load resource" not in message.text:
                faults.append(message.text)

        contexts.append(browser.new_context(base_url=site, **options))
        contexts[-1].set_default_timeout(15_000)
        page = contexts[-1].new_page()
        page.on("console", on_console)
        page.on("pageerror", faults.append)
        own = (site, "blob:")
        page.on(
            "request", lambda request: request.url.startswith(own) or faults.append(request.url)
        )
        if day:
            page.clock.set_fixed_time(f"{day}T12:00:00Z")
        page.goto(address)
        return page

    yield tab
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def visit(tab, serve, default_db):
    site = serve(default_db)
    return lambda address, **options: tab(site, address, **options)


@pytest.fixture(params=["served", "disk", "sub-path"])
def game(request, tab, serve, default_db):
    """Opens the calendar's game on a day."""
    Path("days.csv").write_text(CALENDAR)
    if request.param == "served":
        site, address = serve(default_db, "--puzzles", "days.csv"), "/play"
    else:
        site, address = publish(default_db, "--puzzles", "days.csv"), "index.html"
    with hosting("www") as host:
        if request.param == "sub-path":
            site, address = f"{host}/my/game/", "./"

        def game(day, **options):
            page = tab(site, address, day, timezone_id="UTC", **options)
            page.wait_for_load_state("networkidle")  # a served page asks again, for its own date
            return page

        yield game
