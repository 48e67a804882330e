"""A person's page, reached as a visitor would."""

import html
import re

from tests.support.routes.client import words


def person_page(table, name):
    """Its words."""
    rows = re.findall(r"(/people/\d+)[^>]*>.*?<b>(.*?)</b>", table.get("/people").text, re.DOTALL)
    [path] = [path for path, shown in rows if html.unescape(shown) == name]
    return words(table.get(path))
