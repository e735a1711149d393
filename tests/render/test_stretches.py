import random

import pytest

from toolchain.render.text.fonts import Fonts
from toolchain.render.text.stretches import Stretches, WordStretch
from toolchain.render.text.words import Font, Words

ALPHABET = "牌手玩家弃伤" * 3 + "、。，；：！？（）【】《》「」“”3A+×·"


def line_ends(stretch):
    ends = {stretch.fill(0, room + 1e-6) for room in stretch.starts}
    return [stretch.starts[end] for end in sorted(ends)]


@pytest.mark.parametrize("lang", ["zh", "zh-TW", "ja", "en"])
def test_plain_chinese_breaks_and_prints_as_its_words_would(lang):
    words, chance, by_character = Words(Fonts({}), lang), random.Random(1), 0
    stretches = Stretches(words)
    for _ in range(3000):
        line = "".join(chance.choices(ALPHABET, k=chance.randint(1, 14)))
        quick, usual = stretches.measure(line, Font()), WordStretch(words.split(line, Font()))
        assert line_ends(quick) == pytest.approx(line_ends(usual)), line
        printed = [words.merged(each.ops(0, len(each.ends))) for each in (quick, usual)]
        assert printed[0] == printed[1]
        by_character += not isinstance(quick, WordStretch)
    assert by_character > 500
