"""Latecomers, leavers and those who come back."""

from functools import reduce

import pytest

from companion.engine import seats
from companion.engine.edits import with_seat_for
from companion.engine.game import WrongPlayerCount
from companion.engine.position import Position
from companion.engine.values import replace
from companion.formats.lines import BadRecord
from companion.formats.record import write_record
from companion.games import GAMES
from companion.ui.messages import explain
from tests.support.play.games import MARKET, every_mode, furruits, game, read_record, refusal, then

THREE = "Ana Ben Cy"
LAYOUT = "layout " + "pear " * 13


def with_newcomer(position, name, after=None):
    return reduce(Position.then, position.arrival(after), with_seat_for(position, name))


def full_table(kind, mode):
    most = 4 if mode.get("rule") == "advanced" else kind.rules.seats[-1]
    return game(kind.id, "", [f"P{seat}" for seat in range(most)], mode), most


@pytest.mark.parametrize(("kind", "mode"), every_mode())
def test_a_leaver_frees_a_seat_for_one_person(kind, mode):
    position, most = full_table(kind, mode)
    assert not position.can_seat()
    position = then(position, "2 leave")
    assert position.can_seat() and position.can_seat(1) and not position.can_seat(0)
    assert then(position, "2 join").lineup == position.setup.players
    position = with_newcomer(position, "New", after=0)
    assert (position.lineup[:3], position.absent) == (("P0", "New", "P2"), (1,))
    assert refusal(position, "2 join") == seats.NoFreeSeat(most)
    assert position.rematch().setup.players == position.lineup


@pytest.mark.parametrize(("kind", "mode"), every_mode())
def test_a_record_replays_however_many_came_and_went(kind, mode):
    position, most = full_table(kind, mode)
    for seat in range(most, seats.MOST_PEOPLE):
        position = with_newcomer(then(position, f"{seat} leave"), f"P{seat}", after=0)
    assert read_record(write_record(position).encode()).state == position.state
    assert not then(position, "1 leave").can_seat()


@pytest.mark.parametrize(("kind", "mode"), every_mode())
def test_nobody_joins_a_finished_game(kind, mode):
    position = then(full_table(kind, mode)[0], "2 leave; abandon")
    assert not (position.can_seat() or position.can_seat(1))
    assert refusal(position, "2 join") == seats.GameOver()


@pytest.mark.parametrize(("kind", "mode"), every_mode())
def test_changing_a_departure_asks_who_left(kind, mode):
    position = game(kind.id, "", THREE, mode)
    asked = position.view(kind.draft_of(position.state, seats.Leave(1)))
    assert [each.key.move for each in asked.choices] == ["1 leave", "2 leave", "3 leave"]


def test_a_latecomer_does_not_reopen_fruity_when_every_basket_is_full():
    fill = "{0} basket love joy {1}; {0} lay love; {0} lay joy; {0} lay {1};"
    position = game("fruity", fill.format(1, "peace"))
    assert position.can_seat() and not then(position, fill.format(2, "kindness")).can_seat()


@pytest.mark.parametrize(
    "moves", ["", "1 basket love joy peace", "7 late\n1 basket love joy peace"]
)
def test_a_record_with_too_many_players_blames_the_first_without_a_seat(moves):
    text = "game: fruity\n" + "".join(f"player: P{seat}\n" for seat in range(8)) + moves
    with pytest.raises(BadRecord) as caught:
        read_record(text.encode())
    assert explain(caught.value).startswith("line 8: Fruity is for 2 to 6 players, not ")


def test_play_waits_until_there_is_a_seat_for_all():
    setup = replace(game("fruity").setup, people=tuple("ABCDEFG"))
    with pytest.raises(WrongPlayerCount):
        Position.gather(GAMES["fruity"], setup).enter("1 basket love joy peace")


def test_late_is_said_before_play():
    for position in (
        furruits("", THREE),
        game("fruity", "1 basket love joy peace", THREE),
        game("guju-guju", LAYOUT, THREE, "tracking=cards"),
    ):
        assert refusal(position, "3 late") == seats.TooLateToBeLate()


def test_furruits_seats_people_at_the_start_of_a_round_and_marks_those_they_missed():
    position = furruits("3 sell total=8; 3 leave", THREE, "tracking=quick")
    assert not (position.can_seat() or position.can_seat(2))
    position = with_newcomer(then(position, "1 sell; 2 sell total=2"), "Di")
    position = then(position, f"{MARKET}; 1 sell; 2 sell; 4 sell total=3; 3 join")
    players = then(position, f"{MARKET}; 1 sell; 2 sell; 3 sell total=1; 4 leave").outcome.players
    assert [(p.working, p.counts["rounds"], p.left) for p in players] == [
        ("0 + 0 + 0", 3, False),
        ("2 + 0 + 0", 3, False),
        ("8 + – + 1", 2, False),
        ("– + 3 + –", 1, True),
    ]
    assert players[3].rounds == (0, 3, 0)


def test_an_arrival_waits_while_the_last_bust_can_be_taken_back():
    position = furruits("1 sell; 2 apple; 2 apple", options="tracking=quick")
    assert not position.can_seat() and then(position, MARKET).can_seat()


def test_fruity_card_by_card_deals_to_someone_who_comes_during_the_deal():
    ana = "1 basket love joy peace; 1 deal kindness kindness kindness"
    position = with_newcomer(game("fruity", ana, options="tracking=cards"), "Cy")
    assert position.state.draw_pile == 36 - 3 * 3 - 1
    position = then(position, f"1 leave; 1 join; {ana.replace('kindness', 'goodness')}; 2 leave")
    position = then(position, "3 basket love joy patience; 3 deal peace peace peace")
    assert (position.state.draw_pile, len(position.state.discards)) == (36 - 3 * 3 - 1, 3)
    assert not position.can_seat()


def test_a_guju_guju_leaver_frees_their_fruit_and_is_not_dealt_to():
    identities = "1 identity pear; 2 identity lemon; 3 identity banana; 2 leave"
    position = game("guju-guju", identities, THREE, "rule=advanced")
    assert [step.text for step in position.view().deal[1:]] == [
        "20 face down to each of 2",
        "67 back in the box",
    ]
    position = then(with_newcomer(position, "Di"), "4 identity lemon; 2 join")
    assert position.state.without_identity == [1]
    assert position.rematch(people=("Di", "Eve", "Ana")).lines == [
        "3 identity pear",
        "1 identity lemon",
    ]


@pytest.mark.parametrize(("kind", "mode"), every_mode())
def test_a_board_shows_the_order_in_force_and_a_leaver_until_their_room_is_needed(kind, mode):
    position, most = full_table(kind, mode)
    position = then(position, "2 leave")
    assert position.view().order == list(range(most))
    leaver = [1] if most < kind.rules.seats[-1] else []
    assert with_newcomer(position, "New", 0).view().order == [0, most, *leaver, *range(2, most)]
