"""Every catalogue has every message, and no other. Mend with scripts/update_translations.py."""

import io
import json
import re
from gettext import GNUTranslations
from string import Formatter

import pytest
from babel import Locale
from babel.messages.mofile import write_mo

from companion import language
from companion.platform import folders
from scripts.build_hook import TRANSLATIONS
from scripts.update_translations import ROOT, extract, read

CATALOGUES = sorted((ROOT / TRANSLATIONS).glob("*.po"))


def placeholders(text):
    return {name for _, name, *_ in Formatter().parse(text) if name is not None}


def forms(text):
    return [text] if isinstance(text, str) else list(text)


@pytest.fixture(scope="module")
def template():
    return extract()


@pytest.fixture(scope="module")
def in_the_code(template):
    return {(message.context, message.id) for message in template if message.id}


@pytest.fixture(scope="module")
def in_scripts(template):
    return {
        message.id
        for message in template
        if any(file.startswith("static/js/") for file, _ in message.locations)
    }


def test_the_languages():
    assert {path.stem for path in CATALOGUES} >= {"de", "es", "fr", "pt_BR", "zh_Hans"}


@pytest.mark.parametrize("path", CATALOGUES, ids=lambda path: path.stem)
def test_no_message_is_untranslated_or_stale_or_has_other_placeholders(path, in_the_code):
    catalogue = read(path)
    messages = [message for message in catalogue if message.id]
    assert {(each.context, each.id) for each in messages} == in_the_code and not catalogue.obsolete
    assert [each.id for each in messages if each.fuzzy or not all(forms(each.string))] == []
    for message in messages:
        for text in forms(message.string):
            assert placeholders(text) == placeholders(forms(message.id)[-1]), message.id


def test_a_word_with_two_meanings_is_two_messages(tmp_path):
    (tmp_path / "templates").mkdir()
    (tmp_path / "templates/new.html").write_text('{{ _("Draw") }} {{ pgettext("verb", "Draw") }}')
    catalogue, compiled = extract(tmp_path), io.BytesIO()
    catalogue.fuzzy = False
    catalogue.get("Draw").string, catalogue.get("Draw", "verb").string = "Ziehkarte", "Ziehen"
    write_mo(compiled, catalogue)
    german = GNUTranslations(io.BytesIO(compiled.getvalue()))
    token = language.current.set(language.Language(Locale("de"), german))
    said = language.gettext("Draw"), language.pgettext("verb", "Draw")
    language.current.reset(token)
    assert said == ("Ziehkarte", "Ziehen")


def test_messages_are_found_in_typescript(tmp_path):
    (tmp_path / "static/js/lib").mkdir(parents=True)
    (tmp_path / "static/js/lib/new.ts").write_text(
        """const first = pick<Map<string, number>>(_("One"));
        const second = count <limit?_("Two words") : `${_("Three")}!`;"""
    )
    assert {each.id for each in extract(tmp_path) if each.id} == {"One", "Two words", "Three"}


def test_every_message_of_a_script_reaches_a_german_page_in_german(table, in_scripts):
    page = table.get(headers={"Accept-Language": "de"}).text
    script = re.search(r'<script id="script">(.*?)</script>', page, re.DOTALL)[1]
    # Every call, so also one that minifying left without a plain string to replace.
    calls = [script[call.end() :] for call in re.finditer(r"(?<![\w$])_\(", script)]
    assert [call[:60] for call in calls if not call.startswith('"')] == []
    german = read(ROOT / TRANSLATIONS / "de.po")
    said = {json.JSONDecoder().raw_decode(call)[0] for call in calls}
    assert said and said == {german[message].string for message in in_scripts}


def test_only_the_inlined_script_has_messages(in_scripts):
    """The others are the same file in every language."""
    for path in set(folders.BUILT.glob("js/*.js")) - {folders.BUILT / "js/table.js"}:
        script = path.read_text(encoding="utf-8")
        assert [message for message in in_scripts if f'_("{message}"' in script] == [], path.name
