KEYWORDS = """
keywords:
  swift: {name: Swift, reminder: "Draw {hand_size} cards."}
  armoured: {name: Armoured, reminder: It takes no damage.}
"""


def test_the_glossary_has_each_keyword_with_its_reminder(write_book, cards, read_book):
    result = cards("build", write_book("# Words\n\n::: keywords\n", {"words.yaml": KEYWORDS}))
    assert result.exit_code == 0
    assert "|Armoured|It takes no damage. |Swift|Draw 5 cards." in read_book().web.text
