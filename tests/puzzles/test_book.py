"""The book, read back from its PDF."""

import json
import re
import sys
from collections import Counter
from pathlib import Path

import pdfplumber
import pytest
from pypdf import PdfReader

from wordladder_db.printing import book
from wordladder_db.printing.book import Book, book_data

SIZES = {"6x9": (432, 648), "8.5x11": (612, 792), "A4": (595, 842), "A5": (420, 595)}  # points


def pages_of(path):
    return [" ".join(page.extract_text().split()) for page in PdfReader(path).pages]


def solutions_in(path):
    """Each as its page, its number, its puzzle's page, its words and its other answers."""
    entry = r"(\d+) ?page (\d+) ?((?:[A-ZÄÖÜß]{2,} ?)+)(?:\(\+(\d+)\))?"
    return [
        (at, int(number), int(page), words.lower().split(), int(others or 0))
        for at, text in enumerate(pages_of(path), 1)
        for number, page, words, others in re.findall(entry, re.sub(r" Solutions.*", "", text))
    ]


def marks_on(path):
    """For each page, its letters and its lines, as another program reads them."""
    with pdfplumber.open(path) as pdf:
        return [
            (
                page,
                [c for c in page.chars if c["text"].strip()],
                page.lines + page.rects + page.curves,
            )
            for page in pdf.pages
        ]


def test_every_reference_and_solution_of_a_whole_book(english, wl):
    done = wl("book", "-o", "book.pdf", "--seed", 1, "--title", "Rungs")
    pages = pages_of("book.pdf")
    assert done.err == f"Wrote book.pdf: {len(pages)} pages\n"
    assert len(pages) % 2 == 0
    assert len(pages) >= 24
    assert pages[0].startswith("Rungs 100 word ladders")
    starts = dict(re.findall(r"([A-Z][A-Za-z ]+?)[ .]*(\d+)", pages[2].removeprefix("Contents")))
    assert list(starts) == ["How to Play", "Easy", "Medium", "Hard", "Solutions"]
    assert all(pages[int(page) - 1].startswith(name) for name, page in starts.items())
    entries = solutions_in("book.pdf")
    assert [entry[1] for entry in entries] == list(range(1, 101))
    assert len({frozenset((ladder[0], ladder[-1])) for *_, ladder, _ in entries}) == 100
    assert min(Counter(page for _, _, page, *_ in entries).values()) == 4
    for key_page, number, page, ladder, others in entries:
        verdict, text = english.check(ladder), pages[page - 1]
        assert verdict.valid
        assert verdict.steps == verdict.par
        answers = [list(one.words) for one in english.ladders(verdict.start, verdict.end)]
        findable = [one for one in answers if english.check(one, everyday=True).valid]
        assert others == len([one for one in findable if one != ladder])
        assert re.search(rf"(?i)(?<!\d){number} ?par {verdict.par}", text)
        assert f"Solution on page {key_page}" in text
        caption = english.caption(verdict.start, verdict.end)
        assert caption.replace(" ", "") in re.sub("[‘’]", "'", text).replace(" ", "")
    for credit in ("Robyn Speer", "Kevin Atkinson", "Captions in this book were written by a lang"):
        assert credit in pages[1]
    assert "Clues in this book" not in pages[1]
    assert "you may sometimes beat it" in pages[3]


def test_too_few_puzzles_are_counted_against_the_whole_book(english, wl):
    assert "100 wanted" in wl("book", "-o", "book.pdf", "--length", 2, "--unique").err


@pytest.mark.parametrize("large", [False, True])
@pytest.mark.parametrize("trim", SIZES)
def test_the_printers_rules(english, wl, trim, large):
    more = ["--large-print"] if large else []
    wl("book", "-o", "book.pdf", "-n", 18, "--seed", 1, "--trim", trim, *more)
    reader = PdfReader("book.pdf")
    assert ("Large print" in pages_of("book.pdf")[0]) == large
    assert (reader.outline, len(reader.pages) % 2) == ([], 0)
    for page in reader.pages:
        assert "/Annots" not in page
        assert (round(page.mediabox.width), round(page.mediabox.height)) == SIZES[trim]
        for font in page["/Resources"].get("/Font", {}).values():
            descriptor = font.get_object()["/DescendantFonts"][0].get_object()["/FontDescriptor"]
            assert {"/FontFile2", "/FontFile3"} & set(descriptor)
    for page, letters, lines in marks_on("book.pdf"):
        left, right = (0.875, 0.5) if page.page_number % 2 else (0.5, 0.875)
        for mark in letters + lines:
            assert 72 * left - 1 <= mark["x0"] <= mark["x1"] <= page.width - 72 * right + 1
            assert 36 <= mark["top"] <= mark["bottom"] <= page.height - 36
        assert all(line["linewidth"] >= 0.75 for line in lines if line["stroke"])
        for letter in letters:
            assert letter["size"] >= (15.9 if large else 7)
            assert not any(letter["non_stroking_color"])
            assert not (large and "Italic" in letter["fontname"])


@pytest.mark.parametrize("more", [[], ["--large-print"], ["--rungs", "clues"]])
def test_a_section_has_one_size_of_box_and_its_pages_are_full(english, wl, more):
    wl("book", "-o", "book.pdf", "-n", 24, "--difficulty", "medium", "--seed", 1, *more)
    sides = set()
    for page, letters, lines in marks_on("book.pdf"):
        if "Solution on" in page.extract_text():
            sides |= {round(box["width"], 1) for box in page.rects if box["fill"]}
            foot = max(letter["top"] for letter in letters) - 10
            used = {y for m in letters + lines for y in range(int(m["top"]), int(m["bottom"]) + 1)}
            assert max(y for y in used if y < foot) - min(used) > 0.62 * page.height
    assert len(sides) == 1


def test_a_book_too_thin_gets_a_note_and_one_too_thick_is_refused(english, wl, monkeypatch):
    assert "24 pages or more" in wl("book", "-o", "thin.pdf", "-n", 3).err
    assert "at most 1,500 puzzles" in wl("book", "-o", "book.pdf", "-n", 2500).err
    monkeypatch.setitem(book._MOST_PAGES, "a5", 10)
    assert "no more than 10 at a5" in wl("book", "-o", "book.pdf", "-n", 40, "--trim", "a5").err
    assert not Path("book.pdf").exists()


def test_every_rung_has_a_clue_or_there_is_no_book(english, wl):
    puzzles = english.puzzles(400, seed=1, captioned=True, clued=True)
    assert all(all(puzzle.clues) for puzzle in puzzles)
    Path("mine.csv").write_text("start,end,solution\ncat,dog,cat cot cog dog\nvat,bet,vat vet bet")
    assert wl("book", "-o", "book.pdf", "--file", "mine.csv", "--rungs", "clues").status == 0
    assert "Clues in this book were written by a language model" in pages_of("book.pdf")[1]
    Path("mine.csv").write_text("start,end,solution\nbeer,wind,beer weer weed wend wind")
    done = wl("book", "-o", "other.pdf", "--file", "mine.csv", "--rungs", "clues")
    assert (done.status, "There is no clue for weer, wend" in done.err) == (2, True)


def test_the_subtitle_and_the_notice(english, wl):
    wl("book", "-o", "book.pdf", "-n", 3, "--subtitle", "Volume 2", "--notice", "© Me\nISBN 1-2")
    assert "Volume 2" in pages_of("book.pdf")[0]
    assert "© Me ISBN 1-2" in pages_of("book.pdf")[1]


def test_a_series_never_repeats_a_pair(english, wl):
    Path("series").mkdir()
    pairs = []
    for volume in ("1.json", "2.csv", "3.txt", "4.json"):
        options = ("-n", 40, "--captioned", "--seed", 1, "--used", "series")
        assert wl("puzzle", *options, "-o", f"series/{volume}").status == 0
        pairs += english.read_pairs(f"series/{volume}")
    assert "series/4.json" in wl("puzzle", *options, "-o", "series/4.json").err
    wl("book", "--file", "series/1.json", "-o", "series/1.pdf")
    wl("book", "-o", "book.pdf", "-n", 30, "--seed", 1, "--used", "series")
    pairs += [(entry[3][0], entry[3][-1]) for entry in solutions_in("book.pdf")]
    assert len(set(map(frozenset, pairs))) == 190
    Path("series/1.json").unlink()
    assert "1.pdf cannot be read" in wl("puzzle", "--used", "series").err


def test_a_used_pair_is_left_out_either_way_round(english, wl):
    Path("used.txt").write_text("DOG CAT\n")
    Path("mine.txt").write_text("cat dog\ncold warm\n")
    done = wl("puzzle", "--file", "mine.txt", "--used", "used.txt", "--json")
    assert ('"cat"' in done.out, "used before" in done.err, done.status) == (False, True, 0)
    assert wl("puzzle", "--start", "cat", "--end", "dog", "--used", "used.txt").status == 1
    first = english.puzzles(20, seed=1, steps="3-6", spread=True)
    again = english.puzzles(
        20, seed=1, steps="3-6", spread=True, used=[(p.end, p.start) for p in first]
    )
    assert not {(p.start, p.end) for p in first} & {(p.start, p.end) for p in again}


def test_a_seed_gives_the_same_bytes(english, wl):
    for name, seed in (("a", 1), ("b", 1), ("c", 2)):
        wl("book", "-o", f"{name}.pdf", "-n", 6, "--seed", seed)
    assert Path("a.pdf").read_bytes() == Path("b.pdf").read_bytes() != Path("c.pdf").read_bytes()


def test_an_editors_text_stays_text_and_clues_come_only_if_asked(english, wl):
    text = '#panic("x") $b$ <c> @d'
    Path("mine.json").write_text(json.dumps([{"start": "cat", "end": "dog", "caption": text}]))
    assert wl("book", "-o", "book.pdf", "--file", "mine.json", "--author", text).status == 0
    assert text in pages_of("book.pdf")[0]
    assert '#panic("x") $b$ <c> @d' in pages_of("book.pdf")[4]
    assert english.clue("cot")[:12] not in " ".join(pages_of("book.pdf"))
    wl("book", "-o", "book.pdf", "--file", "mine.json", "--rungs", "clues")
    assert english.clue("cot")[:12] in " ".join(pages_of("book.pdf"))


def test_it_speaks_the_lists_language(build, wl):
    Path("pairs.txt").write_text("maß mai\n", encoding="utf-8")
    path = build(["maß", "mai"], language="de").path
    wl("book", "-o", "book.pdf", "--file", "pairs.txt", "--db", path)
    pages = pages_of("book.pdf")
    assert re.search("Lösungen.*MAß MAI", pages[5])
    assert "wordfreq von Robyn Speer" in pages[1]
    assert "ß sind eigene Buchstaben" in pages[3]


def test_a_letter_that_no_font_has_is_an_error(english, wl):
    done = wl("book", "-o", "book.pdf", "-n", 3, "--title", "中 é")
    assert done.status == 2
    assert "中 (U+4E2D). With --font" in done.err
    assert "U+F8FF" in wl("book", "-o", "book.pdf", "-n", 3, "--author", "\uf8ff").err
    assert not Path("book.pdf").exists()


def test_the_template_can_be_copied_and_changed(english, wl):
    template = wl("book", "--print-template").out
    Path("mine.typ").write_text(template.replace("par(book.author)", "par[All rights reserved]"))
    wl("book", "-o", "book.pdf", "-n", 3, "--template", "mine.typ")
    assert "All rights reserved" in pages_of("book.pdf")[1]
    Path("mine.typ").write_text(template.replace("Libertinus Serif", "Garamond"))
    assert "font garamond" in wl("book", "-o", "book.pdf", "-n", 3, "--template", "mine.typ").err
    Path("mine.typ").write_text("#nonsense(")
    done = wl("book", "-o", "book.pdf", "-n", 3, "--template", "mine.typ")
    assert done.status == 2
    assert "mine.typ could not be set" in done.err


def test_without_the_extra_it_says_how_to_get_it(english, wl, monkeypatch):
    monkeypatch.setitem(sys.modules, "typst", None)
    assert "wordladder-db[book]" in wl("book", "-o", "book.pdf").err


def test_an_editors_own_solution_stands_where_we_would_not_choose_its_words(english, wl):
    ladder = "wheat cheat cleat bleat bleak break bread"
    Path("mine.csv").write_text(
        f"start,end,solution,caption\nwheat,bread,{ladder},{'long ' * 50}\n"
    )
    done = wl("book", "-o", "book.pdf", "--file", "mine.csv")
    assert "caption is cut" in done.err
    assert ladder.upper() in pages_of("book.pdf")[5]
    Path("mine.csv").write_text("start,end,solution\nwheat,bread,wheat cheat bread\n")
    assert wl("book", "-o", "book.pdf", "--file", "mine.csv").status == 1


def test_a_long_title_keeps_to_its_page(english, wl):
    options = ("-n", 6, "--seed", 1, "--trim", "a5", "--large-print")
    wl("book", "-o", "book.pdf", "--title", "Long and Winding " * 7, *options)
    pages = pages_of("book.pdf")
    assert "Robyn Speer" in pages[1]
    assert all(text.lower().count("winding") < 3 for text in pages[2:])


def test_the_worked_example_gives_no_puzzle_away(english):
    puzzles = english.puzzles(
        3, seed="example", steps="3-4", difficulty="easy"
    )  # its first choices
    heading = book_data(english, puzzles, Book())["example"]["heading"].lower()
    assert not any(f"{p.start} to {p.end}" in heading for p in puzzles)


def test_a_ladder_too_wide_for_the_page_is_named(build, wl):
    Path("pairs.txt").write_text(f"{'a' * 24} {'a' * 23}b\n")
    path = build(["a" * 24, "a" * 23 + "b"]).path
    done = wl("book", "-o", "book.pdf", "--file", "pairs.txt", "--db", path)
    assert "ab does not fit the page" in done.err
