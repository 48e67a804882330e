"""Luck and the estimate, in words."""

from collections.abc import Sequence

from companion.games.furruits.analysis.decisions import Decision
from companion.games.furruits.analysis.estimate import Estimate
from companion.games.furruits.analysis.luck import Luck
from companion.games.furruits.analysis.standings import plays_for_the_win
from companion.games.furruits.rules.cards import ROUNDS
from companion.games.furruits.rules.scoring import outcome
from companion.games.furruits.rules.state import State
from companion.language import _, all_of, in_tenths, ngettext

# In standard deviations from the number of Bad Apples expected.
LUCKY, VERY_LUCKY = 0.7, 1.5


def headline(state: State, lucks: Sequence[Luck]) -> str:
    result = outcome(state)
    winners = [seat for seat, player in enumerate(result.players) if player.winner]
    if len(winners) != 1 or not lucks[winners[0]].risks:
        shared = _("{names} shared the win", names=all_of(result.winners))
        return shared if len(winners) > 1 else _("Luck or nerve?")
    name, spared = result.winners[0], lucks[winners[0]].spared
    if spared >= LUCKY:
        return _("{name} won, and luck lent a hand", name=name)
    if spared <= -LUCKY:
        return _("{name} won in spite of the Bad Apples", name=name)
    return _("{name} won with a fair share of Bad Apples", name=name)


def luck_title(luck: Luck) -> str:
    if abs(luck.spared) < LUCKY:
        return _("Fair share")
    if luck.spared > 0:
        return _("Charmed") if luck.spared >= VERY_LUCKY else _("Lucky")
    return _("Rotten luck") if luck.spared <= -VERY_LUCKY else _("Unlucky")


def luck_text(name: str, luck: Luck) -> str:
    if not luck.risks:
        return _("{name} never risked a Bad Apple.", name=name)
    return ngettext(
        "{name} drew {count} Bad Apple; {usual} would be usual.",
        "{name} drew {count} Bad Apples; {usual} would be usual.",
        luck.drawn,
        name=name,
        usual=in_tenths(luck.expected),
    )


def choices_text(decisions: Sequence[Decision]) -> str:
    if not decisions:
        return ""
    return ngettext(
        "The estimate agrees with {agreed} of {count} choice.",
        "The estimate agrees with {agreed} of {count} choices.",
        len(decisions),
        agreed=sum(not each.cost for each in decisions),
    )


def figures(estimate: Estimate) -> str:
    return _(
        "Estimate, in coins: {draw} for drawing, {sell} for selling.",
        draw=in_tenths(estimate.draw),
        sell=in_tenths(estimate.sell),
    )


def advice(state: State, estimate: Estimate) -> str:
    """With why the figure for selling is not just the sale."""
    kept = _("Cards kept for the next round count too.") if state.round < ROUNDS else ""
    return f"{figures(estimate)} {kept or last_round_note(state)}".strip()


def last_round_note(state: State) -> str:
    note = _("In the last round, coins count by their chance of winning.")
    return note if plays_for_the_win(state) else ""
