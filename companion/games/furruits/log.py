"""Each move as a sentence."""

from companion.engine.move import Move
from companion.engine.words import counted, listing
from companion.games.furruits import quick, selling
from companion.games.furruits.cards import BUST
from companion.games.furruits.drawing import bounces
from companion.games.furruits.flow import receiver
from companion.games.furruits.log_fixes import describe_fix, prices
from companion.games.furruits.state import State
from companion.games.furruits.stops import target_name


def describe(before: State, move: Move, after: State) -> str:
    seat, args = move.seat or 0, move.args
    who, name = before.who(seat), before.name
    match move.verb:
        case "market":
            return f"Round {after.round} market: {prices(after)}."
        case "fix":
            return f"Corrected: {describe_fix(before, move, after)}"
        case "track":
            return "Switched to quick mode." if after.quick else "Every card is tracked again."
        case "leave":
            return f"{who} left the game."
        case "end":
            return "The game was ended early."
        case "apple":
            second = before.players[seat].apples == BUST - 1
            return f"{who} drew a {'second Bad Apple and went bust' if second else 'Bad Apple'}."
        case "draw":
            return _drew(before, seat, args[0], after)
        case "discard":
            bust = " and went bust" if before.players[seat].apples >= BUST else ""
            return f"{who} discarded {before.amounts(args)}{bust}."
        case "protect":
            return f"{who} used Protection: the Bad Apple went back."
        case "skip":
            return "The rest of the Draw was skipped."
        case "inflate":
            price = next(card.price for card in after.market if card.fruit == args[0])
            if move.seat is None:
                return f"{name(args[0])} went up to {price}."
            return f"{who} inflated {name(args[0])} to {price}."
        case "swap":
            other = before.who(int(args[1]) - 1)
            return f"{who} swapped {name(args[0])} for {other}'s {name(args[2])}."
        case "give":
            return f"{who} gave {name(args[0])} to {before.who(receiver(before, seat))}."
        case "stop":
            return _stopped(who, after)
    return _sold(before, seat, args)


def _drew(before: State, seat: int, card: str, after: State) -> str:
    forced = any(effect.card == "draw" for effect in before.effects)
    drew = f"{before.who(seat)} {'had to draw' if forced else 'drew'}"
    if card == "apple":
        if bounces(before, seat):
            return f"{drew} a Bad Apple with under two cards: it went back."
        return f"{drew} a {'second ' if before.players[seat].apples else ''}Bad Apple."
    idle = card in ("inflate", "swap", "rotate") and not (
        after.effect and after.effect.card == card
    )
    return f"{drew} {before.name(card)}{', which had nothing to do' if idle else ''}."


def _stopped(who: str, after: State) -> str:
    assert after.dispute
    target, stops = target_name(after, after.dispute.target), len(after.dispute.stoppers)
    if stops == 1:
        sentence = f"{who} stopped the {target}"
    else:
        sentence = f"{who} stopped the Stop: the {target} is {'off' if stops % 2 else 'on'} again"
    if after.sale:
        sentence += f", so {after.who(after.sale.seat)} gets {selling.coins(after.sale)}"
    return f"{sentence}."


def _sold(before: State, seat: int, args: tuple[str, ...]) -> str:
    if args and args[0].startswith("total="):
        return f"{before.who(seat)} sold for {counted(int(args[0].partition('=')[2]), 'coin')}."
    sale = (quick if before.quick else selling).read_sale(before, seat, args)
    parts = [counted(sale.sets, "set")] if sale.sets else []
    parts += [
        before.amount(line.count, line.fruit) + (" doubled" if line.doubled else "")
        for line in sale.lines
    ]
    if not parts:
        return f"{before.who(seat)} left the round with nothing to sell."
    return f"{before.who(seat)} sold for {counted(selling.coins(sale), 'coin')} ({listing(parts)})."
