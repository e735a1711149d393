"""Shortens the import of cairocffi, CairoSVG's bindings: a third of a small deck's build."""

import ctypes.util
import re
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import cffi

_PROTOTYPE = re.compile(r"(?<=;)[\w\s*]+\bcairo_(\w+) ?\((?!\*)[^;]*;")
# What shapes and gradients need. A function that is missing here only takes longer.
_COMMON = """
    arc arc_negative clip close_path create curve_to destroy fill_preserve font_options_create
    font_options_destroy font_options_set_antialias font_options_set_hint_metrics
    font_options_set_hint_style font_options_status get_current_point get_font_options
    has_current_point line_to matrix_init matrix_invert matrix_multiply matrix_rotate
    matrix_scale matrix_translate move_to new_path new_sub_path paint_with_alpha
    pattern_add_color_stop_rgba pattern_create_linear pattern_create_radial pattern_destroy
    pattern_get_matrix pattern_set_extend pattern_set_matrix pattern_status
    pdf_surface_create_for_stream pdf_surface_restrict_to_version pop_group_to_source push_group
    rectangle rel_curve_to rel_line_to rel_move_to restore rotate save scale set_antialias
    set_dash set_fill_rule set_font_options set_line_cap set_line_join set_line_width
    set_miter_limit set_source set_source_rgba set_tolerance status stroke surface_destroy
    surface_finish surface_set_user_data surface_status transform translate
""".split()  # noqa: SIM905


class _Declarations(cffi.FFI):  # type: ignore[misc]
    """Parses the functions that most pictures do not need only once one of them is called."""

    _postponed = ""
    _parsing = threading.Lock()

    def cdef(self, source: str) -> None:
        super().cdef(_PROTOTYPE.sub(self._postpone, source))

    def _postpone(self, prototype: re.Match[str]) -> str:
        if prototype[1] in _COMMON:
            return prototype[0]
        self._postponed += prototype[0]
        return ""

    def parse_postponed(self) -> None:
        with self._parsing:
            super().cdef(self._postponed)
            self._postponed = ""

    def dlopen(self, name: str) -> "_Library":
        return _Library(self, super().dlopen(name))


class _Library:
    def __init__(self, declarations: _Declarations, library: Any) -> None:
        self._declarations, self._library = declarations, library

    def __getattr__(self, name: str) -> Any:
        if not hasattr(self._library, name):
            self._declarations.parse_postponed()
        setattr(self, name, found := getattr(self._library, name))
        return found


@contextmanager
def quick_import() -> Iterator[None]:
    """cairocffi works as ever when it is imported within this."""
    usual = cffi.FFI, ctypes.util.find_library
    cffi.FFI = _Declarations
    if sys.platform == "linux":
        # It would run ldconfig, gcc and ld to look for Cairo, before it asks the system's loader
        # for libcairo.so.2, which looks in the same places.
        ctypes.util.find_library = lambda name: None
    try:
        yield
    finally:
        cffi.FFI, ctypes.util.find_library = usual
