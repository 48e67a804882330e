"""Furruits as evenings really go: modes change, people come and go, and mistakes are mended."""

import math
from contextlib import suppress

from companion.engine.edits import Edit, Splice, try_edit
from companion.engine.refusals import Refusal
from companion.formats.lines import write_counts
from companion.games.furruits.notation import NOTATION
from companion.games.furruits.rules import RULES, moves, quick
from companion.games.furruits.rules.cards import FRUITS, KEPT, NO_CARDS
from tests.support.play.games import read_record
from tests.support.play.simulation import NAMES, decide

HOUSE_RULES = ("saved-cards=safe", "left-players=skipped", "sets=one", "inflation=four")
#: For each move, the chance of an upset. Some games have none, and an untracked game is short.
UPSETS = {"cards": (0, 0.03, 0.06, 0.15), "quick": (0, 0.1, 0.2, 0.4), "scores": (0, 0.2, 0.4, 0.6)}


def untidy_furruits(chance, mode):
    """A whole game that begins in this mode. One in twenty is left unfinished."""
    position = _start(chance, mode)
    untidiness = chance.randrange(4)
    longest = chance.randint(5, 60) if chance.random() < 0.05 else math.inf
    while not position.outcome.finished and position.length < longest:
        state = position.state
        with suppress(Refusal):
            if chance.random() < UPSETS[state.mode][untidiness] and not state.confirming:
                position = _upset(position, chance)
            else:
                position = position.enter(_play(state, chance))
    with suppress(Refusal):
        return position.enter(_fix_score(state, chance)) if chance.random() < 0.1 else position
    return position


def _start(chance, mode):
    """Latecomers are named from the start, as they are once their arrival has been entered."""
    present = chance.choice((1, 2, 2, 3, 3, 4, 4, 5))
    late = chance.choice((0, 0, 0, 1, 2)) if present > 1 else 0
    options = [f"tracking={mode}", *chance.sample(HOUSE_RULES, chance.randint(0, 2))]
    lines = [
        "game: furruits",
        f"rules: {chance.choice((1, 2, 2))}",
        *(f"player: {name}" for name in (*NAMES, "Flo", "Gus")[: present + late]),
        *(f"option: {option}" for option in options),
        *(f"{present + n + 1} late" for n in range(late)),
    ]
    return read_record("\n".join(lines).encode())


def _play(state, chance):
    seat = chance.choice(state.still_in)
    if state.confirming:
        if not state.sold_known:
            return f"fix sold {_some(state, chance, FRUITS, 6)}"
        return f"{state.unconfirmed[0] + 1} fix hand {_some(state, chance, KEPT, 4)}"
    if not state.market and (line := _between_rounds(state, chance)):
        return line
    if state.scores_only:
        number = chance.choice([state.round] * 4 + [3])
        return f"{seat + 1} score {number} {chance.choice((0, 10, chance.randint(1, 60)))}"
    if state.quick and state.market:
        hand = NO_CARDS.plus(*_cards(state, chance, KEPT, 9))
        lines = (
            f"inflate {chance.choice(state.market).fruit}",
            f"{seat + 1} apple",
            f"{seat + 1} apple",
            f"{chance.choice(state.playing) + 1} protect{chance.choice(('', ' last'))}",
            f"{seat + 1} sell total={chance.choice((0, 10, chance.randint(1, 60)))}",
            NOTATION.write(quick.as_move(quick.best_sale_of(state, seat, hand))),
        )
        return chance.choice(lines)
    return _card_by_card(state, chance)


def _between_rounds(state, chance):
    away = [seat for seat in state.seats if seat not in state.playing]
    if away and chance.random() < 0.5:
        return f"{chance.choice(away) + 1} join"
    return "track cards" if state.quick and chance.random() < 0.1 else ""


def _card_by_card(state, chance):
    """Now and then someone sells too soon, keeps a Double, draws too long or stops a Double."""
    top = chance.choice(list(state.deck))
    if state.market and not state.effect:
        stops = (each for each in RULES.legal(state, moves.Stop) if each.target.card == "double")
        if stop := next(stops, None):
            return NOTATION.write(stop)
        if (whim := chance.random()) < 0.25:
            return f"{state.turn + 1} " + ("sell" if whim < 0.02 else f"draw {top}")
    return decide(state, top, chance, protect_at=chance.choice((1, 2, 2)))


def _upset(position, chance):
    state = position.state
    seat = chance.choice(state.playing) + 1
    at_any_moment = ["track quick"] * 3 + ["track scores", "end", "end", "abandon"]
    between_cards = [
        f"{seat} leave",
        f"{seat} fix hand {_some(state, chance, KEPT, 6)}",
        f"{seat} fix hand {'=1 '.join(f for f in FRUITS[:7] if state.deck[f])}=1",
        f"{seat} fix apples {chance.randint(0, 2)}",
        f"{seat} fix out",
        _fix_score(state, chance),
        "fix seats " + " ".join(str(n + 1) for n in chance.sample(state.seats, len(state.seats))),
        f"fix rule {chance.choice((*HOUSE_RULES, 'saved-cards=count', 'left-players=included'))}",
    ]
    if chance.random() < 0.3:
        return _edited(position, chance)
    kind = at_any_moment if chance.random() < 0.25 else [] if state.effect else between_cards
    return position.enter(chance.choice(kind)) if kind else position


def _edited(position, chance):
    """An earlier fruit or number was really another."""
    if not position.length:
        return position
    place = chance.randrange(position.length)
    *words, last = position.lines[place].split()
    if last in FRUITS and "draw" in words:
        words.append(chance.choice(FRUITS))
    elif last.startswith("total=") or "score" in words or "market" in words:
        words.append(last.rstrip("0123456789") + str(chance.randint(1, 9)))
    else:
        return position
    return try_edit(position, Edit((Splice(place, 1, (" ".join(words),)),))).result()


def _fix_score(state, chance):
    seat, number = chance.choice(state.playing) + 1, chance.randint(1, state.round)
    return f"{seat} fix score {number} {chance.randint(0, 70)}"


def _cards(state, chance, kinds, most):
    cards = [card for card in state.deck if card in kinds]
    return chance.sample(cards, min(len(cards), chance.randint(0, most)))


def _some(state, chance, kinds, most):
    return " ".join(write_counts(dict(NO_CARDS.plus(*_cards(state, chance, kinds, most)).items())))
