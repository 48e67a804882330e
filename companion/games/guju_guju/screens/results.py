"""The questions before and after a game that is played at full speed."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence

from companion.engine.moves import Move
from companion.engine.values import replace
from companion.formats.lines import Line, line, read_seat
from companion.games.guju_guju.messages.names import face
from companion.games.guju_guju.notation import CARDS_LEFT
from companion.games.guju_guju.rules import RULES, moves
from companion.games.guju_guju.rules.cards import COPIES, FRUITS
from companion.games.guju_guju.rules.results import most_left
from companion.games.guju_guju.rules.state import State
from companion.games.guju_guju.screens.prompt import MOVES, Fact, Prompt, fruit_buttons
from companion.language import _, all_of, ngettext
from companion.ui import panels
from companion.ui.buttons import Button, back_button, seat_key
from companion.ui.keys import DONE, Dim, Key, Open
from companion.ui.panels import Menu, Panel
from companion.ui.short_names import KEY, shortened

NUMBERS_A_PAGE = 20
#: The draft that shows what is missing, on a phone that would open on its own player.
_CHECKLIST = "missing"


def identity_prompt(state: State, draft: Line | None) -> Prompt:
    seats = state.without_identity
    picked = draft.seat if draft and draft.seat in seats else None
    seat = seats[0] if picked is None else picked
    return Prompt(
        seat=seat,
        ask=_("Which fruit will you be?"),
        draft="" if picked is None else line(seat, "identity"),
        show_deal=True,
        seat_keys={each: seat_key(each, line(each, "identity")) for each in seats},
        fruits=fruit_buttons(lambda fruit: MOVES.key(state, moves.Identity(seat, fruit), fruit)),
    )


def result_prompt(state: State, draft: Line | None) -> Prompt | Panel:
    verb = draft.verb if draft else ""
    if not state.out:
        if draft and verb == "out" and draft.seat is None:
            return _dead_heat(state, draft)
        return _who_is_out(state, draft.seat if draft and verb == "out" else None)
    if draft and verb == "left" and draft.seat in state.uncounted:
        return _cards_left(state, draft)
    if draft and verb in ("most", "tie", "table") and not (state.counted or state.most):
        if verb == "tie":
            return leaders_panel(state, draft, moves.Most, "most")
        if verb == _tops_draft(state) == "most":
            return _most(state)
        return tops_panel(state, Line(None, "table", draft.args), moves.CountTops, "")
    return replace(_checklist(state), draft=verb if verb == _CHECKLIST else "")


def tops_panel(
    state: State, draft: Line, move: Callable[[moves.Tops], Move], back_to: str
) -> Panel:
    def done(counts: Mapping[str, int]) -> Key:
        return MOVES.key(state, move(tuple(counts.values())), DONE)

    panel = panels.steppers(
        draft,
        state.tops or dict.fromkeys(FRUITS, 0),
        face,
        limits=(0, min(COPIES, state.pile_count)),
        done=done,
        title=_("The table"),
        ask=_("Count the top cards: all there"),
        back_to=back_to,
    )
    missing = state.pile_count - sum(stepper.count for stepper in panel.steppers)
    if missing > 0:
        return replace(panel, ask=_("Count the top cards: {count} to go", count=missing))
    if missing < 0:
        return replace(panel, ask=_("Count the top cards: {count} too many", count=-missing))
    return panel


def _tops_draft(state: State) -> str:
    """Naming the leader is quicker than counting, where the rules accept it."""
    return (
        "most"
        if RULES.allows(replace(state, counted=(), most=()), moves.Most(FRUITS[:1]))
        else "table"
    )


def _next_draft(state: State, *entered: int) -> str:
    """The phone that entered one fact is led on to the next."""
    if not state.advanced:
        return ""
    seats = [seat for seat in state.uncounted if seat not in entered]
    return line(seats[0], "left") if seats else _tops_draft(state)


def _out_key(state: State, *seats: int) -> Key:
    return MOVES.key(state, moves.Out(seats), "out", _next_draft(state, *seats))


def _who_is_out(state: State, picked: int | None) -> Prompt:
    """A name, and then a second key: this screen comes up under the thumb that began the game."""

    def name(seat: int) -> Button:
        key = Open(f"out {seat + 1}", line(seat, "out"), RULES.gist(state, moves.Out((seat,))))
        icon = "crown" if seat == picked else state.players[seat].identity or ""
        return Button(state.setup.players[seat], key, icon, seat, current=seat == picked)

    draft, main = "", Button(_("Went out"), Dim("out", _("First tap who emptied their hand.")))
    if picked is not None and picked in state.uncounted:
        label = _("{name} went out", name=shortened(state.setup.players, KEY)[picked])
        draft, main = line(picked, "out"), Button(label, _out_key(state, picked))
    return Prompt(
        title=_("Phones down. Go!"),
        ask=_("Afterwards, tap who emptied their hand"),
        draft=draft,
        show_deal=True,
        names=tuple(map(name, state.uncounted)),
        aside=Button(_("A dead heat?"), Open("heat", "out")),
        main=main,
    )


def _dead_heat(state: State, draft: Line) -> Prompt:
    named = read_seats(draft.args, state.uncounted)
    return Prompt(
        title=_("A dead heat"),
        ask=_("Tap all who went out together"),
        draft=str(draft),
        names=name_toggles(state, "out", state.uncounted, named),
        back=back_button(),
        main=Button(_("They went out"), _out_key(state, *named)) if named else None,
    )


def read_seats(words: Iterable[str], among: Iterable[int]) -> tuple[int, ...]:
    named = set(map(read_seat, words))
    return tuple(seat for seat in among if seat in named)


def name_toggles(
    state: State, topic: str, seats: Sequence[int], named: Collection[int]
) -> tuple[Button, ...]:
    def toggle(seat: int) -> Button:
        others = (each + 1 for each in seats if (each in named) != (each == seat))
        key = Open(f"heat{seat}", line(None, topic, *others))
        return Button(state.setup.players[seat], key, "crown" if seat in named else "", seat)

    return tuple(map(toggle, seats))


def leaders_panel(
    state: State, draft: Line, move: Callable[[tuple[str, ...]], Move], back_to: str
) -> Panel:
    """Each tap adds a fruit to those in the draft, or takes it out."""
    named = tuple(fruit for fruit in FRUITS if fruit in draft.details)

    def toggle(fruit: str) -> Button:
        others = (each for each in FRUITS if (each in named) != (each == fruit))
        key = Open(f"tie-{fruit}", line(None, draft.topic, *others))
        return Button(face(fruit).name, key, fruit, current=fruit in named)

    return Menu(
        title=_("The table"),
        ask=_("Tap every fruit that tops the most piles"),
        draft=line(None, draft.topic, *named),
        choices=tuple(map(toggle, FRUITS)),
        back=back_button(back_to),
        main=MOVES.button(state, _("Done"), move(named), id=DONE) if named else None,
    )


def _cards_left(state: State, draft: Line) -> Prompt:
    """The draft's argument is the first number of the page that is shown."""
    seat, first = draft.seat or 0, CARDS_LEFT.read(draft.args[0]) if draft.args else 1
    after, then = first + NUMBERS_A_PAGE, _next_draft(state, seat)
    more = Button(_("{count} or more", count=after), Open("more", line(seat, "left", after)))
    return Prompt(
        seat=seat,
        ask=_("How many cards are left in your hand?"),
        draft=str(draft),
        numbers=tuple(
            Button(str(cards), MOVES.key(state, moves.CardsLeft(seat, cards), f"left{cards}", then))
            for cards in range(first, after)
        ),
        back=back_button(line(seat, "left") if first > 1 else _CHECKLIST),
        aside=more if after <= most_left(state, seat) else None,
    )


def _most(state: State) -> Prompt:
    return Prompt(
        title=_("The table"),
        ask=_("Which fruit is on top of the most piles?"),
        draft="most",
        fruits=fruit_buttons(lambda fruit: MOVES.key(state, moves.Most((fruit,)), fruit)),
        back=back_button(),
        aside=Button(_("Not sure? Count them"), Open("count", "table")),
        main=Button(_("A tie?"), Open("tie", "tie")),
    )


def _checklist(state: State) -> Prompt:
    def hand(seat: int) -> Fact:
        name, cards = state.setup.players[seat], state.players[seat].cards
        if cards is None:
            return Fact(
                name, seat, button=Button(_("Cards left"), seat_key(seat, line(seat, "left")))
            )
        left = ngettext("{count} card left", "{count} cards left", cards)
        return Fact(name, seat, left if cards else _("Went out"))

    missing = [state.setup.players[seat] for seat in state.uncounted]
    tops = Fact(_("The table"), None, _("Entered"))
    if not (state.counted or state.most):
        missing.append(_("the table"))
        enter = Button(_("Top cards"), Open("tops", _tops_draft(state)))
        tops = Fact(_("The table"), None, button=enter)
    return Prompt(
        title=_("Counting up"),
        ask=_("Still missing: {what}", what=all_of(missing)),
        facts=(*map(hand, state.playing), tops),
    )
