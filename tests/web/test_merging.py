"""Carrying a history between two tables: what travels, what is left, and what is asked."""

import re
from datetime import UTC, datetime

import pytest
from markupsafe import escape

from companion.formats.origin import Origin
from companion.formats.record import write_record
from companion.history.commands import people
from companion.history.commands.joining import join_club
from companion.storage import reads
from companion.tables.refusals import GameForked
from companion.tables.taps import TapStamp
from tests.support.play.games import game
from tests.support.routes.client import TableClient, confirmed, imported, previewed, stamp, words
from tests.support.running.clock import move_clock, set_clock
from tests.support.running.released import RELEASED
from tests.support.running.tables import new_table


def half_played(players="Mum Ben Cy"):
    return game("fruity", "1 finish", players, "tracking=result")


def winners(table):
    games = table.get("/results.json").json["games"]
    return [[each["name"] for each in found["players"] if each["winner"]] for found in games]


def send(table, text):
    """As a program does."""
    return table.client.post(f"{table.path}/history.txt", data=text)


def choosing(preview, side):
    return dict.fromkeys(re.findall(r'name="(version-\w+)"', preview.text), side)


def saying(preview, name, option):
    """The answer to "Who is {name}?"."""
    field = re.search(rf'for="(who-[^"]+)"><b>Who is {name}\?', preview.text)[1]
    select = preview.text.partition(f'<select id="{field}"')[2]
    return {field: re.search(rf'value="([^"]+)"\s*(?:selected)?>{escape(option)}<', select)[1]}


@pytest.fixture
def change(tables):
    """Runs a command on people, given their names."""

    def run(table, command, *names, to=None):
        live = tables.open(table.path[3:])
        ids = {name: id for id, name in reads.people(tables.db, live.table.row.id).items()}
        arguments = [ids[names[0]], to] if to else [ids[name] for name in names]
        command(tables, live, TapStamp(), *arguments)

    return run


@pytest.fixture
def names(tables):
    def of(table):
        return sorted(reads.people(tables.db, tables.open(table.path[3:]).table.row.id).values())

    return of


@pytest.fixture
def phone(seat):
    return seat(half_played())


@pytest.fixture
def laptop(client, phone):
    return imported(client, text=phone.history)


@pytest.fixture
def club(tables, client):
    row = new_table(tables, game("guju-guju", "out 1", "Sam Ben"), club=True)
    client.get(f"/host/{tables.keys().host}")
    return TableClient(client, f"/t/{row.token}")


def test_further_play_arrives_and_a_tap_made_before_it_does_not_count(phone, laptop):
    saw = stamp(laptop)
    phone.play("3 finish")
    preview = laptop.preview(phone.history)
    assert "1 updated game" in words(preview) and laptop.moves == ["1 finish"]
    confirmed(laptop.client, preview)
    assert laptop.moves == ["1 finish", "3 finish"] and winners(laptop) == [["Mum"]]
    assert laptop.post("undo", **saw).status_code == 409
    assert laptop.history == phone.history and "Nothing new" in words(phone.preview(laptop.history))


def test_a_note_and_a_date_arrive_and_an_older_copy_changes_nothing(phone, laptop):
    older = laptop.history
    phone.submit("/games/1/note", note="At Gran's")
    phone.submit("/games/1/date", date="2026-03-14")
    newer, version = phone.history, phone.version
    assert "1 game stays as it is here" in words(phone.bring_in(older))
    assert (phone.history, phone.version) == (newer, version)
    laptop.bring_in(newer)
    assert "date: 2026-03-14\nnote: At Gran's" in laptop.export


def test_an_undo_arrives_although_the_game_gets_shorter(phone, client):
    phone.play("2 finish")
    laptop = imported(client, text=phone.history)
    phone.post("undo")
    assert send(laptop, phone.history).json["updated"] == 1 and laptop.moves == ["1 finish"]


@pytest.mark.parametrize(("side", "second"), [("ours", "2 finish"), ("theirs", "3 finish")])
def test_a_true_fork_shows_both_results_and_is_asked_once(phone, laptop, side, second):
    laptop.play("2 finish")
    phone.play("3 finish")
    preview = laptop.preview(phone.history)
    assert re.search("Here 1st Mum 2nd Ben 3rd Cy .* In the file 1st Mum 3rd Ben", words(preview))
    assert "Answer the questions first" in words(confirmed(laptop.client, preview))
    confirmed(laptop.client, preview, **choosing(preview, side))
    assert ("2nd Ben" in words(laptop.get("/deleted")).replace("\xa0", " ")) == (side == "theirs")
    assert send(phone, laptop.history).status_code == send(laptop, phone.history).status_code == 200
    assert phone.moves == laptop.moves == ["1 finish", second]


def test_unfinished_versions_are_told_apart_by_totals_and_their_first_difference(client):
    sheet = game("furruits", "1 score 1 7", "Ana Ben", "tracking=scores")
    phone = imported(client, text=write_record(sheet))
    laptop = imported(client, text=phone.history)
    laptop.play("2 score 1 12")
    phone.play("2 score 1 21")
    here, there = words(laptop.preview(phone.history)).split("In the file")
    assert re.search("Ana 7 Ben 12 .* First difference: Ben .*12", here)
    assert re.search("Ana 7 Ben 21 .* First difference: Ben .*21", there)


@pytest.fixture
def finished_on_both(seat, client, monkeypatch):
    """The last move is entered on the phone at 19:30 on 14 March, and later on the laptop."""

    def finish(day, hour, minute):
        set_clock(monkeypatch, datetime(2026, 3, 14, 19, 30, tzinfo=UTC))
        phone = seat(half_played())
        laptop = imported(client, text=phone.history)
        phone.play("2 finish")
        set_clock(monkeypatch, datetime(2026, 3, day, hour, minute, tzinfo=UTC))
        laptop.play("2 finish")
        return phone, laptop

    return finish


def test_what_only_the_copies_know_of_each_other_is_no_news(finished_on_both):
    phone, laptop = finished_on_both(14, 19, 31)
    assert "Nothing new" in words(phone.preview(laptop.history))


@pytest.mark.parametrize("order", ["to the phone first", "to the laptop first", "crossed"])
def test_a_game_that_was_finished_alike_on_both_sides_keeps_the_earlier_time(
    finished_on_both, order
):
    copies = finished_on_both(14, 19, 31)
    one, other = copies[::-1] if order == "to the laptop first" else copies
    before = one.history
    assert send(one, other.history).status_code == 200
    assert send(other, before if order == "crossed" else one.history).status_code == 200
    assert one.export == other.export and "date: 2026-03-14T19:30:00Z" in one.export


def test_copies_that_chose_between_different_times_still_come_to_agree(seat, client):
    phone = seat(game("furruits", "1 score 1 3; 2 score 1 4", options="tracking=scores"))
    laptop = imported(client, text=phone.history)
    for table in (phone, laptop):
        move_clock(minutes=1)
        table.play("end")
    old = laptop.history
    send(laptop, phone.history)
    move_clock(minutes=1)
    phone.post("undo")
    phone.play("end")
    newer = phone.history
    for table, text in (phone, old), (laptop, newer):
        assert send(table, text).status_code == 200
    for target, source in (phone, laptop), (laptop, phone):
        assert send(target, source.history).status_code == 200
    assert phone.export == laptop.export


def test_which_evening_a_game_was_finished_on_is_asked(finished_on_both):
    phone, laptop = finished_on_both(15, 19, 30)
    preview = words(phone.preview(laptop.history))
    assert re.search("Here .* 2026-03-14 .*In the file .* 2026-03-15", preview)


def test_a_time_that_may_have_been_typed_is_asked_about_and_shown(finished_on_both):
    phone, laptop = finished_on_both(14, 20, 45)
    assert re.search("Here .* 19:30 In the file .* 20:45", words(phone.preview(laptop.export)))


def test_the_result_of_an_import_names_the_new_people(phone):
    done = phone.bring_in("game: guju-guju\nplayer: Mum\nplayer: Zed\nZed out\n")
    assert "1 new person Zed" in words(done)


def test_an_answer_does_not_hold_for_a_game_that_has_changed_again(phone, laptop):
    laptop.submit("/games/2/note", note="Ours")
    phone.play("3 finish")
    preview = laptop.preview(phone.history)
    laptop.play("2 finish")
    page = confirmed(laptop.client, preview, **choosing(preview, "theirs"))
    assert "Answer the questions first" in words(page) and laptop.moves[-1] == "2 finish"


def test_the_same_change_on_both_sides_is_no_fork(phone, laptop):
    for table in (phone, laptop):
        table.submit(f"/games/{1 + (table is laptop)}/note", note="Rain")
    assert send(laptop, phone.history).json["same"] == 1


def test_a_program_is_told_of_a_fork_and_nothing_changes(phone, laptop):
    laptop.play("2 finish")
    phone.play("3 finish")
    before = laptop.history
    reply = send(laptop, phone.history + write_record(game("guju-guju", "out 1")))
    [fork] = reply.json["games"]
    ranks = [[each["rank"] for each in fork[side]["players"]] for side in ("here", "file")]
    assert (reply.status_code, ranks, laptop.history) == (409, [[1, 2, 3], [1, 3, 2]], before)
    refused = send(laptop, "game: fruity\nplayers: A, B\n1 juggle")
    assert (refused.status_code, refused.json["line"]) == (422, 3)


def test_a_restored_backup_that_is_played_on_is_a_fork(phone, tables):
    """Although it has had more changes than the copy that was made after the backup."""
    [(backed_up,)] = tables.db.read("SELECT lineage FROM games")
    phone.submit("/games/1/note", note="Since the backup")
    carried = phone.history

    def restore_and_start_again(tx):
        tx.execute("UPDATE games SET lineage = ?, note = ''", (backed_up,))
        tx.run = "0" * 10

    tables.commit(restore_and_start_again)
    phone.play("2 finish")
    phone.submit("/games/1/date", date="2026-03-14")
    assert send(phone, carried).status_code == 409


def test_a_record_that_was_changed_by_hand_is_not_taken_for_the_old_one(phone, laptop):
    assert send(laptop, phone.history.replace("1 finish", "2 finish")).status_code == 409
    assert send(laptop, phone.history.replace("1 finish", "1 finish\n2 finish")).json["updated"]


@pytest.mark.parametrize(
    ("here", "there", "status"),
    [("1 finish", "1 finish; 2 finish", 200), ("1 finish; 2 finish", "1 finish", 409)],
)
def test_a_released_file_is_newer_only_if_it_continues_ours(table, here, there, status):
    ours, theirs = (
        write_record(game("fruity", moves, "Ana Ben Cy", "tracking=result"), Origin("g"))
        for moves in (here, there)
    )
    table.bring_in(ours)
    assert send(table, theirs).status_code == status
    assert "1 finish\n2 finish" in table.history


def test_an_old_record_does_not_bring_back_an_undone_move_unasked(seat):
    phone = seat(game("fruity", "1 finish; 2 finish", "Mum Ben Cy", "tracking=result"))
    record = phone.export
    phone.post("undo")
    assert send(phone, record).status_code == 409 and phone.moves == ["1 finish"]
    preview = phone.preview(record)
    confirmed(phone.client, preview, **choosing(preview, "theirs"))
    assert phone.moves == ["1 finish", "2 finish"]


def test_nor_does_it_on_a_copy_that_has_only_heard_of_the_undo(seat, client):
    phone = seat(half_played("Mum Ben Cy Di"))
    laptop = imported(client, text=phone.history)
    phone.play("2 finish")
    record = phone.export
    phone.post("undo")
    assert send(laptop, phone.history).json["same"] == 1
    third = imported(client, text=laptop.history)
    assert send(laptop, record).status_code == send(third, record).status_code == 409


def test_nor_does_it_after_some_of_the_moves_were_entered_again(phone):
    phone.play("2 finish")
    record = phone.export
    phone.post("undo")
    phone.post("undo")
    phone.play("1 finish")
    assert send(phone, record).status_code == 409 and phone.moves == ["1 finish"]


def test_a_record_still_continues_a_game_in_which_a_slip_was_put_right(phone, client):
    phone.post("undo")
    phone.play("3 finish")
    laptop = imported(client, text=phone.export)
    laptop.play("1 finish")
    assert send(phone, laptop.export).json["updated"] == 1 and winners(phone) == [["Cy"]]


def test_a_released_history_imports_and_then_has_nothing_new(client):
    [path] = RELEASED[11].glob("*history*.txt")
    text = path.read_text(encoding="utf-8")
    table = imported(client, text=text)
    assert send(table, text).json["same"] == table.history.count("game:") == text.count("game:")


def test_games_that_share_an_id_and_no_players_are_two(table, client):
    one, two = (
        write_record(game("guju-guju", "out 1", who), Origin("1")) for who in ("A B", "C D")
    )
    for text in (one, two, one + two):
        table.bring_in(text)
    assert winners(table) == winners(imported(client, text=table.history)) == [["A"], ["C"]]


def test_two_files_that_were_joined_give_the_newer_version(phone, table):
    older = phone.history
    phone.play("3 finish")
    assert send(table, phone.history + older).json["added"] == 1 and winners(table) == [["Mum"]]
    record = write_record(game("guju-guju", "out 1"), Origin("g"))
    refused = send(table, record + record.replace("out 1", "out 2"))
    assert (
        refused.status_code == 422 and "another version of it, at line 1" in refused.json["error"]
    )


def test_a_deletion_travels_and_an_older_file_does_not_undo_it(phone, laptop):
    older = phone.history
    phone.submit("/games/1/delete")
    assert "1 game stays deleted" in words(phone.bring_in(older)) and "game:" not in phone.history
    assert "1 game was deleted there" in words(laptop.bring_in(phone.history))
    assert "game:" not in laptop.history and "Put back" in words(laptop.get("/deleted"))
    laptop.submit("/deleted/2/put-back")
    assert send(phone, laptop.history).json["added"] == 1 and "1 finish" in phone.history


def test_the_preview_names_the_latest_games_that_would_be_replaced_or_deleted(phone, client):
    for day in range(1, 8):
        send(phone, f"game: guju-guju\ndate: 2026-03-0{day}\nplayer: Mum\nplayer: Di\nout 2\n")
    laptop = imported(client, text=phone.history)
    phone.play("2 finish")
    for id in range(2, 9):
        phone.submit(f"/games/{id}/delete")
    updated, gone = words(laptop.preview(phone.history)).split("7 games were deleted there")
    assert re.search("Fruity · [-0-9: ]+ Mum, Ben and Cy Not finished → Mum won", updated)
    assert re.findall(r"Guju Guju · 2026-03-0(\d) Mum and Di Di won", gone) == list("76543")
    assert "And 2 more games." in gone


def test_an_erased_game_comes_back_only_if_that_is_asked_for(phone):
    older = phone.history
    phone.submit("/games/1/delete")
    phone.submit("/deleted/1/erase")
    assert send(phone, older).json["stays_deleted"] == 1
    assert "1 new game" in words(phone.bring_in(older, revive="on")) and "1 finish" in phone.history


def test_a_game_whose_moves_were_all_undone_is_left_out_but_stays_in_reach(phone, laptop, table):
    phone.post("undo")
    assert "game:" not in phone.history and "/games/1" in phone.get("/history").text
    assert "1 game with no moves is left out" in words(table.bring_in(phone.export))
    assert send(laptop, phone.history).json["deleted"] == 0


def test_a_rename_travels_and_makes_no_second_person(phone, laptop, change, names):
    older = phone.history
    change(phone, people.rename, "Mum", to="Claire")
    preview = laptop.preview(phone.history)
    assert "Mum → Claire" in words(preview) and "Who is" not in words(preview)
    confirmed(laptop.client, preview)
    phone.bring_in(older)
    assert names(phone) == names(laptop) == ["Ben", "Claire", "Cy"]


def test_two_renames_of_one_person_are_a_fork(phone, laptop, change, names):
    change(phone, people.rename, "Mum", to="Claire")
    change(laptop, people.rename, "Mum", to="Mama")
    assert send(laptop, phone.history).json["names"] == [{"here": "Mama", "file": "Claire"}]
    preview = laptop.preview(phone.history)
    confirmed(laptop.client, preview, **choosing(preview, "ours"))
    assert send(phone, laptop.history).status_code == 200 and "Mama" in names(phone)


def test_a_name_that_is_taken_gets_a_number_on_both_sides(phone, laptop, change, names):
    laptop.bring_in(write_record(game("guju-guju", "out 1", "Di Ben")))
    change(phone, people.rename, "Mum", to="Di")
    for target, source in ((laptop, phone), (phone, laptop)):
        assert send(target, source.history).status_code == 200
    assert names(phone) == names(laptop) == ["Ben", "Cy", "Di", "Di 2"]


def test_a_merge_travels(phone, client, change, names):
    send(phone, write_record(game("guju-guju", "out 1", "Mom Ben"), Origin("g")))
    laptop = imported(client, text=phone.history)
    change(phone, people.merge, "Mom", "Mum")
    assert "Mum and Mom → Mum" in words(laptop.preview(phone.history))
    laptop.bring_in(phone.history)
    assert names(laptop) == ["Ben", "Cy", "Mum"] and winners(laptop) == winners(phone)


def test_who_someone_is_is_asked_once_and_each_side_keeps_its_name(phone, seat, names):
    hers = seat(game("guju-guju", "out 1", "Claire Di"))
    preview = phone.preview(hers.history)
    confirmed(phone.client, preview, **saying(preview, "Claire", "Our Mum"))
    assert names(phone) == ["Ben", "Cy", "Di", "Mum"] and winners(phone) == [["Mum"]]
    hers.post("rematch")
    hers.play("out 1")
    assert "Who is" not in words(phone.preview(hers.history))
    assert send(hers, phone.history).json["added"] == 1 and "Mum" not in names(hers)


@pytest.mark.parametrize(("answer", "won"), [("Another Sam", "Sam 2"), ("The club's Sam", "Sam")])
def test_a_club_asks_about_a_namesake(club, seat, answer, won):
    family = seat(game("guju-guju", "out 1", "Sam Di"))
    preview = club.preview(family.history)
    assert "Answer the questions first" in words(confirmed(club.client, preview))
    confirmed(club.client, preview, **saying(preview, "Sam", answer))
    assert sorted(winners(club)) == [["Sam"], [won]]
    assert "Nothing new" in words(club.preview(family.history))
    assert (
        send(family, club.history).status_code == 200 and "player: Sam\nplayer: Di" in family.export
    )


def test_a_preview_stays_small_however_much_there_is_to_ask(club):
    def records(move):
        played = (game("guju-guju", move, [f"P{n}", f"Q{n}"]) for n in range(150))
        return "".join(write_record(each, Origin(f"g{n}")) for n, each in enumerate(played))

    assert send(club, records("out 1")).json["added"] == 150
    preview = club.preview(records("out 2"))
    assert len(re.findall("<[a-z]", preview.text)) < 2000
    answers = choosing(preview, "theirs") | {"rest": "theirs", "members": ""}
    assert "150 updated games" in words(confirmed(club.client, preview, **answers))


def test_from_the_front_page_it_goes_into_the_phones_own_table(phone, client, tables):
    phone.get()
    preview = previewed(client, "", text=phone.history + write_record(game("guju-guju", "out 1")))
    assert re.search("Into this table .*Mum.* 1 new game 1 game is here already", words(preview))
    for _ in range(2):
        assert "Imported 1 new game" in words(confirmed(client, preview))
    assert len(reads.real_tables(tables.db)) == 1 and phone.history.count("game:") == 2


@pytest.fixture
def family(seat, club):
    """Its game, number 2, is at the club too, as number 3."""
    table = seat(game("guju-guju", "out 1", "Di Eve"))
    send(club, table.history)
    return table


def join_the_club(tables, table):
    live = tables.open(table.path[3:])
    members = {name: id for id, name in reads.club_people(tables.db).items()}
    who = {id: members.get(name, name) for id, name in reads.people(tables.db, 2).items()}
    join_club(tables, live, TapStamp(), who)


def correct_at(club, game_id):
    club.post(f"games/{game_id}/correct/undo")
    assert club.post(f"games/{game_id}/correct/moves", move="out 2").status_code == 200


def test_a_game_that_a_table_and_the_club_both_have_is_one_once_it_joins(club, family, tables):
    join_the_club(tables, family)
    assert sorted(winners(club)) == [["Di"], ["Sam"]] and family.moves == ["out 1"]
    family.submit("/games/2/delete")
    assert winners(club) == [["Sam"]]


def test_joining_keeps_the_newer_copy_and_settles_no_fork_unasked(club, family, tables):
    correct_at(club, 3)
    family.submit("/games/2/note", note="Fun")
    with pytest.raises(GameForked):
        join_the_club(tables, family)
    preview = club.preview(family.history)
    confirmed(club.client, preview, **choosing(preview, "ours"))
    join_the_club(tables, family)
    assert sorted(winners(club)) == [["Eve"], ["Sam"]]


def test_joining_keeps_the_earlier_of_two_times(club, seat, tables):
    family = seat(half_played("Di Eve Flo"))
    send(club, family.history)
    club.post("games/3/correct/moves", move="2 finish")
    earlier = club.get("/games/3/record.txt").text
    move_clock(minutes=10)
    family.play("2 finish")
    join_the_club(tables, family)
    assert earlier in club.history


def test_joining_forgets_no_undo(club, seat, tables):
    family = seat(half_played("Di Eve Flo Gus"))
    send(club, family.history)
    club.post("games/3/correct/moves", move="2 finish")
    record = club.get("/games/3/record.txt").text
    club.post("games/3/correct/undo")
    for note in ("Fun", ""):
        family.submit("/games/2/note", note=note)
    join_the_club(tables, family)
    assert send(club, record).status_code == 409


@pytest.mark.parametrize("game_id", [2, 3])
def test_a_game_that_either_has_erased_does_not_count_after_joining(club, family, tables, game_id):
    for step in (f"/games/{game_id}/delete", f"/deleted/{game_id}/erase"):
        (family if game_id == 2 else club).submit(step)
    join_the_club(tables, family)
    assert winners(club) == [["Sam"]] and send(club, club.history).status_code == 200


def test_a_guest_cannot_change_a_game_that_was_brought_to_their_table(club, family, app):
    guest = TableClient(app.test_client(), club.path)
    replies = [
        guest.get("/games/3/correct"),
        guest.post("games/3/correct/undo"),
        guest.submit("/resume", game=3),
        guest.submit("/games/3/note", note="Mine"),
    ]
    assert {each.status_code for each in replies} == {403}
    assert "Correct it" not in words(guest.get("/games/3"))


def test_a_round_trip_through_a_namesakes_home_renames_no_member(club, seat, names):
    home = seat(game("guju-guju", "out 1", "Sam Kim"))
    preview = club.preview(home.history)
    confirmed(club.client, preview, **saying(preview, "Sam", "Another Sam"))
    for target, source in [(home, club), (club, home)] * 2:
        assert send(target, source.history).status_code == 200
    assert names(club) == names(home) == ["Ben", "Kim", "Sam", "Sam 2"]
    assert sorted(winners(club)) == [["Sam"], ["Sam 2"]]


def test_a_family_is_asked_about_a_namesake_from_a_club(club, seat):
    assert "Who is Sam?" in words(seat(game("guju-guju", "out 1", "Sam Kim")).preview(club.history))


def typed(id, players, move="out 1"):
    return f"game: guju-guju\nid: {id}\ndate: 2026-03-14\nplayers: {players}\n{move}\n\n"


def test_a_record_that_is_typed_under_an_export_has_the_same_people(phone, change, names):
    exported = phone.history
    change(phone, people.rename, "Cy", to="Cyril")
    send(phone, exported + typed("g", "mum, Cyril"))
    assert names(phone) == ["Ben", "Cyril", "Mum"]


@pytest.mark.parametrize("erased", [False, True])
def test_bringing_a_game_back_never_puts_one_person_in_two_seats(table, change, erased):
    send(table, typed("a", "Kim, Kimmy") + typed("b", "Kim, Cy") + typed("c", "Kimmy, Cy"))
    older = table.history
    table.submit("/games/2/delete")
    if erased:
        table.submit("/deleted/2/erase")
    change(table, people.merge, "Kim", "Kimmy")
    table.bring_in(older, revive="on", rest="theirs")
    games = table.get("/results.json").json["games"]
    assert [len({each["id"] for each in found["players"]}) for found in games] == [2, 2, 2]


def test_nor_does_a_new_table_from_two_joined_files(table, client, change):
    send(table, typed("b", "Kim, Cy") + typed("c", "Kimmy, Cy"))
    other = imported(client, text=table.history)
    change(other, people.merge, "Kim", "Kimmy")
    send(table, typed("a", "Kim, Kimmy"))
    games = imported(client, text=other.history + table.history).get("/results.json").json["games"]
    assert [len({each["id"] for each in found["players"]}) for found in games] == [2, 2, 2]


def test_two_games_with_one_typed_id_stay_two(table, seat, change):
    send(table, typed(1, "Kim, Cy") + typed(1, "Kimmy, Di"))
    change(table, people.merge, "Kim", "Kimmy")
    assert send(table, table.history).status_code == 200
    table.submit("/games/2/delete")
    table.submit("/deleted/2/erase")
    other = seat(half_played())
    send(other, typed(1, "Eve, Flo"))
    assert send(table, other.history).json["added"] == 2
    assert send(other, table.history).json["deleted"] == 0


def test_what_is_put_back_does_not_overwrite_a_correction_that_it_never_had(phone, laptop, client):
    phone.play("2 finish")
    third = imported(client, text=phone.history)
    phone.submit("/games/1/delete")
    send(laptop, phone.history)
    laptop.submit("/deleted/2/put-back")
    assert send(third, laptop.history).status_code == 409


def test_a_merge_travels_past_a_latecomer_who_was_undone(table, client, change):
    send(table, typed("g", "Anna, Cy"))
    table.submit("/latecomer", name="Anna")
    table.post("undo")
    table.play("abandon")
    other = imported(client, text=table.history)
    change(other, people.merge, "Ana", "Anna")
    assert send(table, other.history).status_code == send(other, table.history).status_code == 200
    assert "player: Anna\nplayer: Ben" in table.export


def test_a_history_continues_a_game_that_came_as_one_record(phone, client):
    laptop = imported(client, text=phone.export)
    older = laptop.history
    phone.play("2 finish")
    assert send(laptop, phone.history).json["updated"] == 1
    assert send(phone, older).json["older"] == 1


def test_adding_a_large_table_to_a_large_club_is_a_small_form(club, seat, tables):
    home = seat(game("guju-guju", "out 1", "Di Eve"))
    for table, letter in ((home, "h"), (club, "c")):
        send(
            table, "".join(typed(f"{letter}{n}", f"{letter}a{n}, {letter}b{n}") for n in range(60))
        )
    page = club.client.get(path := f"/host/{tables.keys().host}/add/2")
    assert len(re.findall("<[a-z]", page.text)) < 2000
    club.client.post(path, data=dict.fromkeys(re.findall(r'name="(is\d+)"', page.text), "new"))
    assert len(reads.club_people(tables.db)) == 244


def test_a_damaged_mark_is_refused_at_its_line(phone, table):
    refused = send(table, phone.history.replace('"changes":{', '"changes":[', 1))
    assert refused.status_code == 422 and "damaged" in refused.json["error"]
    assert '"version"' in phone.history.splitlines()[refused.json["line"] - 1]
