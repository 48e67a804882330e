"""The estimate in words. They suit a choice that is still open, and one that is looked back on."""

from companion.games.furruits.analysis.advice import Advice, Reason
from companion.language import _, ngettext


def advice_text(advice: Advice) -> str:
    if advice.reason is Reason.EVEN:
        return _reason(advice)
    drawing = advice.estimate.favours_drawing
    verdict = _("The estimate favours drawing.") if drawing else _("The estimate favours selling.")
    return f"{verdict} {_reason(advice)}"


def _reason(advice: Advice) -> str:
    match advice.reason:
        case Reason.NO_RISK:
            return _("Under two cards, a Bad Apple does no harm.")
        case Reason.SALE_CANNOT_WIN:
            return _("Selling would not be enough to catch the leader.")
        case Reason.RIVAL_HOLDS_MORE:
            return _("Someone who is still in the round could sell and finish ahead.")
        case Reason.ONE_FROM_A_SET:
            return _("The hand is one fruit short of a set.")
        case Reason.NO_APPLE_HELD:
            return _("One Bad Apple would cost cards, but would not mean going bust.")
        case Reason.PROTECTED:
            return _("Protection could send the next Bad Apple back.")
        case Reason.WORTH_THE_RISK:
            return _("More cards are worth the {percent}% risk of going bust.", percent=advice.risk)
        case Reason.SALE_WINS:
            return _("Selling would win the game.")
        case Reason.CARDS_TO_KEEP:
            return _("Selling would save cards for the next round.")
        case Reason.MAY_GO_BUST:
            return ngettext(
                "The risk of going bust is {percent}%, with {count} coin at stake.",
                "The risk of going bust is {percent}%, with {count} coins at stake.",
                advice.sale,
                percent=advice.risk,
            )
        case Reason.MUCH_AT_STAKE:
            return ngettext(
                "The risk of a Bad Apple is {percent}%, with {count} coin at stake.",
                "The risk of a Bad Apple is {percent}%, with {count} coins at stake.",
                advice.sale,
                percent=advice.risk,
            )
        case Reason.EVEN:
            return _("The estimate finds drawing and selling equally good.")
