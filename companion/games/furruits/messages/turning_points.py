"""A turning point in words: what happened, and what it did to the standings."""

from companion.engine.review import Remark
from companion.games.furruits.analysis.swings import Swing
from companion.games.furruits.messages.names import Names
from companion.games.furruits.rules import events
from companion.games.furruits.rules.selling import best_sale
from companion.language import _, ngettext


def turning_point(swing: Swing) -> Remark:
    state = swing.turn.before
    names = Names(state.setup)
    icon, title = _cause(swing, names)
    text = " ".join(filter(None, (_effect(swing, names), _lead(swing, names))))
    return Remark(swing.move, state.round, swing.seat, icon, title, text)


def _cause(swing: Swing, names: Names) -> tuple[str, str]:
    before, after = (best_sale(s, swing.seat).sets for s in (swing.turn.before, swing.turn.after))
    if after > before:
        return "basket", _("A full set!")
    match swing.event:
        case events.Discarded(bust=bust):
            return "bad-apple", _("Bust!") if bust else _("A Bad Apple bites")
        case events.Drew(card=card):
            return names.face(card).icon, _("A timely {card}", card=names.card(card))
        case events.Inflated():
            return "inflate", _("Prices go up")
        case events.Swapped():
            return "swap", _("A telling Swap")
        case events.Gave():
            return "rotate", _("A telling Rotate")
        case events.Stopped():
            return "stop", _("Stopped!")
        case events.MarketOpened():
            return "basket", _("Saving pays off")
    return "coin", _("Off to market")


def _effect(swing: Swing, names: Names) -> str:
    name, total = names.seats[swing.seat], swing.after[swing.seat]
    if swing.coins > 0:
        return ngettext(
            "{name} gained {count} coin, to stand at {total}.",
            "{name} gained {count} coins, to stand at {total}.",
            swing.coins,
            name=name,
            total=total,
        )
    return ngettext(
        "{name} saw {count} coin slip away, and fell to {total}.",
        "{name} saw {count} coins slip away, and fell to {total}.",
        -swing.coins,
        name=name,
        total=total,
    )


def _lead(swing: Swing, names: Names) -> str:
    if swing.new_leader is None:
        return ""
    if swing.new_leader == swing.seat:
        return _("That took the lead.")
    return _("That put {name} in front.", name=names.seats[swing.new_leader])
