"""Makes the README's picture and the home-screen icons: ./run test once, then

.venv-run/bin/python -m scripts.screenshots
"""

import io
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from tests.support.browser.phone import Phone, launch
from tests.support.play.games import game, sample
from tests.support.running.server import Server

ROOT = Path(__file__).resolve().parent.parent
OUT = ROOT / "docs" / "screens.png"
GAP = 36
PILES = "pear lemon banana strawberry " * 3 + "pear"
FRENZY = f"layout {PILES}; 1 flip 1 banana; 2 flip 4 pear; 3 flip 6 lemon; 1 cover 2 strawberry"
NEW = game("furruits", players="Ana Ben Cy")
# What a new table taps, picking each picture as its fruit turns up.
OPENING = (
    "purrear coins5 fruit4 picture-banana coins3 fruit5 picture-orange coins2 grrrape coins1 "
    "purrear fruit4 fruit6 picture-watermelon fruit5 pawberry fruit7 picture-cherry "
    "double fruit8 picture-pineapple fruit4"
)
# A game, the keys tapped, and the colour scheme.
SCREENS = [
    (NEW, "", "light"),
    (NEW, OPENING, "light"),
    (list(sample("fruity-baskets").history())[4], "", "light"),
    (game("guju-guju", FRENZY, "Ana Ben Cy Di", "tracking=cards"), "", "light"),
    (sample("furruits-two-players"), "", "dark"),
]


def icons(browser):
    """Phones want a PNG for the home screen."""
    svg = (ROOT / "static" / "icon.svg").read_text()
    for size in (192, 512):
        page = browser.new_page(viewport={"width": size, "height": size})
        page.set_content(f'<body style="margin:14%;background:#fbf1df">{svg}')
        picture = Image.open(io.BytesIO(page.screenshot())).quantize(32)
        picture.save(ROOT / "static" / f"icon-{size}.png", optimize=True)


def main():
    pictures = []
    with (
        tempfile.TemporaryDirectory() as data,
        Server(Path(data)) as server,
        sync_playwright() as p,
    ):
        browser = launch(p)
        icons(browser)
        for position, keys, scheme in SCREENS:
            phone = Phone(browser, color_scheme=scheme, device_scale_factor=1.5)
            phone.open(server.url + server.table(position))
            phone.tap(*keys.split())
            phone.page.reload()
            phone.page.wait_for_selector("body.painted")
            pictures.append(Image.open(io.BytesIO(phone.page.screenshot(animations="disabled"))))
    width, height = pictures[0].size
    sheet = Image.new("RGBA", ((width + GAP) * len(pictures) - GAP, height))
    for place, picture in enumerate(pictures):
        sheet.paste(picture, ((width + GAP) * place, 0))
    sheet.save(OUT, optimize=True)


if __name__ == "__main__":
    main()
