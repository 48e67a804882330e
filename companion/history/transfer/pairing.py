"""Which of a group's games each game of a file is."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping

from companion.formats.lineage import Kinship, are_related, compare
from companion.formats.origin import is_unique
from companion.history.transfer.exporting import whole_copies
from companion.history.transfer.matching import Matching
from companion.history.transfer.reading import FileGame, FilePerson, content_key
from companion.storage.copies import Held
from companion.storage.database import Database
from companion.storage.rows import TableRow


def seen_before(games: Iterable[FileGame], held: Iterable[Held]) -> dict[FileGame, Held]:
    """Records of unknown descent that were imported before, word for word, and are still here."""
    by_source = {source: each for each in held if not each.gone for source in each.lineage}
    return {
        game: by_source[source]
        for game in games
        if not game.traced and game.names_an_id
        for source in game.lineage
        if source in by_source
    }


def kinship_of(game: FileGame, pairs: Mapping[FileGame, Held]) -> Kinship | None:
    return compare(game.lineage, pairs[game].lineage) if game in pairs else None


def _with_uid(held: Iterable[Held]) -> Mapping[str | None, list[Held]]:
    by_uid: dict[str | None, list[Held]] = defaultdict(list)
    for each in held:
        by_uid[each.uid].append(each)
    return by_uid


def by_lineage(games: Iterable[FileGame], held: Iterable[Held]) -> dict[FileGame, Held]:
    by_uid, pairs = _with_uid(held), {}
    for game in games:
        related = (each for each in by_uid[game.uid] if are_related(each.lineage, game.lineage))
        if ours := next(related, None):
            by_uid[game.uid].remove(ours)
            pairs[game] = ours
    return pairs


def by_id(
    games: Iterable[FileGame],
    held: Iterable[Held],
    pairs: Mapping[FileGame, Held],
    matching: Matching,
) -> dict[FileGame, Held]:
    """Games that share an id and no players are two games."""
    paired, found = set(pairs.values()), {}
    by_uid = _with_uid(each for each in held if each not in paired)
    for game in sorted((each for each in games if each not in pairs), key=lambda g: not g.part):
        players = {ours.id for each in game.people for ours in matching.matches[each].ours}
        for ours in by_uid[game.uid]:
            if _is_that_game(game, players, ours):
                by_uid[game.uid].remove(ours)
                found[game] = ours
                break
    return found


def _is_that_game(game: FileGame, players: set[int], ours: Held) -> bool:
    """With no players to go by, the id has to be one that names only one game."""
    if ours.erased or not game.part or game.is_known_by_content:
        return is_unique(ours.uid)
    return not players.isdisjoint(ours.people)


def by_content(
    db: Database,
    row: TableRow,
    games: Iterable[FileGame],
    held: Iterable[Held],
    pairs: Mapping[FileGame, Held],
) -> dict[FileGame, Held]:
    """A dated record with no id may be a game that was played here."""
    typed = [game for game in games if game not in pairs and game.is_known_by_content]
    dates, paired = {str(game.copy.origin.date) for game in typed}, set(pairs.values())
    that_day = {each.id: each for each in held if each.date in dates and each not in paired}
    with_content = defaultdict(list)
    for id, copy in whole_copies(db, row, list(that_day)).items():
        with_content[content_key(copy)].append(that_day[id])
    return {game: alike.pop(0) for game in typed if (alike := with_content[content_key(game.copy)])}


def same_seats(pairs: Mapping[FileGame, Held]) -> Iterator[tuple[FilePerson, int]]:
    for game, ours in pairs.items():
        if game.traced and game.lineage == ours.lineage:
            yield from zip(game.people, ours.people, strict=False)


def sat_together(
    games: Iterable[FileGame], held: Iterable[Held], pairs: Mapping[FileGame, Held], revive: bool
) -> Iterator[Collection[FilePerson | int]]:
    """The people of each game that may be in the history afterwards, from either side."""
    overtaken = {ours for game, ours in pairs.items() if kinship_of(game, pairs) is Kinship.NEWER}
    yield from (each.people for each in held if not (each.gone or each in overtaken))
    for game in games:
        if kinship_of(game, pairs) is not Kinship.OLDER or (revive and pairs[game].gone):
            yield game.people
