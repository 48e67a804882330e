"""What Help answers about Furruits. A test holds each answer to the rules."""

from companion.engine.moves import Event
from companion.engine.questions import Question, Source, no, yes
from companion.games.furruits.rules.events import Drew, DrewApple, DrewInVain
from companion.games.furruits.rules.state import State
from companion.language import N_

QUESTIONS = (
    Question(
        id="stop-an-apple",
        icon="stop",
        text=N_("Can I play a Stop on a Bad Apple?"),
        source=Source.RULEBOOK,
        answers=(
            no(
                N_(
                    "A Stop works on neither a Bad Apple nor Protection. Discarding one does "
                    "not block the apple."
                )
            ),
        ),
        about=("apple", "stop"),
    ),
    Question(
        id="apple-with-one-card",
        icon="bad-apple",
        text=N_("Does a Bad Apple count if I hold only one card?"),
        source=Source.RULEBOOK,
        answers=(
            no(N_("With fewer than two cards, shuffle it back into the deck and draw again.")),
        ),
        about=("apple", "again"),
    ),
    Question(
        id="count-protection",
        icon="shield",
        text=N_("Do Protection and Bad Apples count among my cards?"),
        source=Source.RULEBOOK,
        answers=(no(N_("Leave them out when you count your cards for a Bad Apple.")),),
        about=("apple", "again"),
    ),
    Question(
        id="choose-discards",
        icon="bad-apple",
        text=N_("Can I choose which cards a Bad Apple takes?"),
        source=Source.RULING,
        answers=(yes(N_("Discard any half of your cards, rounded up: three out of five.")),),
        about=("apple",),
    ),
    Question(
        id="protect-second-apple",
        icon="shield",
        text=N_("Can I use Protection on my second Bad Apple?"),
        source=Source.RULING,
        answers=(
            yes(
                N_(
                    "Use it on either one, before you discard. The apple is shuffled back, and "
                    "you do not draw again. It works once a game."
                )
            ),
        ),
        about=("apple",),
    ),
    Question(
        id="sell-after-second-apple",
        icon="bad-apple",
        text=N_("Can I still sell after my second Bad Apple?"),
        source=Source.RULEBOOK,
        answers=(
            no(
                N_(
                    "You lose half your cards again, and leave the round with no coins. The "
                    "rest stay with you."
                )
            ),
        ),
        about=("apple",),
    ),
    Question(
        id="lose-saved-cards",
        icon="double",
        text=N_("Can I lose a saved Double or Stop?"),
        source=Source.HOUSE_RULE,
        answers=(
            yes(
                N_("They count among your cards, and can be discarded, swapped or given away."),
                {"saved-cards": "count"},
            ),
            no(
                N_("Only fruit is counted, discarded, swapped or given away."),
                {"saved-cards": "safe"},
            ),
        ),
        about=("apple", "swap", "rotate"),
    ),
    Question(
        id="swap-an-apple",
        icon="swap",
        text=N_("Can I swap or give away a Bad Apple or Protection?"),
        source=Source.RULEBOOK,
        answers=(
            no(
                N_(
                    "Both stay with their owner. In a Swap, whoever drew it picks both of the "
                    "cards."
                )
            ),
        ),
        about=("swap", "rotate"),
    ),
    Question(
        id="decline-a-swap",
        icon="rotate",
        text=N_("Can I say no to a Swap or a Rotate?"),
        source=Source.RULEBOOK,
        answers=(
            no(
                N_(
                    "If cards can move, they must, unless someone plays a Stop. In a Rotate, "
                    "you choose a card for the player on your right."
                )
            ),
        ),
        about=("swap", "rotate"),
    ),
    Question(
        id="reach-a-leaver",
        icon="swap",
        text=N_("Do Swap and Rotate reach someone who has left the round?"),
        source=Source.HOUSE_RULE,
        answers=(
            yes(
                N_("The cards that they kept can still change hands."), {"left-players": "included"}
            ),
            no(N_("They are passed over, and keep their cards."), {"left-players": "skipped"}),
        ),
        about=("swap", "rotate"),
    ),
    Question(
        id="draws-to-myself",
        icon="draw",
        text=N_("Can I take a Draw's three cards myself?"),
        source=Source.RULEBOOK,
        answers=(
            yes(
                N_(
                    "Share them out as you like among those still in the round. Finish each "
                    "card before the next is drawn."
                )
            ),
        ),
        about=("draw",),
    ),
    Question(
        id="fifth-inflate",
        icon="inflate",
        text=N_("Does a round's fifth Inflate still raise a price?"),
        source=Source.HOUSE_RULE,
        answers=(
            yes(
                N_(
                    "Every Inflate adds 1 until the round ends, even when the Inflation Cards "
                    "run out."
                ),
                {"inflation": "unlimited"},
            ),
            no(
                N_("Once the four Inflation Cards are used, an Inflate does nothing."),
                {"inflation": "four"},
            ),
        ),
        about=("inflate",),
    ),
    Question(
        id="keep-priced-fruit",
        icon="coin",
        text=N_("Can I keep some fruit back when I sell?"),
        source=Source.RULEBOOK,
        answers=(
            no(N_("All fruit that has a price must go. Fruit with no price stays with you.")),
        ),
        about=("sale",),
    ),
    Question(
        id="two-sets",
        icon="basket",
        text=N_("Can I sell two sets at once?"),
        source=Source.HOUSE_RULE,
        answers=(
            yes(
                N_(
                    "A set is one of each of the eight fruits. Every set brings 40, whatever "
                    "the market."
                ),
                {"sets": "many"},
            ),
            no(
                N_(
                    "A set is one of each of the eight fruits, and brings 40. A sale can have "
                    "only one."
                ),
                {"sets": "one"},
            ),
        ),
        about=("sale",),
    ),
    Question(
        id="two-doubles",
        icon="double",
        text=N_("Can I put two Doubles on one fruit?"),
        source=Source.RULEBOOK,
        answers=(
            no(
                N_(
                    "A Double doubles all your cards of one fruit. Use the other on another "
                    "fruit, or save it."
                )
            ),
        ),
        about=("double", "sale"),
    ),
    Question(
        id="double-a-set",
        icon="double",
        text=N_("Can I double a set?"),
        source=Source.RULING,
        answers=(no(N_("A set always brings 40.")),),
        about=("double", "sale"),
    ),
    Question(
        id="stop-a-stop",
        icon="stop",
        text=N_("Can I play a Stop on a Stop?"),
        source=Source.RULEBOOK,
        answers=(
            yes(N_("The first Stop is cancelled, so the card that it stopped works after all.")),
        ),
        about=("stop",),
    ),
    Question(
        id="stop-after-selling",
        icon="stop",
        text=N_("Can I play a Stop after I have left the round?"),
        source=Source.RULEBOOK,
        answers=(no(N_("Save it for the next round.")),),
        about=("stop",),
    ),
    Question(
        id="defend-a-double",
        icon="double",
        text=N_("Can I answer a Stop on my Double, though I have just sold?"),
        source=Source.RULING,
        answers=(yes(N_("It is the only Stop that you can play after leaving the round.")),),
        about=("stop",),
    ),
    Question(
        id="first-leaver-starts",
        icon="rotate",
        text=N_("Does the first to leave a round start the next?"),
        source=Source.RULEBOOK,
        answers=(
            yes(
                N_(
                    "It makes no difference whether they sold or went bust. Whoever ate fruit "
                    "last starts round 1."
                )
            ),
        ),
    ),
    Question(
        id="know-the-deck",
        icon="cards",
        text=N_("Can I know what is in the deck?"),
        source=Source.RULEBOOK,
        answers=(
            yes(
                N_(
                    "It starts with 147 cards: 10 of each fruit, 24 Bad Apples, 12 Inflate, 8 "
                    "Draw, 7 Double, 5 Rotate, 4 Swap, 4 Look Ahead and 3 Stop."
                )
            ),
        ),
    ),
    Question(
        id="empty-deck",
        icon="cards",
        text=N_("Can the deck run out?"),
        source=Source.RULING,
        answers=(
            no(
                N_(
                    "Some Bad Apples always remain, and discards go back only between rounds. If "
                    "only Bad Apples are left and you hold under two cards, your draw is spent."
                )
            ),
        ),
    ),
    Question(
        id="shared-win",
        icon="crown",
        text=N_("Can two of us share the win?"),
        source=Source.RULEBOOK,
        answers=(yes(N_("All who have the most coins after round 3 win together.")),),
    ),
)


def topics(state: State, events: tuple[Event, ...]) -> set[str]:
    """The card that is waiting for its answer, or else whatever has just been played."""
    if state.effect:
        return {state.effect.card}
    if state.dispute:
        return {"stop"}
    if state.sale:
        return {"sale"}
    match events:
        case [Drew(card=card) | DrewInVain(card=card), *_]:
            return {card}
        case [DrewApple(), *_]:
            return {"apple"}
    return set()
