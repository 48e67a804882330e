"""What Help answers about Fruity. A test holds each answer to the rules."""

from companion.engine.moves import Event
from companion.engine.questions import Question, Source, no, yes
from companion.games.fruity.rules.events import BasketFilled
from companion.games.fruity.rules.state import State
from companion.language import N_

QUESTIONS = (
    Question(
        id="lay-from-the-deal",
        icon="basket",
        text=N_("Can I lay down fruit that I was dealt?"),
        source=Source.RULEBOOK,
        answers=(
            yes(N_("Whenever you get a fruit that your basket still needs, lay it down at once.")),
        ),
        about=("setup",),
    ),
    Question(
        id="lay-twice",
        icon="strawberry",
        text=N_("Can I lay down the same fruit twice?"),
        source=Source.RULEBOOK,
        answers=(
            no(
                N_("A basket takes one of each of its three fruits. Other cards stay in your hand.")
            ),
        ),
        about=("setup",),
    ),
    Question(
        id="misprint",
        icon="basket",
        text=N_("A word and its picture differ on my basket. Will either do?"),
        source=Source.RULEBOOK,
        answers=(yes(N_("One basket was misprinted. Either of the two fruits fills that place.")),),
        about=("setup",),
    ),
    Question(
        id="full-from-the-deal",
        icon="crown",
        text=N_("Can the deal alone fill my basket?"),
        source=Source.RULING,
        answers=(yes(N_("You finish at once. If several do, they share first place.")),),
        about=("setup",),
    ),
    Question(
        id="anyone-starts",
        icon="crown",
        text=N_("Can any of us go first?"),
        source=Source.RULEBOOK,
        answers=(yes(N_("Agree on who starts. Turns then go to the right.")),),
    ),
    Question(
        id="secret-hands",
        icon="cards",
        text=N_("Must I keep my hand secret?"),
        source=Source.RULING,
        answers=(
            no(
                N_(
                    "Hide it or show it, as you all like. If you tap in every card, anyone can "
                    "see the hands."
                )
            ),
        ),
    ),
    Question(
        id="same-of-each",
        icon="grapes",
        text=N_("Are there as many cards of each fruit?"),
        source=Source.RULEBOOK,
        answers=(yes(N_("There are 4 cards of each of the 9 fruits, which makes 36.")),),
    ),
    Question(
        id="discard-first-turn",
        icon="cards",
        text=N_("Do I discard on the very first turn?"),
        source=Source.RULEBOOK,
        answers=(no(N_("Nobody has passed you a card yet, so you only draw and pass.")),),
        about=("flip",),
    ),
    Question(
        id="draw-before-discarding",
        icon="cards",
        text=N_("Can I draw before I discard?"),
        source=Source.RULEBOOK,
        answers=(
            no(N_("The order is always the same: take the passed card, discard, draw, and pass.")),
        ),
        about=("discard",),
    ),
    Question(
        id="discard-the-gift",
        icon="banana",
        text=N_("Can I discard the card that was passed to me?"),
        source=Source.RULEBOOK,
        answers=(yes(N_("You may discard or pass any card in your hand, however new it is.")),),
        about=("discard",),
    ),
    Question(
        id="take-a-discard",
        icon="grapes",
        text=N_("Can I take a card from the discards?"),
        source=Source.RULEBOOK,
        answers=(no(N_("Always draw from the face-down pile.")),),
        about=("flip", "draw"),
    ),
    Question(
        id="empty-pile",
        icon="cards",
        text=N_("Can we go on when the pile runs out?"),
        source=Source.RULING,
        answers=(yes(N_("Shuffle all the discards to make a new pile.")),),
        about=("draw",),
    ),
    Question(
        id="empty-hand",
        icon="cards",
        text=N_("Do I still discard and pass if my hand is empty?"),
        source=Source.RULING,
        answers=(
            no(
                N_(
                    "Skip any step that you have no card for. If nothing is passed to you, you "
                    "only draw and pass."
                )
            ),
        ),
    ),
    Question(
        id="choose-who-gets-it",
        icon="orange",
        text=N_("Can I choose whom I pass to?"),
        source=Source.RULEBOOK,
        answers=(
            no(
                N_(
                    "Pass to the next player on your right who is still playing. It is then "
                    "their turn."
                )
            ),
        ),
        about=("pass",),
    ),
    Question(
        id="keep-last-card",
        icon="watermelon",
        text=N_("Do I keep my last card when my basket is full?"),
        source=Source.RULEBOOK,
        answers=(no(N_("Pass it to your right. After that, you take no more turns.")),),
        about=("full",),
    ),
    Question(
        id="play-on",
        icon="crown",
        text=N_("Do the others play on when one basket is full?"),
        source=Source.HOUSE_RULE,
        answers=(
            yes(N_("Play goes on until every basket is full, as in the rulebook."), {"end": "all"}),
            no(N_("The first full basket ends the game."), {"end": "first"}),
        ),
        about=("full",),
    ),
    Question(
        id="last-player-passes",
        icon="pineapple",
        text=N_("Does the last player still pass cards?"),
        source=Source.RULING,
        answers=(
            no(N_("They only discard and draw, until their basket is full too."), {"end": "all"}),
        ),
        about=("alone",),
    ),
)


def topics(state: State, events: tuple[Event, ...]) -> set[str]:
    """Card by card, each step of a turn is a topic."""
    if state.finished:
        return set()
    if state.places and len(state.filling) == 1:
        return {"alone"}
    if any(isinstance(event, BasketFilled) for event in events):
        return {"full"}
    return {state.phase} if state.by_card or state.owed else set()
