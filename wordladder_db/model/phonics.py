"""Graphemes, their sounds, and the order in which phonics programmes teach them.

A grapheme is the letters that spell one sound: s, sh, igh, or a_e when they are split. One that has
several sounds counts as several. The first goes by its bare letters, and each other by its letters
and a word that has it: oo, oo:book.
"""

from collections.abc import Sequence
from typing import NamedTuple

from .moves import first_difference


class Unit(NamedTuple):
    """A grapheme, with one of its sounds."""

    grapheme: str
    sound: str


Units = tuple[Unit, ...]

BLENDS = "blends"  # is taught as a grapheme is: consonants side by side, as in stop and hand
_VOWELS = "a e i o u ai ee igh oa oo uu yoo ar or er air ear ure aw ow oi uh ul"
VOWEL_SOUNDS = frozenset(_VOWELS.split())
_SPOKEN = {"uu": "/oo/ (as in book)", "dh": "/th/ (as in this)"}

# Each name, and after = its sound, where that is written differently.
_NAMES = """
    a b c=k d e f g h i j k l m n o p qu=kw r s t u v w x=ks y z
    ck=k ff=f ll=l ss=s zz=z ch sh th th:this=dh wh=w ng n:pink=ng tch=ch dge=j ph=f kn=n wr=r mb=m
    bb=b dd=d gg=g mm=m nn=n pp=p rr=r tt=t ve=v ce=s ge=j se=s se:cheese=z ze=z le=ul
    s:bugs=z c:ice=s g:gem=j ch:school=k
    a_e=ai e_e=ee i_e=igh o_e=oa u_e=yoo u_e:rule=oo
    ai ay=ai eigh=ai ee ea=ee ea:head=e ey=ee igh ie=igh ie:field=ee oa oe=oa oo oo:book=uu
    ow ow:snow=oa ou=ow ou:soup=oo oi oy=oi ue=oo ue:cue=yoo ui=oo ew=oo ew:few=yoo aw au=aw al=aw
    a:baby=ai a:ball=aw e:me=ee i:find=igh o:go=oa y:fly=igh y:happy=ee
    ar or ore=or oar=or oor=or our=or er ir=er ur=er or:word=er air are=air
    ear ear:bear=air ear:earth=er eer=ear ere=ear ure
"""
UNITS = {
    name: Unit(name.partition(":")[0], sound or name)
    for name, _, sound in (entry.partition("=") for entry in _NAMES.split())
}
NAME_OF = {unit: name for name, unit in UNITS.items()}

# What each stage adds to those before it. The phases are those of England's Letters and Sounds.
PROGRAMMES = (
    {
        "phase-2": "s a t p i n m d g o c k ck e u r h b f ff l ll ss",
        "phase-3": "j v w x y z zz qu ch sh th th:this ng ai ee igh oa oo oo:book ar or ur ow oi "
        "ear air ure er",
        "phase-4": "blends n:pink",
        "phase-5": "ay ou ie ea oy ir ue ue:cue aw wh ph ew ew:few oe au ey a_e e_e i_e o_e u_e "
        "u_e:rule i:find o:go c:ice g:gem ow:snow ie:field ea:head a:baby y:fly y:happy "
        "ch:school ou:soup",
    },
    {
        "short-vowels": "a b c d e f g h i j k l m n o p qu r s t u v w x y z",
        "digraphs": "ck ff ll ss zz ch sh th th:this wh ng",
        "blends": "blends n:pink",
        "silent-e": "a_e e_e i_e o_e u_e u_e:rule",
        "vowel-teams": "ai ay ee ea igh ie oa oe oo oo:book ow ow:snow ou oi oy ue ew aw au",
        "r-controlled": "ar or ore er ir ur air ear",
    },
)
STAGES = {stage: added.split() for programme in PROGRAMMES for stage, added in programme.items()}
IN_TEACHING_ORDER = list(dict.fromkeys(name for added in STAGES.values() for name in added))


def taught_by(stage: str) -> list[str]:
    """The names of all that is taught up to the end of a stage."""
    order = next(list(programme) for programme in PROGRAMMES if stage in programme)
    return [name for one in order[: order.index(stage) + 1] for name in STAGES[one]]


def units_of(graphemes: str, sounds: str) -> Units:
    return tuple(map(Unit, graphemes.split(), sounds.split()))


def shape_of(units: Units) -> str:
    return "".join("V" if unit.sound in VOWEL_SOUNDS else "C" for unit in units)


def difference(old: Sequence[Unit], new: Sequence[Unit]) -> int | None:
    """Where one sound is changed, added or taken away, if all else stays in sound and spelling."""
    at = first_difference(old, new)
    if len(old) == len(new):
        is_step = at < len(old) and old[at].sound != new[at].sound
        return at if is_step and old[at + 1 :] == new[at + 1 :] else None
    short, long = sorted((old, new), key=len)
    return at if short[at:] == long[at + 1 :] else None


def spoken(unit: Unit) -> str:
    """A sound as a teacher's notes write it."""
    return _SPOKEN.get(unit.sound, f"/{unit.sound}/")
