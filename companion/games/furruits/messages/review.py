"""The review's headline and small print, and each player's luck, in words."""

from collections.abc import Sequence

from companion.games.furruits.analysis.findings import Choices, Findings
from companion.games.furruits.analysis.luck import Luck, Verdict
from companion.games.furruits.messages.events import round_dropped
from companion.language import N_, _, all_of, in_tenths, ngettext

_LUCK = {
    Verdict.CHARMED: N_("Charmed"),
    Verdict.LUCKY: N_("Lucky"),
    Verdict.FAIR: N_("Fair share"),
    Verdict.UNLUCKY: N_("Unlucky"),
    Verdict.ROTTEN: N_("Rotten luck"),
}


def headline(found: Findings, names: Sequence[str]) -> str:
    if not found.winners:
        return _("This game had no result") if found.no_result else _("Luck or nerve?")
    if len(found.winners) > 1:
        return _("{names} shared the win", names=all_of(names[seat] for seat in found.winners))
    name, luck = names[found.winners[0]], found.lucks[found.winners[0]]
    if found.dropped or not (luck.risks and luck.complete):
        return _("{name} won", name=name)
    match luck.verdict:
        case Verdict.CHARMED | Verdict.LUCKY:
            return _("{name} won, and luck lent a hand", name=name)
        case Verdict.FAIR:
            return _("{name} won with a fair share of Bad Apples", name=name)
        case Verdict.UNLUCKY | Verdict.ROTTEN:
            return _("{name} won in spite of the Bad Apples", name=name)


def margin(found: Findings) -> str:
    """Under the headline."""
    totals = [fortune[-1] for fortune in found.fortunes]
    *_others, second, first = sorted(totals)
    # Someone who left early can have the most coins, and not have won.
    if first == second or [totals[seat] for seat in found.winners] != [first]:
        return ""
    return ngettext(
        "By {count} coin: {first} to {second}.",
        "By {count} coins: {first} to {second}.",
        first - second,
        first=first,
        second=second,
    )


def caveat(found: Findings) -> str:
    sentences = [round_dropped(number) for number in found.dropped]
    if not found.tracked:
        sentences.append(_("Luck and choices are known only while every card is tracked."))
    return " ".join(sentences)


def measure(found: Findings) -> str:
    """What the chart shows."""
    if not found.counts_hands:
        return _("Coins banked, in the order that they were entered.")
    if found.tracked:
        return _("Coins banked, with what selling would have added at each move.")
    return _("Coins banked. Hands count too, in a round that was tracked card by card to its end.")


def luck_title(luck: Luck) -> str:
    return _(_LUCK[luck.verdict]) if luck.risks else ""


def luck_text(name: str, luck: Luck) -> str:
    if not luck.risks:
        return _("No risky draw was tapped in for {name}.", name=name)
    facts = {"name": name, "usual": in_tenths(float(luck.expected))}
    if luck.complete:
        return ngettext(
            "Risky draws gave {name} {count} Bad Apple; {usual} would be usual.",
            "Risky draws gave {name} {count} Bad Apples; {usual} would be usual.",
            luck.drawn,
            **facts,
        )
    return ngettext(
        "The risky draws that were tapped in gave {name} {count} Bad Apple; "
        "{usual} would be usual.",
        "The risky draws that were tapped in gave {name} {count} Bad Apples; "
        "{usual} would be usual.",
        luck.drawn,
        **facts,
    )


def choices_text(choices: Choices) -> str:
    if not choices.made:
        return ""
    return ngettext(
        "The estimate agrees with {agreed} of {count} choice.",
        "The estimate agrees with {agreed} of {count} choices.",
        choices.made,
        agreed=choices.agreed,
    )
