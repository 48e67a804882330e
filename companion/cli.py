"""The `companion` command."""

import argparse
import io
import json
import sys
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from datetime import datetime
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from companion.engine.outcome import Outcome
from companion.engine.refusals import Refusal
from companion.formats.record import MOST_BYTES, Record, decode, parse_with_origin
from companion.games import GAMES
from companion.history.transfer.importing import as_new_table
from companion.history.transfer.judging import Verdict
from companion.history.transfer.planning import plan_new_table
from companion.history.transfer.reading import HistoryFile, Progress
from companion.language import _, all_of, ordinal
from companion.platform import folders
from companion.platform.network import Address
from companion.platform.runtime import runtime
from companion.pocket.site.tools import CannotBuild
from companion.pocket.site.writing import write_site
from companion.server.backups import put_back
from companion.server.running import CannotServe, last_address, sole_user
from companion.server.serving import serve
from companion.server.welcome import host_link
from companion.storage import reads
from companion.storage.database import FILE_NAME, Database, StorageError, back_up
from companion.tables.commands.hosting import replace_keys
from companion.tables.store import Tables
from companion.ui.messages import explain, headline
from companion.web.app import create_app


class Failure(Exception):
    """The message says why."""


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Names come in any script; not every terminal does.
            stream.reconfigure(errors="backslashreplace")
    args = _parser().parse_args(arguments, argparse.Namespace(data=folders.default_data()))
    try:
        args.run(args)
    except (Refusal, StorageError, CannotServe, CannotBuild, Failure) as error:
        print(explain(error) if isinstance(error, Refusal) else error, file=sys.stderr)
        return 1
    return 0


def _parser() -> argparse.ArgumentParser:
    # With no defaults of their own, these flags work before or after a command's name.
    data = argparse.ArgumentParser(add_help=False, argument_default=argparse.SUPPRESS)
    data.add_argument("--data", type=Path, metavar="DIR", help="the folder that games are saved in")
    where = argparse.ArgumentParser(add_help=False, argument_default=argparse.SUPPRESS)
    where.add_argument("--host", metavar="H", help="the address to listen on (default: all)")
    where.add_argument("--port", type=_port, metavar="N", help=f"(default: {Address.port})")
    where.add_argument("--url", type=_url, metavar="PUBLIC_URL", help="the address in QR codes")

    parser = argparse.ArgumentParser(
        "companion",
        description="Keeps score beside real card games. With no command, starts the server.",
        parents=[where, data],
    )
    parser.add_argument("--no-browser", action="store_true", help="do not open a browser")
    parser.add_argument("--host-only", action="store_true", help="let only the host start tables")
    parser.set_defaults(run=_serve)
    commands = parser.add_subparsers(title="commands", metavar="[COMMAND]")

    for name, run, summary in (
        ("replay", _replay, "check a record and print its scoreboard"),
        ("review", _review, "print the luck and the choices in a record of Furruits"),
    ):
        report = commands.add_parser(name, help=summary)
        report.add_argument("file", type=Path, metavar="FILE")
        report.add_argument("--json", action="store_true", help="print it as JSON")
        report.set_defaults(run=run)

    store = commands.add_parser(
        "import", parents=[data], help="store a record or history as a new table"
    )
    store.add_argument("file", type=Path, metavar="FILE")
    store.set_defaults(run=_import)

    tables = commands.add_parser("tables", parents=[where, data], help="list tables and links")
    tables.set_defaults(run=_tables)

    host = commands.add_parser("host", parents=[where, data], help="print the host's link")
    host.add_argument("--replace", action="store_true", help="make a new one; the old one stops")
    host.set_defaults(run=_host)

    backup = commands.add_parser("backup", parents=[data], help="copy all games to one file")
    backup.add_argument(
        "file", type=Path, nargs="?", metavar="FILE", help="(default: a dated name)"
    )
    backup.set_defaults(run=_backup)

    go_back = commands.add_parser("restore", parents=[data], help="go back to a backup")
    go_back.add_argument("file", type=Path, metavar="FILE")
    go_back.set_defaults(run=_restore)

    pocket = commands.add_parser("pocket", help="write the site that puts Companion on one phone")
    pocket.add_argument("folder", type=Path, metavar="DIR")
    pocket.set_defaults(run=_pocket)
    return parser


def _port(text: str) -> int:
    if not (text.isdecimal() and int(text) < 65536):
        raise argparse.ArgumentTypeError("a port is a number from 0 to 65535")
    return int(text)


def _url(text: str) -> str:
    """As a browser would write it in an Origin header."""
    url = urlsplit(text.lower())
    if url.scheme not in ("http", "https") or not url.hostname or url.path.strip("/") or url.query:
        raise argparse.ArgumentTypeError("write it as https://games.example.org, with no path")
    usual_port = ":443" if url.scheme == "https" else ":80"
    return f"{url.scheme}://{url.netloc.removesuffix(usual_port)}"


def _serve(args: argparse.Namespace) -> None:
    serve(Address(**_where(args), host_only=args.host_only), args.data, not args.no_browser)


def _where(args: argparse.Namespace) -> dict[str, Any]:
    return {flag: getattr(args, flag) for flag in ("host", "port", "url") if flag in args}


def _address(args: argparse.Namespace) -> Address:
    """For printing links: as the flags say, or with none, where the server is."""
    return Address(**where) if (where := _where(args)) else last_address(args.data)


def _host(args: argparse.Namespace) -> None:
    with closing(Tables(Database(args.data))) as tables:
        if args.replace:
            replace_keys(tables, None)
        key = tables.keys().host
        path = create_app(tables, Address()).url_for("host.page", key=key)
    print(host_link(_address(args), path))


def _read(path: Path) -> Record:
    return parse_with_origin(_text(path, MOST_BYTES), GAMES)


def _text(path: Path, most: int | None) -> str:
    try:
        with path.open("rb") as file:
            return decode(file.read(most + 1 if most else -1), most)
    except OSError as error:
        raise Failure(f"Cannot read {path}: {error.strerror}.") from None


def _replay(args: argparse.Namespace) -> None:
    record = _read(args.file)
    position = record.position
    if record.rules_assumed:
        said = 'With no "rules:" line, this goes by version 1 of the rules.'
        print(f"{said} The latest is {position.game.rules.latest}.", file=sys.stderr)
    if args.json:
        print(json.dumps(position.outcome.as_json(position.game.id)))
    else:
        print(_scoreboard(position.game.title, position.outcome))


def _review(args: argparse.Namespace) -> None:
    position = _read(args.file).position
    if not position.game.review:
        raise Failure(_("There is no review for {game}.", game=position.game.title))
    review = position.game.review(position.at(0).state, position.turns)
    print(json.dumps(review.as_json()) if args.json else review.as_text())


def _import(args: argparse.Namespace) -> None:
    file = HistoryFile(_text(args.file, most=None))
    with _showing(file.progress):
        planned = plan_new_table(file)
    with closing(Tables(Database(args.data))) as tables:
        token = as_new_table(tables, None, file)
        row = reads.table_by_token(tables.db, token)
        path = create_app(tables, Address()).url_for("table.show", token=token)
    assert row
    games = [step.theirs.copy for step in planned.having(Verdict.ADDED)]
    stored = f"{len(games):,} games"
    if len(games) == 1:
        stored = f"{GAMES[games[0].kind].title} for {all_of(games[0].setup.players)}"
    if twice := len(planned.having(Verdict.SAME)):
        print(f"Records left out, as the file has their game twice: {twice:,}.")
    print(f"Stored {stored}. Short code: {row.code}")
    print(path)


@contextmanager
def _showing(progress: Progress) -> Iterator[None]:
    """On a terminal, once the work has taken a moment."""
    done = runtime.event()

    def show() -> None:
        while sys.stderr.isatty() and not done.wait(0.5):
            said = f"Games checked: {progress.checked:,} of {progress.total:,}"
            print(said, end="\r", file=sys.stderr)

    runtime.spawn(show)
    try:
        yield
    finally:
        done.set()
        if sys.stderr.isatty():
            print(" " * 60, end="\r", file=sys.stderr)


def _backup(args: argparse.Namespace) -> None:
    name = f"companion-{datetime.now():%Y%m%d-%H%M%S}.db"
    target = args.file or Path()
    target = target / name if target.is_dir() else target
    back_up(args.data, target)
    print(target)


def _restore(args: argparse.Namespace) -> None:
    aside = args.data / f"before-restore-{datetime.now():%Y%m%d-%H%M%S-%f}"
    with sole_user(args.data, f"Companion is serving {args.data}. Stop it, then try again."):
        about_links = put_back(args.data, args.file, aside)
    kept = f" What was there is in {aside}." if aside.exists() else ""
    print(f"Restored {args.file} into {args.data.resolve()}.{kept}")
    print(about_links)


def _pocket(args: argparse.Namespace) -> None:
    print("Building. The first time, this needs the internet.", file=sys.stderr)
    size = write_site(args.folder)
    print(f"Wrote {size / 1e6:.1f} MB to {args.folder}. Put that folder on any HTTPS site.")


def _tables(args: argparse.Namespace) -> None:
    lines = []
    if (args.data / FILE_NAME).exists():
        with closing(Tables(Database(args.data))) as tables:
            lines = list(_table_lines(tables, _address(args)))
    print("\n".join(lines) or f"There are no tables in {args.data} yet.")


def _table_lines(tables: Tables, address: Address) -> Iterator[str]:
    app = create_app(tables, address)
    base, *_others = address.for_phones() or [address.for_this_computer]
    summaries = [reads.summary(tables.db, row) for row in reads.real_tables(tables.db)]
    for each in sorted(summaries, key=lambda each: str(each.last_entry or ""), reverse=True):
        when = (
            f"{each.last_entry.astimezone():%Y-%m-%d %H:%M}" if each.last_entry else "no game yet"
        )
        link = base + app.url_for("table.show", token=each.table.token)
        yield "  ".join(
            (when, each.table.code, link, each.kind, all_of(each.people), each.table.name)
        ).rstrip()


def _scoreboard(title: str, outcome: Outcome) -> str:
    stage = "ended early" if outcome.ended_early else "final scores"
    lines = [f"{title}: {stage if outcome.finished else 'not finished'}"]
    width = max(len(player.name) for player in outcome.players)
    for _seat, player in outcome.ranked:
        score = "" if player.total is None else str(player.total)
        score = f"{player.working} = {score}" if player.working and score else score
        rank = ordinal(player.rank) if player.rank else ""
        lines.append(f"{rank:>4}  {player.name:<{width}}  {score}".rstrip())
    if outcome.solo:
        lines.append(f"Solo score {outcome.solo.score}: {outcome.solo.title}")
    elif outcome.winners and outcome.finished:
        lines.append(headline(outcome))
    return "\n".join(lines)
