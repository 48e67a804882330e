"""Every catalogue has every message, and no other. Mend with scripts/update_translations.py."""

from string import Formatter

import pytest

from scripts.build_hook import TRANSLATIONS
from scripts.update_translations import ROOT, extract, read

CATALOGUES = sorted((ROOT / TRANSLATIONS).glob("*.po"))


def placeholders(text):
    return {name for _, name, *_ in Formatter().parse(text) if name is not None}


def forms(text):
    return [text] if isinstance(text, str) else list(text)


@pytest.fixture(scope="module")
def in_the_code():
    return {message.id for message in extract() if message.id}


def test_the_languages():
    assert {path.stem for path in CATALOGUES} >= {"de", "es", "fr", "pt_BR", "zh_Hans"}


@pytest.mark.parametrize("path", CATALOGUES, ids=lambda path: path.stem)
def test_no_message_is_untranslated_or_stale_or_has_other_placeholders(path, in_the_code):
    catalogue = read(path)
    messages = [message for message in catalogue if message.id]
    assert {message.id for message in messages} == in_the_code and not catalogue.obsolete
    assert [each.id for each in messages if each.fuzzy or not all(forms(each.string))] == []
    for message in messages:
        for text in forms(message.string):
            assert placeholders(text) == placeholders(forms(message.id)[-1]), message.id
