"""Where the schemas, templates and shipped games are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries them inside the package; a checkout keeps them beside it.
IS_CHECKOUT = not (_PACKAGE / "shipped").is_dir()
_ROOT = _PACKAGE.parent if IS_CHECKOUT else _PACKAGE / "shipped"

SCHEMAS = _ROOT / "schemas"
TEMPLATES = _ROOT / "templates"
LIBRARY = TEMPLATES / "library"
SHIPPED_GAMES = _ROOT / "content"
