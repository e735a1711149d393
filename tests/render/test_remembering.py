"""What a renderer remembers must never show on another card, repeat or language."""

from toolchain.diagnostics import Report
from toolchain.render.renderer import Renderer
from toolchain.source.loader import load_game

GAME = """
format: 1
name: Orchard
languages: [en, zh]
cards:
  - {id: fox, name: {en: Fox, zh: 狐}, cost: 1, layout: own}
  - {id: owl, name: {en: Owl, zh: 鸮}, cost: 2, layout: own}
  - {id: hen, text: {en: Cluck, zh: 咯}, cost: 1, layout: own}
  - {id: elk, name: {en: Elk, zh: 鹿}, cost: 1, layout: wide}
layouts:
  own:
    vars: {named: "{has(name)}", side: "{cost * 3 if named else 9}"}
    elements:
      - {id: dot, shape: rect, size: "{side}", fill: {en: "#f00", zh: "#00f"}}
      - repeat: {count: 3, step: [5, 0]}
        group: [{shape: ellipse, size: 2}, {shape: rect, size: "{n}"}]
      - {text: "12", box: [5, 5, 30, 9]}
  wide: {extends: own, elements: [{id: dot, size: 20}]}
"""


def test_faces_and_traces_are_the_same_whatever_was_drawn_before(write_game):
    game = load_game(write_game({"game.yaml": GAME}), report := Report())
    english = Renderer(game, report, "en")
    for renderer in (english, Renderer(game, report, "zh", beside=english)):
        for design in game.designs.values():
            fresh = Renderer(game, report, renderer.lang)
            assert renderer.front(design) == fresh.front(design)
            traces = [[drawn[1:] for drawn in each.trace(design)] for each in (renderer, fresh)]
            assert traces[0] == traces[1]
    assert not report.diagnostics
    dots = [drawn for drawn in english.trace(design) if drawn.area.box.width == 2]
    assert sorted({drawn.matrix.x for drawn in dots}) == [0, 5, 10]
