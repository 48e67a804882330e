"""The moments of a game that people talk about afterwards."""

from collections.abc import Sequence

from companion.engine.game import Moment, Turn
from companion.games.furruits.analysis.highlights import (
    BestSale,
    CostliestApple,
    Highlight,
    LongestRun,
    highlights,
)
from companion.games.furruits.rules.state import State, seat_names
from companion.language import _, ngettext


def story(turns: Sequence[Turn[State]]) -> list[Moment]:
    return [_moment(each, seat_names(turns[0].before.setup)) for each in highlights(turns)]


def took(name: str, coins: int, number: int) -> str:
    return ngettext(
        "{name} took {count} coin in round {round}.",
        "{name} took {count} coins in round {round}.",
        coins,
        name=name,
        round=number,
    )


def _moment(highlight: Highlight, names: Sequence[str]) -> Moment:
    match highlight:
        case BestSale(coins=coins, sales=sales):
            text = " ".join(took(names[seat], coins, number) for number, seat in sales)
            return Moment("coin", _("Best sale"), text)
        case CostliestApple():
            return Moment(
                "bad-apple", _("Costliest Bad Apple"), _loss(highlight, names[highlight.seat])
            )
        case LongestRun(seat=seat, cards=cards):
            text = _(
                "{name} drew {count} cards in a row with no Bad Apple.",
                name=names[seat],
                count=cards,
            )
            return Moment("shield", _("Longest run of luck"), text)


def _loss(apple: CostliestApple, name: str) -> str:
    if apple.bust:
        return ngettext(
            "{name} went bust in round {round}, with a hand worth {count} coin.",
            "{name} went bust in round {round}, with a hand worth {count} coins.",
            apple.coins,
            name=name,
            round=apple.round,
        )
    return ngettext(
        "It took {count} coin off {name}'s hand in round {round}.",
        "It took {count} coins off {name}'s hand in round {round}.",
        apple.coins,
        name=name,
        round=apple.round,
    )
