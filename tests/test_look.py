"""What keeps the screens one system."""

import json
import re
from pathlib import Path

ROOT = Path(__file__).parent.parent
SHEETS = sorted((ROOT / "static" / "css").rglob("*.css"))
TEMPLATES = sorted((ROOT / "templates").rglob("*.html"))
SPRITE = ROOT / "templates" / "parts" / "sprite.html"
SIGNS = json.loads((ROOT / "static" / "signs.json").read_text())


def test_all_type_is_in_one_of_eight_sizes():
    styles = "".join(sheet.read_text() for sheet in SHEETS)
    tokens = {f"var({name})" for name in re.findall(r"(--type-\w+):", styles)}
    assert len(tokens) <= 8
    # The root's size scales all eight at once.
    styles = re.sub(r"html[^{}]*\{[^{}]*\}", "", styles)
    assert set(re.findall(r"font-size: ([^;]+);", styles)) - {"0", "inherit"} == tokens


def test_every_sign_is_used_and_none_hides_a_card():
    sources = [*TEMPLATES, *(ROOT / "companion").rglob("*.py")]
    quoted = set(re.findall(r"""(?=["']([\w-]+)["'])""", "".join(p.read_text() for p in sources)))
    assert set(SIGNS) - quoted == set()
    assert set(SIGNS) & set(re.findall(r'id="i-([\w-]+)"', SPRITE.read_text())) == set()


def test_the_lines_of_templates_can_be_read():
    too_long = [
        f"{path.relative_to(ROOT)}:{number}"
        for path in TEMPLATES
        for number, line in enumerate(path.read_text().splitlines(), 1)
        if len(line) > 120 and path != SPRITE
    ]
    assert too_long == []
