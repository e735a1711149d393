"""Starts a game: a starter in the designer's own languages, a copy, or an expansion."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

import yaml

from toolchain.authoring.editor_support.settings import set_up_editors
from toolchain.authoring.own_copy import game_files, write_game
from toolchain.diagnostics import ContentError, Diagnostic, Report, Span
from toolchain.messages import Message
from toolchain.resources import TEMPLATES
from toolchain.source.files.locate import locate_base
from toolchain.source.files.names import is_device
from toolchain.source.files.paths import YAML_SUFFIXES, as_text, yaml_files
from toolchain.source.loader import load_game
from toolchain.source.model import Game
from toolchain.source.yaml.emit import block
from toolchain.source.yaml.parser import parse_file

STARTER = TEMPLATES / "starter"
STARTERS = {
    file.parent.name: file.parent for file in sorted(TEMPLATES.glob("starters/*/game.yaml"))
}
"""The further starters, by the name that `cards new --from` takes."""
LANGUAGES: tuple[str, ...] = tuple(parse_file(STARTER / "game.yaml", Report())["languages"])
"""Those that the starters are written in. The first is the default."""
_IGNORED = {Path(".gitignore"): b"/build/\n"}
_COMMENT_LINE = re.compile(r"^ *#.*\n", re.MULTILINE)
_HANZI = re.compile("[\u4e00-\u9fff]")


def starter_files(languages: Sequence[str], starter: Path = STARTER) -> dict[Path, bytes]:
    """A starter's files with only these languages, and comments in the first of them."""
    files = dict(_IGNORED)
    for path, content in game_files(starter).items():
        if path.suffix in YAML_SUFFIXES:
            files[path] = _only_in(
                languages, "\n".join([*content.decode().splitlines(), ""])
            ).encode()
        elif path.parent.name in languages:
            files[path if languages[1:] else Path("rulebook.md")] = content
    return files


def expansion_files(folder: Path, base: Game, languages: Sequence[str]) -> dict[Path, bytes]:
    """An empty expansion for `folder`. With no `languages`, it has all of its base's."""
    name, found = as_text(base.folder.name), None
    with suppress(ContentError):
        found = locate_base(name, folder).resolve()
    if found != base.folder.resolve():
        message = Message(
            'nothing was saved: from {folder}, "{name}" does not name this game',
            folder=folder.name,
            name=name,
        )
        fix = Message(
            "make the expansion beside it, as {folder}", folder=base.folder.with_name(folder.name)
        )
        raise ContentError(Diagnostic("unknown-game", message, Span(base.folder), fix))
    keys = {"format": 1, "name": as_text(folder.name), "extends": name}
    lines = block(keys | ({"languages": list(languages)} if languages else {}), 0)
    return {**_IGNORED, Path("game.yaml"): "\n".join([*lines, ""]).encode()}


def _only_in(languages: Sequence[str], text: str) -> str:
    """A starter has each comment in both languages, and each text as `{en: …, zh: …}`."""
    is_chinese = languages[0] == "zh"
    text = _COMMENT_LINE.sub(
        lambda line: line[0] * (bool(_HANZI.search(line[0])) == is_chinese), text
    )
    text = text.replace(
        f"languages: [{', '.join(LANGUAGES)}]", f"languages: [{', '.join(languages)}]"
    )
    if languages[1:]:
        return text
    for key, texts in reversed(list(_texts(yaml.compose(text, yaml.SafeLoader)))):
        kept = next(value for name, value in texts.value if name.value == languages[0])
        end = (texts if texts.flow_style else texts.value[-1][1]).end_mark.index
        words = text[kept.start_mark.index : kept.end_mark.index]
        text = f"{text[: key.end_mark.index]}: {words}{text[end:]}"
    return text


def _texts(node: yaml.Node | None) -> Iterator[tuple[yaml.Node, yaml.MappingNode]]:
    """Each key whose value is a text in both languages, in written order."""
    if isinstance(node, yaml.SequenceNode):
        for item in node.value:
            yield from _texts(item)
    elif isinstance(node, yaml.MappingNode):
        for key, value in node.value:
            if isinstance(value, yaml.MappingNode) and [k.value for k, _ in value.value] == [
                *LANGUAGES
            ]:
                yield key, value
            else:
                yield from _texts(value)


def start_game(folder: Path, files: dict[Path, bytes]) -> None:
    """`folder` may exist, and may have pictures or notes in it, but no YAML."""
    if is_device(folder.name):
        message = Message(
            'Windows reserves the name "{name}", and cannot open this game whole', name=folder.name
        )
        raise ContentError(Diagnostic("file-name", message, None, Message("rename it")))
    if folder.is_dir() and (others := yaml_files(folder, Report())):
        message = Message("nothing was saved: the folder has YAML in it already")
        fix = Message("choose a new or an empty folder")
        raise ContentError(Diagnostic("file-exists", message, Span(others[0]), fix))
    own = {path for path in files if path.name.startswith(".") and (folder / path).exists()}
    write_game(folder, {path: content for path, content in files.items() if path not in own})
    if game := load_game(folder, Report()):
        set_up_editors(game)
