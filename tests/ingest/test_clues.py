from pathlib import Path

import pytest
from helpers import select

from wordladder_db import InputError
from wordladder_db.ingest.bundled import taught_words

# Lemma, topic, tag count, the lemma as its synset spells it, and a made-up definition.
SENSES = {
    "noun": [
        ("bear", "05", 3, "bear", 'a shaggy animal (with claws); "a brown bear"'),
        ("mouse", "05", 9, "mouse", "a small rodent"),
        ("wa", "15", 0, "WA", "a state"),
        ("ian", "18", 0, "Ian", "somebody"),
        ("ear", "08", 9, "ear", "the ear"),
        ("rat", "18", 9, "rat", "a bastard"),
        ("shit", "27", 9, "shit", "waste"),
        ("frog", "18", 9, "frog 0 001 ;u 00000001 n 0000", "a person from over the sea"),
        ("tart", "18", 9, "tart", "(informal) vulgar name for a woman"),
        ("hat", "06", 9, "hat", "headdress that protects the head"),
        ("man", "18", 9, "man", "an adult person"),
        ("men", "14", 30, "men", "the force of workers"),
        (
            "bun",
            "13",
            9,
            "bun",
            "a small round food that is made from a soft dough of flour or meal "
            "and usually baked in an oven",
        ),
        ("cold", "26", 1, "cold", "a mild illness"),
    ],
    "verb": [("hop", "38", 5, "hop", "jump lightly"), ("hope", "37", 2, "hope", "wish for")],
    "adj": [("cold", "00", 40, "cold", "having a very low temperature or feeling coldness")],
    "adv": [],
}


@pytest.fixture
def wordnet(tmp_path):
    folder, counts = tmp_path / "wordnet", ""
    folder.mkdir()
    for digit, (part, senses) in enumerate(SENSES.items(), 1):
        data, index = "  1 a notice\n", "  1 a notice\n"
        for lemma, topic, tags, spelling, gloss in senses:
            index += f"{lemma} {part[0]} 1 0 1 1 {len(data):08}\n"
            data += f"{len(data):08} {topic} {part[0]} 01 {spelling} 0 000 | {gloss}  \n"
            counts += f"{lemma}%{digit}:{topic}:00:: 1 {tags}\n"
        (folder / f"data.{part}").write_bytes(data.encode())
        (folder / f"index.{part}").write_text(index)
        (folder / f"{part}.exc").write_text({"noun": "mice mouse\n"}.get(part, ""))
    (folder / "cntlist.rev").write_text(counts)
    return folder


def clues(report):
    return dict(select(report.path, "SELECT word, clue FROM clues JOIN words ON id = word_id"))


def test_wordnet(build, wordnet):
    report = build(
        "bear bears mice hoped hops cold was ian ear rat shit frog tart hat men bun", clues=wordnet
    )
    assert clues(report) == {
        "bear": "a shaggy animal",
        "bears": "a shaggy animal (plural)",
        "mice": "a small rodent (plural)",
        "hoped": "wish for (past tense)",
        "hops": "jump lightly (-s form)",
        "hat": "headdress that protects the head",
        "men": "an adult person (plural)",
        "bun": "a small round food that is made from a soft dough of flour or meal",
        "cold": "having a very low temperature",
    }


def test_half_a_wordnet_is_refused(build, wordnet):
    (wordnet / "index.verb").unlink()
    with pytest.raises(InputError, match="not a whole WordNet"):
        build("bear", clues=wordnet)


def test_a_table_comes_before_the_lists_own_clues(build):
    Path("clues.tsv").write_text("BEER\tale\near\tfor HEARING with\nbend\tshit happens\nx\ty\n")
    report = build(
        "beer: a drink\nbear: an animal\near: an organ\nbend: to curve", clues="clues.tsv"
    )
    assert clues(report) == {
        "beer": "ale",
        "bear": "an animal",
        "ear": "for HEARING with",
        "bend": "to curve",
    }


def test_wordnets_notice_goes_with_its_clues(build, wordnet, wl):
    path = build("bear", clues=wordnet).path
    ((notices,),) = select(path, "SELECT value FROM meta WHERE key = 'notices'")
    assert "Copyright 2006 by Princeton University" in notices
    assert "Clues     from WordNet" in wl("info", "--db", path).lines


def test_our_clues_come_after_the_users_and_before_wordnets(build, wordnet):
    found = clues(build("word,clue\nbear,\ncat,my pet\nrat,\nhops,", language="en", clues=wordnet))
    assert (found["cat"], found["bear"]) == ("my pet", taught_words()["bear"].clue)


@pytest.mark.parametrize(
    ("word", "clue", "shown"),
    [
        ("sun", "Sunshine comes from the SUN.", "___ comes from the ___."),
        ("head", "A forehead's place", "A ___'s place"),
        ("bear", "A «Bear» (bears)", "A «___» (___)"),
        ("कल", "आज नहीं, कल", "आज नहीं, ___"),
        ("我们", "我们就是我和你", "___就是我和你"),
    ],
)
def test_a_blank_is_a_whole_word(build, word, clue, shown):
    assert clues(build(f"word\tclue\n{word}\t{clue}\n")) == {word: shown}


def test_a_list_of_no_stated_language_gets_our_data_only_if_it_is_plainly_english(build):
    english = [word for word in taught_words() if len(word) == 4][:60]
    assert (build(english).clues, build(english).ages) == (60, 60)
    assert build(["pie", "pan", "red", "sal"]).clues == 0
    assert (
        build(english + [a + b + "zzq"[:2] for a in "abcdefghijklmnopqrst" for b in "aeiou"]).clues
        == 0
    )
    assert build(english, language="de").clues == 0


def test_a_clue_does_not_spell_its_answer_with_accents(build):
    Path("clues.tsv").write_text("cafe\ta small café nearby\n", encoding="utf-8")
    report = build("cafe cage", clues="clues.tsv", strip_accents=True)
    assert clues(report) == {"cafe": "a small ___ nearby"}


def test_a_clue_over_200_characters_is_cut(build):
    fits = "word " * 39 + "final"
    Path("clues.tsv").write_text(f"cat\t{fits}\ndog\t{fits}e\n")
    assert clues(build("cat dog", clues="clues.tsv")) == {"cat": fits, "dog": fits[:194] + "…"}
