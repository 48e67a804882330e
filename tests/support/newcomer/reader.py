"""A phone, as someone sees it who knows no key's id and no move."""

import html
import re

from tests.support.routes.buttons import buttons, text_of
from tests.support.routes.key_presser import KeyPresser


class Reader(KeyPresser):
    def _show(self, response):
        super()._show(response)
        heading = re.search(r'<h2 id="status">(.*?)</h2>', response.text)
        #: Who is asked, and what.
        self.question = text_of(heading[1]) if heading else ""
        self.markup = response.text

    def keys(self, words):
        """Those whose words, as shown or as read aloud, match this pattern."""
        return [key for key in self.buttons if _says(key, words)]

    def touch(self, *patterns, nth=0):
        for words in patterns:
            assert self.keys(words)[nth:], f"No key says {words!r} in: {self.text}"
            key = self.keys(words)[nth]
            assert not key["dim"], f"{words!r} is dim in: {self.text}"
            self.press(key)
            assert not self.notice, self.notice

    def touch_if_offered(self, words):
        if self.keys(words):
            self.touch(words)

    def touch_after(self, name, words):
        """The key in that player's row."""
        row = self.markup[self.markup.rindex(f">{name}</bdi>") :]
        self.press(next(key for key in buttons(row) if _says(key, words)))

    def type(self, number):
        self.touch(*map(re.escape, str(number)), "Done")

    def fix_a_mistake(self):
        """It is in the page's menu, which is no part of a board."""
        self.go("draft=fix")

    def count_of(self, card):
        """On a screen of steppers."""
        return int(re.search(rf"\b{card} (\d+)\b", self.text)[1])

    def step_to(self, counts):
        for card, count in counts.items():
            more = count - self.count_of(card)
            self.touch(*[f"More: {card}"] * more, *[f"Fewer: {card}"] * -more)


def _says(key, words):
    spoken = re.findall(r'(?:aria-label|data-words)="([^"]*)"', key["tag"])
    return any(re.fullmatch(words, html.unescape(each)) for each in (key["label"], *spoken))


def shuffled(chance, things):
    things = list(things)
    return chance.sample(things, len(things))
