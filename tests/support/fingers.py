"""How a person taps in each move line."""


def furruits(phone, move):
    def tap_if_offered(key):
        if phone.key(key).count():
            phone.tap(key)

    match move.verb, move.args:
        case "market", cards:
            for card in cards:
                fruit, coins = card.split("=")
                phone.tap(fruit, f"coins{coins}")
        case "draw" | "give", [card]:
            tap_if_offered(f"seat{move.seat}")
            phone.tap(card)
        case "inflate" | "discard", cards:
            phone.tap(*cards)
        case "sell", _:
            phone.tap("sell", "sell")
        case "stop", _:
            phone.tap(str(move))
        case verb, []:
            phone.tap(verb)


FINGERS = {"furruits": furruits}


def play_by_taps(phones, play):
    """The phones take turns, and each entry has to reach them all."""
    start = phones[0].version
    for number, move in enumerate(play.moves, 1):
        FINGERS[play.game.id](phones[number % len(phones)], move)
        for phone in phones:
            phone.reaches(start + number)
