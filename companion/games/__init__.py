"""The registry: the only place outside a game's own package that names it."""

from typing import Any

from companion.engine.game import Game
from companion.games.furruits import FURRUITS

GAMES: dict[str, Game[Any]] = {game.id: game for game in (FURRUITS,)}
