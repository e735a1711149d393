from tests.studios import serving


def test_a_saved_list_is_imported_and_a_refusal_is_a_fault(cards, tmp_path):
    file = tmp_path / "list.csv"
    file.write_text("Name,Qty\nHare,1\n")
    cards("import", file, "--into", "deck")
    with serving(tmp_path / "deck", tmp_path) as studio:
        file.write_text("Name,Qty\nHare,1\nMole,lots\n")
        (fault,) = studio.news(lambda news: news["errors"])["faults"]
        assert "lots" in fault["message"] and fault["file"].endswith("list.csv")
        file.write_text("Name,Qty\nHare,1\nMole,2\n")
        studio.news(lambda news: not news["errors"] and "mole" in news["game"]["changed"])
