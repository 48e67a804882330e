"""A tournament in the club's history. Any of its games leads to it."""

from flask import Blueprint, abort, render_template, url_for
from flask.typing import ResponseReturnValue

from companion.club.night import latest_night
from companion.club.tournament import Tournament, of_games
from companion.storage import reads
from companion.web.http.hosting import host_key
from companion.web.http.past_games import GAME
from companion.web.http.phones import this_phone
from companion.web.http.site import open_table, see_other, site
from companion.web.rendering import posters

routes = Blueprint("tournaments", __name__, url_prefix=f"/t/<token>{GAME}/tournament")
routes.add_app_template_global(posters.of_tournament, "poster_of")


@routes.get("")
def result(token: str, game_id: int) -> ResponseReturnValue:
    """Whoever is in it tonight gets their own page, which goes on to the next round."""
    db, tournament = site().tables.db, _find(token, game_id)
    night = latest_night(db)
    if night and night.row.uid != tournament.uid:
        night = None
    if night and not night.row.ended and night.entrant_with(this_phone()):
        return see_other("signing_in.own_page", code=night.row.token)
    rows = reads.club_tables(db)
    return render_template(
        "tournaments/result.html",
        tournament=tournament,
        under_way=night and not night.row.ended,
        game_id=game_id,
        # Only the host, who has every link, is led to the table that a game was played at.
        tokens={row.id: row.token for row in rows} if host_key() else {},
    )


@routes.get("/share")
def share(token: str, game_id: int) -> str:
    tournament = _find(token, game_id)
    if not tournament.has_results:
        abort(404)
    back = url_for("tournaments.result", token=token, game_id=game_id)
    return render_template(
        "sharing/poster.html", poster=posters.of_tournament(tournament), back=back
    )


def _find(token: str, game_id: int) -> Tournament:
    row = open_table(token).table.row
    found = of_games(site().tables.db, row.id, [game_id]) if row.club else []
    return found[0] if found else abort(404)
