"""Cards that were printed before text had ligatures do not count as changed."""

from toolchain.publish.kit import make_kit
from toolchain.publish.reprints.last_print import printing_of
from toolchain.render.text.typeface import CLUSTER

REMINDER = (
    "A fine reminder that is the same on each card, and long enough to be one form of the file, "
    "with flair."
)
CARDS = f"""
cards:
  - {{name: Plain, layout: c, text: "Shuffle the first five fluffy cards off."}}
layouts:
  c:
    elements:
      - {{text: "{{text}}", align: center}}
      - {{text: "{REMINDER}", valign: bottom}}
"""
MARKED_BY_VERSION_1 = "a9858779a7700b8bc37d"


def test_a_ligature_on_a_card_or_in_a_shared_form_keeps_its_digest(load):
    kit = make_kit(*load({"cards.yaml": CARDS}), "en")
    [form] = kit.renderer.assets.objects.values()
    assert CLUSTER.search(kit.cards[0].front.ops) and CLUSTER.search(form.ops)
    assert list(printing_of(kit)["plain"].faces) == [MARKED_BY_VERSION_1]
