"""Pictures of every screen, side by side, to look at as a whole: ./run test once, then

.venv-run/bin/python -m scripts.contact_sheets FOLDER [--size 360x640] [--dark] [--lang de]
    [--text 150]
"""

import argparse
import io
import tempfile
from pathlib import Path

from PIL import Image, ImageDraw
from playwright.sync_api import sync_playwright

from tests.support.browser.phone import Phone, launch
from tests.support.browser.screens import stops, visit
from tests.support.running.server import Server

SHEET_WIDTH, ROWS, GAP = 1900, 2, 16


def arguments():
    parser = argparse.ArgumentParser()
    parser.add_argument("folder", type=Path)
    parser.add_argument("--size", default="360x640")
    parser.add_argument("--dark", action="store_true")
    parser.add_argument("--lang", default="en")
    parser.add_argument("--text", type=int, default=100, help="the phone's text size, in per cent")
    parser.add_argument("--only", default="0-999", help="screens by number, such as 0-9,40")
    return parser.parse_args()


def numbers_in(ranges):
    ends = (list(map(int, each.split("-"))) for each in ranges.split(","))
    return {number for each in ends for number in range(each[0], each[-1] + 1)}


def pictures(options, width, height):
    with (
        tempfile.TemporaryDirectory() as data,
        Server(Path(data)) as server,
        sync_playwright() as playwright,
    ):
        phone = Phone(
            launch(playwright),
            viewport={"width": width, "height": height},
            color_scheme="dark" if options.dark else "light",
            locale=options.lang,
            reduced_motion="reduce",
            is_mobile=False,
        )
        devtools = phone.context.new_cdp_session(phone.page)
        devtools.send("Page.enable")
        devtools.send("Page.setFontSizes", {"fontSizes": {"standard": 16 * options.text // 100}})
        for number, stop in enumerate(stops(server)):
            if number in numbers_in(options.only):
                name = visit(phone, server, number, *stop)
                phone.page.evaluate("document.fonts.ready")
                yield name, Image.open(io.BytesIO(phone.page.screenshot()))


def main():
    options = arguments()
    width, height = map(int, options.size.split("x"))
    columns, found = max(1, SHEET_WIDTH // (width + GAP)), list(pictures(options, width, height))
    options.folder.mkdir(parents=True, exist_ok=True)
    for first in range(0, len(found), columns * ROWS):
        sheet = Image.new("RGB", (columns * (width + GAP), ROWS * (height + GAP)), "grey")
        for place, (name, picture) in enumerate(found[first : first + columns * ROWS]):
            x, y = place % columns * (width + GAP), place // columns * (height + GAP)
            ImageDraw.Draw(sheet).text((x, y + 2), name[: width // 6])
            sheet.paste(picture, (x, y + GAP))
        path = options.folder / f"{first // (columns * ROWS):02}.png"
        sheet.save(path)
        print(path)


if __name__ == "__main__":
    main()
