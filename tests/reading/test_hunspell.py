"""Dictionaries by their .aff files. Where hunspell is installed, it is the judge."""

import random
from itertools import product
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


def random_dictionary(luck):
    """Short affixes, so that every string which hunspell might accept can be put to it."""
    aff = "SET UTF-8\nNEEDAFFIX N\n" + luck.choice(["", "FULLSTRIP\n"])
    for kind, flag, add in zip(["PFX"] * 2 + ["SFX"] * 3, "PQSTU", "pqstu", strict=True):
        # P allows no suffix: hunspell lets two affixes that allow each other onto any stem.
        choices = {"P": ["/N"], "Q": ["/N", "/S", "/SN"]}.get(flag, ["/P", "/N", "/U"])
        onward = luck.choice(["", *choices])
        strip, condition = luck.choice(
            [("0", "."), ("0", "a"), ("0", "[^a]"), ("0", "[ab]"), ("a", "a")]
        )
        aff += f"{kind} {flag} {luck.choice('YYYN')} 1\n"
        aff += f"{kind} {flag} {strip} {add}{onward * (flag != 'U')} {condition}\n"
    stems = (f"{stem}/{''.join(luck.sample('PQSTN', 3))}" for stem in ("a", "bb", "aca"))
    return aff, "3\n" + "\n".join(stems) + "\nzz\n"


@pytest.mark.needs("hunspell")
@pytest.mark.parametrize("seed", range(25))
def test_hunspell_agrees(build, seed):
    aff, dic = random_dictionary(random.Random(seed))
    Path("x.aff").write_text(aff)
    ours = stored_words(build(dic, "x.dic", expand=True).path)
    middles, suffixes = ("", "a", "bb", "c", "ac", "ca", "aca", "zz"), ("", *"stu", "su", "tu")
    tried = set(map("".join, product(("", "p", "q"), middles, suffixes))) - {""} | ours
    accepted = run("hunspell", "-d", "./x", "-G", input="\n".join(tried) + "\n").stdout.split()
    assert ours == set(accepted)


def test_prefixes_conditions_continuations_and_fullstrip(build):
    aff = "FULLSTRIP\nNEEDAFFIX N\nPFX P Y 1\nPFX P 0 un/S [^u]\nSFX S Y 1\nSFX S 0 able .\n"
    aff += "PFX A Y 1\nPFX A 0 pre/N .\nSFX B Y 1\nSFX B 0 ing/N .\nSFX G Y 1\nSFX G go went go\n"
    Path("x.aff").write_text(aff)
    found = stored_words(build("4\ndrink/P\nuse/P\nview/AB\ngo/G\n", "x.dic", expand=True).path)
    assert found == {"drink", "go", "undrink", "undrinkable", "use", "view", "went"}


def test_one_stem_with_endless_forms_is_refused(build, monkeypatch):
    Path("x.aff").write_text(AFF)
    monkeypatch.setattr(hunspell, "_MOST_FORMS", 5)
    with pytest.raises(InputError, match="tie alone passes the limit"):
        build(DIC, "x.dic", expand=True)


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
