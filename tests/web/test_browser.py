"""The site in real Chromium."""

import re
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

BROWSERS = ("chromium", "chromium-browser", "google-chrome")
OFFLINE = "background-networking component-update sync quic gpu"

pytestmark = pytest.mark.needs(*BROWSERS)


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=next(filter(None, map(shutil.which, BROWSERS))),
            args=[f"--disable-{feature}" for feature in OFFLINE.split()],
        )
        yield browser
        browser.close()


@pytest.fixture
def visit(browser, serve, default_db):
    """Opens a page, and fails the test on any console error or any request to another site."""
    site, faults, contexts = serve(default_db), [], []

    def visit(address, **options):
        contexts.append(browser.new_context(base_url=site, **options))
        page = contexts[-1].new_page()
        page.on("console", lambda message: message.type == "error" and faults.append(message.text))
        page.on("pageerror", lambda error: faults.append(error))
        page.on(
            "request", lambda request: request.url.startswith(site) or faults.append(request.url)
        )
        page.goto(address)
        return page

    yield visit
    for context in contexts:
        context.close()
    assert faults == []


def rungs(page, within):
    return [tiles.get_attribute("aria-label") for tiles in page.locator(f"{within} .tiles").all()]


def test_solving_without_javascript(visit):
    page = visit("/", java_script_enabled=False)
    page.get_by_label("From").fill("Cold")
    page.get_by_label("To", exact=True).fill("warm")
    page.get_by_text("Options").click()
    page.get_by_label("Words to avoid").fill("word")
    page.get_by_role("button", name="Solve").click()
    expect(page.get_by_role("heading", name="4 steps")).to_be_visible()
    assert rungs(page, ".ladder") == ["cold", "cord", "card", "ward", "warm"]
    assert page.locator(".changed").all_inner_texts() == ["r", "a", "w", "m"]
    assert rungs(visit(page.url), ".ladder") == rungs(page, ".ladder")
    page.locator("svg").get_by_text("corm").click()
    expect(page.get_by_role("link", name="form", exact=True)).to_be_visible()


@pytest.mark.parametrize("javascript", [True, False])
def test_a_game_to_its_end(visit, javascript):
    page = visit("/play?start=cat&end=dog", java_script_enabled=javascript)

    def play(word, rung_count):
        page.get_by_label("Your next word").fill(word)
        page.keyboard.press("Enter")
        expect(page.locator("#board .tiles")).to_have_count(rung_count)

    play("dog", 1)
    expect(page.get_by_role("status")).to_contain_text("changes 3 letters")
    play("bat", 2)
    page.get_by_role("button", name="Undo").click()
    expect(page.locator("#board .tiles")).to_have_count(1)
    play("cot", 2)
    page.reload()
    assert rungs(page, "#board") == ["cat", "cot"]
    for hint in ("2 steps", "Change letter 1", "Try dot"):
        page.get_by_role("button", name="Hint").click()
        expect(page.get_by_role("status")).to_contain_text(hint)
    play("cog", 3)
    play("dog", 4)
    expect(page.get_by_role("status")).to_contain_text("That is par")


def test_the_days_puzzle_by_touch_is_kept(visit, english):
    solution = english.daily_puzzle().solution
    page = visit("/play", has_touch=True, is_mobile=True, viewport={"width": 360, "height": 700})
    page.get_by_label("Your next word").fill(solution[1])
    page.get_by_role("button", name="Go").tap()
    expect(page.locator("#board .tiles")).to_have_count(2)
    page.get_by_role("link", name="Play").tap()
    page.wait_for_url("**words=*")
    expect(page.locator("#board .tiles")).to_have_count(2)
    page.get_by_role("button", name="Give up").tap()
    expect(page.get_by_role("heading", name="A best ladder")).to_be_visible()


def pages(page, paper):
    return len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper)))


def test_change_keeps_the_puzzles_and_a_reworded_clue(visit):
    page = visit("/worksheet")
    page.get_by_label("Title").fill("Clas <4>")
    page.get_by_role("button", name="Make the worksheet").click()
    expect(page.locator("header h1")).to_have_text("Clas <4>")
    key = page.locator(".key li").all_inner_texts()
    page.get_by_label("Clue").first.fill("My own words")
    page.get_by_role("link", name="Change").click()
    page.get_by_label("Title").fill("Class 4")
    page.get_by_role("button", name="Make the worksheet").click()
    expect(page.locator("header h1")).to_have_text("Class 4")
    expect(page.get_by_label("Clue").first).to_have_text("My own words")
    assert (len(key), page.locator(".key li").all_inner_texts()) == (6, key)
    page.evaluate("window.print = () => (window.printed = true); 0")
    page.get_by_role("button", name="Print").click()
    assert page.evaluate("window.printed")
    page.get_by_role("link", name="Another").click()
    expect(page.locator(".key li")).not_to_have_text(key)
    page.emulate_media(media="print")
    expect(page.get_by_role("link", name="Change")).to_be_hidden()


def test_the_form_makes_lessons(visit):
    page = visit("/worksheet")
    page.get_by_role("link", name="A lesson").click()
    page.get_by_label("Spelling list").fill("rain, pain\nzzyzx")
    page.get_by_label("Age").select_option("7")
    page.get_by_role("button", name="Make the worksheet").click()
    expect(page.locator(".key li")).to_contain_text("pain")
    expect(page.locator(".toolbar")).to_contain_text("zzyzx (not in the word list)")
    page.goto("/worksheet?kind=own")
    page.get_by_label("A word on each line").fill("sent\npresent A gift")
    page.get_by_role("button", name="Make the worksheet").click()
    expect(page.locator(".lesson")).to_contain_text("Add three letters. A gift")


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_sheets_fit_their_pages(visit, paper):
    assert pages(visit("/worksheet/print?number=6&steps=6&seed=1"), paper) == 2
    for steps in (8, 10, 12, 16, 30):
        assert (
            pages(visit(f"/worksheet/print?kind=lesson&number=12&steps={steps}&seed=1"), paper)
            == 13
        )


AUDIT = """() => {
  const light = (color) => color.match(/[\\d.]+/g).slice(0, 3)
    .map((v) => v / 255).map((v) => (v <= 0.04045 ? v / 12.92 : ((v + 0.055) / 1.055) ** 2.4))
    .reduce((sum, v, n) => sum + v * [0.2126, 0.7152, 0.0722][n], 0.05);
  const behind = (node) => {
    const color = getComputedStyle(node).backgroundColor;
    return color.endsWith(", 0)") ? behind(node.parentElement) : color;
  };
  const ratios = [...document.querySelectorAll("body *:not(svg *)")]
    .filter((node) => [...node.childNodes].some((child) => child.data?.trim()))
    .map((node) => light(getComputedStyle(node).color) / light(behind(node)));
  const fields = [...document.querySelectorAll("input:not([type=hidden]), select")];
  return {
    contrast: Math.min(...ratios.map((ratio) => Math.max(ratio, 1 / ratio))),
    unlabelled: fields.filter((field) => !field.labels.length).length,
    width: document.documentElement.scrollWidth,
  };
}"""


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_contrast_labels_and_width_on_a_phone(visit, scheme):
    page = visit("/", color_scheme=scheme, viewport={"width": 340, "height": 700})
    pages = "?start=pen&end=ink ?start=a&end=zz word/counterrevolutionaries play?word=x worksheet"
    for address in pages.split():
        page.goto(f"/{address}")
        audit = page.evaluate(AUDIT)
        assert audit["contrast"] >= 4.5
        assert (audit["unlabelled"], audit["width"]) == (0, 340)
