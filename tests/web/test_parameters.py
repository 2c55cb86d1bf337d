"""The API's parameters take effect, as docs/web.md says."""

import pytest
from helpers import MOVES

from wordladder_db.web import create_app


@pytest.fixture
def client(build):
    words = "word,zipf\ncat,5\ncot,3\ncag,4\ncog,5\ndog,5\ncart,5\ncard,5"
    return create_app(build(words, moves=MOVES).path).test_client()


@pytest.mark.parametrize(
    ("address", "key", "value"),
    [
        ("ladder?start=cat&end=cot&cost=alphabet", "cost", 14),
        ("ladder?start=cat&end=dog&count=1&min_zipf=3.5", "count", 1),
        ("ladder?start=cat&end=card&moves=change&moves=add-drop", "steps", 2),
        ("ladder?start=cat&end=cog&via=cot&via=dog", "steps", 4),
        ("ladder?start=cat&end=cqt&unlisted=true", "steps", 1),
        ("ladder?start=cat&end=cqt&unlisted=false", "reason", "unknown-word"),
        ("ladder?start=cat&end=cqt&unlisted=0", "reason", "unknown-word"),
        ("hint?word=cat&end=dog&level=3&avoid=cag", "next_word", "cot"),
        ("check?words=cat&words=cot&words=cog&avoid=cot", "valid", False),
        ("word?word=dgo", "suggestions", ["dog"]),
    ],
)
def test_parameters(client, address, key, value):
    assert client.get(f"/api/{address}").json[key] == value


def test_a_request_gets_up_to_60_puzzles(english):
    client = create_app(english.path).test_client()
    assert len(client.get("/api/puzzle?seed=1&steps=2&number=60").json) == 60
    assert client.get("/api/puzzle?seed=1&steps=2&number=61").status_code == 400
