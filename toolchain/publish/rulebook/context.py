"""What making any part of one language's rulebook needs."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import field

from toolchain.diagnostics import ContentError, Span
from toolchain.publish.rulebook.examples import Examples
from toolchain.publish.rulebook.model import Inline
from toolchain.publish.rulebook.references import AlreadyReportedError, References
from toolchain.publish.rulebook.settings import Settings
from toolchain.records import record
from toolchain.render.colors import Color
from toolchain.render.faults import DrawError
from toolchain.render.renderer import Renderer
from toolchain.source.model import Game
from toolchain.source.yaml.tree import YamlMap


@record
class Context:
    renderer: Renderer
    settings: Settings
    references: References
    examples: Examples
    words: Mapping[str, str]
    color: Color
    anchors: set[str] = field(default_factory=set)

    @property
    def game(self) -> Game:
        return self.renderer.game

    @property
    def lang(self) -> str:
        return self.renderer.lang

    def text(self, parent: YamlMap, key: str, local: Mapping[str, object] = {}) -> str:
        """A text of the YAML as card markup, with its references filled in."""
        with self.blaming(parent.span_of(key)):
            if text := self.settings.values.text(parent, key):
                return self.references.fill(text[self.lang], local)
        return ""

    def marked(self, markup: str, bold: bool = False) -> Inline:
        return self.references.marked(markup, bold)

    def first_anchor(self, anchor: str) -> str:
        """Claims an anchor, or gives "" if an earlier place has it: links lead to the first."""
        if anchor in self.anchors:
            return ""
        self.anchors.add(anchor)
        return anchor

    @contextmanager
    def blaming(self, span: Span) -> Iterator[None]:
        """Reports a fault in the `with` block, at `span` unless it has a place, and goes on."""
        try:
            yield
        except DrawError as error:
            self.renderer.report.add(error.at(span).diagnostic())
        except ContentError as error:
            self.renderer.report.add(*error.diagnostics)
        except AlreadyReportedError:
            pass
