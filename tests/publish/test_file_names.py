from toolchain.diagnostics import Report
from toolchain.publish.exports.file_names import distinct_stems, file_stem
from toolchain.publish.exports.images import named_faces
from toolchain.publish.kit import make_kit
from toolchain.source.loader import load_game


def test_only_names_that_windows_or_macos_would_confuse_are_changed():
    ids = ["fox", "con", "com1", "cone", "été", "ÉtÉ", "e\u0301te\u0301"]
    stems = ["fox", "con~1", "com1~1", "cone", "été", "ÉtÉ~2", "e\u0301te\u0301~3"]
    assert list(distinct_stems(ids).values()) == stems
    assert [file_stem(name) for name in ("AUX", "a/b")] == ["AUX_", "a_b"]


def test_each_card_has_a_picture_of_its_own_on_every_system(write_game):
    cards = "cards: [{name: Con}, {id: é, name: A}, {id: É, name: B}]"
    game = load_game(write_game({"cards.yaml": cards}), Report())
    assert list(named_faces(make_kit(game, Report()))) == ["con~1", "é", "É~2"]
