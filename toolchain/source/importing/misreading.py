"""Tells when a list is nonsense in the encoding that was detected for it.

Nearly any bytes are valid Windows-1252, and Korean is valid GBK, so a detector's answer is only
believed if the words are ones that those encodings' languages could have.
"""

import re
from collections import Counter

_LETTER = "A-Za-zÀ-ÖØ-öø-ÿŒœŠšŽžŸ"
_WORD = re.compile(f"[{_LETTER}]+")
_ALPHABETS = [
    set(letters)
    for letters in ("àâæçéèêëîïôœùûüÿ", "äöüßé", "áéíóúüñ", "áâãàçéêíóôõú", "àèéíìòóùúïç", "åæøäöé")
]
_NEVER_WESTERN = re.compile(
    f"[{_LETTER}][‚ƒ„†‡ˆ‰˜•¡¿¢£¤¥¦§¨¬¯±³¶¸¹¼½¾÷]"  # A sign where another encoding has a letter.
    f"|[‚ƒ‡ˆ‰˜¢£€¥³¹¾Ÿ][a-z]|[a-z][”“©ºª][a-z]|\\bº[a-z]|\\sˆ\\s"
    "|[a-z][À-ÖØ-ÞŒ]|[À-ÿ]{5}|[ÂÃ][^A-Za-z\\s]"
    "|õ(?!e)|[ìù][a-z]|[^Ooiréntuc]ù|[bmv]ì|\\bè[^rcm\\W]|[aeiou]è[aiou]|[^aeiou\\W]è[aeiou]|[aeiou]æ|æ[aiou]"
    "|[a-z]—n\\b|[aeiou]–[aeo]s?\\b"  # Spanish from an old Mac.
)
_SAMPLE = 200_000
_COMMON_SHARE = 0.7
_LAST_HANGUL = b"\xc8\xfe"
"""Korean reads as only those hanzi that GBK lists before this: the sounds from a to ru."""


def misread_part(text: str, encoding: str) -> re.Match[str] | None:
    """Where `text` shows that its file is in some other encoding."""
    if encoding == "cp1252":
        odd = (word for word in _WORD.finditer(text) if not _is_western(word[0]))
        romanian = None if "ão" in text else re.search("ã(?![eis])", text)
        return _NEVER_WESTERN.search(text) or romanian or next(odd, None)
    if encoding == "gb18030" and not _is_chinese(text[:_SAMPLE]):
        return re.search(r"[^\x00-\x7f]", text)
    if encoding == "utf_16_le" and "\n" not in text and "\r" not in text:
        return re.search(".", text)
    return None


def _is_western(word: str) -> bool:
    if word.isascii():
        return True
    accented = {letter for letter in word.lower() if not letter.isascii()}
    return any(accented <= alphabet for alphabet in _ALPHABETS)


def _is_chinese(text: str) -> bool:
    counts = Counter(re.findall(r"[^\x00-\x7f]", text))
    common = sum(count for character, count in counts.items() if _is_common(character))
    if common < _COMMON_SHARE * counts.total():
        return False
    hanzi = [character for character in counts if "\u4e00" <= character <= "\u9fff"]
    could_be_korean = all(character.encode("gbk") <= _LAST_HANGUL for character in hanzi)
    is_spaced = re.search("[\u4e00-\u9fff] [\u4e00-\u9fff]", text)
    return not (could_be_korean and len(hanzi) >= (4 if is_spaced else 12))


def _is_common(character: str) -> bool:
    """Punctuation, or a hanzi on the first level of GB 2312 or of Big5."""
    simplified, traditional = (character.encode(name, "ignore") for name in ("gb2312", "big5"))
    return (
        b"\xa1" < simplified < b"\xa4"
        or b"\xb0" < simplified < b"\xd8"
        or b"\xa4" < traditional < b"\xc6\x7f"
    )
