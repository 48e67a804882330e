"""A mistake or a bold call in words. They judge the choice, never the player or the card."""

from companion.engine.review import Remark
from companion.games.furruits.analysis.decisions import Decision, Mark
from companion.games.furruits.analysis.standings import needed_to_win, plays_for_the_win
from companion.games.furruits.rules.legal import apple_percent
from companion.games.furruits.rules.state import seat_names
from companion.language import _, ngettext


def call(decision: Decision) -> Remark:
    state, seat = decision.state, decision.seat
    name = seat_names(state.setup)[seat]
    if decision.mark is Mark.BOLD:
        icon, (title, text) = "crown", _bold(decision, name)
    elif decision.drew:
        icon, (title, text) = "stop", _drew_too_long(decision, name)
    else:
        icon, (title, text) = "coin", _sold_too_soon(decision, name)
    return Remark(decision.move, state.round, seat, icon, title, text)


def _bold(decision: Decision, name: str) -> tuple[str, str]:
    if decision.near_bust:
        return _("Nerves of steel"), ngettext(
            "One Bad Apple from going bust, {name} turned down {count} coin. The odds agreed.",
            "One Bad Apple from going bust, {name} turned down {count} coins. The odds agreed.",
            decision.sale,
            name=name,
        )
    return _("A bold call"), ngettext(
        "{name} turned down {count} coin to go for more, and the odds agreed.",
        "{name} turned down {count} coins to go for more, and the odds agreed.",
        decision.sale,
        name=name,
    )


def _drew_too_long(decision: Decision, name: str) -> tuple[str, str]:
    return _("Tempting fate"), ngettext(
        "{name} turned down {count} coin, with a {percent}% chance of a Bad Apple.",
        "{name} turned down {count} coins, with a {percent}% chance of a Bad Apple.",
        decision.sale,
        name=name,
        percent=apple_percent(decision.state, decision.seat),
    )


def _sold_too_soon(decision: Decision, name: str) -> tuple[str, str]:
    state, seat, sale = decision.state, decision.seat, decision.sale
    if plays_for_the_win(state) and sale < (needed := needed_to_win(state, seat)):
        return _("Worth a gamble"), _(
            "{name} sold for {sale}, but needed {needed} to catch the leader.",
            name=name,
            sale=sale,
            needed=needed,
        )
    if not state.players[seat].apples:
        text = _("{name} sold for {sale} with no Bad Apple yet.", name=name, sale=sale)
        return _("Early to market"), text
    if not decision.near_bust:
        text = _("{name} sold for {sale} with Protection still in hand.", name=name, sale=sale)
        return _("A shield to spare"), text
    return _("Room for one more"), _(
        "{name} sold for {sale}, when the next card was {percent}% safe.",
        name=name,
        sale=sale,
        percent=100 - apple_percent(state, seat),
    )
