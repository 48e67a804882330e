"""The board: what the templates show, already decided."""

from companion.engine.values import Value
from companion.formats.lines import FIX, Line, line
from companion.games.guju_guju.messages.events import went_out
from companion.games.guju_guju.messages.names import face, name
from companion.games.guju_guju.rules.cards import BOX, FRUITS
from companion.games.guju_guju.rules.scoring import bonus_fruits, leaders
from companion.games.guju_guju.rules.state import Player, State
from companion.games.guju_guju.screens.corrections import correction_panel
from companion.games.guju_guju.screens.prompt import Prompt
from companion.games.guju_guju.screens.referee import referee_prompt
from companion.games.guju_guju.screens.results import identity_prompt, result_prompt
from companion.language import _, all_of, ngettext
from companion.ui.deal import Step
from companion.ui.panels import Panel


class Board(Value):
    prompt: Prompt
    draft: str
    names: tuple[str, ...]
    players: tuple[Player, ...]
    fruit_names: dict[str, str]
    by_card: bool
    frenzy: bool
    deal: tuple[Step, ...]
    #: Where the game stands, for someone who only watches; at the end, how it was decided.
    headline: str

    @property
    def seat(self) -> int | None:
        return self.prompt.seat


def board(state: State, draft: Line | None) -> Board | Panel:
    prompt = _question(state, draft)
    if isinstance(prompt, Panel):
        return prompt
    return Board(
        prompt=prompt,
        draft=prompt.draft,
        names=state.setup.players,
        players=state.players,
        fruit_names={fruit: face(fruit).name for fruit in FRUITS},
        by_card=state.by_card,
        frenzy=bool(state.frenzy),
        deal=(
            Step("lemon", str(state.pile_count), _("face up on the table")),
            Step(
                "back",
                str(state.hand_size),
                _("face down to each of {players}", players=len(state.players)),
            ),
            Step("box", str(BOX - state.pile_count - state.dealt), _("back in the box")),
        ),
        headline=_verdict(state) if state.finished else _headline(state),
    )


def draft_for(state: State, seat: int) -> str:
    if state.without_identity:
        return line(seat, "identity")
    if state.frenzy:
        return line(seat, "cover")
    return line(seat, "left") if state.out else ""


def _question(state: State, draft: Line | None) -> Prompt | Panel:
    if draft and draft.verb == FIX:
        return correction_panel(state, draft)
    if state.finished:
        return Prompt()
    if state.without_identity:
        return identity_prompt(state, draft)
    return referee_prompt(state, draft) if state.by_card else result_prompt(state, draft)


def _verdict(state: State) -> str:
    if state.ended:
        return ""
    if not state.advanced:
        return _("First to an empty hand.")
    who, earning, (first, *tied) = state.setup.players, bonus_fruits(state), leaders(state)
    earners = [who[seat] for seat in state.playing if state.players[seat].identity in earning]
    sentences = (
        went_out([who[seat] for seat in state.out]),
        ngettext(
            "{fruits} topped the most piles.",
            "{fruits} topped the most piles.",
            1 + len(tied),
            fruits=all_of([face(first).name, *map(name, tied)]),
        ),
        _("Bonus: {names}.", names=all_of(earners)) if earners else _("Bonus: nobody."),
    )
    return " ".join(sentences)


def _headline(state: State) -> str:
    if state.without_identity:
        return _("Everyone picks a fruit")
    if state.out:
        return _("Counting up")
    if state.penalty:
        return _("Wrong pile, {name}!", name=state.setup.players[state.penalty.seat])
    if state.frenzy:
        return _("Frenzy! Cover every {fruit}", fruit=name(state.frenzy))
    if state.piles:
        return _("{name} calls", name=state.setup.players[state.turn])
    return _("Deal, and go!")
