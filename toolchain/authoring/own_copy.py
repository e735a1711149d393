"""Where a designer's changes to a game go. An installed game is copied, and never changed."""

import os
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from toolchain import resources
from toolchain.diagnostics import ContentError, Diagnostic, Span
from toolchain.messages import Message
from toolchain.source.files.locate import absolute
from toolchain.source.files.paths import is_foreign, is_inside, settings_file
from toolchain.source.files.saving import File, save
from toolchain.source.model import Game


def is_installed(folder: Path) -> bool:
    """A checkout's content/ is an ordinary folder to someone who stands in the checkout."""
    shipped = resources.SHIPPED_GAMES
    is_at_work = resources.IS_CHECKOUT and is_inside(shipped.parent, Path.cwd())
    return is_inside(shipped, folder) and not is_at_work


def own_folder(folder: Path) -> Path:
    """`folder`, or for an installed game its place under ./content, which may not exist yet."""
    if not is_installed(folder):
        return folder
    home = absolute(Path("content") / folder.name)
    if is_inside(resources.SHIPPED_GAMES.parent, home):
        message = Message(
            "{game} is part of the installed package, and so is this folder", game=folder.name
        )
        fix = Message("go to a folder of your own, and the game will be copied there")
        raise ContentError(Diagnostic("installed-game", message, None, fix))
    return home


def make_own_copy(folder: Path) -> Path:
    """The folder to write in. It copies an installed game, unless that was done before."""
    home = own_folder(folder)
    if not settings_file(home):
        write_game(home, game_files(folder))
    return home


def save_in_own_copy(folder: Path, files: Iterable[File], game: Game) -> list[Path]:
    """Saves edits of the game in `folder`, which leave it as `game`. Gives the paths written."""
    # Most commands only ask where a game is, and need not wait for the compiler to load.
    from toolchain.authoring.editor_support.settings import refresh_schema, set_up_editors

    is_new_copy = not settings_file(own_folder(folder))
    home = make_own_copy(folder)
    saved = save(home, (file.moved(home / file.path.relative_to(folder)) for file in files))
    (set_up_editors if is_new_copy else refresh_schema)(game, home)
    return saved


def paths_to_save(folder: Path, files: Iterable[File]) -> list[Path]:
    """The paths that `save_in_own_copy` would write."""
    changed = (file for file in files if file.content() not in (None, file.original))
    return [own_folder(folder) / file.path.relative_to(folder) for file in changed]


def game_files(folder: Path) -> dict[Path, bytes]:
    """What a copy of the game needs, by the path from its folder."""
    return {file.relative_to(folder): file.read_bytes() for file in game_paths(folder)}


def game_paths(game: Path) -> Iterator[Path]:
    """Its files, without its outputs, its hidden folders and links that leave it."""
    for parent, folders, names in os.walk(game):
        here = Path(parent)
        folders[:] = [n for n in folders if n[0] != "." and not is_foreign(game, here / n)]
        files = (here / name for name in sorted(names) if name != ".git")
        yield from (file for file in files if file.is_file() and is_inside(game, file))


def write_game(folder: Path, contents: Mapping[Path, bytes]) -> None:
    """Replaces no file. game.yaml comes last, so that half a copy is never taken for a game."""
    last = sorted(contents, key=lambda path: path.stem == "game" and len(path.parts) == 1)
    files = [File(folder / path, contents[path]) for path in last]
    for file in files:
        if file.original not in (None, file.content()):
            message = Message("nothing was saved: this file is in the way")
            fix = Message("choose a new or an empty folder")
            raise ContentError(Diagnostic("file-exists", message, Span(file.path), fix))
    save(folder, files)
