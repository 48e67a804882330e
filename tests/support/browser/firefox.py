"""Firefox, with no window."""

import shutil

from selenium import webdriver

from tests.support.browser.driven import DrivenPhone

HOW_TO_GET_IT = "Firefox tests need Firefox and geckodriver on PATH. .ci/run shows how to get them."


def find_firefox():
    return shutil.which("geckodriver") and (shutil.which("firefox-esr") or shutil.which("firefox"))


class Firefox(DrivenPhone):
    def __init__(self):
        options = webdriver.FirefoxOptions()
        options.binary_location = find_firefox()
        options.add_argument("--headless")
        # So that it can reach nothing but the tests' own numbered addresses.
        options.set_preference("network.dns.disabled", True)
        options.set_preference("network.proxy.type", 0)
        service = webdriver.FirefoxService(shutil.which("geckodriver"))
        super().__init__(webdriver.Firefox(options=options, service=service))
