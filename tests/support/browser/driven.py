"""What a person does with a browser that WebDriver drives: WebKitGTK or Firefox."""

import time

from selenium.common.exceptions import WebDriverException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.support.browser.phone import PATIENCE_MS

# Longer than the page takes a second tap for a double one, or a new board for one not yet seen.
_DELIBERATE_SECONDS = 0.75
_STARTING_SECONDS = 120


class DrivenPhone:
    def __init__(self, driver):
        self.driver = driver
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

    def reload_pocket(self):
        """Firefox's driver would reload past the service worker."""
        self.driver.switch_to.default_content()
        self.driver.execute_script("document.body.dataset.state = ''; location.reload()")
        self.enter_pocket()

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
