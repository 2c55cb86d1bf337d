"""Dictionaries by their .aff files. Where hunspell is installed, it is the judge."""

from pathlib import Path

import pytest
from helpers import run, stored_words

from wordladder_db import InputError, OptionError
from wordladder_db.reading import hunspell

AFF = """SET UTF-8
FLAG long
FORBIDDENWORD Fb
ONLYINCOMPOUND Oc
NEEDAFFIX Na
CIRCUMFIX Cx
PFX Un Y 1
PFX Un 0 un .
PFX Re N 1
PFX Re 0 re [^r]
PFX Ge Y 1
PFX Ge 0 ge/Cx .
SFX Ed Y 2
SFX Ed 0 d e
SFX Ed y ied [^aeiou]y
SFX Er Y 2
SFX Er 0 r/Pl e
SFX Er 0 x/Oc .
SFX Pl Y 1
SFX Pl 0 s .
SFX Pt Y 1
SFX Pt 0 t/CxGe .
"""
DIC = "8\ntie/UnReEdEr\ncry/Ed po:verb\nlamp/Pl\nlamps/Fb\nzoe/NaPl\nkoek/OcPl\nmach/Pt\nplay/Ed\n"
STEMS = {"tie", "cry", "lamp", "mach", "play"}
FORMS = "tied untie untied retie tier tiers untier untiers cried zoes gemacht"


def test_flags_and_forms(build):
    Path("x.aff").write_text(AFF)
    stems = build(DIC, "x.dic")
    assert stored_words(stems.path) == STEMS
    assert "`expand`" in stems.sources[0].warnings[0]
    assert stored_words(build(DIC, "x.dic", expand=True).path) == STEMS | set(FORMS.split())


@pytest.mark.needs("hunspell")
def test_hunspell_agrees():
    Path("x.aff").write_text(AFF)
    Path("x.dic").write_text(DIC)
    wrong = ["lamps", "zoe", "koek", "retied", "tiex", "macht", "gemach", "plaied"]
    done = run(
        "hunspell", "-d", "./x", "-L", input="\n".join([*STEMS, *FORMS.split(), *wrong]) + "\n"
    )
    assert done.stdout.split() == wrong


def test_aliases_numbers_and_output_conversions(build):
    aff = "SET UTF-8\nFLAG num\nAF 2\nAF 7,12\nAF 9\nNEEDAFFIX 9\n"
    aff += "OCONV 1\nOCONV ĳ ij\nSFX 12 Y 1\nSFX 12 0 en .\n"
    Path("x.aff").write_text(aff, encoding="utf-8")
    assert stored_words(build("2\ntĳd/1\nrĳk/2\n", "x.dic", expand=True).path) == {"tijd", "tijden"}


def test_what_cannot_be_expanded(build, monkeypatch):
    with pytest.raises(InputError, match=r"needs the \.aff"):
        build(DIC, "alone.dic", expand=True)
    with pytest.raises(OptionError, match="no source is one"):
        build("cat cot", expand=True)
    Path("x.aff").write_text(AFF)
    monkeypatch.setattr(hunspell, "MAX_BYTES", 60)
    with pytest.raises(InputError, match="Drop `expand`"):
        build(DIC, "x.dic", expand=True)
