"""A tournament's host and guests, each with a browser of their own."""

import html
import re

from tests.support.routes.client import HTMX, TableClient, filled, words


class Host:
    def __init__(self, app, key):
        self.app, self.client, self.home = app, app.test_client(), f"/host/{key}"
        self.path = f"{self.home}/tournament"
        self.client.get(self.home)

    def begin(self, kind="fruity", **terms):
        usual = {"name": "Friday Cup", "tracking": "scores" if kind == "furruits" else "result"}
        return self.send(f"{self.path}/new/{kind}", **usual | terms)

    def send(self, path, **form):
        return self.client.post(path, data=filled(self.client, path, **form), follow_redirects=True)

    def do(self, action, **form):
        return self.send(self.path, do=action, **form)

    def add(self, *names):
        for name in names:
            page = self.do("add", name=name, asked=name, person="no")
            assert page.status_code == 200, words(page)

    @property
    def page(self):
        return self.client.get(self.path)

    def person(self, name):
        return re.search(rf'value="\w+ (\d+)"\s+aria-label="{name} is', self.page.text)[1]

    def swap(self, *names):
        form = self.client.get(f"{self.path}/swap").text
        boxes = re.findall(r'name="(person\d+)"[^>]*>\s*<span><bdi>(.*?)<', form)
        return self.send(f"{self.path}/swap", **{box: "on" for box, n in boxes if n in names})

    @property
    def link(self):
        return re.search(r"/n/[\w-]+", self.page.text)[0]

    @property
    def tv(self):
        return re.search(r'href="(/room/[^"]+)', self.page.text)[1]

    @property
    def tables(self):
        """Those of the round that is on."""
        paths = re.findall(r'href="(/t/[\w-]+)/games/\d+/correct"', self.page.text)
        return [TableClient(self.client, path) for path in paths]

    @property
    def seating(self):
        return [players(table) for table in self.tables]

    def guest(self, name):
        guest = Guest(self.app, self.link)
        assert guest.sign_in(name=name, asked=name, person="no").status_code == 200
        return guest

    def play_round(self):
        """At Fruity, everyone finishes in the order of their names."""
        for table in self.tables:
            finish(table, sorted(players(table)))


class Guest:
    def __init__(self, app, link):
        self.client, self.link = app.test_client(), link

    def sign_in(self, **form):
        path = f"{self.link}/name"
        return self.client.post(path, data=filled(self.client, path, **form), follow_redirects=True)

    def load(self, path=None):
        return self.client.get(path or self.link, follow_redirects=True)

    def poll(self, page):
        asked = html.unescape(re.search(r'hx-get="(/n/[^"]+)', page.text)[1])
        return self.client.get(asked, headers=HTMX)


def players(table):
    return re.findall(r"(?m)^player: (.*)", table.export)


def finish(table, order):
    seats = players(table)
    table.play(";".join(f"{seats.index(name) + 1} finish" for name in order[:-1]))


def standings(page):
    """Each line, as "1 Ana 12 + 6 18"."""
    table = re.search(r'id="standings".*?<tbody>(.*?)</tbody>', page.text, re.DOTALL)[1]
    rows = re.findall(r"<tr.*?</tr>", table, re.DOTALL)
    return [" ".join(html.unescape(re.sub("<.*?>", " ", row)).split()) for row in rows]
