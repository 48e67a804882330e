"""Naming the players in the form that starts a game."""


def add_players(page, *names):
    for name in names:
        page.get_by_label("Add a player").fill(name)
        page.get_by_label("Add a player").press("Enter")
