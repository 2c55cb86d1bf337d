"""Streaks, the way to today, and play by every means, in a published game and a served one."""

import json
from pathlib import Path

import pytest
from helpers import BROWSERS
from playing import expect_pair, play, played, press, publish, turn_to
from playwright.sync_api import expect

pytestmark = pytest.mark.needs(*BROWSERS)

FIRST, SECOND = ("cot", "cog", "dog"), ("cord", "card", "ward", "warm")


def open_day(page, day):
    is_served = "/play" in page.url
    page.goto(f"/play?from_date={day}" if is_served else f"{page.url.split('#')[0]}#{day}")


def expect_streak(page, days):
    expect(page.locator("#streak")).to_have_text(
        f"Streak: {days} days" if days > 1 else "Streak: 1 day" * days
    )


def test_midnight_a_day_off_and_trying_again_leave_a_streak_whole(game):
    page = game("2027-01-01")
    play(page, *FIRST[:2])
    turn_to(page, "2027-01-02")
    open_day(page, "2027-01-01")
    play(page, FIRST[2])
    page.get_by_role("link", name="Go to today's puzzle").click()
    expect_pair(page, "cold warm")
    expect(page.locator("#today")).to_be_hidden()
    play(page, *SECOND)
    press(page, "Try again")
    turn_to(page, "2027-01-04")
    expect_pair(page, "good look")
    play(page, "hood", "hoot", "loot", "look")
    expect_streak(page, 3)
    expect(page.locator("#record")).to_have_text("Played 3 · At par 2 · Best streak 3")
    if "/play" not in page.url:
        expect(page.locator("#days li").nth(1)).to_contain_text("✓ 4 steps")
    turn_to(page, "2027-01-06")
    expect_streak(page, 0)


def test_tomorrows_counts_and_yesterdays_does_not(game):
    page = game("2027-01-01")
    open_day(page, "2027-01-02")
    expect_pair(page, "cold warm")
    play(page, *SECOND)
    open_day(page, "2027-01-01")
    expect_pair(page, "cat dog")
    play(page, *FIRST)
    expect_streak(page, 2)
    late = game("2027-01-02")
    open_day(late, "2027-01-01")
    expect_pair(late, "cat dog")
    play(late, *FIRST)
    expect(late.locator("#record")).to_have_text("Played 1 · At par 1 · Best streak 0")


def test_what_release_1_1_saved_carries_on(game):
    page = game("2027-01-02")
    saved = {
        "streak": {"last": "2027-01-01", "length": 6},
        "2027-01-01 cat dog ": {"words": ["cat", *FIRST], "level": 0, "hints": 0},
        "2027-01-02 cold warm ": {"words": ["cold", "cord"], "level": 0, "hints": 0},
    }
    page.evaluate(
        """(saved) => { localStorage.clear(); for (const key in saved)
        localStorage.setItem(`wordladder ${board.source.scope} ${key}`, saved[key]); }""",
        {key: json.dumps(value) for key, value in saved.items()},
    )
    page.reload()
    expect_pair(page, "cold warm")
    expect_streak(page, 6)
    play(page, *SECOND[1:])
    expect_streak(page, 7)


def test_full_storage_undoes_no_move(game):
    page = game("2027-01-02")
    play(page, "cord")
    page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full'); }; }")
    play(page, *SECOND[1:])
    assert played(page) == ["cold", *SECOND]


def test_a_replayed_day_is_shared_under_the_date_that_it_links_to(game):
    page = game("2027-01-05")
    play(page, *FIRST)
    page.evaluate("Object.defineProperty(navigator, 'clipboard', {value: undefined})")
    press(page, "Share")
    heading, _, *address = page.get_by_label("Your result").input_value().splitlines()
    assert heading[-10:] in (address or ["2027-01-01"])[0]
    expect(page.get_by_role("status")).to_contain_text("Copy the text")


@pytest.mark.parametrize("game", ["sub-path"], indirect=True)
def test_an_open_tab_meets_a_new_publish(game, default_db):
    page = game("2027-01-04")
    play(page, "hood")
    publish(default_db, "--puzzles", "days.csv", "--title", "Renamed")
    page.evaluate("dispatchEvent(new Event('focus'))")
    expect(page).to_have_title("Renamed")
    assert played(page) == ["good", "hood"]


@pytest.mark.parametrize("height", [553, 256])  # a small phone, and a desktop at 400%
def test_small_screens_keep_the_word_to_change(game, height):
    page = game("2027-01-03", viewport={"width": 320, "height": height}, forced_colors="active")
    expect(page.locator("#notice")).to_contain_text("no new puzzle")
    play(page, "cord")
    assert page.locator("#rungs").bounding_box()["height"] >= 32
    assert page.locator("#played .tile").first.bounding_box()["height"] >= 32
    assert "".join(page.locator("#keys button").all_inner_texts()) == "qwertyuiopasdfghjklzxcvbnm⌫"
    expect(page.locator("[aria-live=polite]")).to_contain_text("cord is accepted")
    expect(page.locator("#word")).to_have_css("color", "rgba(0, 0, 0, 0)")
    assert page.locator(".tiles, #keys").evaluate_all("(all) => all.every((one) => !one.translate)")


@pytest.mark.parametrize("is_served", [True, False])
def test_a_french_game_speaks_french(tab, serve, build, is_served):
    path = build(["mare", "mère", "père"], language="fr").path
    Path("days.csv").write_text("date,start,end\n2027-01-01,mare,père\n", encoding="utf-8")
    site = (serve if is_served else publish)(path, "--puzzles", "days.csv")
    page = tab(site, "/play" if is_served else "index.html", "2027-01-01")
    expect(page.locator("html")).to_have_attribute("lang", "fr")
    expect(page.get_by_role("heading", level=1)).to_have_text("Transforme mare en père")
    expect(page.locator("#keys div").first).to_have_text("azertyuiop")
    page.keyboard.type("mere\n")
    expect(page.get_by_role("status")).to_contain_text("mais mère y est")


def test_a_small_component_does_not_shrink_the_keyboard(visit):
    expect(visit("/play?start=reporter&end=departed").locator("#keys button")).to_have_count(27)


def test_solving_tags_words_on_one_scale_and_always_offers_a_link(visit):
    page = visit("/?start=hall&end=help&avoid=halp")
    expect(page.locator(".tag").first).to_have_text("sensitive")
    page.get_by_role("link", name="Play this").click()
    assert "avoid=halp" in page.url
    for word, kind in (
        ("hell", "Sensitive"),
        ("beet", "Everyday"),
        ("weer", "Rare"),
        ("ian", "Name"),
    ):
        page.goto(f"/word/{word}")
        expect(page.locator(".facts")).to_contain_text(kind)
    page.goto("/?start=family&end=friend")
    expect(page.get_by_role("alert").get_by_role("link", name="friend")).to_be_visible()
    page.goto("/?start=nife&end=elefant&everyday=1")
    expect(page.get_by_role("heading", level=2)).to_have_text("Check the spelling")
    page.get_by_role("link", name="knife").click()
    page.get_by_role("link", name="elephant").click()
    assert "everyday=1" in page.url


def test_a_refused_pair_advises_nothing_that_the_game_lacks(visit):
    for pair in ("start=cat&end=mouse", "start=nife&end=fork"):
        expect(visit(f"/play?{pair}").get_by_role("alert")).not_to_contain_text("With")


def test_long_words_stay_on_one_line_and_code_is_set_as_code(visit):
    page = visit("/?start=complimented&end=complemented", viewport={"width": 390, "height": 700})
    assert (
        len(
            {
                tile.bounding_box()["y"]
                for tile in page.locator(".ladder li").first.locator(".tile").all()
            }
        )
        == 1
    )
    page.goto("/word/colour")
    expect(page.locator("main code")).to_have_text("wl build british-english")
