def test_a_sound_game_passes(cards, write_game):
    result = cards("check", write_game({"cards.yaml": "cards: [{name: Fox, copies: 3}]"}))
    assert (result.exit_code, result.stderr) == (0, "")
    assert result.stdout == "orchard: no faults in 1 design, 3 cards\n"


def test_the_faults_of_every_game_come_in_one_run(cards, write_game):
    write_game({"cards.yaml": "cards: [{name: A, copies: x}]"}, "content/a")
    write_game({"game.yaml": "format: ["}, "content/b")
    result = cards("check")
    assert (result.exit_code, result.stdout) == (1, "")
    assert "content/a/cards.yaml:1:27" in result.stderr
    assert "content/b/game.yaml:1:" in result.stderr


def test_a_game_cannot_send_commands_to_the_terminal(cards, write_game):
    result = cards("check", write_game({"cards.yaml": 'cards: [{name: "\\e]0;x\\a", x: 1}]'}))
    assert "in card \ufffd]0;x\ufffd" in result.stderr


def test_faults_of_print_come_with_the_others(cards, write_game):
    designs = f"cards: [{{name: Long, text: {'word ' * 900}}}, {{name: B, copies: x}}]"
    result = cards("check", write_game({"cards.yaml": designs}))
    assert (result.exit_code, result.stderr.endswith("2 errors\n")) == (1, True)
    assert "Long" in result.stderr.partition("error[wrong-type]")[0]
