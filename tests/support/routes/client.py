"""A table reached through Flask's test client."""

import html
import json
import re
import uuid
from urllib.parse import parse_qs, urlsplit

from tests.support.routes.buttons import facts, text_of

HTMX = {"HX-Request": "true"}


def markup(response):
    """A page without its styles and scripts."""
    return re.sub(r"<(style|script)\b.*?</\1>", "", response.text, flags=re.DOTALL)


def words(response):
    """A page's text, as a person would read it."""
    return text_of(markup(response))


def bg_stats(table, result=""):
    """What a result's Share page would send to that app."""
    share = re.search(r"/games/\d+/picture", table.get(result).text)[0]
    page = table.get(share).text
    link = html.unescape(
        re.search(r'href="(https://app.bgstatsapp.com/createPlay.html[^"]+)', page)[1]
    )
    assert "+" not in link and "%20" in link
    return json.loads(parse_qs(urlsplit(link).query)["data"][0])


def filled(source, path=None, **typed):
    """The form in a response, or at a client's path, as a browser would send it."""
    tags = re.findall(r"<input [^>]*>", (source.get(path) if path else source).text)
    sent = (tag for tag in tags if "checked" in tag or not re.search('"radio"|"checkbox"', tag))
    found = (re.search(r'name="([^"]*)" value="([^"]*)"', tag) for tag in sent)
    return {each[1]: html.unescape(each[2]) for each in found if each} | typed


def stamp(table):
    """What one of Companion's own pages would send with a tap."""
    board = facts(table.get().text)
    return {"seen": board["version"], "mark": board["mark"], "for": board.get("keysFor", 0)}


def plays(table):
    """How many games have a result."""
    return len(table.get("/results.json").json["games"])


def who_waits(table):
    """As the top bar says it."""
    return facts(table.get().text).get("latecomers", "")


def previewed(client, path, **form):
    """The page that follows the import form at this path."""
    return client.post(f"{path}/import", data=form, follow_redirects=True)


def confirmed(client, preview, **answers):
    """The page that follows a preview's button. A refusal has none, and stays as it is."""
    if preview.status_code != 200:
        return preview
    action = re.search(r'<form method="post" class="stack" action="([^"]+)"', preview.text)[1]
    selected = r'<select id="([^"]+)"(?:(?!</select>).)*?value="([^"]*)" selected'
    form = filled(preview) | dict(re.findall(selected, preview.text, re.DOTALL)) | answers
    return client.post(action, data=form, follow_redirects=True)


def imported(client, prefix="", **form):
    """The new table that the import's last button leads to."""
    preview = previewed(client, prefix, **form)
    if elsewhere := re.search(rf'href="({prefix}/import/[^"]+)"', preview.text):
        preview = client.get(elsewhere[1])
    done = confirmed(client, preview)
    return TableClient(client, re.search(r'class="btn main" href="([^"]+)"', done.text)[1])


class TableClient:
    def __init__(self, client, path):
        self.client, self.path = client, path

    def get(self, rest="", **more):
        return self.client.get(self.path + rest, **more)

    @property
    def version(self):
        return int(re.search(r'data-version="(\d+)"', self.get().text)[1])

    @property
    def export(self):
        return self.get("/record.txt").text

    @property
    def record(self):
        """Without what differs from one playing of the same game to another."""
        return re.sub(r"(?m)^(id|date|evening): .*\n", "", self.export)

    @property
    def moves(self):
        return self.record.partition("\n\n")[2].splitlines()

    def post(self, route, headers=HTMX, **form):
        form = {"id": uuid.uuid4().hex} | ({} if "seen" in form else {"seen": self.version}) | form
        return self.client.post(f"{self.path}/{route}", data=form, headers=headers)

    def enter(self, move, **form):
        return self.post("moves", move=move, **form)

    def play(self, moves):
        for move in moves.split(";"):
            response = self.enter(move)
            assert response.status_code == 200, words(response)

    def preview(self, text):
        return previewed(self.client, self.path, text=text)

    def bring_in(self, text, **answers):
        """Imports at this table, and gives the page that says how it went."""
        return confirmed(self.client, self.preview(text), **answers)

    @property
    def history(self):
        return self.get("/history.txt").text

    def submit(self, rest, **form):
        return self.client.post(self.path + rest, data=form)
