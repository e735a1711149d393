"""The manual's examples run, and its links lead somewhere."""

import json
import re
import shlex
import shutil
from pathlib import Path

import pytest

from toolchain.resources import SHIPPED_GAMES

ROOT = Path(__file__).parents[1]
PAGES = [*sorted(ROOT.glob("README*.md")), *sorted((ROOT / "docs").glob("*.md"))]


def page(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def blocks(text, language):
    return re.findall(rf"```{language}\n(.*?)```", text, re.DOTALL)


def test_the_added_card_prints_and_plays_as_the_page_says(tmp_path, cards):
    text = page("adding-a-card.md")
    folder = shutil.copytree(SHIPPED_GAMES / "xixia", tmp_path / "content" / "xixia")
    rules = re.findall(r"^\| [^|]+ \| `(\{.*\})` \|$", text, re.MULTILINE)
    lasting = [
        f"  - {{name: R{n}, type: event, rules: [{rule}]}}\n" for n, rule in enumerate(rules)
    ]
    (folder / "added.yaml").write_text("".join(blocks(text, "yaml")), encoding="utf-8")
    (folder / "lasting.yaml").write_text("cards:\n" + "".join(lasting), encoding="utf-8")
    assert len(lasting) == 5
    result = cards("test", "xixia", "-k", "night raid")
    assert result.stdout == "xixia: 1 of 1 scenario passed\n", result.stderr
    for language in ("zh", "en"):
        designs = json.loads(cards("list", "xixia", "--json", "--lang", language).stdout)
        assert f"> {next(d['text'] for d in designs if d['id'] == 'night_raid')}\n" in text


def test_the_engine_page_runs(cards, capsys):
    assert cards("build", "xixia", "--rules").exit_code == 0
    names = {}
    exec("".join(blocks(page("engine.md"), "python")), names)
    assert "Outcome(ending=" in capsys.readouterr().out
    assert names["again"].chooser


def test_the_chinese_readme_installs_as_the_english_one_does_and_its_commands_run(cards):
    english, chinese = (
        blocks((ROOT / name).read_text(encoding="utf-8"), "sh")
        for name in ("README.md", "README.zh.md")
    )
    assert chinese[:2] == english[:2]
    for line in chinese[2].splitlines():
        result = cards(*shlex.split(line, comments=True)[1:])
        assert result.exit_code == 0, (line, result.stderr)


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_links_lead_to_a_file_and_a_heading(path):
    text = re.sub(r"```.*?```|`[^`\n]*`", "", path.read_text(encoding="utf-8"), flags=re.DOTALL)
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text):
        target = path.parent / file if file else path
        assert target.exists(), file
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings]
