import io

import pytest
from PIL import Image
from pypdf import PdfReader

from toolchain.authoring.draft import make_draft
from toolchain.authoring.forms.form import NewDesign
from toolchain.authoring.proof import design_pdf, preview
from toolchain.cli.drafting import game_to_change
from toolchain.diagnostics import ContentError


def hero(wit=1, **more):
    return NewDesign("hero", {"name": "李白", "edges": {"wit": wit, "war": 4, "rule": 3}, **more})


def snapshot(folder):
    return {file: file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def test_a_draft_is_drawn_without_writing(toy_game):
    before = snapshot(toy_game.folder)
    draft = make_draft(toy_game, [hero()])
    front, back = (Image.open(io.BytesIO(preview(draft, "zh", side))) for side in (False, True))
    assert front.getpixel((0, 0))[3] == 0 and front.tobytes() != back.tobytes()
    assert snapshot(toy_game.folder) == before


def test_a_fault_names_its_key_and_stops_the_save(toy_game):
    draft = make_draft(toy_game, [hero(rules=[{"forbid": "drow"}])])
    [fault] = draft.diagnostics
    assert (fault.code, fault.span, draft.keys[fault]) == ("unknown-verb", None, "rules.1")
    with pytest.raises(ContentError):
        draft.save()
    assert not (toy_game.folder / "custom").exists()


@pytest.mark.parametrize(("wit", "codes"), [(5, []), (6, ["above-the-rest"])])
def test_edges_above_every_shipped_total_are_warned_of(toy_game, wit, codes):
    make_draft(toy_game, [hero(9, name="An earlier custom hero")]).save()
    draft = make_draft(game_to_change(str(toy_game.folder)), [hero(wit)])
    assert [fault.code for fault, key in draft.keys.items() if key == "edges"] == codes
    assert draft.compiled


def test_a_custom_card_does_not_claim_its_kinds_origin(toy_game):
    [design] = make_draft(toy_game, [hero()]).designs
    assert design.custom and design.origin is None


def test_a_condition_in_plain_words_prints_and_is_never_run(toy_game):
    [design] = make_draft(toy_game, [hero(quest={"text": "Sing, loudly"}, text="")]).designs
    assert design.fields["quest"]["en"] == "Sing, loudly" and not design.executable
    mixed = make_draft(toy_game, [hero(quest={"text": "Sing"}, rules=[])])
    assert [fault.code for fault in mixed.diagnostics] == ["conflicting-fields"]


@pytest.mark.parametrize(
    ("copies", "printed"),
    [({"copies": 11}, 11), ({"variants": [{"copies": 1}, {"copies": 9}]}, 10), ({"copies": 0}, 1)],
)
def test_the_pdf_has_every_copy_with_its_back(toy_game, copies, printed):
    card = NewDesign("card", {"name": "Wasp", "back": "back", **copies})
    pdf = design_pdf(make_draft(toy_game, [card]), "wasp", "en", "letter")
    pages = PdfReader(io.BytesIO(pdf)).pages
    words = "".join(page.extract_text() for page in pages)
    assert words.count("Wasp") == printed
    assert words.count("Toy") == printed + len(pages)  # Each back, and each sheet's label.


def test_a_picture_from_elsewhere_is_copied_in_only_at_the_save(toy_game, tmp_path):
    Image.new("RGB", (9, 9), "#00ff00").save(tmp_path / "My fox.PNG")
    card = NewDesign("card", {"name": "Vixen", "art": str(tmp_path / "My fox.PNG")})
    draft = make_draft(toy_game, [card])
    picture = Image.open(io.BytesIO(preview(draft, "en")))
    assert picture.getpixel((picture.width // 2, picture.height // 3)) == (0, 255, 0)
    assert not (toy_game.folder / "custom").exists()
    draft.save()
    art = game_to_change(str(toy_game.folder)).designs["vixen"].fields["art"]
    assert art.parent == toy_game.folder / "custom" / "art"


def test_an_edit_made_meanwhile_is_not_overwritten(toy_game):
    draft = make_draft(toy_game, [hero()], custom=False)
    file = toy_game.folder / "test.yaml"
    file.write_text(edited := file.read_text() + "# mine\n")
    with pytest.raises(ContentError, match="changed meanwhile"):
        draft.save()
    assert file.read_text() == edited


def test_a_playable_card_that_names_a_print_only_one_is_warned_of(toy_game):
    cat = NewDesign("card", {"name": "Cat", "text": "Purr."})
    for pet, is_warned in (("cat", True), ("owl", False)):
        draft = make_draft(toy_game, [cat, hero(pet=pet)])
        assert ("print-only-reference" in {fault.code for fault in draft.diagnostics}) == is_warned
