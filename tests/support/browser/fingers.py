"""How a person taps in each move line."""

from companion.formats.lines import Line


def furruits(phone, move):
    match move.verb, move.args:
        case "market", cards:
            for card in cards:
                fruit, coins = card.split("=")
                phone.tap(fruit)
                phone.tap_if_offered("skip-picture")
                phone.tap(f"coins{coins}")
        case "draw" | "give", [card]:
            phone.tap_if_offered(f"seat{move.seat}")
            phone.tap(card)
            phone.tap_if_offered("skip-picture")
        case "inflate" | "discard", cards:
            phone.tap(*cards)
        case "sell", _:
            phone.tap("sell")
            phone.tap_if_offered("take")
        case "stop", _:
            phone.tap(str(move))
        case verb, []:
            phone.tap(verb)


def fruity(phone, move):
    match move.verb, move.args:
        case "basket" | "deal", slots:
            phone.tap_if_offered(f"seat{move.seat}")
            for slot in slots:
                if "|" in slot:
                    phone.tap("misprint")
                phone.tap(*slot.split("|"))
        case "lay", [fruit]:
            phone.tap(f"{move.seat + 1} {fruit}")
        case "unlay", [fruit]:
            phone.tap(f"{move.seat + 1} {fruit}", "take back")
        case "finish", _:
            phone.tap(str(move))
            phone.tap_if_offered("done")
        case "flip", [fruit]:
            phone.tap("optional", fruit)
        case "end", _:
            phone.tap("open end", "end")
        case _, fruits:
            phone.tap(*fruits)


def guju_guju(phone, move):
    match move.verb, move.args:
        case "out", [seat]:
            phone.tap(f"out {seat}", "out")
        case "left", [cards]:
            phone.tap_if_offered("back", f"seat{move.seat}")
            phone.tap(*(f"digit{digit}" for digit in cards), "done")
        case "table", counts:
            phone.tap_if_offered("back")
            phone.tap("tops", "count")
            for fruit, count in (each.split("=") for each in counts):
                phone.tap(*[f"{fruit}+1"] * int(count))
            phone.tap("done")
        case "flip", [pile, fruit]:
            phone.tap(f"pile{pile}", fruit)
        case "cover", [pile, fruit]:
            phone.tap(f"seat{move.seat}", f"pile{pile}", fruit)
        case _, fruits:
            phone.tap(*fruits)


FINGERS = {"furruits": furruits, "fruity": fruity, "guju-guju": guju_guju}


def play_by_taps(phones, position):
    """The phones take turns at keeping score, and each entry has to reach them all."""
    for number, move in enumerate(map(Line.parse, position.lines), 1):
        tapping = phones[number % len(phones)]
        tapping.tap_if_offered("keep score")
        FINGERS[position.game.id](tapping, move)
        for phone in phones:
            phone.reaches(tapping.version)
            phone.settle()
