"""The referee's questions: which pile, who, and which fruit."""

from companion.engine.roles import Role
from companion.engine.values import Value, replace
from companion.formats.lines import Line, line
from companion.games.guju_guju.messages.names import face, name
from companion.games.guju_guju.notation import FRUIT, PILE
from companion.games.guju_guju.rules import moves
from companion.games.guju_guju.rules.cards import COPIES
from companion.games.guju_guju.rules.referee import check_box_has, check_pile
from companion.games.guju_guju.rules.state import Penalty, State
from companion.games.guju_guju.screens.keys import MOVES, fruit_buttons
from companion.language import _
from companion.ui.buttons import Button, back_button, seat_key
from companion.ui.corrections import fix_key, table_draft
from companion.ui.keys import Dim, Key, Open
from companion.ui.screens import DraftDoesNotFit, Screen, Watching
from companion.ui.short_names import KEY, shortened


class PileOnTable(Value):
    top: str | None
    size: int = 1
    key: Key | None = None
    chosen: bool = False
    to_cover: bool = False


class RefereeScreen(Screen, kw_only=True):
    template = "games/guju-guju/screens/referee.html"

    piles: tuple[PileOnTable, ...]
    fruits: tuple[Button, ...]
    #: A tap on a pile chooses it, so its correction is a second tap, on this.
    fix_pile: Key | None = None
    #: A frenzy is nobody's turn, so this stands in place of the name of `seat`.
    banner: Screen | None = None


class WatchingScreen(Watching, kw_only=True):
    template = "games/guju-guju/screens/watching.html"

    piles: tuple[PileOnTable, ...] = ()


def referee_screen(state: State, draft: Line | None, role: Role) -> Screen:
    if not state.piles:
        return _layout(state, draft.args if draft and draft.verb == "layout" else ())
    penalty = state.penalty
    screen = _penalty(state, penalty) if penalty else _call_or_cover(state, draft, role)
    if role.enters_for(screen.seat):
        return screen
    piles = tuple(replace(pile, key=None) for pile in screen.piles)
    if state.frenzy and not penalty:
        ask = _("Cover every {fruit}", fruit=name(state.frenzy))
        return WatchingScreen(title=_("Frenzy!"), ask=ask, piles=piles)
    ask = _("Wrong pile!") if penalty else _("Calls a pile")
    return WatchingScreen(seat=screen.seat, ask=ask, seat_keys=screen.seat_keys, piles=piles)


def _call_or_cover(state: State, draft: Line | None, role: Role) -> RefereeScreen:
    own = role.among(state.playing)
    usual = Line(state.turn, "flip")
    if state.frenzy:
        # It stays on the last of this phone's players to cover, whatever other phones enter.
        latest = (seat for seat in (*state.have_played, *own) if seat in own)
        usual = Line(next(latest, state.turn), "cover")
    covers = draft and draft.verb == "cover" and draft.seat in own
    if not (covers or (draft and (draft.seat, draft.verb) == (usual.seat, usual.verb))):
        draft = None
    back = back_button() if draft and (draft.args or not state.frenzy) else None
    return replace(_card(state, draft or usual, own), draft=str(draft or ""), back=back)


def _layout(state: State, args: tuple[str, ...]) -> RefereeScreen:
    laid, owed = tuple(map(FRUIT.read, args)), state.pile_count - len(args)
    if owed < 1:
        raise DraftDoesNotFit()
    check_box_has(laid)

    def key(fruit: str) -> Key:
        if laid.count(fruit) == COPIES:
            return Dim(fruit, _("The box has only {copies} of those.", copies=COPIES))
        if owed == 1:
            return MOVES.key(state, moves.Layout((*laid, fruit)), fruit)
        return Open(fruit, line(None, "layout", *laid, fruit))

    return RefereeScreen(
        title=_("Pile {number} of {all}", number=len(laid) + 1, all=state.pile_count),
        ask=_("Deal {cards} each, then tap in the piles", cards=state.hand_size),
        draft=line(None, "layout", *laid) if laid else "",
        piles=(
            *map(PileOnTable, laid),
            *(PileOnTable(None, chosen=not place) for place in range(owed)),
        ),
        fruits=fruit_buttons(key),
        back=back_button(line(None, "layout", *laid[:-1]) if laid[1:] else "") if laid else None,
    )


def _penalty(state: State, penalty: Penalty) -> RefereeScreen:
    cards = len(state.piles[penalty.pile])
    return RefereeScreen(
        seat=penalty.seat,
        ask=_("Wrong pile! Take its {count} cards, put one back", count=cards),
        piles=tuple(
            PileOnTable(pile[-1], len(pile), _fix_pile(place), chosen=place == penalty.pile)
            for place, pile in enumerate(state.piles)
        ),
        fruits=fruit_buttons(lambda f: MOVES.key(state, moves.Replace(penalty.seat, f), f)),
    )


def _card(state: State, draft: Line, own: list[int]) -> RefereeScreen:
    """`own` are the seats that this phone enters for."""
    seat, calling = draft.seat or 0, draft.verb == "flip"
    chosen = PILE.read(draft.args[0]) if draft.args else None
    if chosen is not None:
        check_pile(state, chosen)

    def key(fruit: str) -> Key:
        if chosen is None:
            return Dim(fruit, _("First tap the pile that the card went on."))
        return MOVES.key(
            state, (moves.Flip if calling else moves.Cover)(seat, chosen, fruit), fruit
        )

    piles = (
        PileOnTable(
            pile[-1],
            len(pile),
            Open(f"pile{place + 1}", line(seat, draft.verb, place + 1)),
            chosen=place == chosen,
            to_cover=pile[-1] == state.frenzy,
        )
        for place, pile in enumerate(state.piles)
    )
    banner = _frenzy(state, seat, len(own) > 1) if chosen is None else None
    return RefereeScreen(
        seat=seat,
        ask=banner.ask if banner else _question(state, calling, chosen),
        banner=banner,
        seat_keys={s: seat_key(s, line(s, _verb(state, s), *draft.args[:1])) for s in own},
        piles=tuple(piles),
        fix_pile=None if chosen is None else _fix_pile(chosen),
        fruits=fruit_buttons(key),
    )


def _fix_pile(place: int) -> Key:
    return fix_key(table_draft("pile", place + 1))


def _verb(state: State, seat: int) -> str:
    """With no frenzy on, a card from whoever is up is their call."""
    return "flip" if seat == state.turn and not state.frenzy else "cover"


def _frenzy(state: State, seat: int, for_several: bool) -> Screen | None:
    if not state.frenzy:
        return None
    count, who = state.tops[state.frenzy], shortened(state.setup.players, KEY)[seat]
    ask = (
        _("{count} to cover. Tap who (now {name}), then where", count=count, name=who)
        if for_several
        else _("{count} to cover. Tap where you did", count=count)
    )
    return Screen(title=_("{fruit} frenzy!", fruit=face(state.frenzy).name), ask=ask)


def _question(state: State, calling: bool, chosen: int | None) -> str:
    if chosen is not None and calling:
        return _("“{fruit}!” Which fruit went on top?", fruit=face(state.piles[chosen][-1]).name)
    if chosen is not None:
        return _("Which fruit went on top?")
    return _("Call a pile: tap it") if calling else _("No frenzy is on. Which pile?")
