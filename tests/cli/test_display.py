from toolchain.cli.terminal.display import show
from toolchain.diagnostics import Diagnostic


def test_a_lone_surrogate_from_json_is_shown_as_a_replacement(capsys):
    show([Diagnostic("bad-file", 'the format "\ud800" is unknown')])
    assert 'the format "\ufffd" is unknown' in capsys.readouterr().err
