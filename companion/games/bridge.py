"""Lets a game with typed rules run on the engine that passes lines, until all games have them."""

from collections.abc import Callable, Sequence
from typing import Any

from companion.engine import errors
from companion.engine.game import Turn
from companion.engine.move import Move
from companion.engine.refusals import Refusal
from companion.engine.ruleset import Ruleset
from companion.formats.lines import Line, Malformed
from companion.formats.notation import Notation


def bridged(
    rules: Ruleset[Any],
    notation: Notation,
    describe: Callable[..., str],
    explain: Callable[..., str],
    board: Callable[..., Any],
    cure: Callable[[Refusal], str],
    story: Callable[..., Any] = lambda turns: (),
) -> dict[str, Any]:
    def worded(setup: Any, work: Callable[[], Any]) -> Any:
        try:
            return work()
        except Malformed as refusal:
            raise errors.Refusal(refusal.sentence) from None
        except Refusal as refusal:
            raise errors.BadSetup(explain(setup, refusal), cure(refusal)) from None

    def typed(line: Move) -> Any:
        try:
            return notation.read(str(line))[0]
        except Malformed:
            return None

    def step(state: Any, line: Move) -> Any:
        return worded(state.setup, lambda: rules.apply(state, notation.read(str(line))[0]))

    def view(state: Any, draft: Move | None) -> Any:
        try:
            return board(state, draft and Line(draft.seat, draft.verb, draft.args))
        except Refusal:
            return board(state, None)

    def independent(state: Any, line: Move, missed: Sequence[Move]) -> bool:
        return rules.independent(state, typed(line), list(map(typed, missed)))

    return {
        "seats": rules.seats,
        "start": lambda setup: worded(setup, lambda: rules.start(setup)),
        "apply": lambda state, line: step(state, line).state,
        "outcome": rules.outcome,
        "view": view,
        "independent": independent,
        "carried_over": lambda state: [
            Move.parse(notation.write(move)) for move in rules.carried_over(state)
        ],
        "describe": lambda before, line, after: " ".join(
            describe(before.setup, event) for event in step(before, line).events
        ),
        "story": lambda turns: story([Turn(a, step(a, line).events, b) for a, line, b in turns]),
    }
