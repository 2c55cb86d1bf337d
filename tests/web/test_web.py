"""The site and its API, without a browser."""

import html
import json
import re
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor, wait
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest
from helpers import WL
from hypothesis import given
from hypothesis import strategies as st

from wordladder_db import build_database
from wordladder_db.web import context, create_app, sharing


@pytest.fixture
def client(english):
    return create_app(english.path).test_client()


@pytest.mark.parametrize(
    ("address", "command"),
    [
        ("ladder?start=BEER&end=wine", "query beer wine"),
        ("ladder?start=cat&end=dgo", "query cat dgo"),
        ("ladder?start=cat&end=mouse&count=1", "query cat mouse --count"),
        ("ladder?start=pen&end=ink&no_names&count=true", "query pen ink --no-names --count"),
        ("ladder?start=cat&end=dog&avoid=cot&avoid=dat", "query cat dog --avoid cot,dat"),
        ("check?words=cat,cot,dog", "check cat cot dog"),
        ("hint?word=cat&end=dog&level=2", "hint cat dog --level 2"),
        ("hint?word=cat&end=dgo", "hint cat dgo"),
        ("word?word=beer", "word beer"),
        ("puzzle?seed=1&number=2&steps=3-4", "puzzle --seed 1 --number 2 --steps 3-4"),
    ],
)
def test_the_api_gives_the_command_lines_objects(client, wl, address, command):
    response = client.get(f"/api/{address}")
    assert response.status_code == 200
    assert response.json == json.loads(wl(*command.split(), "--json").out)


@pytest.mark.parametrize(
    "address",
    [
        "ladder?start=cat",
        "ladder?start=cat&end=dog&nonames=1",
        "ladder?start=cat&start=cot&end=dog",
        "ladder?start=cat&end=dog&moves=fly",
        "ladder?start=cat&end=dog&count=1&max_steps=30",
        "ladder?end=dog&start=" + "a" * 3000,
        "hint?word=cat&end=dog&level=9",
        "puzzle?number=61",
        "puzzle?daily=1&length=5",
    ],
    ids=lambda address: address[:50],
)
def test_bad_parameters(client, address):
    response = client.get(f"/api/{address}")
    assert (response.status_code, list(response.json)) == (400, ["error"])


ROUTES = {
    "/": "start end moves avoid no_names unlisted",
    "/play": "start end words word action hint reveal from_date",
    "/play/turn": "start end words word hint reveal from_date seed",
    "/play/new": "length difficulty",
    "/worksheet/print": "number seed length steps difficulty unique title rungs theme age",
    "/worksheet/print?kind=lesson": "number seed steps start end pattern words theme age title",
    "/worksheet/print?kind=own": "ladders title",
    "/api/ladder": "start end via cost max_steps count min_zipf unlisted avoid",
    "/api/check": "words moves unlisted",
    "/api/hint": "word end level",
    "/api/word": "word moves",
    "/api/puzzle": "number seed length steps start end exclude from_date min_zipf",
}
TAG = "<i x='\">"
VALUES = st.sampled_from(["cold", "warm", "cord", "", "1", "-1", "9" * 30, "nan", "\0", ",", TAG])


@pytest.fixture
def small_client(build):
    return create_app(build("cold cord card ward warm", language="en").path).test_client()


@pytest.mark.parametrize("route", ROUTES)
@given(data=st.data())
def test_nothing_typed_gives_a_500_or_becomes_markup(small_client, route, data):
    client = small_client
    usual = {"start": "cold", "end": "warm", "word": "cord", "words": "cord", "seed": "1"}
    names = ROUTES[route].split()
    query = {name: usual[name] for name in names if name in usual and route != "/api/puzzle"}
    query |= data.draw(
        st.dictionaries(st.sampled_from(names), VALUES | st.text(max_size=5), max_size=3)
    )
    route, _, kind = route.partition("?kind=")
    query |= {"kind": kind} if kind else {}
    for response in (client.get(route, query_string=query), client.get(f"/word/{TAG}")):
        assert response.status_code < 500
        assert response.is_json or "<i " not in response.text


def test_headers_hosts_and_the_debugger(english, monkeypatch):
    monkeypatch.setenv("FLASK_DEBUG", "1")
    app = create_app(english.path, hosts=["Ladders.test"])
    client = app.test_client()
    assert not app.debug
    assert "default-src 'none'" in client.get("/").headers["Content-Security-Policy"]
    hosts = ("127.0.0.1:8000", "[::1]:8000", "ladders.test", "other.test", "localhost.other.test")
    statuses = [client.get("/", headers={"Host": host}).status_code for host in hosts]
    assert statuses == [200, 200, 200, 400, 400]


def test_work_is_bounded_and_a_lost_database_is_not_a_500(build, monkeypatch):
    path = build("cat cot").path
    client = create_app(path).test_client()
    monkeypatch.setattr(context, "SECONDS", -1)
    assert "too long" in client.get("/api/ladder?start=cat&end=cot").json["error"]
    Path(path).unlink()
    assert client.get("/").status_code == 503


def test_the_play_page_does_not_hold_the_solution(client):
    def words(address):
        return set(re.findall(r"[a-z]+", client.get(address).text))

    answer = {"weer", "weed", "wend", "wind"}
    assert not answer & words("/play?start=beer&end=wine&hint=2")
    assert answer <= words("/play?start=beer&end=wine&reveal=1")


@pytest.mark.posix
def test_sixteen_clients_during_rebuilds(build, serve):
    path = build("cat cot dot dog").path
    Path("other.txt").write_text("cat cot cog dog")
    address, opener = serve(path), build_opener(ProxyHandler({}))

    def ask():
        with opener.open(f"{address}/api/ladder?start=cat&end=dog") as response:
            return " ".join(json.load(response)["ladder"])

    def keep_asking():
        answers = {ask()}
        while not finished:
            answers.add(ask())
        return answers

    finished = False
    with ThreadPoolExecutor(16) as pool:
        clients = [pool.submit(keep_asking) for _ in range(16)]
        try:
            for source, answer in [("other.txt", "cog"), ("list.txt", "dot")] * 2:
                subprocess.run([WL, "build", source, "--db", path], check=True, capture_output=True)
                assert answer in ask()
        finally:
            finished = True
    assert set().union(*(c.result() for c in clients)) == {"cat cot dot dog", "cat cot cog dog"}


def test_serve_explains_what_stops_it(wl, monkeypatch):
    Path("list.txt").write_text("cat cot")
    assert "no database" in wl("serve").err
    build_database("list.txt")
    with socket.create_server(("127.0.0.1", 0)) as taken:
        done = wl("serve", "--port", taken.getsockname()[1])
    assert done.status == 2
    assert "is in use" in done.err
    monkeypatch.setitem(sys.modules, "waitress", None)
    assert "wordladder-db[web]" in wl("serve").err


def test_advice_is_in_the_forms_words_and_its_link_carries_it_out(client):
    page = client.get("/?start=buily&end=guilt").text
    assert ">built<" in page
    assert "--" not in page
    link = re.search(r'href="([^"]*)">With “Any start and end” there is one of 2 steps', page)
    assert "2 steps</h2>" in client.get(html.unescape(link[1])).text
    assert "With “Add or drop a letter” there" in client.get("/?start=cat&end=mouse").text


def test_the_form_gets_no_advice_that_it_cannot_take(client):
    page = client.get("/worksheet/print?seed=1&steps=30&unique=1&length=2").text
    assert "widen the steps, drop “Only one shortest ladder” or try another word length." in page


def test_waypoints_are_limited(client):
    def status(pairs):
        return client.get("/api/ladder?start=cat&end=dog&via=" + "cot,cut," * pairs).status_code

    assert (status(5), status(6)) == (200, 400)


def test_slow_requests_past_the_limit_are_turned_away(client, monkeypatch):
    monkeypatch.setattr(sharing, "QUICK_SECONDS", 0)
    monkeypatch.setattr(sharing, "SLOW_SECONDS", 0)
    address, slow = "/api/ladder?start=cat&end=dog", []
    for _ in range(sharing.SLOW_PLACES):
        assert client.get(address).status_code == 200
        slow.append(sharing.Turn(client.application.config["LANES"]))
        slow[-1].checkpoint()
    refused = client.get(address)
    assert (refused.status_code, refused.headers["Retry-After"]) == (503, "10")
    monkeypatch.setattr(sharing, "SLOW_SECONDS", 1000)
    assert client.get(address).status_code == 200


def test_a_slow_request_stands_aside_for_a_quick_one(monkeypatch):
    monkeypatch.setattr(sharing, "QUICK_SECONDS", 0)
    monkeypatch.setattr(sharing, "_LONGEST_PAUSE", 60)
    lanes = sharing.Lanes()
    quick = sharing.Turn(lanes)
    with ThreadPoolExecutor(1) as pool:
        slow = pool.submit(lambda: sharing.Turn(lanes).checkpoint())
        assert not wait([slow], 0.2).done
        quick.end()
        slow.result(30)


def test_giving_up_shows_the_puzzles_own_solution(client, english):
    def differs(puzzle):
        return english.solution(puzzle.start, puzzle.end).words != puzzle.solution

    recipes = ((seed, english.puzzles(seed=seed)[0]) for seed in range(300))
    seed, puzzle = next(recipe for recipe in recipes if differs(recipe[1]))
    page = client.get(f"/play?start={puzzle.start}&end={puzzle.end}&seed={seed}&reveal=1").text
    assert (
        tuple(re.findall(r'aria-label="(\w+)"', page.split('id="best"')[1].split("</ol>")[0]))
        == puzzle.solution
    )
    assert "seed=" in client.get("/play/new").location


def test_an_unknown_word_to_avoid_gets_a_note(client):
    assert "crod" in client.get("/api/ladder?start=cat&end=dog&avoid=crod").json["note"]
    assert "cannot be avoided" in client.get("/?start=cat&end=dog&avoid=crod").text


def test_with_no_clues_the_form_says_how_to_get_them(build, client):
    bare = create_app(build("kot kit").path).test_client()
    assert "wl update --clues" in bare.get("/worksheet?kind=lesson").text
    assert "no clues" not in client.get("/worksheet?kind=lesson").text
