import gzip
import re

import pytest

from companion.platform import network
from companion.platform.network import Address
from companion.storage.database import Database
from companion.web.app import create_app
from tests.support.play.games import MARKET, furruits
from tests.support.routes.client import HTMX, words


@pytest.mark.parametrize("origin", ["http://other.test", "null", "http://localhost:81", ""])
def test_a_foreign_origin_changes_nothing(table, client, origin):
    headers = HTMX | {"Origin": origin}
    assert table.enter("1 draw purrear", headers=headers).status_code == 403
    assert client.post("/new/furruits", data={"name0": "A"}, headers=headers).status_code == 403
    assert table.moves == [MARKET]


def test_the_own_origin_and_the_public_one_are_accepted(tables):
    client = create_app(tables, Address(url="https://games.test")).test_client()
    for origin in ("http://localhost", "https://games.test"):
        response = client.post("/new/furruits", data={"name0": "A"}, headers={"Origin": origin})
        assert response.status_code == 303


def test_pages_carry_a_strict_policy_and_keep_links_private(table):
    headers = table.get().headers
    assert headers["Content-Security-Policy"].startswith("default-src 'self';")
    assert "unsafe" not in headers["Content-Security-Policy"]
    assert (headers["Referrer-Policy"], headers["Cache-Control"]) == ("same-origin", "no-store")
    assert re.fullmatch(r"/t/[\w-]{22}", table.path)


def test_each_data_folder_has_its_own_lasting_secret(app, tmp_path):
    same, other = Database(tmp_path), Database(tmp_path / "other")
    assert app.secret_key == same.secret != other.secret
    same.close()
    other.close()


def test_the_environment_cannot_switch_the_debugger_on(tables, monkeypatch):
    monkeypatch.setenv("FLASK_DEBUG", "1")
    assert not create_app(tables, Address()).debug


@pytest.mark.parametrize("path", ["/t/unknown", "/t/unknown/events", "/new/chess", "/static/0/x"])
def test_unknown_links_get_a_friendly_page(client, path):
    response = client.get(path)
    assert response.status_code == 404
    assert "Nothing at this link" in words(response)


def test_a_browser_lists_its_own_tables_only(app, client, seat):
    mine, strangers = seat(furruits(players="Ana Ben")), seat(furruits(players="Cy Di"))
    mine.get()
    app.test_client().get(strangers.path)
    page = client.get("/").text
    assert mine.path in page and "Ana and Ben" in page
    assert strangers.path not in page
    assert "/t/" not in app.test_client().get("/").text


def test_the_short_code_leads_to_the_table_and_cannot_be_guessed_at_speed(table, client):
    code = re.search(r'class="code">([^<]+)', table.get("/invite").text)[1]
    assert client.post("/join", data={"code": f" {code.lower()} "}).location == table.path
    wrong = [client.post("/join", data={"code": "WRONG"}) for _ in range(11)]
    assert [response.status_code for response in wrong] == [404] * 10 + [429]
    assert 'value="WRONG"' in wrong[0].text
    assert client.post("/join", data={"code": code}).status_code == 429


def test_the_invitation_follows_the_lan_address_when_opened_on_localhost(table, monkeypatch):
    codes = set()
    for address in ("192.168.1.20", "10.0.0.7"):
        monkeypatch.setattr(network, "lan_addresses", lambda found=address: [found])
        assert f" {address}:8642 " in words(table.get("/invite"))
        codes.add(table.get("/qr.svg").text)
    assert len(codes) == 2
    monkeypatch.setattr(network, "lan_addresses", list)
    assert "Phones cannot reach this computer" in words(table.get("/invite"))


@pytest.mark.parametrize("page", ["", "?view=log", "/new", "/new/furruits", "/faces/furruits"])
def test_the_qr_code_is_one_tap_from_every_screen(table, page):
    assert f'hx-get="{table.path}/invite"' in table.get(page).text


@pytest.mark.parametrize("page", ["", "?view=log", "/new/furruits", "?draft=1+sell"])
def test_names_stay_text(seat, client, page):
    table = seat(furruits("1 draw look", ['"><img src=x>', "{{7*7}}"]))
    for text in (table.get(page).text, client.get("/").text):
        assert "<img src=x>" not in text
    assert "&lt;img src=x&gt;" in table.get(page).text


def test_static_files_are_compressed_and_cached_for_good(table, client):
    urls = re.findall(r'"(/static/[^"]+\.(?:css|js))"', table.get("/history").text)
    assert len(urls) >= 3
    for url in urls:
        response = client.get(url, headers={"Accept-Encoding": "gzip"})
        assert response.headers["Cache-Control"] == "public, max-age=31536000, immutable"
        assert gzip.decompress(response.data) == client.get(url).data


def test_health_follows_the_database(client, tables):
    assert client.get("/healthz").status_code == 200
    tables.db.close()
    assert client.get("/healthz").status_code == 503
