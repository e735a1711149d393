import random

import pytest

from toolchain.publish.rulebook.markdown.syntax import parser
from toolchain.source.text.markup import escape_markup, markup_lines, parse_markup, plain_text

AS_TYPED = [
    "Deal X*2 or Y*3 damage.",
    "Deal (X+1)*2 or (Y+1)*3, or X*(2+Y) or Y*(2+X).",
    "Урон Х*2 или У*3",
    "2 * 3 * 4 and 2*3*4",
    "X**2 or Y**3, and 2**3 or 3**2",
    "A */* beast, a */*+1 beast and a 1+*/1+* beast",
    "Gain gold*, wood* and stone*.",
    "Draw two*. *Once a turn.",
    "Gold** and wood**, see (*) and (*)",
    "Rated *** or *****",
    "What the f**k and s**t",
    "金币*2，木材*3，石头*4",
    "攻击*，防御*。",
    "At 1:30:45, or 3:2:1",
    "a < b, <3, <name>, a<b and c>d, pay <B> or <I>",
    "R&D; Q&A, &notice; & more",
]


def shown(markup):
    """Bold in [], italic in (), and an icon in {}."""
    parts = []
    for run in parse_markup(markup):
        text = f"{{{run.text}}}" if run.icon else run.text
        text = f"({text})" if run.italic else text
        parts.append(f"[{text}]" if run.bold else text)
    return "".join(parts)


@pytest.mark.parametrize("text", AS_TYPED)
def test_sums_footnotes_and_brackets_are_text_on_cards_and_in_chapters(text):
    assert shown(text) == text
    (line,) = parser().parseInline(text)
    assert [token.type for token in line.children] == ["text"]


@pytest.mark.parametrize(
    ("markup", "wanted"),
    [
        ("获得*两*张", "获得(两)张"),
        ("获得*2*张，**3**点", "获得(2)张，[3]点"),
        ("*강조*는", "(강조)는"),
        ("*Deal X*2 damage.*", "(Deal X*2 damage.)"),
        ("**X*2** or *Y*", "[X*2] or (Y)"),
        ("Two **card**s, *+1 luck*, *...or not*", "Two [card]s, (+1 luck), (...or not)"),
    ],
)
def test_emphasis_is_the_same_on_cards_and_in_chapters(markup, wanted):
    assert shown(markup) == wanted
    marks = {"em_open": "(", "em_close": ")", "strong_open": "[", "strong_close": "]"}
    (line,) = parser().parseInline(markup)
    assert "".join(marks.get(token.type, token.content) for token in line.children) == wanted


@pytest.mark.parametrize(
    ("markup", "wanted"),
    [
        ("<b>Swift.</b> Draw.<br>Then <i>stop</i>.", "[Swift.] Draw.\nThen (stop)."),
        ("<STRONG>a</strong><EM>b</EM> <BR/> c<br />\nd</br>e", "[a](b)\nc\nd\ne"),
        ("<b>a <i>b</i></b> **c <i>:sun:</i>**", "[a ][(b)] [c ][({sun})]"),
        ("un<b>seen</b>", "un[seen]"),
        ("<p>One.</p>\n<p class='x'>Two.</p>", "One.\nTwo."),
        ("One.<p>Two.", "One.\nTwo."),
        ("Pick:<ul><li>a</li><li>b</ul>", "Pick:\n• a\n• b"),
        ('<span style="color:red">a</span> <color=#f00>b</color> <u>c</u>', "a b c"),
        (r"Look.\nThen draw.\n\nStop.", "Look.\nThen draw.\n\nStop."),
        (
            "&lt;b&gt;a&lt;/b&gt; &amp;amp; &#215;&#x32; &eacute; &#42;b&#42;",
            "<b>a</b> &amp; ×2 é *b*",
        ),
        (r"\<b>a\</b> \&amp; \\n", r"<b>a</b> &amp; \n"),
    ],
)
def test_html_means_what_it_does_in_other_tools(markup, wanted):
    assert shown(markup) == wanted


def test_a_style_goes_on_over_a_line_break():
    lines = markup_lines("<b>a<br>b\nc</b>:sun: *d*")
    assert list(map(shown, lines)) == ["[a]", "[b]", "[c]{sun} (d)"]


def test_any_text_can_be_escaped():
    rng = random.Random(1)
    pieces = [*"*:\\<>&;/n a两", "<b>", "</b>", "<br>", "<p>", "&amp;", "&#42;", ":sun:", "**"]
    for _ in range(500):
        text = "".join(rng.choices(pieces, k=8))
        assert plain_text(escape_markup(text)) == text
        assert "".join(map(plain_text, markup_lines(escape_markup(text)))) == text
