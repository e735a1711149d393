"""The one catalogue of the toolchain's own words, in templates/phrases/.

Each language has a folder, with a file of phrases for each section. Its `messages/` folder
translates the English of every `Message`. What a language lacks is taken from English.
"""

from collections.abc import Mapping
from functools import cache
from typing import TYPE_CHECKING

from toolchain.messages import Message, Name

if TYPE_CHECKING:
    from pathlib import Path

ENGLISH = "en"


def _catalogue() -> "Path":
    from toolchain.resources import TEMPLATES  # `cards --help` in English does not wait for it.

    return TEMPLATES / "phrases"


@cache
def languages() -> tuple[str, ...]:
    return tuple(
        sorted({ENGLISH, *(each.name for each in _catalogue().iterdir() if each.is_dir())})
    )


def nearest_language(code: str) -> str | None:
    """The catalogue's language for a code such as `zh`, `zh-TW` or `zh_CN.UTF-8`, if it has one."""
    stem = code.lower().replace("_", "-").partition(".")[0]
    return next((each for each in (stem, stem.partition("-")[0]) if each in languages()), None)


@cache
def phrases(section: str, language: str) -> Mapping[str, str]:
    """The phrases of a section such as `rulebook`, by their keys."""
    folders = dict.fromkeys([ENGLISH, nearest_language(language) or ENGLISH])
    files = (_catalogue() / folder / f"{section}.yaml" for folder in folders)
    return {key: text for file in files if file.is_file() for key, text in _read(file).items()}


def translated(text: str, language: str) -> str:
    """A `Message` in `language`. Any other string is the designer's own, and stays as it is."""
    if isinstance(text, Name):
        return text.texts.get(language, text)
    if not isinstance(text, Message) or language == ENGLISH:
        return text
    values = {
        name: translated(value, language) if isinstance(value, str) else value
        for name, value in text.values.items()
    }
    return translations(language).get(text.template, text.template).format_map(values)


@cache
def translations(language: str) -> Mapping[str, str]:
    """The language's template for each English one."""
    folder = _catalogue() / (nearest_language(language) or ENGLISH) / "messages"
    return {
        key: text for file in sorted(folder.glob("*.yaml")) for key, text in _read(file).items()
    }


def _read(file: "Path") -> dict[str, str]:
    import yaml  # `cards --help` in English needs no phrase.

    entries: dict[str, str] = yaml.load(
        file.read_bytes(), getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    )
    return entries
