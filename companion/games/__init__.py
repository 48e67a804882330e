"""The registry: the only place outside a game's own package that names it."""

from typing import Any

from companion.engine.game import Game
from companion.games.fruity import FRUITY
from companion.games.furruits import FURRUITS
from companion.games.guju_guju import GUJU_GUJU

GAMES: dict[str, Game[Any]] = {game.id: game for game in (FURRUITS, FRUITY, GUJU_GUJU)}
