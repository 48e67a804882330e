"""The moments of a game that people talk about afterwards."""

from collections import Counter
from collections.abc import Sequence

from companion.engine.game import Moment, Turn
from companion.games.furruits.rules import events
from companion.games.furruits.rules.selling import best_sale
from companion.games.furruits.rules.state import State, seat_names
from companion.language import _, ngettext

Turns = Sequence[Turn[State]]


def story(turns: Turns) -> list[Moment]:
    if not turns:
        return []
    who = seat_names(turns[0].before.setup)
    moments = (find(turns, who) for find in (_best_sale, _costliest_apple, _longest_luck))
    return [moment for moment in moments if moment]


def _best_sale(turns: Turns, who: Sequence[str]) -> Moment | None:
    # From the final scores, so that a stopped Double or a correction counts.
    sales = [
        (coins, number, name)
        for name, player in zip(who, turns[-1].after.players, strict=True)
        for number, coins in enumerate(player.scores, 1)
    ]
    coins, number, name = max(sales, key=lambda sale: (sale[0], -sale[1]), default=(0, 0, ""))
    text = ngettext(
        "{name} took {count} coin in round {round}.",
        "{name} took {count} coins in round {round}.",
        coins,
        name=name,
        round=number,
    )
    return Moment("coin", _("Best sale"), text) if coins else None


def _costliest_apple(turns: Turns, who: Sequence[str]) -> Moment | None:
    """By what it took off the player's best sale, then by cards lost."""
    losses = [
        (_coins_lost(turn, event), event, turn.before.round)
        for turn in turns
        for event in turn.events
        if isinstance(event, events.Discarded)
    ]
    if not losses:
        return None
    coins, event, number = max(losses, key=lambda loss: (loss[0], len(loss[1].cards)))
    facts = {
        "name": who[event.seat],
        "cards": ngettext("{count} card", "{count} cards", len(event.cards)),
        "coins": ngettext("{count} coin", "{count} coins", coins),
        "round": number,
    }
    if event.bust:
        text = _("{name} went bust, losing {cards} and {coins} in round {round}.", **facts)
    else:
        text = _("{name} lost {cards} and {coins} in round {round}.", **facts)
    return Moment("bad-apple", _("Costliest Bad Apple"), text)


def _coins_lost(turn: Turn[State], discard: events.Discarded) -> int:
    kept = 0 if discard.bust else best_sale(turn.after, discard.seat).coins
    return best_sale(turn.before, discard.seat).coins - kept


def _longest_luck(turns: Turns, who: Sequence[str]) -> Moment | None:
    runs: Counter[int] = Counter()
    longest, name = 1, ""
    for event in (event for turn in turns for event in turn.events):
        match event:
            case events.ModeChanged():
                runs.clear()
            case events.DrewApple(seat):
                runs[seat] = 0
            case events.Drew(seat) | events.DrewInVain(seat):
                runs[seat] += 1
                if runs[seat] > longest:
                    longest, name = runs[seat], who[seat]
    text = _("{name} drew {count} cards in a row with no Bad Apple.", name=name, count=longest)
    return Moment("shield", _("Longest run of luck"), text) if name else None
