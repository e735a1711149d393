"""Turns a typewriter's quotes into those that a language prints."""

import re

_MARKS = {
    "„“‚‘": "bg cs de et is lt sk sl",
    "„”«»": "hr hu pl ro",
    "«»“”": "ar ca el es fa fr it pt-pt",
    "«»„“": "be ru uk",
    "«»‘’": "nb nn no",
    "””’’": "fi he sv",
    "「」『』": "ja zh-hant zh-hk zh-tw",
}
"""Opening and closing quotes, and then those for a quotation within one."""
_BY_LANGUAGE = {lang: marks for marks, langs in _MARKS.items() for lang in langs.split()}
_ENGLISH = "“”‘’"
_NARROW_SPACE = "\u202f"
_UNPRINTED = r"""(?<!\\)</?[A-Za-z][^<>]*>|\*+"""
"""Tags, whose attributes have quotes of their own, and the stars of bold and italic."""
_TOKEN = re.compile(rf"{_UNPRINTED}|\\n|.", re.S)
_DECADE = re.compile(r"’\d0s")
_OPENS_AFTER = "([{—–-/:：\"'"


def with_quotes(markup: str, lang: str) -> str:
    """An apostrophe is curled too. The marks of feet and inches, as in 6' 2", stay as typed."""
    if '"' not in markup and "'" not in markup:
        return markup
    tag = lang.lower().replace("_", "-").split("-")
    marks = list(_BY_LANGUAGE.get("-".join(tag[:2])) or _BY_LANGUAGE.get(tag[0], _ENGLISH))
    if tag[0] == "fr":
        marks[:2] = marks[0] + _NARROW_SPACE, _NARROW_SPACE + marks[1]
    tokens = _TOKEN.findall(markup)
    places = [at for at, token in enumerate(tokens) if not re.fullmatch(_UNPRINTED, token)]
    shown = [" ", *(" " if tokens[at] == "\\n" else tokens[at] for at in places), " "]
    in_double, single = False, None
    for at, before, own, after in zip(places, shown, shown[1:], shown[2:], strict=False):
        if own == '"' and (in_double or not (before.isdigit() and not after.isalpha())):
            in_double = not in_double or (before.isspace() and after.isalnum())
            tokens[at] = marks[0] if in_double else marks[1]
        elif own == "'":
            is_inside_word = _is_spelt(before) and _is_spelt(after)
            if is_inside_word or single is not None or not before.isdigit():
                tokens[at] = "’"  # Until it proves to be one of a pair.
            starts = before.isspace() or before in _OPENS_AFTER
            if is_inside_word:
                continue
            if single is not None and not starts:
                tokens[single], tokens[at], single = marks[2], marks[3], None
            elif not (
                _is_spelt(before) or after.isspace() or _DECADE.match("".join(tokens[at : at + 4]))
            ):
                single = at
    return "".join(tokens)


def _is_spelt(character: str) -> bool:
    """Whether it is a digit, or a letter of a script that has spaces and apostrophes."""
    return character.isalnum() and character < "\u2e80"
