"""Faults and refusals are in the page's language, whatever the terminal's is."""

from tests.studios import serving


def test_faults_and_refusals_follow_the_page(write_game, tmp_path):
    with serving(write_game({"game.yaml": "format: 1\nname: A\nextends: xixai\n"}), tmp_path) as at:
        chinese, english = (at.get(f"news?lang={code}").json["faults"][0] for code in ("zh", "fr"))
        assert "是不是想写“xixia”" in chinese["help"]
        assert 'did you mean "xixia"' in english["help"]
        assert chinese["code"] == english["code"]
        assert at.get("map.png?lang=zh-TW").body.decode() == "游戏尚未读取。"
        assert at.get("words.json?lang=zh").json["phrases"]["save"] == "保存"
