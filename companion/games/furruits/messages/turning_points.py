"""A turning point in words: what happened, and what it did to the standings."""

from companion.engine.review import Remark
from companion.games.furruits.analysis.turning_points import Cause, TurningPoint
from companion.games.furruits.messages.names import Names
from companion.games.furruits.messages.story import took
from companion.language import N_, _, all_of, ngettext

_CAUSES = {
    Cause.MARKET: ("basket", N_("Saving pays off")),
    Cause.CARD: ("basket", N_("A timely card")),
    Cause.SET: ("basket", N_("A full set!")),
    Cause.APPLE: ("bad-apple", N_("A Bad Apple bites")),
    Cause.BUST: ("bad-apple", N_("Bust!")),
    Cause.INFLATE: ("inflate", N_("Prices go up")),
    Cause.SWAP: ("swap", N_("A telling Swap")),
    Cause.ROTATE: ("rotate", N_("A telling Rotate")),
    Cause.STOP: ("stop", N_("Stopped!")),
    Cause.SALE: ("coin", N_("Off to market")),
    Cause.LEAVING: ("players", N_("A player leaves")),
    Cause.ENDING: ("this-game", N_("Ended early")),
    Cause.RULE: ("this-game", N_("A new house rule")),
    Cause.CORRECTION: ("fix", N_("A correction")),
}


def turning_point(point: TurningPoint, names: Names) -> Remark:
    icon, title = _CAUSES[point.cause]
    if point.card and point.cause is Cause.CARD:
        icon = names.face(point.card).icon
    text, note = _effect(point, names.seats[point.seat]), _lead(point, names)
    return Remark(point.move, point.round, point.seat, icon, _(title), text, note)


def _effect(point: TurningPoint, name: str) -> str:
    before, after = point.before, point.after
    if point.cause is Cause.BUST:
        return ngettext(
            "{name} went bust with a hand worth {count} coin.",
            "{name} went bust with a hand worth {count} coins.",
            before.hand,
            name=name,
        )
    if point.cause is Cause.SALE and before.hand:
        return ngettext(
            "{name} could have sold for {best}, but took {count} coin.",
            "{name} could have sold for {best}, but took {count} coins.",
            after.banked - before.banked,
            name=name,
            best=before.hand,
        )
    if point.cause is Cause.SALE:
        return took(name, after.banked - before.banked, point.round)
    if before.banked == after.banked and not after.can_sell:
        return ngettext(
            "{name} got nothing for a hand worth {count} coin.",
            "{name} got nothing for a hand worth {count} coins.",
            before.hand,
            name=name,
        )
    if before.banked == after.banked:
        return ngettext(
            "The worth of {name}'s hand went from {before} to {count} coin.",
            "The worth of {name}'s hand went from {before} to {count} coins.",
            after.hand,
            name=name,
            before=before.hand,
        )
    if before.hand or after.hand:
        return ngettext(
            "Counting the cards in hand, {name} went from {before} to {count} coin.",
            "Counting the cards in hand, {name} went from {before} to {count} coins.",
            after.banked + after.hand,
            name=name,
            before=before.banked + before.hand,
        )
    return ngettext(
        "{name}'s total went from {before} to {count} coin.",
        "{name}'s total went from {before} to {count} coins.",
        after.banked,
        name=name,
        before=before.banked,
    )


def _lead(point: TurningPoint, names: Names) -> str:
    leaders = [names.seats[seat] for seat in point.leaders]
    if len(leaders) > 1:
        return _("From then on, {names} shared the lead.", names=all_of(leaders))
    if point.decisive:
        return _("That put {name} in front for good.", name=leaders[0])
    return _("That put {name} in front.", name=leaders[0]) if leaders else ""
