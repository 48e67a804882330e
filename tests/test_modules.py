"""Joining the browser's modules. tests/browser/test_scripts.py runs the result."""

import pytest

from companion.host import folders
from companion.web.rendering import assets
from companion.web.rendering.modules import CannotJoin, join_modules


@pytest.fixture
def join(tmp_path):
    def write_and_join(**sources):
        for name, source in sources.items():
            (tmp_path / f"{name}.js").write_text(source)
        return join_modules(tmp_path / "main.js")

    return write_and_join


def test_each_module_comes_once_and_after_its_imports(join):
    script = join(
        main='import "./left.js";\nimport "./right.js";\nrun("main");',
        left='import "./shared.js";\nrun("left");',
        right='import "./shared.js";\nrun("right");',
        shared='run("shared");',
        unused='run("unused");',
    )
    order = [call.partition('"')[0] for call in script.split('run("')[1:]]
    assert order == ["shared", "left", "right", "main"]


@pytest.mark.parametrize(
    "line",
    [
        "export let count = 0;",
        "export default 1;",
        "export const { one } = window;",
        "export function* ones() {}",
        'export { one } from "./other.js";',
        'import other from "./other.js";',
        'import * as other from "./other.js";',
        'import { one as two } from "./other.js";',
        'import { one } from "other";',
        '  import "./other.js";',
        'import("./other.js");',
        "import.meta.url;",
    ],
)
def test_any_other_form_is_refused(join, line):
    with pytest.raises(CannotJoin, match=r"main\.js: unsupported form") as refusal:
        join(main=line, other="export const one = 1;")
    assert str(refusal.value).endswith(line.strip())


@pytest.mark.parametrize(
    ("other", "message"),
    [
        ("const one = 1;", "main.js: ./other.js does not export one"),
        ('import "./gone.js";', "other.js: there is no ./gone.js"),
        ('import "./main.js";', "import cycle: main.js -> other.js -> main.js"),
    ],
)
def test_a_broken_import_is_refused(join, other, message):
    with pytest.raises(CannotJoin) as refusal:
        join(main='import { one } from "./other.js";', other=other)
    assert str(refusal.value).endswith(message)


def test_two_exports_of_one_name_are_refused(join):
    with pytest.raises(CannotJoin, match=r"main\.js: other\.js also exports one"):
        join(main='import "./other.js";\nexport const one = 2;', other="export const one = 1;")


def test_modules_are_served_only_within_their_pages_scripts():
    served = {name for name in assets.load(folders.STATIC).files if name.startswith("js/")}
    assert served == {f"js/{path.name}" for path in folders.STATIC.glob("js/*.js")}


def test_a_template_literal_inside_another_is_refused(join):
    with pytest.raises(CannotJoin, match="unsupported form"):
        join(main="const text = `${more && `${more} more`}`;")
