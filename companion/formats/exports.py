"""Results in the forms that other programs read."""

import csv
import io
import json
import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from datetime import datetime
from typing import Any
from urllib.parse import quote

from companion.engine.game import Game
from companion.engine.outcome import Winning
from companion.engine.results import GameResult

_BG_STATS = "https://app.bgstatsapp.com/createPlay.html?data="
_TIME = "%Y-%m-%d %H:%M:%S"
_COLUMNS = (
    "Game id", "Game", "Finished (UTC)", "Seat", "Player", "Score", "Rank", "Winner", "Ended early",
    "Evening",
)  # fmt: skip
# What a spreadsheet would run, or turn into a number, a date or a truth value.
_NOT_TEXT = re.compile(r"[=+\-@#']|[^\w]*\d|(true|false)$")
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")


def as_json(games: Iterable[GameResult]) -> dict[str, Any]:
    return {
        "games": [
            {
                "id": game.id,
                "game": game.kind,
                "started": game.started.isoformat(timespec="seconds"),
                "finished": finished.isoformat(timespec="seconds"),
                "evening": game.evening.isoformat(),
                "players": [
                    {
                        "id": p.person,
                        "name": p.name,
                        "total": p.total,
                        "rank": p.rank,
                        "winner": p.rank == 1,
                    }
                    for p in filter(game.took_part, game.players)
                ],
            }
            | ({"ended_early": True} if game.ended_early else {})
            | ({} if game.has_result else {"result": "ended early"})
            for game, finished in _finished(games)
        ]
    }


def as_csv(games: Iterable[GameResult], known: Mapping[str, Game[Any]]) -> bytes:
    text = io.StringIO()
    rows = csv.writer(text)
    rows.writerow(_COLUMNS)
    for game, finished in _finished(games):
        title = known[game.kind].title if game.kind in known else game.kind
        for seat, p in enumerate(game.players, 1):
            if not game.took_part(p):
                continue
            rows.writerow(
                [
                    game.id,
                    title,
                    f"{finished:{_TIME}}",
                    seat,
                    _as_text(p.name),
                    p.total,
                    p.rank,
                    _yes_or_no(p.rank == 1),
                    _yes_or_no(game.ended_early),
                    game.evening,
                ]
            )
    # Without the byte-order mark, Excel takes UTF-8 for the system's old code page.
    return text.getvalue().encode("utf-8-sig")


def bg_stats_link(game: Game[Any], result: GameResult, group_uid: str) -> str:
    """For a finished game. Its ids are stable, and say nothing of the table's link."""
    finished = result.finished or result.started
    players = [
        {
            "name": player.name,
            "sourcePlayerId": f"{group_uid}-{player.person}",
            "startPlayer": seat == 0,
            "winner": player.rank == 1,
        }
        | ({} if player.total is None else {"score": player.total})
        | ({} if player.rank is None else {"rank": player.rank})
        for seat, player in enumerate(filter(result.took_part, result.players))
    ]
    play = {
        "sourceName": "Companion",
        "sourcePlayId": f"{group_uid}-{result.id}",
        "playDate": f"{finished:{_TIME}}",
        "durationMin": max(0, round((finished - result.started).total_seconds() / 60)),
        "game": {
            "name": game.title,
            "sourceGameId": game.id,
            "highestWins": game.rules.winning is Winning.HIGH,
            "noPoints": all(player.total is None for player in result.players),
        },
        "players": players,
    } | ({"comments": "Ended early"} if result.ended_early else {})
    return _BG_STATS + quote(json.dumps(play, ensure_ascii=False, separators=(",", ":")), safe="")


def _finished(games: Iterable[GameResult]) -> Iterator[tuple[GameResult, datetime]]:
    return ((game, game.finished) for game in games if game.finished)


def _yes_or_no(fact: bool) -> str:
    return "yes" if fact else "no"


def _as_text(name: str) -> str:
    plain = unicodedata.normalize("NFKC", name).lower()
    dated = plain.startswith(_MONTHS) and re.fullmatch(r"[a-z]+[ /-]?\d+", plain)
    # In much of Europe, Excel starts a new cell at a semicolon.
    name = re.sub(r";(?=[\s\"]*[=+\-@])", ";'", name)
    return f"'{name}" if dated or _NOT_TEXT.match(plain) else name
