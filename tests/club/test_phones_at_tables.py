"""Each table of a tournament needs a phone to keep its score."""

from tests.club.test_hosting import NAMES, seated
from tests.support.routes.client import words
from tests.support.routes.night import Guest, standings

NO_PHONE = "Nobody here has signed in on a phone."


def phones_at_each_table(host, names):
    return [len(set(party) & set(names)) for party in host.seating]


def test_every_table_of_every_round_gets_a_phone(host):
    host.begin(seats=4)
    host.add(*NAMES[4:14])
    for name in NAMES[:4]:
        host.guest(name)
    for _ in range(3):
        assert NO_PHONE not in words(host.do("seat"))
        assert phones_at_each_table(host, NAMES[:4]) == [1, 1, 1, 1]
        host.play_round()


def test_phones_that_sign_in_after_the_night_was_planned_are_spread_too(host):
    assert words(seated(host, 9, seats=3)).count(NO_PHONE) == 3
    together = host.seating[0]
    host.do("take-back")
    for name in together:
        Guest(host.app, host.link).sign_in(pick=host.person(name))
    host.do("seat")
    assert phones_at_each_table(host, together) == [1, 1, 1]


def test_the_leaders_play_the_final_even_with_no_phone(host):
    seated(host, 9, seats=3, rounds=2, last="final")
    host.play_round()
    ranked = [line.split()[1] for line in standings(host.page)]
    for name in ranked[-2:]:
        Guest(host.app, host.link).sign_in(pick=host.person(name))
    assert words(host.do("seat")).count(NO_PHONE) == 1
    assert sorted(host.seating[0]) == sorted(ranked[:3])
    assert phones_at_each_table(host, ranked[-2:]) == [0, 1, 1]
