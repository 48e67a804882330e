"""The questions before and after a game that is played at full speed."""

from dataclasses import replace

from companion.engine import panels
from companion.engine.move import Move, line, read_number, read_seat
from companion.engine.panels import Panel
from companion.engine.setup import Face
from companion.engine.taps import Action, Tap, back
from companion.engine.words import counted, listing
from companion.games.guju_guju import results
from companion.games.guju_guju.prompt import Fact, Prompt, fruit_keys
from companion.games.guju_guju.state import BOX, COPIES, FRUITS, State

NUMBERS_A_PAGE = 20


def ask_identity(state: State, draft: Move | None) -> Prompt:
    picked = draft.seat if draft and draft.seat in state.nameless else None
    seat = state.nameless[0] if picked is None else picked
    taken = [player.identity for player in state.players]
    return Prompt(
        seat=seat,
        ask="Which fruit will you be?",
        draft="" if picked is None else line(seat, "identity"),
        show_deal=True,
        seat_taps={
            each: Tap(f"seat{each}", draft=line(each, "identity")) for each in state.nameless
        },
        fruits=fruit_keys(lambda f: Tap(f, line(seat, "identity", f), dim=f in taken)),
    )


def ask_result(state: State, draft: Move | None) -> Prompt | Panel:
    verb = draft.verb if draft else ""
    if not state.out:
        return _dead_heat(state, draft) if draft and verb == "out" else _who_is_out(state)
    if draft and verb == "left" and draft.seat in state.uncounted:
        return _cards_left(state, draft)
    if draft and verb in ("most", "table") and not (state.counted or state.most):
        return (
            _most()
            if verb == _table_draft(state) == "most"
            else count_tops(state, "table", draft.args, "")
        )
    return _checklist(state)


def _table_draft(state: State) -> str:
    quick = state.setup.options["unowned"] != "best" and results.can_lead(state, 1)
    return "most" if quick else "table"


def _next_draft(state: State, *entered: int) -> str | None:
    """The phone that entered one fact is led on to the next."""
    if not state.advanced:
        return None
    seats = [seat for seat in state.uncounted if seat not in entered]
    return line(seats[0], "left") if seats else _table_draft(state)


def _out_tap(state: State, key: str, seats: list[int]) -> Tap:
    move = line(None, "out", *(seat + 1 for seat in seats))
    return Tap(key, move, _next_draft(state, *seats), dim=not results.may_be_out(state, seats))


def _who_is_out(state: State) -> Prompt:
    return Prompt(
        title="Phones down. Go!",
        ask="Afterwards, tap who emptied their hand",
        show_deal=True,
        names=tuple(
            Action(
                state.who(seat),
                _out_tap(state, f"out {seat + 1}", [seat]),
                state.players[seat].identity or "",
                seat,
            )
            for seat in state.uncounted
        ),
        aside=Action("A dead heat?", Tap("heat", draft="out")),
    )


def _dead_heat(state: State, draft: Move) -> Prompt:
    named = {read_seat(word, len(state.players)) for word in draft.args} & set(state.uncounted)

    def toggle(seat: int) -> Action:
        tap = Tap(f"heat{seat}", draft=line(None, "out", *(s + 1 for s in sorted(named ^ {seat}))))
        return Action(state.who(seat), tap, "crown" if seat in named else "", seat)

    return Prompt(
        title="A dead heat",
        ask="Tap all who went out together",
        draft=str(draft),
        names=tuple(map(toggle, state.uncounted)),
        back=back(),
        main=Action("They went out", _out_tap(state, "out", sorted(named))) if named else None,
    )


def _cards_left(state: State, draft: Move) -> Prompt:
    """The draft's argument is the first number of the page that is shown."""
    seat = draft.seat or 0
    first = read_number(draft.args[0], 1, BOX, "Cards left") if draft.args else 1
    most, after = results.most_left(state, seat), first + NUMBERS_A_PAGE
    numbers = (
        Action(str(n), Tap(line(seat, "left", n), line(seat, "left", n), then, n > most))
        for n in range(first, after)
        for then in [_next_draft(state, seat)]
    )
    more = Action(f"{after} or more", Tap("more", draft=line(seat, "left", after)))
    return Prompt(
        seat=seat,
        ask="How many cards are left in your hand?",
        draft=str(draft),
        numbers=tuple(numbers),
        back=back(line(seat, "left") if first > 1 else ""),
        aside=more if after <= most else None,
    )


def _most() -> Prompt:
    return Prompt(
        title="The table",
        ask="Which fruit is on top of the most piles?",
        draft="most",
        fruits=fruit_keys(lambda fruit: Tap(fruit, line(None, "most", fruit))),
        back=back(),
        aside=Action("Close? Count them", Tap("count", draft="table")),
    )


def count_tops(state: State, head: str, args: tuple[str, ...], back_to: str) -> Panel:
    panel = panels.counting(
        head,
        args,
        state.tops or dict.fromkeys(FRUITS, 0),
        lambda fruit: Face(fruit, fruit.capitalize()),
        title="The table",
        ask="",
        limits=(0, min(COPIES, state.pile_count)),
        back_to=back_to,
    )
    missing = state.pile_count - sum(stepper.count for stepper in panel.steppers)
    progress = (
        f"{missing} to go" if missing > 0 else f"{-missing} too many" if missing else "all there"
    )
    return replace(panel, ask=f"Count the top cards: {progress}")


def _checklist(state: State) -> Prompt:
    facts = []
    for seat in state.playing:
        player = state.players[seat]
        fact = Fact(
            player.name,
            seat,
            "",
            Action("Cards left", Tap(f"seat{seat}", None, line(seat, "left"))),
        )
        if player.cards is not None:
            known = counted(player.cards, "card") + " left" if player.cards else "Went out"
            fact = replace(fact, known=known, action=None)
        facts.append(fact)
    enter = Action("Top cards", Tap("tops", draft=_table_draft(state)))
    done = bool(state.counted or state.most)
    facts.append(Fact("The table", None, "Entered" if done else "", None if done else enter))
    missing = listing(
        fact.subject if fact.seat is not None else "the table" for fact in facts if fact.action
    )
    return Prompt(title="Counting up", ask=f"Still missing: {missing}", facts=tuple(facts))
