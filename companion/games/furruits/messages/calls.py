"""A mistake or a bold call in words. They judge the choice, never the player or the card."""

from companion.engine.review import Remark
from companion.games.furruits.analysis.advice import Reason
from companion.games.furruits.analysis.decisions import Decision, Verdict
from companion.games.furruits.messages.advice import advice_text
from companion.games.furruits.messages.events import sold_for
from companion.language import N_, _, ngettext

_SOLD_TOO_SOON = {
    Reason.SALE_CANNOT_WIN: N_("Worth a gamble"),
    Reason.RIVAL_HOLDS_MORE: N_("Worth a gamble"),
    Reason.NO_APPLE_HELD: N_("Early to market"),
    Reason.PROTECTED: N_("A shield to spare"),
}


def call(decision: Decision, name: str) -> Remark:
    return Remark(
        decision.move,
        decision.round,
        decision.seat,
        *_icon_and_title(decision),
        text=_what_was_done(decision, name),
        note=advice_text(decision.advice),
        question=ngettext(
            "{name} has the choice: draw, or sell for {count} coin?",
            "{name} has the choice: draw, or sell for {count} coins?",
            decision.advice.sale,
            name=name,
        ),
    )


def _icon_and_title(decision: Decision) -> tuple[str, str]:
    if decision.verdict is Verdict.BOLD:
        return "crown", _("Nerves of steel") if decision.near_bust else _("A bold call")
    if decision.drew:
        return "stop", _("Tempting fate")
    return "coin", _(_SOLD_TOO_SOON.get(decision.advice.reason, N_("Room for one more")))


def _what_was_done(decision: Decision, name: str) -> str:
    if decision.sold_for is not None:
        return sold_for(name, decision.sold_for)
    if decision.near_bust and decision.verdict is Verdict.BOLD:
        return ngettext(
            "One Bad Apple from going bust, {name} turned down {count} coin and drew.",
            "One Bad Apple from going bust, {name} turned down {count} coins and drew.",
            decision.advice.sale,
            name=name,
        )
    return ngettext(
        "{name} turned down {count} coin and drew.",
        "{name} turned down {count} coins and drew.",
        decision.advice.sale,
        name=name,
    )
