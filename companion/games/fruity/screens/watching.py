"""Card by card: what a phone shows while another one enters the card."""

from companion.ui.screens import Watching


class WatchingScreen(Watching, kw_only=True):
    template = "games/fruity/screens/watching.html"
