"""Fills the HTML templates in templates/. Every value is escaped, unless it is a `Markup`."""

from functools import cache

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from toolchain.resources import TEMPLATES


def render_page(template: str, /, **values: object) -> str:
    """`template` is a path within templates/, such as `rulebook/page.html`."""
    return _environment().get_template(template).render(values)


@cache
def _environment() -> Environment:
    return Environment(
        loader=FileSystemLoader(TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        auto_reload=False,
    )
