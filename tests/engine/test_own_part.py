from toolchain.cli.tables import load_playable


def test_a_seats_own_part_is_that_of_its_view_and_an_imagined_game_can_keep_a_log():
    state = load_playable("mira").rules.start(6, 2)
    view = state.view(3)
    assert state.own_part(3) == (view["state"]["player"]["p3"], view["zones"]["p3"])
    imagined = state.resample(state.chooser, 1, log=True)
    assert imagined.log(None) == []
    for _ in range(20):
        imagined.apply(0)
    assert imagined.log(None)
