"""WebKitGTK on a virtual screen: the nearest that Linux has to an iPhone's Safari."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.webkitgtk.service import Service

from tests.support.browser.driven import DrivenPhone

HOW_TO_GET_IT = "WebKit tests need WebKitGTK: on Debian, apt install webkit2gtk-driver xvfb."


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


class IPhone(DrivenPhone):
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
        super().__init__(webdriver.WebKitGTK(options=options, service=service))
