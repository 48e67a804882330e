"""Phones in different languages at one table, and the caller."""

import re
import sys

import pytest
from playwright.sync_api import expect

from companion.language import _, ngettext
from companion.web.http.languages import languages, speaking
from tests.support.browser.screens import FACES, FIND_LAYOUT_FAULTS, SIX, UNDER_WAY, walk
from tests.support.play.games import furruits, game
from tests.support.running.server import Server

# Stands in for the device's voices. The French one is a service on the internet.
VOICES = """
    window.heard = [];
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text } };
    const voices = ["es-MX", "de_DE", "zh-HK", "zh-CN", "en-US", "fr-FR"]
        .map((lang) => ({ lang, name: lang, voiceURI: lang, localService: lang !== "fr-FR" }));
    Object.defineProperty(window, "speechSynthesis", { value: {
        getVoices: () => voices,
        speak: ({ text, voice }) => text && heard.push([voice.lang, text]),
        cancel() { window.cancelled = true },
    } });
"""
BASKETS = game("fruity", "1 basket love joy peace", options="end=first")


def listening(phone, server, path, locale):
    one = phone(locale=locale)
    one.page.add_init_script(VOICES)
    return one.open(server.url + path)


def switch_the_caller(phone):
    phone.page.locator("[data-open=menu]").tap()
    for row in ("[data-open=language]", "#caller"):
        phone.pause()
        phone.page.locator(row).tap()
    phone.page.wait_for_function("() => heard.length")


def said(phone):
    return [text for _voice, text in phone.page.evaluate("heard")]


def test_one_game_from_three_phones_in_three_languages(server, phone):
    path = server.table(BASKETS)
    phones = {
        tag: listening(phone, server, path, locale)
        for tag, locale in {"es": "es-MX", "de": "de-AT", "zh-Hans": "zh-CN"}.items()
    }
    es, de, zh = phones.values()
    for each in phones.values():
        switch_the_caller(each)
    taps = [
        (de, ["love", "joy", "patience"]),
        *((each, [f"1 {fruit}"]) for each, fruit in ((es, "love"), (zh, "joy"), (de, "peace"))),
    ]
    for tapper, keys in taps:
        tapper.tap(*keys)
        for each in phones.values():
            each.reaches(server.version(path))
    for tag, each in phones.items():
        with speaking(languages()[tag]):
            love, joy, peace = (_("{fruit}!", fruit=_(f)) for f in ("Love", "Joy", "Peace"))
            filled = _("{name} filled the basket!", name="Ana")
            wins = ngettext("{names} wins!", "{names} share the win!", 1, names="Ana")
            tapped = list(map(_, ("Love", "Joy", "Patience"))) if each is de else []
            assert said(each) == [
                _("The caller is on."),
                *tapped,
                love,
                joy,
                f"{peace} {filled} {wins}",
            ]
            each.sees(_("Play again"))
        assert "basket" not in filled and each.page.get_attribute("html", "lang") == tag
    assert [each.page.evaluate("heard[0][0]") for each in (es, de, zh)] == [
        "es-MX",
        "de_DE",
        "zh-CN",
    ]


def test_the_caller_is_off_at_first_says_each_thing_once_and_no_backlog(server, phone):
    path = server.table(furruits())
    ana = listening(phone, server, path, "en-US")
    ana.tap("purrear")
    assert ana.page.evaluate("typeof startCaller") == "undefined"
    switch_the_caller(ana)
    ana.tap("grrrape", "log", "go ", "undo")
    ana.context.set_offline(True)
    ana.sees("No connection", "#link")
    server.enter(path, "2 draw double")
    ana.context.set_offline(False)
    ana.sees("Ben drew Double.")
    ana.tap("sell")
    assert not ana.page.evaluate("window.cancelled")
    assert said(ana) == [
        "The caller is on.",
        "Your turn, Ana.",
        "Ana sold for 5 coins. Your turn, Ben.",
    ]


def test_a_language_with_no_voice_switches_the_caller_off_and_says_so(server, phone):
    path = server.table(furruits())
    ana = listening(phone, server, path, "en-US")
    switch_the_caller(ana)
    ana.page.reload()
    ana.page.wait_for_function("() => window.startCaller")
    server.enter(path, "1 draw purrear")
    ana.page.wait_for_function("() => heard.length")
    assert said(ana) == ["Your turn, Ben."]
    ana.open(f"{server.url}{path}?lang=pt-BR")
    with speaking(languages()["pt-BR"]):
        ana.is_told(_("This device has no voice of its own for this language."))
    expect(ana.page.locator("#caller")).to_have_attribute("aria-pressed", "false")


def test_back_keeps_the_latest_choice_of_language(server, phone):
    ana, path = phone("/"), server.table(furruits())
    html = ana.page.locator("html")
    ana.page.locator("[data-open=language]").tap()
    ana.page.get_by_role("link", name="Español").tap()
    expect(html).to_have_attribute("lang", "es")
    ana.page.wait_for_load_state()
    ana.open(server.url + path).open(f"{server.url}{path}?lang=de")
    for _step in range(2):
        ana.page.go_back()
        expect(html).to_have_attribute("lang", "de")
    assert ana.page.url == f"{server.url}/"

    # As Safari comes back to a page: without loading it again.
    ana.page.wait_for_load_state()
    ana.context.new_page().goto(f"{server.url}/?lang=fr")
    ana.page.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }))")
    expect(html).to_have_attribute("lang", "fr")


def test_a_voice_that_is_not_on_the_device_is_not_used(server, phone):
    tv = listening(phone, server, f"{server.table(furruits())}/screen", "fr-FR")
    tv.page.locator("#caller").tap()
    with speaking(languages()["fr"]):
        tv.is_told(_("This device has no voice of its own for this language."))
    expect(tv.page.locator("#caller")).to_have_attribute("aria-pressed", "false")
    assert said(tv) == []


@pytest.mark.slow
def test_a_longer_language_shows_no_english_and_nothing_cut(tmp_path, phone):
    typed = " ".join(
        [*SIX, *FACES.values(), "Window", *(each.name for each in languages().values())]
    )
    brands = "Companion Furruits Fruity Guju table test http"
    typed += " Ana Ben Leo Mia Mum"  # The players of the lessons, and of an import.
    read = """() => [document.title, document.body.innerText, ...[...document.querySelectorAll("*")]
        .flatMap((each) => ["aria-label", "alt", "placeholder", "data-words", "data-say"]
        .map((name) => each.getAttribute(name)))].join(" ")"""
    ana, faults = phone(locale="ja", is_mobile=False, reduced_motion="reduce"), {}
    with Server(tmp_path, (sys.executable, "-m", "tests.support.browser.pseudo")) as server:
        for where in walk(ana, server, tenth=5):
            # That page is drawn by this process, which does not have the made-up language.
            if where.endswith(UNDER_WAY):
                continue
            text = re.sub(r"/w/\S+", "", ana.page.evaluate(read))
            latin = set(re.findall(r"[A-Za-z][a-z]+", text))
            english = [word for word in latin if word not in f"{typed} {brands}"]
            found = english + ana.page.evaluate(FIND_LAYOUT_FAULTS)
            faults |= {where: found} if found else {}
    assert not faults, "\n".join(f"{where}: {found}" for where, found in faults.items())
