"""How the moves of Furruits are written. docs/furruits.md lists them."""

from collections.abc import Iterator, Sequence

from companion.formats.lines import (
    Malformed,
    read_counts,
    read_number,
    read_pairs,
    read_word,
    write_counts,
)
from companion.formats.notation import (
    SEAT,
    Form,
    Notation,
    Word,
    Words,
    number,
    pile,
    several,
    word,
)
from companion.games.furruits.options import OPTIONS
from companion.games.furruits.rules import moves
from companion.games.furruits.rules.cards import (
    BOX,
    BUST,
    CARDS,
    COPIES,
    DISCARDED,
    FRUITS,
    KEPT,
    MOST_COINS,
    MOST_SCORE,
    ROUNDS,
    STALLS,
)
from companion.games.furruits.rules.moves import Amounts, Target, Terms
from companion.language import N_, _

CARD = word(CARDS, N_("{word} is not a Furruits card. Use {known}."))
FRUIT = word(FRUITS, N_("{word} is not a Furruit. Use {known}."))
ROUND = number(1, ROUNDS, N_("The round must be a number from {least} to {most}, not {word}."))
_COINS = number(1, MOST_COINS, N_("Coins must be a number from {least} to {most}, not {word}."))
_APPLES = number(0, BUST, N_("Bad Apples must be a number from {least} to {most}, not {word}."))
_SCORE = number(
    0, MOST_SCORE, N_("A round's score must be a number from {least} to {most}, not {word}.")
)


def read_prices(args: Sequence[str]) -> Amounts:
    pairs = read_pairs(args, "purrear=5").items()
    return tuple((FRUIT.read(fruit), _COINS.read(coins)) for fruit, coins in pairs)


def _read_inflation(args: Sequence[str]) -> Amounts:
    return tuple(read_counts(args, FRUITS, BOX["inflate"]).items())


def _write_amounts(amounts: Amounts) -> list[str]:
    return write_counts(dict(amounts))


def _read_yes(typed: str) -> bool:
    return read_word(typed, ("yes", "no"), N_("{word} is not an answer. Use {known}.")) == "yes"


def _read_target(args: Sequence[str]) -> Target:
    card = CARD.read(args[0])
    if (card == "double") != (len(args) == 2):
        raise Malformed(_('Write "stop" like this: "1 stop swap" or "1 stop double purrear".'))
    return Target(card, *map(FRUIT.read, args[1:]))


def read_terms(args: Sequence[str]) -> Terms:
    pairs = read_pairs(args, "sets=1")
    sets, doubles = pairs.pop("sets", "0"), pairs.pop("double", None)
    for key in pairs:
        read_word(
            key, ("sets", "double", *FRUITS), N_("{word} is not part of a sale. Use {known}.")
        )
    no_sets = N_("The number of sets must be a number from {least} to {most}, not {word}.")
    return Terms(
        read_number(sets, 0, COPIES, no_sets),
        () if doubles is None else tuple(map(FRUIT.read, doubles.split(","))),
        tuple(read_counts(map("=".join, pairs.items()), FRUITS, COPIES).items()),
    )


def _write_terms(terms: Terms) -> Iterator[str]:
    yield from _write_amounts(terms.fruit)
    if terms.sets:
        yield f"sets={terms.sets}"
    if terms.doubles:
        yield f"double={','.join(terms.doubles)}"


def _read_total(args: Sequence[str]) -> int:
    if len(args) > 1:
        raise Malformed(_('A total stands alone, as in "1 sell total=16".'))
    complaint = N_("A sale must be a number from {least} to {most}, not {word}.")
    return read_number(args[0].removeprefix("total="), 0, MOST_SCORE, complaint)


def _read_bust(args: Sequence[str]) -> bool:
    complaint = N_("{word} cannot follow a score. Use {known}.")
    return bool(args and read_word(args[0], ("bust",), complaint))


_MARKET = "market purrear=5 pawberry=2 grrrape=1 fruit4=3"
_FOUR_PRICES = Words(read_prices, _write_amounts, STALLS, STALLS)
_YES_OR_NO = Word(_read_yes, lambda yes: "yes" if yes else "no")
_BUST = Words(_read_bust, lambda bust: ["bust"] * bust, 0, 1)
#: A count for each stall, the sets and the Doubles.
_MOST_TERMS = STALLS + 2

NOTATION = Notation(
    Form(_MARKET, moves.OpenMarket, rest=_FOUR_PRICES),
    Form("1 draw purrear", moves.Draw, CARD),
    Form("1 discard purrear double", moves.Discard, rest=several(CARD, 1, len(BOX))),
    Form("1 protect last", moves.ProtectLast),
    Form("1 protect", moves.Protect),
    Form("skip", moves.Skip),
    Form("inflate purrear", moves.QuickInflate, FRUIT),
    Form("1 inflate purrear", moves.Inflate, FRUIT),
    Form("1 swap purrear 2 grrrape", moves.Swap, CARD, SEAT, CARD),
    Form("1 give purrear", moves.Give, CARD),
    Form(
        "1 stop swap",
        moves.Stop,
        rest=Words(_read_target, lambda target: filter(None, (target.card, target.fruit)), 1, 2),
    ),
    Form(
        "1 sell total=16",
        moves.SellForTotal,
        rest=Words(_read_total, lambda coins: [f"total={coins}"], 1, _MOST_TERMS),
        when=lambda line: any(arg.startswith("total=") for arg in line.args),
    ),
    Form(
        "1 sell sets=1 double=purrear,grrrape",
        moves.Sell,
        rest=Words(read_terms, _write_terms, 0, _MOST_TERMS),
    ),
    Form("1 score 2 16", moves.Score, ROUND, _SCORE, rest=_BUST),
    Form("1 apple", moves.QuickApple),
    Form(
        "track quick",
        moves.Track,
        word(("quick", "cards", "scores"), N_("{word} is not a way of tracking. Use {known}.")),
    ),
    Form("1 fix hand purrear=2 stop=1", moves.FixHand, rest=pile(BOX, KEPT)),
    Form("1 fix held purrear=3", moves.FixHeld, rest=pile(BOX, KEPT)),
    Form("1 fix apples 1", moves.FixApples, _APPLES),
    Form("1 fix protection yes", moves.FixProtection, _YES_OR_NO),
    Form("1 fix in", moves.FixIn),
    Form("1 fix out", moves.FixOut),
    Form("1 fix score 2 16", moves.FixScore, ROUND, _SCORE, rest=_BUST),
    Form("1 fix empty 2", moves.EmptyScore, ROUND),
    Form(f"fix {_MARKET}", moves.FixMarket, rest=_FOUR_PRICES),
    Form(
        "fix price purrear=5", moves.FixPrices, rest=Words(read_prices, _write_amounts, 1, STALLS)
    ),
    Form(
        "fix inflation purrear=1",
        moves.FixInflation,
        rest=Words(_read_inflation, _write_amounts, 1, STALLS),
    ),
    Form("fix discards look=1", moves.FixDiscards, rest=pile(BOX, DISCARDED)),
    Form("fix sold purrear=2", moves.FixSold, rest=pile(BOX, FRUITS)),
    options=OPTIONS,
)
