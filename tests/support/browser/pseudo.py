"""The server with a made-up language: every message accented, and 40% longer.

It passes for Japanese, whose dates and lists have no Latin letters either.
"""

import math
import re
import sys
import tempfile
from pathlib import Path
from string import ascii_letters

from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo

from companion.cli import main
from companion.platform import folders
from scripts.update_translations import extract

_ACCENTED = str.maketrans(ascii_letters, "áƀçðéƒĝĥíĵķĺɱñóþɋŕšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĹṀÑÓÞɊŔŠŢÚṼŴẊÝŽ")


def pseudo(message):
    parts = re.split(r"(\{\w+\})", message)
    parts[::2] = [text.translate(_ACCENTED) for text in parts[::2]]
    more = math.ceil(0.4 * sum(map(len, parts[::2])))
    return "".join(parts) + (" ĺóñĝéŕ" * more)[:more]


if __name__ == "__main__":
    catalogue = Catalog("ja")
    for message in filter(lambda each: each.id, extract()):
        text = (pseudo(message.id[1]),) if message.pluralizable else pseudo(message.id)
        catalogue.add(message.id, text, context=message.context)
    folders.TRANSLATIONS = Path(tempfile.mkdtemp(dir=sys.argv[sys.argv.index("--data") + 1]))
    with (folders.TRANSLATIONS / "ja.mo").open("wb") as file:
        write_mo(file, catalogue)
    sys.exit(main())
