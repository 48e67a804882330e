"""The questions before and after a game that is played at full speed."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence

from companion.engine.moves import Move
from companion.engine.roles import Role
from companion.engine.values import Value, replace
from companion.formats.lines import Line, line, read_seat
from companion.games.guju_guju.messages.names import face
from companion.games.guju_guju.rules import RULES, moves
from companion.games.guju_guju.rules.cards import BOX, COPIES, FRUITS
from companion.games.guju_guju.rules.scoring import leaders
from companion.games.guju_guju.rules.state import State
from companion.games.guju_guju.screens.keys import MOVES, count_key, fruit_buttons, other_counts
from companion.games.guju_guju.screens.referee import WatchingScreen
from companion.language import _, all_of, ngettext
from companion.ui import panels
from companion.ui.buttons import Button, also_in_strip, back_button, seat_key
from companion.ui.corrections import fix_key, player_draft, table_draft
from companion.ui.keys import DONE, Dim, Key, Open, unchanged
from companion.ui.panels import Menu, Panel
from companion.ui.screens import Screen
from companion.ui.short_names import HEADING, KEY, shortened

#: The draft that shows what is missing, on a phone that would open on its own player.
_CHECKLIST = "missing"


class IdentityScreen(Screen, kw_only=True):
    template = "games/guju-guju/screens/identity.html"

    fruits: tuple[Button, ...]


class WhoIsOutScreen(Screen, kw_only=True):
    template = "games/guju-guju/screens/who_is_out.html"

    names: tuple[Button, ...]


class LeaderScreen(Screen, kw_only=True):
    template = "games/guju-guju/screens/leader.html"

    fruits: tuple[Button, ...]


class Fact(Value):
    """A line of the checklist that ends an advanced game."""

    subject: str
    seat: int | None
    #: Enters the fact; or shows it, and leads to its correction.
    button: Button
    missing: bool = False


class ChecklistScreen(Screen, kw_only=True):
    template = "games/guju-guju/screens/checklist.html"

    facts: tuple[Fact, ...]


def identity_screen(state: State, draft: Line | None, role: Role) -> Screen:
    """A phone is asked for its own players' fruits. A tap on a name opens anyone's."""
    seats = state.without_identity
    picked = draft.seat if draft and draft.seat in seats else None
    names = {each: seat_key(each, line(each, "identity")) for each in seats}
    seat = next(iter(role.among(seats)), None) if picked is None else picked
    if seat is None:
        return WatchingScreen(seat=seats[0], ask=_("Picks a fruit"), seat_keys=names)
    return IdentityScreen(
        seat=seat,
        ask=_("Which fruit will you be?"),
        draft="" if picked is None else line(seat, "identity"),
        seat_keys=names,
        fruits=fruit_buttons(lambda fruit: MOVES.key(state, moves.Identity(seat, fruit), fruit)),
    )


def result_screen(state: State, draft: Line | None, role: Role) -> Screen:
    verb = draft.verb if draft else ""
    if not state.out:
        if draft and verb == "out" and draft.seat is None:
            return _dead_heat(state, draft)
        return _who_is_out(state, draft.seat if draft and verb == "out" else None)
    if draft and verb == "left" and draft.seat in state.uncounted:
        return _cards_left(state, draft, role)
    if draft and verb in ("most", "tie", "table") and not (state.counted or state.most):
        if verb == "tie":
            return leaders_panel(state, draft, moves.Most, "most")
        if verb == "most" and _tops_draft(state) == "most":
            return _most(state)
        return tops_panel(state, Line(None, "table", draft.args), moves.CountTops)
    return replace(_checklist(state), draft=verb if verb == _CHECKLIST else "")


def tops_panel(state: State, draft: Line, move: Callable[[moves.Tops], Move]) -> Panel:
    def done(counts: Mapping[str, int]) -> Key:
        tops = tuple(counts.values())
        return unchanged() if tops == state.counted else MOVES.key(state, move(tops), DONE)

    panel = panels.steppers(
        draft,
        state.tops or dict.fromkeys(FRUITS, 0),
        face,
        limits=(0, min(COPIES, state.pile_count)),
        done=done,
        title=_("The table"),
        ask=_("Count the top cards: all there"),
    )
    missing = state.pile_count - sum(stepper.count for stepper in panel.steppers)
    if missing > 0:
        return replace(panel, ask=_("Count the top cards: {count} to go", count=missing))
    if missing < 0:
        return replace(panel, ask=_("Count the top cards: {count} too many", count=-missing))
    return panel


def _tops_draft(state: State) -> str:
    """Naming the leader is quicker than counting, where the rules accept it."""
    uncounted = replace(state, counted=(), most=())
    return "most" if RULES.allows(uncounted, moves.Most(FRUITS[:1])) else "table"


def _out_key(state: State, *seats: int) -> Key:
    last = state.advanced and set(seats) == set(state.uncounted)
    return MOVES.key(state, moves.Out(seats), "out", _tops_draft(state) if last else "")


def _who_is_out(state: State, picked: int | None) -> WhoIsOutScreen:
    """A name, and then a second key: this screen comes up under the thumb that began the game."""

    def name(seat: int) -> Button:
        key = Open(f"out {seat + 1}", line(seat, "out"))
        return _name(state, seat, key, seat == picked)

    draft, main = "", Button(_("Went out"), Dim("out", _("First tap who emptied their hand.")))
    if picked is not None and picked in state.uncounted:
        label = _("{name} went out", name=shortened(state.setup.players, KEY)[picked])
        draft, main = line(picked, "out"), Button(label, _out_key(state, picked))
    names = tuple(map(name, state.uncounted))
    return WhoIsOutScreen(
        title=_("Phones down. Go!"),
        ask=_("Afterwards, tap who emptied their hand"),
        draft=draft,
        names=names,
        seat_keys=also_in_strip(names),
        aside=Button(_("A dead heat?"), Open("heat", "out")),
        main=main,
    )


def _dead_heat(state: State, draft: Line) -> WhoIsOutScreen:
    named = read_seats(draft.args, state.uncounted)
    names = name_toggles(state, "out", state.uncounted, named)
    return WhoIsOutScreen(
        title=_("A dead heat"),
        ask=_("Tap all who went out together"),
        draft=str(draft),
        names=names,
        seat_keys=also_in_strip(names),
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
        return _name(state, seat, key, seat in named)

    return tuple(map(toggle, seats))


def _name(state: State, seat: int, key: Key, chosen: bool) -> Button:
    return Button(shortened(state.setup.players, HEADING)[seat], key, seat=seat, current=chosen)


def leaders_panel(
    state: State, draft: Line, move: Callable[[tuple[str, ...]], Move], back_to: str
) -> Panel:
    """Each tap adds a fruit to those in the draft, or takes it out."""
    named = tuple(fruit for fruit in FRUITS if fruit in draft.details)

    def toggle(fruit: str) -> Button:
        others = (each for each in FRUITS if (each in named) != (each == fruit))
        key = Open(f"tie-{fruit}", line(None, draft.topic, *others))
        return Button(face(fruit).name, key, fruit, current=fruit in named)

    done = unchanged() if set(named) == set(state.most) else MOVES.key(state, move(named), DONE)
    return Menu(
        title=_("The table"),
        ask=_("Tap every fruit that tops the most piles"),
        draft=line(None, draft.topic, *named),
        choices=tuple(map(toggle, FRUITS)),
        back=back_button(back_to),
        main=Button(_("Done"), done) if named else None,
    )


def _cards_left(state: State, draft: Line, role: Role) -> Panel:
    seat = draft.seat or 0
    # After the last of its hands, the scorekeeper is led on to the table.
    leads_on = role.keeps_score and role.among(state.uncounted) == [seat]
    then = _tops_draft(state) if leads_on else ""

    def done(cards: int) -> Key:
        if not cards:
            return Dim(DONE, _("With no cards left, you went out. Go back and correct who did."))
        return count_key(state, moves.CardsLeft(seat, cards), then)

    ask = _("How many cards are left in your hand?")
    return panels.number(
        draft, 0, most=BOX, done=done, ask=ask, back_to=_CHECKLIST, way_on=other_counts()
    )


def _most(state: State) -> LeaderScreen:
    return LeaderScreen(
        title=_("The table"),
        ask=_("Which fruit is on top of the most piles?"),
        draft="most",
        fruits=fruit_buttons(lambda fruit: MOVES.key(state, moves.Most((fruit,)), fruit)),
        back=back_button(),
        aside=Button(_("Not sure? Count them"), Open("count", "table")),
        main=Button(_("A tie?"), Open("tie", "tie")),
    )


def _checklist(state: State) -> ChecklistScreen:
    def hand(seat: int) -> Fact:
        name, cards = shortened(state.setup.players, HEADING)[seat], state.players[seat].cards
        if cards is None:
            enter = Button(_("Cards left"), seat_key(seat, line(seat, "left")))
            return Fact(name, seat, enter, missing=True)
        left = ngettext("{count} card left", "{count} cards left", cards)
        return Fact(name, seat, Button(left if cards else _("Went out"), fix_hand(state, seat)))

    if state.counted or state.most:
        leading = all_of(face(fruit).name for fruit in leaders(state))
        tops = Fact(_("The table"), None, Button(leading, fix_key(table_draft("table"))))
    else:
        enter = Button(_("Top cards"), Open("tops", _tops_draft(state)))
        tops = Fact(_("The table"), None, enter, missing=True)
    return ChecklistScreen(
        title=_("Counting up"),
        ask=_("Tap in what is still missing"),
        facts=(*map(hand, state.playing), tops),
    )


def fix_hand(state: State, seat: int) -> Key:
    """A result's empty hand was never counted: its owner was named as going out."""
    named = seat in state.out and not state.by_card
    return fix_key(table_draft("out") if named else player_draft(seat, "cards"), f"hand {seat + 1}")
