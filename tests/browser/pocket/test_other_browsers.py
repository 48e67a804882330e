"""The pocket edition in WebKit, by the path that an iPhone takes, and in Firefox."""

import time

import pytest

from companion.formats.record import write_record
from tests.support.play.games import game

# The warning is Selenium's, about its own code.
pytestmark = [
    pytest.mark.slow,
    pytest.mark.thorough,
    pytest.mark.filterwarnings("ignore:setting remote_server_addr"),
]

#: Longer than WebKit waits for a service worker, before it sends a form to the network.
IMPORT_SECONDS = 72
#: Stands in for iOS 18.2, where a module that uses garbage collection crashes the tab.
CRASH_ON_GC = """
    const uses = /Jsv_GetError_import|trampoline_call/;
    const check = (bytes) => uses.test(String.fromCharCode(...bytes.slice(0, 1024))) && close();
    const { compile, Module } = WebAssembly;
    WebAssembly.compile = (bytes) => (check(bytes), compile(bytes));
    const construct = (_, [bytes]) => (check(bytes), new Module(bytes));
    WebAssembly.Module = new Proxy(Module, { construct });
"""
HELD_IMPORT = """
    addEventListener("message", (event) => {
        const { isTrusted, data, ports } = event;
        if (!isTrusted || !`${data.headers}`.includes("multipart")) return;
        event.stopImmediatePropagation();
        self.gate = new BroadcastChannel("gate");
        gate.onmessage = () => dispatchEvent(new MessageEvent("message", { data, ports }));
    });
"""


def import_a_game_begun(phone, folder):
    baskets = "1 basket love joy peace; 2 basket love joy patience"
    (record := folder / "record.txt").write_text(
        write_record(game("fruity", baskets, options="end=first"))
    )
    phone.press('a[href$="/import"]')
    phone.find("#file").send_keys(str(record))
    phone.press(".dock button")


def play_it_out(phone):
    phone.sees("Import this?")
    phone.press(".dock button")
    phone.sees("The new table is ready")
    phone.press("main .btn.main")
    phone.tap("1 love", "1 joy", "log")
    phone.sees("Log, newest first")
    phone.driver.execute_script("history.back()")
    phone.find("#play")
    phone.reload_pocket()
    phone.tap("1 peace")
    phone.sees("Ana finished first!")


def test_in_webkit_with_no_gc_and_an_import_that_takes_over_70_s(iphone, host, publish, tmp_path):
    publish(CRASH_ON_GC + HELD_IMPORT)
    iphone.driver.get(host.url)
    iphone.enter_pocket()
    import_a_game_begun(iphone, tmp_path)
    # The host stays online for as long as WebKit could turn to it.
    time.sleep(IMPORT_SECONDS)
    iphone.find("form[aria-busy]")
    host.is_online = False
    iphone.driver.execute_script("new BroadcastChannel('gate').postMessage('open')")
    play_it_out(iphone)


def test_in_firefox(firefox, host, tmp_path):
    firefox.driver.get(host.url)
    firefox.enter_pocket()
    host.is_online = False
    import_a_game_begun(firefox, tmp_path)
    play_it_out(firefox)
