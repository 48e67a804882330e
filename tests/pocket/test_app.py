"""The pocket edition's Python side, under a path prefix."""

import html
import io
import re
from collections import deque
from contextlib import closing
from urllib.parse import quote, urljoin, urlsplit

import pytest
from werkzeug.test import Client

from companion.formats.record import write_record
from tests.support.play.games import RECORDS, furruits, game, sample
from tests.support.routes.buttons import buttons
from tests.support.routes.client import TableClient, confirmed, imported, previewed, words
from tests.support.routes.one_phone import ORIGIN, PREFIX, OnePhone

FRONT = f"{PREFIX}/"
OF_A_SERVER = re.compile(
    r"laptop|(every|another|other|whose|their) phone|wi-fi|\bscan|\bQR\b|short code|invite|"
    r"\bhost\b|big screen|\blinks?\b|\bclub's",
    re.IGNORECASE,
)


@pytest.fixture(scope="module")
def process(compiled_templates):
    with closing(OnePhone(compiled_templates.directory)) as process:
        yield process


@pytest.fixture
def phone(process, tmp_path):
    process.start(tmp_path / "phone")
    return Client(process, use_cookies=False)


def upload(client, path, text):
    form = {"file": (io.BytesIO(text.encode()), "companion-history.txt")}
    return confirmed(client, previewed(client, path.removesuffix("/import"), **form))


def put(phone, position):
    return imported(phone, PREFIX, text=write_record(position))


def addresses(page):
    """All that a page names, and the screens that its keys lead to."""
    found = re.findall(r'\b(?:href|src|action|hx-get|data-(?:back|script|table))="([^"#]+)', page)
    found += re.findall(r'url\("?([^")#]+)', page)
    if table := re.search(r'data-table="([^"]+)', page):
        found += [f"{table[1]}?{key['query']}" for key in buttons(page) if key["kind"] == "go"]
    return [html.unescape(each) for each in found if not each.startswith(("https:", "data:"))]


def kind_of(path):
    return re.sub(r"/t/[\w-]+|/\d+|(?<==)(?<!view=)[^&]*", "", path)


def test_every_screen_keeps_to_the_prefix_and_speaks_of_no_server(phone):
    tables = [put(phone, each) for each in (furruits("1 sell"), sample("furruits-two-players"))]
    waiting, seen = deque([*(table.path for table in tables), FRONT]), set()
    while waiting:
        path = waiting.popleft()
        response = phone.get(path)
        assert response.status_code in (200, 303, 405), path
        assert "Set-Cookie" not in response.headers
        found = [response.location] if response.location else []
        if response.mimetype in ("text/html", "text/css"):
            found += addresses(response.text)
        if response.mimetype == "text/html" and not response.location:
            assert path.endswith("/pass-on") or not OF_A_SERVER.search(words(response)), path
            assert "frame-ancestors 'self'" in response.headers["Content-Security-Policy"]
        for each in (urljoin(path, each) for each in found if "lang=" not in each):
            assert each.startswith(FRONT), (path, each)
            if (kind := (kind_of(each), tables[0].path in each)) not in seen:
                seen.add(kind)
                waiting.append(each)
    reached = {urlsplit(kind).path.rpartition("/")[2] for kind, _ in seen}
    assert reached >= {"settings", "review", "replay", "history.txt", "nunito-600.woff2", "keep"}


def test_what_needs_a_server_is_not_there(phone):
    table = put(phone, furruits())
    rests = ["invite", "qr.svg", "screen", "events", "replace-link"]
    answers = [table.get(f"/{rest}") for rest in rests] + [table.submit("/replace-link")]
    answers += [phone.post(f"{PREFIX}/join"), phone.get(f"{PREFIX}/t/unknown")]
    for answer in answers:
        assert answer.status_code == 404 and not OF_A_SERVER.search(words(answer))


def test_a_new_table_opens_on_its_board(phone):
    form = {"name0": "Ana", "name1": "Zoë"}
    made = phone.post(f"{PREFIX}/new/fruity", data=form, headers={"Origin": ORIGIN})
    assert re.fullmatch(f"{PREFIX}/t/[\\w-]+", made.location)
    assert "player: Zoë" in TableClient(phone, made.location).record


@pytest.mark.parametrize("name", [path.stem for path in sorted(RECORDS.glob("*.txt"))])
def test_a_game_is_played_to_its_end_and_outlasts_a_restart(process, phone, tmp_path, name):
    whole = sample(name)
    begun = max(0, whole.length - 6)
    table = put(phone, whole.at(begun))
    table.play(";".join(whole.lines[begun:]))
    assert table.post("undo").status_code == table.post("redo").status_code == 200
    process.start(tmp_path / "phone")
    assert table.moves == list(whole.lines)


def test_a_draft_in_an_address_reaches_the_app_whole(phone):
    table = put(phone, furruits())
    assert 'data-query="draft=1+fix+hand"' in table.get(f"?draft={quote('1 fix hand')}").text


def test_the_language_outlasts_a_restart(process, phone, tmp_path):
    assert 'lang="fr"' in phone.get(FRONT, headers={"Accept-Language": "fr-CA"}).text[:60]
    phone.get(f"{FRONT}?lang=de")
    process.start(tmp_path / "phone")
    assert 'lang="de"' in phone.get(FRONT, headers={"Accept-Language": "fr-CA"}).text[:60]


def test_the_front_page_has_every_table_even_if_the_cookies_are_lost(process, phone, tmp_path):
    first, second = put(phone, furruits()), put(phone, game("fruity", "", "Cy Di"))
    first.get()
    assert "At your table: Ana and Ben" in words(phone.get(FRONT))
    (tmp_path / "phone" / "cookies.json").write_text('{"compan')
    process.start(tmp_path / "phone")
    assert first.path in phone.get(FRONT).text and second.path in phone.get(FRONT).text


def test_a_full_phone_refuses_in_its_own_words_and_loses_nothing(process, phone):
    table = put(phone, furruits())
    process.ask("pragma", "max_page_count = 1")
    history = write_record(sample("furruits-two-players")) * 9
    refused = upload(phone, f"{table.path}/import", history)
    assert refused.status_code == 503 and "This phone has no room left" in words(refused)
    process.ask("pragma", "max_page_count = 100000")
    table.play("1 draw purrear")
    assert table.get("/history.txt").text.count("game:") == 1


def test_a_history_goes_to_a_laptop_and_back_with_nothing_counted_twice(phone, seat):
    pocket = put(phone, sample("guju-guju-advanced"))
    laptop = seat(game("guju-guju", "out 2"))

    def carry(source, target):
        return words(upload(target.client, f"{target.path}/import", source.history))

    assert f'{pocket.path}/history.txt" download' in phone.get(f"{PREFIX}/keep").text
    # From a table's menu, an import adds to that table, and the way back is to its game.
    keeping = pocket.get("/keep").text
    assert f'{pocket.path}/import"' in keeping and "Back to the game" in keeping
    assert "1 new game" in carry(pocket, laptop)
    assert "1 new game 1 game is here already" in carry(laptop, pocket)
    assert "Imported 2 games are here already History" in carry(pocket, laptop)
    assert pocket.get("/history.txt").text.count("game: ") == 2
    ours, theirs = (re.sub("(?m)^#.*", "", each.history).split() for each in (pocket, laptop))
    assert sorted(ours) == sorted(theirs)
