"""The page of a game's lesson."""

from functools import reduce
from typing import Any
from urllib.parse import urlencode

from flask import render_template

from companion.engine.game import Game
from companion.engine.lesson import Scene
from companion.engine.position import Position
from companion.engine.setup import Setup


def position_in(game: Game[Any], scene: Scene) -> Position:
    lesson, by_card = game.lesson, {"tracking": "cards"}
    setup = Setup(lesson.players, by_card, game.rules.latest, lesson.faces, hints=False)
    return reduce(Position.enter, scene.moves, Position.begin(game, setup))


def lesson_page(game: Game[Any], back: str, setup: str = "") -> str:
    """It ends in Start, given the address of a `setup`. Otherwise it leads `back` to a game."""
    scenes = [(scene, position_in(game, scene)) for scene in game.lesson.scenes]
    return render_template("learn/lesson.html", game=game, scenes=scenes, back=back, setup=setup)


def lesson_before(game: Game[Any], setup: str) -> str:
    """It leads to that address, with the modes that suit a first game."""
    return lesson_page(game, back=setup, setup=f"{setup}?{urlencode(game.lesson.first_modes)}")
