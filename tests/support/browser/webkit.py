"""WebKitGTK on a virtual screen: the nearest that Linux has to an iPhone's Safari."""

import os
import shutil
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.common.exceptions import WebDriverException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait
from selenium.webdriver.webkitgtk.service import Service

from tests.support.browser.phone import PATIENCE_MS

HOW_TO_GET_IT = "WebKit tests need WebKitGTK: on Debian, apt install webkit2gtk-driver xvfb."
# Longer than the page takes a second tap for a double one, or a new board for one not yet seen.
_DELIBERATE_SECONDS = 0.75
_STARTING_SECONDS = 120


def find_webkit():
    if shutil.which("WebKitWebDriver") and shutil.which("Xvfb"):
        return next(Path("/usr/lib").glob("*/webkit2gtk-4.1/MiniBrowser"), None)
    return None


@contextmanager
def virtual_screen():
    """Gives its DISPLAY."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x1024x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            yield f":{screen.stdout.readline().strip()}"
        finally:
            screen.terminate()


class IPhone:
    def __init__(self, display, folder):
        # Or the browser's own toolbar would keep its window wider than a phone.
        (folder / "gtk-3.0").mkdir(parents=True)
        (folder / "gtk-3.0/gtk.css").write_text("*{min-width:0;padding:0;margin:0}")
        homes = {f"XDG_{kind}_HOME": str(folder) for kind in ("CONFIG", "CACHE", "DATA")}
        options = webdriver.WebKitGTKOptions()
        options.binary_location = str(find_webkit())
        options.add_argument("--automation")
        service = Service(
            shutil.which("WebKitWebDriver"), env=os.environ | homes | {"DISPLAY": display}
        )
        self.driver = webdriver.WebKitGTK(options=options, service=service)
        self.driver.set_window_size(390, 760)

    def close(self):
        self.driver.quit()

    def _until(self, condition, failure, seconds=PATIENCE_MS / 1000):
        wait = WebDriverWait(self.driver, seconds, 0.05, [WebDriverException])
        return wait.until(lambda _: condition(), failure)

    def find(self, selector):
        return self._until(lambda: self.driver.find_element(By.CSS_SELECTOR, selector), selector)

    def enter_pocket(self):
        """Waits for the pocket edition's frame, and for its Python, which is slow to start here."""
        self.driver.switch_to.default_content()
        is_playing = "return document.body.dataset.state == 'playing'"
        self._until(lambda: self.driver.execute_script(is_playing), "No app", _STARTING_SECONDS)
        self.driver.switch_to.frame(0)
        self.driver.set_script_timeout(_STARTING_SECONDS)
        self.driver.execute_async_script("fetch(location.href).then(() => arguments[0]())")

    def sees(self, text):
        read = "return document.readyState == 'complete' && document.body.innerText"
        self._until(lambda: text in (self.driver.execute_script(read) or ""), f"No {text!r}")

    def press(self, selector):
        self.driver.execute_script(
            "arguments[0].scrollIntoView({block: 'center'})", self.find(selector)
        )
        time.sleep(_DELIBERATE_SECONDS)
        self.find(selector).click()

    def tap(self, *keys):
        for key in keys:
            self.press(f'#board [data-key="{key}"]')
