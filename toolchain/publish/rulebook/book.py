"""Makes a game's rulebook in one language, and reports its faults."""

from collections.abc import Sequence

from toolchain.diagnostics import Report, Span
from toolchain.messages import Message
from toolchain.phrases import languages, phrases
from toolchain.publish.rulebook.chapters import read_chapters
from toolchain.publish.rulebook.context import Context
from toolchain.publish.rulebook.examples import Examples
from toolchain.publish.rulebook.figures.gallery import art_picture, fan_picture
from toolchain.publish.rulebook.markdown.blocks import read_blocks
from toolchain.publish.rulebook.model import Block, Book, Cover, Heading, Picture, marked, words_of
from toolchain.publish.rulebook.references import References
from toolchain.publish.rulebook.settings import Settings
from toolchain.render.colors import Color
from toolchain.render.renderer import Renderer
from toolchain.source.game.ids import slug

_SLATE = Color(0.24, 0.29, 0.36)
_ON_THE_COVER = 3
_COVER_TEXTS = ("minutes", "age", "tagline", "credits")
_NEEDED = {
    "overview": Message("what the game is and who the players are"),
    "goal": Message("how to win"),
}


def make_book(renderer: Renderer, settings: Settings, examples: Examples) -> Book:
    game, lang, report = renderer.game, renderer.lang, renderer.report
    words = settings.words(lang)
    styled = settings.with_key("color")
    color = renderer.color(settings.values.color(styled, "color") if styled else None) or _SLATE
    references = References(game, lang, words)
    context = Context(renderer, settings, references, examples, words, color.legible())
    chapters = read_chapters(game, lang, words, report)
    blocks = read_blocks(context, chapters)
    if chapters and game.base is None:
        _review(blocks, Span(chapters[0].file, 1), report)
    anchors = frozenset(context.anchors)
    is_sheet = game.base is not None and not game.prints_base
    titles = words["contents"], words["page"]
    return Book(_cover(context), blocks, anchors, context.color, *titles, is_sheet)


def _cover(context: Context) -> Cover:
    game, words = context.game, context.words
    own = {key: context.settings.values.text(game.settings, key) for key in _COVER_TEXTS}
    said = {key: marked(text[context.lang] if text else "") for key, text in own.items()}
    if not (game.prints_base or game.is_own(game.settings.span_of("credits"))):
        said["credits"] = ()  # The base's credits say nothing of an expansion's cards.
    said["players"] = marked("–".join(map(str, dict.fromkeys(game.players or ()))))
    return Cover(
        game.settings.span,
        marked(game.name[context.lang]),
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


def _review(blocks: Sequence[Block], start: Span, report: Report) -> None:
    """Warns unless the book says what the game is, and how it is won, before its components."""
    headings = [block for block in blocks if isinstance(block, Heading)]
    places = {topic: _first_about(topic, headings) for topic in (*_NEEDED, "components")}
    for topic, question in _NEEDED.items():
        place, parts = places[topic], places["components"]
        if place is None:
            fix = Message(
                'add a heading "{title}", or put {{#{topic}}} after your own',
                title=topic.capitalize(),
                topic=topic,
            )
            report.warn(
                f"no-{topic}",
                Message("the rulebook never says {question}", question=question),
                start,
                fix,
            )
        elif parts is not None and parts < place:
            message = Message(
                "the rulebook lists its components before it says {question}", question=question
            )
            report.warn(
                "late-introduction", message, headings[place].span, Message("move this earlier")
            )


def _first_about(topic: str, headings: Sequence[Heading]) -> int | None:
    titles = (phrases("rulebook", lang)[f"{topic}_titles"] for lang in languages())
    known = {slug(title) for each in titles for title in each.split(",")}
    for index, heading in enumerate(headings):
        title = slug(words_of(heading.text)).lstrip("0123456789_")
        if heading.anchor == topic or title in known:
            return index
    return None
