"""What Help answers about Guju Guju. A test holds each answer to the rules."""

from companion.engine.moves import Event
from companion.engine.questions import Question, Source, no, yes
from companion.games.guju_guju.rules.state import State
from companion.language import N_

QUESTIONS = (
    Question(
        id="call-any-pile",
        icon="lemon",
        text=N_("Can I call any pile I like?"),
        source=Source.RULEBOOK,
        answers=(
            yes(
                N_(
                    "Say the fruit that is on top of it. Only then turn your card over, without "
                    "looking first."
                )
            ),
        ),
        about=("call",),
    ),
    Question(
        id="wrong-name",
        icon="banana",
        text=N_("Is there a penalty for calling the wrong name?"),
        source=Source.RULING,
        answers=(
            no(
                N_(
                    "The fruit on the pile counts, whatever was said. A frenzy starts only if "
                    "your card matches it."
                )
            ),
        ),
        about=("call",),
    ),
    Question(
        id="take-back-a-miss",
        icon="pear",
        text=N_("Do I take my card back if it does not match?"),
        source=Source.RULEBOOK,
        answers=(no(N_("It stays on that pile, and the next player calls.")),),
        about=("call",),
    ),
    Question(
        id="join-a-frenzy",
        icon="lemon",
        text=N_("Can I join a frenzy when it is not my turn?"),
        source=Source.RULEBOOK,
        answers=(
            yes(N_("Everyone covers piles of that fruit at once, each with one card at a time.")),
        ),
        about=("frenzy",),
    ),
    Question(
        id="same-fruit-again",
        icon="strawberry",
        text=N_("My card shows the same fruit again. Is that pile done?"),
        source=Source.RULEBOOK,
        answers=(no(N_("It must be covered again, by anyone, until another fruit is on top.")),),
        about=("frenzy",),
    ),
    Question(
        id="two-at-once",
        icon="cards",
        text=N_("Two cards land on one pile at once. Is the upper one a slip?"),
        source=Source.RULING,
        answers=(
            yes(
                N_(
                    "The lower card came first. Whoever played the upper one takes the pile, "
                    "unless the lower one shows the frenzy's fruit."
                )
            ),
        ),
        about=("frenzy",),
    ),
    Question(
        id="call-during-a-frenzy",
        icon="banana",
        text=N_("Can I call while the frenzy's fruit still shows?"),
        source=Source.RULEBOOK,
        answers=(no(N_("The frenzy ends only when no pile shows that fruit.")),),
        about=("frenzy",),
    ),
    Question(
        id="last-cover-calls",
        icon="pear",
        text=N_("Does whoever covers the last pile call next?"),
        source=Source.RULEBOOK,
        answers=(no(N_("The turn goes to the player after the one who called.")),),
        about=("frenzy",),
    ),
    Question(
        id="take-back-a-slip",
        icon="cards",
        text=N_("I covered the wrong pile. Can I just take my card back?"),
        source=Source.RULEBOOK,
        answers=(no(N_("Add that whole pile to your hand, and put one card in its place.")),),
        about=("penalty",),
    ),
    Question(
        id="frenzy-from-a-penalty",
        icon="cards",
        text=N_("Can the card that I put back start a frenzy?"),
        source=Source.RULING,
        answers=(
            no(
                N_(
                    "Only a call can. But if it shows the fruit of a frenzy that is on, it must "
                    "be covered."
                )
            ),
        ),
        about=("penalty",),
    ),
    Question(
        id="out-on-a-slip",
        icon="strawberry",
        text=N_("Am I out if my last card goes on the wrong pile?"),
        source=Source.RULING,
        answers=(no(N_("You take that pile, as after any other slip.")),),
        about=("penalty",),
    ),
    Question(
        id="out-in-a-frenzy",
        icon="banana",
        text=N_("Can I go out in the middle of a frenzy?"),
        source=Source.RULING,
        answers=(yes(N_("Play stops as soon as one hand is empty.")),),
        about=("frenzy",),
    ),
    Question(
        id="out-wins",
        icon="crown",
        text=N_("Do I win by going out first?"),
        source=Source.RULEBOOK,
        answers=(
            yes(N_("The first player with no cards wins."), {"rule": "basic"}),
            no(
                N_(
                    "Points decide: 10 if your fruit tops the most piles, less 1 for each card "
                    "in your hand."
                ),
                {"rule": "advanced"},
            ),
        ),
        about=("counting",),
    ),
    Question(
        id="same-identity",
        icon="lemon",
        text=N_("Can two of us be the same fruit?"),
        source=Source.RULING,
        answers=(no(N_("There are four fruits, for up to four players."), {"rule": "advanced"}),),
        about=("identity",),
    ),
    Question(
        id="tied-fruits",
        icon="coin",
        text=N_("Do fruits that tie for the most piles earn the 10?"),
        source=Source.HOUSE_RULE,
        answers=(
            yes(N_("Each of them earns all 10 points."), {"rule": "advanced", "tie": "all"}),
            no(N_("After a tie, nobody earns the bonus."), {"rule": "advanced", "tie": "none"}),
        ),
        about=("counting",),
    ),
    Question(
        id="unowned-fruit",
        icon="coin",
        text=N_("Does anyone earn the 10 if nobody's fruit leads?"),
        source=Source.HOUSE_RULE,
        answers=(
            no(N_("That game has no bonus."), {"rule": "advanced", "unowned": "nobody"}),
            yes(
                N_("Of the players' fruits, the one that tops the most piles earns it."),
                {"rule": "advanced", "unowned": "best"},
            ),
        ),
        about=("counting",),
    ),
    Question(
        id="larger-deal",
        icon="cards",
        text=N_("Can we play with more piles or bigger hands?"),
        source=Source.HOUSE_RULE,
        answers=(
            yes(
                N_(
                    "The usual deal is 13 piles and 20 cards each. Any deal will do that fits "
                    "the 120 cards."
                )
            ),
        ),
    ),
)


def topics(state: State, events: tuple[Event, ...]) -> set[str]:
    if state.without_identity:
        return {"identity"}
    if state.out:
        return {"counting"}
    if state.penalty:
        return {"penalty"}
    if state.frenzy:
        return {"frenzy"}
    return {"call"} if state.piles else set()
