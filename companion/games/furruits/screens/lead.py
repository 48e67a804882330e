"""What to do with the real cards before a round, and how the last one went."""

from companion.engine.values import Value
from companion.games.furruits.messages.names import Names
from companion.games.furruits.rules.cards import BOX, SEATS, STALLS
from companion.games.furruits.rules.state import State
from companion.games.furruits.screens.keypad import as_cards
from companion.language import _, all_of
from companion.ui.deal import DealStep
from companion.ui.hand import HeldCard
from companion.ui.strip import seats_shown


class RoundLine(Value):
    seat: int
    name: str
    sold: tuple[HeldCard, ...]
    #: In place of the cards, where there are none to show.
    remark: str
    #: None for someone who did not play that round.
    coins: int | None
    total: int


class Lead(Value):
    title: str
    #: Best first.
    result: tuple[RoundLine, ...]
    steps: tuple[DealStep, ...]


def lead(state: State) -> Lead | None:
    """Until the round's first entry. It is no step of its own, so it holds nobody up."""
    if state.market or state.leavers or state.finished:
        return None
    names = Names(state.setup)
    starter = names.short(state.turn)
    if state.round == 1:
        return Lead(_("Set up the cards"), (), _setup(state, starter))
    lines = (_line(state, names, seat) for seat in seats_shown(state, SEATS[-1]))
    starts = _("{name} starts", name=starter)
    return Lead(
        _("After round {round}", round=state.round - 1),
        tuple(sorted(lines, key=lambda each: -each.total)),
        (
            DealStep("bad-apple", _("Shuffle in Bad Apples and discards")),
            DealStep("basket", _("Keep hands; sold fruit stays out")),
            DealStep("coin", _("Turn up a new market")),
            DealStep("crown", _("First to leave starts") if state.scores_only else starts),
        ),
    )


def welcome(state: State) -> str:
    """Until the round is under way, or on the sheet until they have a score."""
    is_early = state.scores_only or (state.round_is_fresh and not state.any_drawn)
    names = [Names(state.setup).short(seat) for seat in _newcomers(state) if is_early]
    return _("Give a Protection Card to {names}.", names=all_of(names)) if names else ""


def _newcomers(state: State) -> list[int]:
    """Those who were not there when the Protection Cards were handed out."""
    return [s for s in state.still_in if state.round > 1 and not state.players[s].rounds_played]


def _setup(state: State, starter: str) -> tuple[DealStep, ...]:
    solo, hands, deck = _("You play both hands"), len(state.playing), len(BOX)
    return (
        DealStep("shield", _("{count} Protection Cards, one to each hand", count=hands), hands),
        DealStep(
            "coin", _("{count} Market Cards face up, all different fruits", count=STALLS), STALLS
        ),
        DealStep("back", _("{count} Furruit Cards, shuffled well, face down", count=deck), deck),
        DealStep(
            "crown",
            solo if state.solo else _("{name} starts. No cards are dealt.", name=starter),
        ),
    )


def _line(state: State, names: Names, seat: int) -> RoundLine:
    player = state.players[seat]
    sold = as_cards(state, player.last_spent)
    coins, remark = player.as_played[state.round - 2], ""
    if state.round - 1 in player.busts:
        remark = _("Went bust")
    elif seat in _newcomers(state):
        remark = _("Joins, and gets a Protection Card")
    elif coins is None:
        remark = _("Not playing")
    elif not (coins or state.scores_only):
        remark = _("Sold nothing")
    return RoundLine(seat, names.short(seat), sold, remark, coins, player.total)
