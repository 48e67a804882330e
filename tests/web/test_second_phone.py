"""A phone is asked whose it is only once another has joined the table."""

from tests.support.client import TableClient

SHARED = b"event: beat\ndata:shared\n\n"


def visits(phone):
    """Opens the page, then its stream. Gives whether that tells of a second phone."""
    phone.get()
    with phone.get("/events?have=&once") as response:
        return SHARED in response.data


def test_one_phone_stays_one_however_often_it_comes(table):
    assert not any(visits(table) for _ in range(3))


def test_screens_watchers_and_programs_are_no_phones(app, table, tables):
    watch = tables.open(table.path.removeprefix("/t/")).table.row.watch
    for path in (f"{table.path}/screen", f"/w/{watch}"):
        visits(TableClient(app.test_client(), path))
    visits(TableClient(app.test_client(use_cookies=False), table.path))
    assert not visits(table)


def test_a_laptop_that_has_become_the_big_screen_is_no_phone(app, table):
    laptop = TableClient(app.test_client(), table.path)
    visits(laptop)
    laptop.get("/screen")
    assert not visits(table)


def test_the_first_phone_hears_of_the_second_on_its_open_stream(app, table):
    table.get()
    with table.get("/events?have=") as response:
        events = response.iter_encoded()
        assert next(events).startswith(b"data: <main")
        assert visits(TableClient(app.test_client(), table.path))
        assert next(events) == SHARED
