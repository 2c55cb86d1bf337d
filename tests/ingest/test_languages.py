"""Each language's own letters."""

import pytest
from helpers import select, stored_words

from wordladder_db import WordGraph


@pytest.mark.parametrize(
    ("language", "words", "stored"),
    [
        ("es", "año ano mamá", "año ano mama"),
        ("ru", "мой мои за́мок", "мой мои замок"),
        ("sv", "får far idé", "får far ide"),
        ("cs", "řeč dítě", "řeč dite"),
        ("vi", "việt mười", "viêt mươi"),
        ("fr", "vœu cæcum où", "voeu caecum ou"),
        ("da", "æble én", "æble en"),
    ],
)
def test_stripping_keeps_a_languages_own_letters(build, language, words, stored):
    with WordGraph(build(words.split(), language=language, strip_accents=True).path) as graph:
        assert set(graph) == set(stored.split())
        assert all(word.upper() in graph for word in words.split())


@pytest.mark.parametrize(
    ("language", "typed", "other"),
    [
        ("ca", "ceŀla", "cella"),
        ("uk", "м'яч", "сяч"),
        ("he", "ג'ל", "דל"),
        ("fa", "می\u200cرود", "مارود"),
    ],
)
def test_a_sign_inside_a_word_belongs_to_its_letter(build, language, typed, other):
    with WordGraph(build([typed, other], language=language).path) as graph:
        assert graph.par(typed, other) == 1
    assert stored_words(build([typed.replace("ŀ", "l·"), other], language="it").path) == {other}


def test_frequencies_survive_and_stand_ins_are_named(build):
    def zipfs(words, **options):
        report = build(words.split(), **options)
        return [z for (z,) in select(report.path, "SELECT zipf FROM words")], " ".join(
            report.warnings
        )

    assert zipfs("rêve", language="fr", strip_accents=True) == zipfs("rêve", language="fr")
    (zipf,), warning = zipfs("我們", language="zh-TW")
    assert [zipf] == (zipfs("我们", language="zh")[0])
    assert "Simplified" in warning
    assert "those of sh stand in" in zipfs("kuća", language="hr")[1]


@pytest.mark.parametrize(
    ("words", "typed"),
    [
        ("coeur cour", "cœur"),
        ("cœur cour", "coeur"),
        ("straße strafe", "strasse"),
        ("schön schonen", "schoen"),
        ("λόγος λογοι", "λογοσ"),
        ("שלום שלוש", "שלומ"),
        ("ねこ ネタ", "ネコ"),
    ],
)
def test_another_usual_spelling_is_the_first_suggestion(build, words, typed):
    with WordGraph(
        build(["word,zipf", f"{words.split()[0]},2", f"{words.split()[1]},6"]).path
    ) as graph:
        assert graph.suggestions(typed)[0] == words.split()[0]


def test_a_file_keeps_the_rules_that_it_was_built_with(build):
    path = build(["ano", "uno"], language="es", strip_accents=True).path
    with WordGraph(path) as graph:
        assert "año" not in graph
    select(path, "DELETE FROM meta WHERE key IN ('own_letters', 'signs', 'dotless_i')")
    with WordGraph(path) as graph:
        assert "año" in graph
        assert graph.normalize("œ") == "œ"


def test_azeri_has_a_dotless_i(build):
    assert stored_words(build("QIZ", language="az").path) == {"qız"}


@pytest.mark.parametrize(
    ("language", "typed", "stored"),
    [
        ("qu", "t'ika", "t’ika"),
        ("uz", "maʼno", "ma’no"),
        ("ta", "க்\u200cஷ", "க்\u200cஷ"),
        ("an", "l·la", "l·la"),
    ],
)
def test_inner_signs_from_the_exemplar_letters(build, language, typed, stored):
    assert stored_words(build([typed], language=language).path) == {stored}
