"""Totals, ranks and the solo title."""

from companion.engine.outcome import Outcome, Solo, Standing, Winning
from companion.games.furruits.rules.state import Player, State, seat_names

WINNING = Winning.HIGH
#: As printed in the rulebook, with the least score that earns each.
TITLES = {0: "Mouldy Peach", 40: "Simple Sapodilla", 70: "Smashing Pumpkin", 100: "Divine Dewberry"}


def outcome(state: State) -> Outcome:
    totals = [player.total for player in state.players]
    ranked = state.finished and not state.solo
    ranks = WINNING.ranks(totals) if ranked else [None] * len(totals)
    players = tuple(
        Standing(
            name,
            player.total,
            ranks[seat],
            _rounds(player),
            counts=_counts(state, seat),
            left=player.gone,
            missed=tuple(n for n, coins in enumerate(player.as_played, 1) if coins is None),
            took_part=not state.version.turns_count or _took_part(player),
        )
        for seat, (name, player) in enumerate(
            zip(seat_names(state.setup), state.players, strict=True)
        )
    )
    return Outcome.of(
        players,
        finished=state.finished,
        early=state.ended,
        decided=_is_decided(state),
        solo=Solo(min(totals), _title(min(totals))) if state.solo else None,
    )


def _is_decided(state: State) -> bool:
    """Three whole rounds always are, as the rulebook shares a tie. An early end needs a coin."""
    if state.abandoned:
        return False
    return not state.ended or any(player.total for player in state.players)


def _took_part(player: Player) -> bool:
    """A latecomer whose only round was cut short did not. Someone who drew and then left did."""
    has_score = any(coins is not None for coins in player.as_played)
    return has_score or (player.gone and player.had_turn)


def _rounds(player: Player) -> tuple[int, ...]:
    """Up to the last that has a score. A cell of the sheet that was left empty before it is 0."""
    last = max([len(player.scores), *dict(player.ahead)])
    return tuple(coins or 0 for coins in player.by_round[:last])


def _counts(state: State, seat: int) -> dict[str, int]:
    """On the sheet, a score of 0 does not say whether it was a bust."""
    player = state.players[seat]
    counts = {"rounds": player.rounds_played, "busts": len(player.busts) + state.is_bust(seat)}
    return {} if state.sheet_used else counts


def _title(score: int) -> str:
    return TITLES[max(least for least in TITLES if least <= score)]
