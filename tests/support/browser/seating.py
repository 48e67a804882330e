"""Naming the players in the form that starts a game."""


def add_players(page, *names):
    field = page.get_by_label("Add a player")
    # The form shows before its script has come, and until then Enter would send it.
    field.wait_for()
    page.wait_for_load_state()
    for name in names:
        field.fill(name)
        field.press("Enter")
