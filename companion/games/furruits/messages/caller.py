"""What the caller says aloud."""

from collections.abc import Iterator

from companion.engine.game import Turn
from companion.games.furruits.messages.events import sold_for
from companion.games.furruits.rules import events
from companion.games.furruits.rules.flow import apple_takes
from companion.games.furruits.rules.state import Sale, State, seat_names
from companion.language import _, ngettext
from companion.ui.seat_messages import whose_turn


def call(turn: Turn[State]) -> Iterator[str]:
    before, state, who = turn.before, turn.after, seat_names(turn.after.setup)
    for event in turn.events:
        match event:
            case events.DrewApple(seat) if state.quick:
                yield _("Bad Apple for {name}!", name=who[seat])
            case events.DrewApple(seat, second=True):
                yield _("A second Bad Apple for {name}!", name=who[seat])
            case events.DrewApple(seat):
                yield ngettext(
                    "Bad Apple! {name} loses {count} card.",
                    "Bad Apple! {name} loses {count} cards.",
                    apple_takes(state, seat),
                    name=who[seat],
                )
            case events.Discarded(seat, bust=True) | events.WentBust(seat):
                yield _("{name} leaves the round with nothing.", name=who[seat])
            case events.Protected(seat):
                yield _("Protection for {name}!", name=who[seat])
            case events.Sold(Sale(seat=seat, coins=coins)) | events.SoldForTotal(seat, coins):
                yield sold_for(who[seat], coins)
    if _is_free(state) and (state.turn != before.turn or not _is_free(before)):
        yield whose_turn(who[state.turn])


def _is_free(state: State) -> bool:
    """Whether someone can now choose between drawing and selling."""
    return bool(state.market) and not (state.effects or state.quick or state.finished)
