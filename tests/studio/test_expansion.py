"""The studio follows an expansion's base game too."""

from tests.studios import serving

EXPANSION = {"game.yaml": "format: 1\nname: More\nextends: orchard\ncards: [{name: Owl}]\n"}


def test_a_fault_in_the_base_is_shown_with_its_line_until_it_is_mended(write_game, tmp_path):
    cards = write_game({"cards.yaml": "cards:\n  - name: Fox\n"}) / "cards.yaml"
    with serving(write_game(EXPANSION, "more"), tmp_path) as studio:
        assert not studio.news(lambda news: not news["checking"])["errors"]
        cards.write_text("cards:\n  - name: Fox\n    copies: many\n")
        fault = studio.news(lambda news: news["errors"])["faults"][0]
        assert (fault["file"], fault["line"]) == ("../orchard/cards.yaml", 3)
        assert fault["source"][1] == "many"
        cards.write_text("cards:\n  - name: Fox\n")
        studio.news(lambda news: not news["errors"])


def test_a_base_that_cannot_be_read_at_first_is_watched(write_game, tmp_path):
    settings = write_game({}) / "game.yaml"
    sound = settings.read_text()
    settings.write_text(f"{sound}cards: [\n")
    with serving(write_game(EXPANSION, "more"), tmp_path) as studio:
        assert studio.news()["errors"]
        settings.write_text(sound)
        assert studio.news(lambda news: not news["errors"])["game"]["name"] == "More"
