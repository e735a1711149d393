"""A fault found while drawing, before anyone knows which line of which file to blame."""

from collections.abc import Iterator
from contextlib import contextmanager

from toolchain.diagnostics import ContentError, Diagnostic, Report, Span


class DrawError(ContentError):
    """Whoever catches it knows more about where it happened, and fills that in with `at`."""

    def __init__(self, code: str, message: str, help: str = "", span: Span | None = None) -> None:
        super().__init__(Diagnostic(code, message, span, help))
        self.code, self.message, self.help, self.span = code, message, help, span

    def at(self, span: Span | None) -> "DrawError":
        return self if self.span else DrawError(self.code, self.message, self.help, span)

    def diagnostic(self, label: str = "") -> Diagnostic:
        return Diagnostic(self.code, self.message, self.span, self.help, label)


@contextmanager
def reporting(report: Report, span: Span | None = None, label: str = "") -> Iterator[None]:
    """Reports a `DrawError` in the `with` block, at `span` unless it has a place, and goes on."""
    try:
        yield
    except DrawError as error:
        report.add(error.at(span).diagnostic(label))
