"""Changing the playing order or a house rule of a game that has begun."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import reduce

from companion.engine.edits import NewSetup
from companion.engine.position import Position
from companion.engine.refusals import Refusal
from companion.engine.setup import Amount, Option, Who
from companion.language import _
from companion.tables.commands.moves import as_moves
from companion.tables.messages import explain, order_and_rules
from companion.tables.table import Table
from companion.ui.keys import NumberStep
from companion.web.forms.editing import Editing, setup_view
from companion.web.rendering.page import Page

VIEWS = ("order", "rules")

Order = tuple[Who, ...]
#: A label, its address, whether it is chosen, and how it changes a number.
RuleKey = tuple[str, str, bool, NumberStep | None]


class PlayingOrder(Page):
    name = "order"
    #: Each person, with the addresses that put them first and one place up.
    seats: Sequence[tuple[Who, str, str]]


class HouseRules(Page):
    name = "house_rules"
    #: Each with its value.
    rules: Sequence[tuple[Option, str, Sequence[RuleKey]]]


class SinceWhen(Page):
    name = "since_when"
    changes: Sequence[str]
    #: Why it cannot hold from now on, if so.
    cannot: str
    came_from: str


def choices(table: Table, editing: Editing, view: str) -> Page:
    """It opens on what is in force, and each key is the address of one change more."""
    position, asked = table.position, editing.edit.setup
    in_force, seated = position.people_in_order, position.setup.people
    # Someone may have sat down since the order was chosen.
    fits = asked and asked.reorders and Counter(asked.people) == Counter(seated)
    order = asked.people if asked and fits else in_force
    options = {**position.options, **(asked.options if asked else {})}

    def to(order: Order = order, **more: str) -> str:
        changed = {k: v for k, v in (options | more).items() if v != position.options[k]}
        reorders, fresh = order != in_force, Editing.of_entry(table.version, 0)
        setup = NewSetup(order if reorders else seated, changed, reorders)
        return (fresh.with_setup(setup) if reorders or changed else fresh).query(view)

    if view == "order":
        return PlayingOrder(list(_order_keys(order, position.present, to)), query=to())
    rules = [
        (each, options[each.key], list(_rule_keys(each, options[each.key], to)))
        for each in position.game.house_rules
    ]
    return HouseRules(rules, query=to())


def where_chosen(setup: str, position: Position) -> Mapping[str, str]:
    """The query of the screen that made this `setup` field, or of the log if it cannot be read."""
    with suppress(Refusal):
        if asked := Editing.read({"setup": setup}, position).edit.setup:
            return {"view": setup_view(asked), "setup": setup}
    return {"view": "log"}


def since_when(table: Table, editing: Editing, setup: NewSetup) -> Page:
    position, cannot = table.position, ""
    moves = as_moves(setup, position)
    try:
        reduce(Position.then, moves, position)
    except Refusal as refusal:
        over = _('This game is over. Tap "Play again" first, and then make the change.')
        cannot = over if position.outcome.finished else explain(refusal)
    present = [who for who in setup.people if setup.reorders and who in position.present]
    order = [position.setup.name(who) for who in present]
    changes = list(order_and_rules(position.game, order, setup.options))
    return SinceWhen(changes, cannot, editing.query(setup_view(setup)), query=editing.query("when"))


def _order_keys(
    order: Order, present: Order, to: Callable[..., str]
) -> Iterator[tuple[Who, str, str]]:
    shown = [who for who in order if who in present]
    for above, who in zip([*shown[-1:], *shown], shown, strict=False):
        place, swap = order.index(who), {who: above, above: who}
        swapped = tuple(swap.get(each, each) for each in order)
        yield who, to(order[place:] + order[:place]), to(swapped)


def _rule_keys(option: Option, value: str, to: Callable[..., str]) -> Iterator[RuleKey]:
    if not isinstance(option, Amount):
        for each, label in option.values.items():
            yield _(label), to(**{option.key: each}), each == value, None
        return
    for sign, by in ("−", -1), ("+", 1):
        number = min(max(int(value) + by, option.least), option.most)
        step = NumberStep(option.key, number, by, option.least, option.most)
        yield sign, to(**{option.key: str(number)}), False, step
