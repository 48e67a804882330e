"""What a tap on the odds opens."""

from companion.formats.lines import line
from companion.games.furruits.analysis.advice import advise
from companion.games.furruits.analysis.estimate import has_choice
from companion.games.furruits.analysis.standings import plays_for_the_win
from companion.games.furruits.messages.advice import advice_text
from companion.games.furruits.messages.names import Names
from companion.games.furruits.rules.cards import CARDS
from companion.games.furruits.rules.selling import best_sale
from companion.games.furruits.rules.state import State
from companion.games.furruits.screens.hints import DECK
from companion.language import _, all_of, ngettext
from companion.ui.buttons import back_button
from companion.ui.panels import Counts
from companion.ui.screens import DraftDoesNotFit


def deck_panel(state: State, forced: int | None) -> Counts:
    """`forced` is who has to draw, if they have no choice."""
    if forced is not None and forced not in state.still_in:
        raise DraftDoesNotFit()
    names, seat = Names(state.setup), state.turn if forced is None else forced
    estimated = advice_text(advise(state)) if has_choice(state) else ""
    # Whoever draws again after a Bad Apple was not chosen, so there is no choice to go back to.
    chosen = forced is not None and state.effect and state.effect.card == "draw"
    return Counts(
        title=_("In the deck"),
        ask=ngettext("{count} card", "{count} cards", len(state.deck)),
        draft=line(forced, DECK),
        note=f"{_to_pass_the_leader(state, seat)} {estimated}".strip(),
        counts=tuple((names.face(card), state.deck[card]) for card in CARDS),
        back=back_button(line(forced, "draw") if chosen else ""),
    )


def _to_pass_the_leader(state: State, seat: int) -> str:
    if not plays_for_the_win(state):
        return ""
    who, own = Names(state.setup).seats, state.players[seat].total
    others = {who[other]: state.players[other].total for other in state.seats if other != seat}
    best = max(others.values())
    if own > best:
        return _("{name} leads by {lead} before selling.", name=who[seat], lead=own - best)
    return _(
        "To pass {leaders} on {best}, {name} needs a sale of {needed}. Selling now brings {coins}.",
        leaders=all_of(name for name, total in others.items() if total == best),
        best=best,
        name=who[seat],
        needed=best - own + 1,
        coins=best_sale(state, seat).coins,
    )
