"""The data in a rendered board, read as the page's script reads it."""

import html
import json
import re


def data_in(text, name):
    return [json.loads(each) for each in re.findall(f" data-{name}='([^']*)'", text)]


def facts(board):
    return data_in(board, "board")[0]


def buttons(board):
    """Each key's data, with its button's label and opening tag."""
    found = re.findall(r"(<button [^>]*data-does=[^>]*>)(.*?)</button>", board, re.DOTALL)
    return [
        data_in(tag, "does")[0]
        | {"label": text_of(inside), "dim": "aria-disabled" in tag, "tag": tag}
        for tag, inside in found
    ]


def text_of(markup):
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", markup)).split())
