"""The text of a cell that came from a web page, a flash card or Markdown."""

import html
import re

_BREAKS = "br|div|p|li|ul|ol|hr|tr|td|table|h[1-6]"
_STYLES = "a|b|big|code|em|font|i|img|mark|s|small|span|strong|sub|sup|u"
_TAG = r"(?i)</?(?:{})(?:\s+[\w-]+=[^<>]*)?\s*/?>"  # a few known ones, so that a < b > c stays
_REPLACEMENTS = (
    (re.compile(_TAG.format(_BREAKS) + r"|\[sound:[^\]]*\]"), " "),
    (re.compile(_TAG.format(_STYLES)), ""),
    (re.compile(r"\{\{c\d+::(.*?)(?:::.*?)?\}\}"), r"\1"),
    (re.compile(r"\[([^\]]*)\]\(https?:[^)]*\)"), r"\1"),
    (re.compile(r"(?<!\w)(\*\*?|__?|`)(?=[^\W_])(.*?[^\s_])\1(?!\w)"), r"\2"),
)


def without_markup(text: str) -> str:
    for pattern, replacement in _REPLACEMENTS:
        text = pattern.sub(replacement, text)
    text = re.sub(r"&#?\w+;", lambda entity: html.unescape(entity[0]), text)
    return " ".join(text.split())
