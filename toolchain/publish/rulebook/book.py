"""Makes a game's rulebook in one language, and reports its faults."""

from toolchain.diagnostics import Span
from toolchain.publish.rulebook.chapters import read_chapters
from toolchain.publish.rulebook.context import Context
from toolchain.publish.rulebook.examples import Examples
from toolchain.publish.rulebook.figures.gallery import art_picture, fan_picture
from toolchain.publish.rulebook.markdown.blocks import read_blocks
from toolchain.publish.rulebook.model import Book, Cover, Picture
from toolchain.publish.rulebook.references import References
from toolchain.publish.rulebook.review import review
from toolchain.publish.rulebook.settings import Settings
from toolchain.render.colors import Color
from toolchain.render.renderer import Renderer

_SLATE = Color(0.24, 0.29, 0.36)
_ON_THE_COVER = 3
_COVER_TEXTS = ("minutes", "age", "tagline", "credits")


def make_book(renderer: Renderer, settings: Settings, examples: Examples) -> Book:
    game, lang, report = renderer.game, renderer.lang, renderer.report
    words = settings.words(lang)
    styled = settings.with_key("color")
    color = renderer.color(settings.values.color(styled, "color") if styled else None) or _SLATE
    references = References(game, lang, words, renderer.icons.of_files)
    context = Context(renderer, settings, references, examples, words, color.legible())
    for id, entry in settings.examples.items():
        with context.blaming(entry.span):
            examples.scenario(id)
    chapters = read_chapters(game, lang, words, report)
    blocks = read_blocks(context, chapters)
    if chapters and game.base is None:
        review(context, blocks, Span(chapters[0].file, 1))
    anchors = frozenset(context.anchors)
    is_sheet = game.base is not None and not game.prints_base
    return Book(_cover(context), blocks, anchors, context.color, words, is_sheet)


def _cover(context: Context) -> Cover:
    game, words = context.game, context.words
    own = {key: context.settings.values.text(game.settings, key) for key in _COVER_TEXTS}
    said = {key: context.marked(text[context.lang] if text else "") for key, text in own.items()}
    if not (game.prints_base or game.is_own(game.settings.span_of("credits"))):
        said["credits"] = ()  # The base's credits say nothing of an expansion's cards.
    said["players"] = context.marked("–".join(map(str, dict.fromkeys(game.players or ()))))
    return Cover(
        game.settings.span,
        context.marked(game.name[context.lang]),
        words["rulebook"],
        said["tagline"],
        tuple((words[key], said[key]) for key in ("players", "minutes", "age") if said[key]),
        said["credits"],
        _cover_picture(context),
    )


def _cover_picture(context: Context) -> Picture | None:
    game, section = context.game, context.settings.with_key("cover")
    if section is None or not (game.prints_base or game.is_own(section.span_of("cover"))):
        designs = [design for design in game.printed_designs if design.copies][:_ON_THE_COVER]
        return fan_picture(context, designs) if designs else None
    with context.blaming(span := section.span_of("cover")):
        if isinstance(section["cover"], str):
            return art_picture(context, section["cover"], "", span)
        return fan_picture(context, context.references.designs(section["cover"]))
    return None
