"""Reading the style sheets."""

import re
from pathlib import Path

STYLES = Path(__file__).parents[2] / "static" / "css"
SHEETS = {
    path.relative_to(STYLES).as_posix(): re.sub(r"/\*.*?\*/", "", path.read_text(), flags=re.S)
    for path in sorted(STYLES.rglob("*.css"))
}


def selectors(sheet):
    """Each as the classes and ids along it, without its conditions and with :is() written out.

    `.seats:not(.four) :is(.up, bdi)` gives [[".seats"], [".up"]] and [[".seats"], []].
    """
    for heading in re.findall(r"(?:^|(?<=[{};]))\s*([^{};@\s][^{};]*)\{", sheet):
        for selector in _written_out(re.sub(r"\[[^]]*\]", "", heading)):
            steps = re.split(r"[\s>+~]+", selector.strip())
            yield [re.findall(r"[.#][a-z][\w-]*", step) for step in steps]


def _written_out(text):
    innermost = re.search(r":([\w-]+)\(([^()]*)\)", text)
    if not innermost:
        return set(text.split(","))
    choices = innermost[2].split(",") if innermost[1] in ("is", "where") else [""]
    before, after = text[: innermost.start()], text[innermost.end() :]
    return {each for choice in choices for each in _written_out(before + choice.strip() + after)}
