from PIL import Image


def test_a_saved_icon_file_redraws_the_cards_that_use_it(studio, folder):
    def save_icon(color):
        edition = studio.news()["edition"]
        Image.new("RGB", (8, 8), color).save(folder / ".leaf.png")
        (folder / ".leaf.png").replace(folder / "icons/leaf.png")
        return studio.news(lambda news: news["edition"] != edition)

    (folder / "icons").mkdir()
    cards = folder / "cards.yaml"
    cards.write_text(cards.read_text().replace("two cards", "a :leaf:"))
    studio.news(lambda news: news["errors"])
    save_icon("green")
    studio.news(lambda news: not news["errors"])
    green = studio.get("designs/fox/0.png").body
    save_icon("red")
    assert studio.get("designs/fox/0.png").body != green
