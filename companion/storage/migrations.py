"""The schema, as steps. Each is keyed by the `PRAGMA user_version` that it leads to.

A released step never changes: add a new one. No release had a version from 4 to 10.
"""

MIGRATIONS: dict[int, str] = {
    1: """
    CREATE TABLE secret (value TEXT NOT NULL);
    CREATE TABLE tables (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        token TEXT NOT NULL UNIQUE,
        code TEXT NOT NULL UNIQUE,
        watch TEXT NOT NULL UNIQUE,
        -- Names the table in exports. Unlike the three above, it opens nothing and never changes.
        uid TEXT NOT NULL,
        sample INTEGER NOT NULL,
        hints INTEGER NOT NULL DEFAULT 1
    );
    CREATE TABLE people (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
        name TEXT NOT NULL,
        -- Clockwise. NULL for someone who is no longer offered at setup.
        place INTEGER
    );
    CREATE INDEX people_by_table ON people (table_id);
    CREATE TABLE faces (
        table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
        kind TEXT NOT NULL,
        card TEXT NOT NULL,
        icon TEXT NOT NULL,
        name TEXT NOT NULL,
        PRIMARY KEY (table_id, kind, card)
    ) WITHOUT ROWID;
    CREATE TABLE games (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
        kind TEXT NOT NULL,
        rules INTEGER NOT NULL,
        options TEXT NOT NULL,
        -- The id of the first game in a run of rematches.
        run INTEGER,
        started TEXT NOT NULL,
        finished TEXT
    );
    CREATE INDEX games_by_run ON games (run);
    CREATE INDEX games_by_table ON games (table_id, kind);
    CREATE TABLE seats (
        game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        seat INTEGER NOT NULL,
        person_id INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
        -- A copy of the result, good while games.finished is set. The log is the truth.
        total INTEGER,
        rank INTEGER,
        counts TEXT,
        PRIMARY KEY (game_id, seat)
    ) WITHOUT ROWID;
    CREATE INDEX seats_by_person ON seats (person_id);
    -- A table's newest entry gives its version and its present game.
    CREATE TABLE entries (
        table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
        version INTEGER NOT NULL,
        game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        kind TEXT NOT NULL,
        text TEXT NOT NULL,
        tap TEXT,
        at TEXT NOT NULL,
        PRIMARY KEY (table_id, version)
    ) WITHOUT ROWID;
    CREATE UNIQUE INDEX entries_by_tap ON entries (table_id, tap) WHERE tap IS NOT NULL;
    CREATE INDEX entries_by_game ON entries (game_id, version);
    """,
    2: """
    -- A face that has only its picture's name now has none, so that it can be translated.
    UPDATE faces SET name = ''
    WHERE icon NOT LIKE 'shape%' AND name = upper(substr(icon, 1, 1)) || substr(icon, 2);
    -- A copy of how it finished, good while games.finished is set.
    ALTER TABLE games ADD COLUMN ending TEXT NOT NULL DEFAULT 'played out';
    -- The people and options that it began with, once an edit has changed them. Its seats and
    -- options are then a copy of how they stand.
    ALTER TABLE games ADD COLUMN began_with TEXT;
    -- Results that need the rules to work them out again, which is done on opening.
    CREATE TABLE outdated_results (game_id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE);
    -- Only ending early and leaving count differently now, whether as moves or inside edits.
    INSERT INTO outdated_results SELECT id FROM games WHERE finished IS NOT NULL AND EXISTS (
        SELECT 1 FROM entries
        WHERE game_id = games.id AND (text LIKE '%end%' OR text LIKE '%leave%')
    );
    """,
    3: """
    -- The forms that led to a table's present link, so that one sent again leads there too.
    CREATE TABLE receipts (
        form TEXT PRIMARY KEY,
        table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE
    ) WITHOUT ROWID;
    CREATE INDEX receipts_by_table ON receipts (table_id);
    -- They open nothing. They are kept to tell their holders why.
    CREATE TABLE replaced_links (
        link TEXT PRIMARY KEY,
        table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE
    ) WITHOUT ROWID;
    CREATE INDEX replaced_links_by_table ON replaced_links (table_id);
    -- Which of the palette's colours a person wears. It counts on past them, in order of arrival.
    ALTER TABLE people ADD COLUMN colour INTEGER NOT NULL DEFAULT 0;
    UPDATE people SET colour = (
        SELECT count(*) FROM people AS earlier
        WHERE earlier.table_id = people.table_id AND earlier.id < people.id
    );
    ALTER TABLE tables ADD COLUMN name TEXT NOT NULL DEFAULT '';
    -- Names the game in records, so that a table can tell that it has it already.
    ALTER TABLE games ADD COLUMN uid TEXT;
    UPDATE games SET uid = lower(hex(randomblob(8)));
    CREATE UNIQUE INDEX games_by_uid ON games (table_id, uid);
    -- What games.finished will be when it next finishes, so that a correction keeps its date.
    ALTER TABLE games ADD COLUMN dated TEXT;
    ALTER TABLE games ADD COLUMN day_only INTEGER NOT NULL DEFAULT 0;
    -- The wins that make a champion of its run of rematches, or 0.
    ALTER TABLE games ADD COLUMN match INTEGER NOT NULL DEFAULT 0;
    CREATE INDEX games_by_finish ON games (finished);
    CREATE TABLE host_keys (host TEXT NOT NULL, room TEXT NOT NULL);
    -- The faces that new tables start with.
    CREATE TABLE box (
        kind TEXT NOT NULL,
        card TEXT NOT NULL,
        icon TEXT NOT NULL,
        name TEXT NOT NULL,
        PRIMARY KEY (kind, card)
    ) WITHOUT ROWID;
    """,
    11: """
    -- A game of Furruits that was ended early with no coins at all no longer has winners.
    INSERT OR IGNORE INTO outdated_results
    SELECT id FROM games WHERE kind = 'furruits' AND finished IS NOT NULL AND ending = 'early';

    -- As in Pacific/Auckland. While it is empty, the table goes by this computer's zone.
    ALTER TABLE tables ADD COLUMN zone TEXT NOT NULL DEFAULT '';
    ALTER TABLE games ADD COLUMN note TEXT NOT NULL DEFAULT '';
    -- The local day that it counts for. A day turns at six in the morning.
    ALTER TABLE games ADD COLUMN evening TEXT NOT NULL DEFAULT '';
    UPDATE games SET evening = coalesce(iif(
        day_only,
        date(coalesce(finished, dated, started)),
        date(coalesce(finished, dated, started), 'localtime', '-6 hours')
    ), '');
    CREATE INDEX games_by_evening ON games (evening);

    -- People belong to a group. Each table so far becomes a group of one, and every id is kept.
    CREATE TABLE groups (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        -- Names its people in exports.
        uid TEXT NOT NULL,
        club INTEGER NOT NULL DEFAULT 0
    );
    CREATE UNIQUE INDEX one_club ON groups (club) WHERE club;
    INSERT INTO groups (id, uid) SELECT id, uid FROM tables;
    ALTER TABLE tables ADD COLUMN group_id INTEGER REFERENCES groups;
    UPDATE tables SET group_id = id;
    CREATE INDEX tables_by_group ON tables (group_id);
    -- Dropping the old people would take their seats along, so both are built anew.
    ALTER TABLE seats RENAME TO old_seats;
    ALTER TABLE people RENAME TO old_people;
    CREATE TABLE people (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        group_id INTEGER NOT NULL REFERENCES groups ON DELETE CASCADE,
        name TEXT NOT NULL,
        colour INTEGER NOT NULL,
        -- Offered nowhere. They are kept only because an entry that was undone names them.
        removed INTEGER NOT NULL DEFAULT 0
    );
    INSERT INTO sqlite_sequence SELECT 'people', seq FROM sqlite_sequence WHERE name = 'old_people';
    INSERT INTO people SELECT id, table_id, name, colour, 0 FROM old_people;
    CREATE TABLE seats (
        game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        seat INTEGER NOT NULL,
        person_id INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
        -- A copy of the result, good while games.finished is set. The log is the truth.
        total INTEGER,
        rank INTEGER,
        counts TEXT,
        PRIMARY KEY (game_id, seat)
    ) WITHOUT ROWID;
    INSERT INTO seats SELECT game_id, seat, person_id, total, rank, counts FROM old_seats;
    -- Who sits round each table, clockwise.
    CREATE TABLE places (
        table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
        person_id INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
        place INTEGER NOT NULL,
        PRIMARY KEY (table_id, person_id)
    ) WITHOUT ROWID;
    INSERT INTO places SELECT table_id, id, place FROM old_people WHERE place IS NOT NULL;
    -- The ids that people had before a merge, which their phones still hold.
    CREATE TABLE former_ids (
        id INTEGER PRIMARY KEY,
        person_id INTEGER NOT NULL REFERENCES people ON DELETE CASCADE
    );
    DROP TABLE old_seats;
    DROP TABLE old_people;
    CREATE INDEX people_by_group ON people (group_id);
    CREATE INDEX seats_by_person ON seats (person_id);
    CREATE INDEX places_by_person ON places (person_id);
    CREATE INDEX former_ids_by_person ON former_ids (person_id);

    -- The game in play, and the one that it took over from. The newest entry no longer says.
    ALTER TABLE tables ADD COLUMN game_id INTEGER REFERENCES games ON DELETE SET NULL;
    ALTER TABLE tables ADD COLUMN game_before INTEGER REFERENCES games ON DELETE SET NULL;
    -- A table's version is this, or its newest entry's if that is higher. So it never goes back.
    ALTER TABLE tables ADD COLUMN least_version INTEGER NOT NULL DEFAULT 0;
    UPDATE tables SET game_id = (
        SELECT game_id FROM entries WHERE table_id = tables.id ORDER BY version DESC LIMIT 1
    );
    UPDATE tables SET game_before = nullif((
        SELECT game_id FROM entries WHERE table_id = tables.id AND version < (
            SELECT max(version) FROM entries
            WHERE game_id = tables.game_id AND kind IN ('start', 'resume')
        ) ORDER BY version DESC LIMIT 1
    ), game_id);

    -- SHA-256 of the links and codes of deleted tables, to tell their holders why nothing opens.
    CREATE TABLE deleted_links (digest TEXT PRIMARY KEY) WITHOUT ROWID;

    -- A hidden table, at which an import's games gather until they are all there.
    ALTER TABLE tables ADD COLUMN staged INTEGER NOT NULL DEFAULT 0;

    -- Notes of who is waiting now give ids. Each name is first followed through later renames.
    CREATE TEMP TABLE notes AS SELECT table_id, version, game_id, text,
        json_extract(text, '$.note') AS note
    FROM entries WHERE kind = 'note' AND json_valid(text);
    CREATE TEMP TABLE renames AS SELECT game_id, version,
        json_extract(value, '$[0]') AS was, json_extract(value, '$[1]') AS became
    FROM notes, json_each(text, '$.names') WHERE note = 'renamed';
    CREATE TEMP TABLE named AS WITH RECURSIVE chain AS (
        SELECT table_id, version, game_id, note, key AS field, value AS name, version AS since
        FROM notes, json_each(text)
        WHERE note IN ('arrived', 'not-waiting', 'sits-out') AND key IN ('name', 'after')
        UNION ALL
        SELECT table_id, chain.version, game_id, note, field, became, renames.version
        FROM chain JOIN renames USING (game_id) WHERE was = name AND renames.version = (
            SELECT min(version) FROM renames AS later
            WHERE later.game_id = chain.game_id AND later.was = name AND later.version > since
        )
    )
    SELECT table_id, version, game_id, note, field, name, max(since),
        (SELECT group_id FROM tables WHERE id = table_id) AS group_id
    FROM chain GROUP BY table_id, version, field;
    -- Someone new used to become a person only on sitting down.
    INSERT INTO people (group_id, name, colour)
    SELECT group_id, name, row_number() OVER (PARTITION BY group_id ORDER BY min(version))
        + (SELECT coalesce(max(colour), -1) FROM people WHERE group_id = named.group_id)
    FROM named WHERE note = 'arrived' AND field = 'name'
    AND game_id IN (SELECT game_id FROM tables)
    AND NOT EXISTS (
        SELECT 1 FROM named AS later WHERE later.game_id = named.game_id AND later.field = 'name'
        AND later.name = named.name AND later.version > named.version
    ) AND NOT EXISTS (
        SELECT 1 FROM people WHERE group_id = named.group_id AND name = named.name COLLATE NOCASE
    ) GROUP BY group_id, name COLLATE NOCASE;
    UPDATE entries SET text = json_patch(text, (
        SELECT json_group_object(iif(field = 'name', 'person', field), coalesce((
            SELECT id FROM people
            WHERE group_id = named.group_id AND name = named.name COLLATE NOCASE
        ), 0)) FROM named WHERE table_id = entries.table_id AND version = entries.version
    )) WHERE (table_id, version) IN (SELECT table_id, version FROM named);
    DROP TABLE notes;
    DROP TABLE renames;
    DROP TABLE named;

    -- For a stage whose import has succeeded: the table that its games are still to be moved to.
    ALTER TABLE tables ADD COLUMN bound_for INTEGER REFERENCES tables ON DELETE CASCADE;
    """,
    12: """
    -- Three whole rounds of Furruits with no coins had no result, and are now a shared win.
    INSERT OR IGNORE INTO outdated_results SELECT id FROM games
    WHERE kind = 'furruits' AND finished IS NOT NULL AND ending = 'undecided';
    """,
    13: """
    -- Whose each phone is, and what it enters until the evening ends.
    CREATE TABLE phones (
        table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
        phone TEXT NOT NULL,
        person_id INTEGER REFERENCES people ON DELETE SET NULL,
        duty TEXT NOT NULL,
        until TEXT,
        PRIMARY KEY (table_id, phone)
    ) WITHOUT ROWID;
    CREATE INDEX phones_by_person ON phones (person_id);
    -- It served phones that kept their person's id themselves.
    DROP TABLE former_ids;
    """,
    14: """
    -- A table's version is stored whole. Its newest entry no longer says.
    ALTER TABLE tables RENAME COLUMN least_version TO version;
    UPDATE tables SET version = max(version, coalesce(
        (SELECT max(version) FROM entries WHERE table_id = tables.id), 0
    ));
    -- Raised when a game's entries are changed in place, so that no copy in memory is trusted.
    ALTER TABLE games ADD COLUMN rewrites INTEGER NOT NULL DEFAULT 0;

    -- An import no longer gathers at a hidden table. One that was killed is finished, or dropped.
    UPDATE games SET table_id = (SELECT bound_for FROM tables WHERE id = table_id)
    WHERE table_id IN (SELECT id FROM tables WHERE staged AND bound_for);
    DELETE FROM tables WHERE staged;
    DELETE FROM groups WHERE id NOT IN (SELECT group_id FROM tables);
    ALTER TABLE tables DROP COLUMN staged;
    ALTER TABLE tables DROP COLUMN bound_for;

    -- Every tap and form that was carried out, with its answer as JSON. Table 0 is the server.
    CREATE TABLE requests (
        table_id INTEGER NOT NULL,
        id TEXT NOT NULL,
        answer TEXT NOT NULL,
        PRIMARY KEY (table_id, id)
    ) WITHOUT ROWID;
    INSERT INTO requests SELECT table_id, tap, iif(kind = 'start', game_id, 'null')
    FROM entries WHERE tap IS NOT NULL;
    INSERT INTO requests SELECT 0, form, json_quote(token)
    FROM receipts JOIN tables ON tables.id = table_id;
    DROP TABLE receipts;

    -- Who has come and wants a seat in a game, and who will sit out the next. Notes said so before.
    CREATE TABLE waiting (
        game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        person_id INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
        -- The table's version when they came.
        since INTEGER NOT NULL,
        after_id INTEGER REFERENCES people ON DELETE SET NULL,
        next_game INTEGER NOT NULL,
        after_round INTEGER NOT NULL,
        PRIMARY KEY (game_id, person_id)
    ) WITHOUT ROWID;
    CREATE TABLE sitting_out (
        game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        person_id INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
        PRIMARY KEY (game_id, person_id)
    ) WITHOUT ROWID;
    CREATE TEMP TABLE notes AS SELECT game_id, version, text,
        json_extract(text, '$.note') AS note, json_extract(text, '$.person') AS person
    FROM entries WHERE kind = 'note' AND json_valid(text);
    DELETE FROM notes WHERE person IS NULL OR person NOT IN (SELECT id FROM people);
    INSERT INTO waiting SELECT game_id, person, version,
        (SELECT id FROM people WHERE id = json_extract(text, '$.after')),
        coalesce(json_extract(text, '$.next_game'), 0),
        coalesce(json_extract(text, '$.after_round'), 0)
    FROM (SELECT *, max(version) FROM notes GROUP BY game_id, person) WHERE note = 'arrived';
    INSERT INTO sitting_out SELECT game_id, person FROM (
        SELECT *, max(version) FROM notes WHERE note != 'not-waiting' GROUP BY game_id, person
    ) WHERE note = 'sits-out';
    DROP TABLE notes;

    -- Entries belong to their game alone. Seating someone was an edit, and is now its moves.
    ALTER TABLE entries RENAME TO old_entries;
    CREATE TABLE entries (
        game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        version INTEGER NOT NULL,
        kind TEXT NOT NULL,
        text TEXT NOT NULL,
        tap TEXT,
        at TEXT NOT NULL,
        -- The person who gets a new seat by it.
        newcomer INTEGER,
        PRIMARY KEY (game_id, version)
    ) WITHOUT ROWID;
    INSERT INTO entries SELECT game_id, version, kind, text, tap, at, NULL FROM old_entries;
    DROP TABLE old_entries;
    UPDATE entries SET newcomer = json_extract(text, '$.people[#-1]'), text = (
        SELECT group_concat(value, char(10)) FROM json_each(entries.text, '$.splices[#-1][2]')
    ) WHERE kind IN ('seated', 'let in') AND json_valid(text);
    CREATE INDEX entries_by_newcomer ON entries (newcomer) WHERE newcomer IS NOT NULL;
    """,
    15: """
    -- A game's part in a tournament, as JSON. It is all that a finished tournament needs.
    ALTER TABLE games ADD COLUMN fixture TEXT;
    CREATE INDEX games_of_tournaments ON games (table_id) WHERE fixture IS NOT NULL;
    -- The club's tournament that is under way, or was the last to end.
    CREATE TABLE nights (
        group_id INTEGER PRIMARY KEY REFERENCES groups ON DELETE CASCADE,
        uid TEXT NOT NULL,
        token TEXT NOT NULL,
        terms TEXT NOT NULL,
        plan TEXT NOT NULL DEFAULT '[]',
        links TEXT NOT NULL DEFAULT '[]',
        ended TEXT
    );
    -- Who has signed in to it, in the order of their coming.
    CREATE TABLE entrants (
        id INTEGER PRIMARY KEY,
        group_id INTEGER NOT NULL REFERENCES nights ON DELETE CASCADE,
        person_id INTEGER NOT NULL UNIQUE REFERENCES people ON DELETE CASCADE,
        phone TEXT UNIQUE,
        away INTEGER NOT NULL DEFAULT 0,
        -- For someone who never signed in: the game that they came late to.
        came_to INTEGER REFERENCES games ON DELETE SET NULL
    );
    """,
    16: """
    -- The changes that a game, or a person's name, has been through: see formats/lineage.py.
    ALTER TABLE games ADD COLUMN lineage TEXT NOT NULL DEFAULT '{}';
    ALTER TABLE people ADD COLUMN renames TEXT NOT NULL DEFAULT '{}';
    -- The most moves that the game is known to have had, in any copy.
    ALTER TABLE games ADD COLUMN longest INTEGER NOT NULL DEFAULT 0;
    -- The ids that name a person in every copy of the history, with spaces between them.
    ALTER TABLE people ADD COLUMN uids TEXT NOT NULL DEFAULT '';
    UPDATE people SET uids = lower(hex(randomblob(8)));
    -- Two games can have one id, if they have no player in common.
    DROP INDEX games_by_uid;
    CREATE INDEX games_by_uid ON games (uid);
    -- It was over when it came, by an import or from paper. At a club, only the host changes it.
    ALTER TABLE games ADD COLUMN brought_in INTEGER NOT NULL DEFAULT 0;
    -- A copy of a finished game's record, so that an export replays nothing. The log is the truth.
    CREATE TABLE final_moves (
        game_id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
        options TEXT NOT NULL,
        moves TEXT NOT NULL
    );
    -- The next start makes those copies, and gives each game its first lineage.
    INSERT OR IGNORE INTO outdated_results SELECT id FROM games;

    -- When it was deleted. It can be put back for a while.
    ALTER TABLE games ADD COLUMN deleted TEXT;
    ALTER TABLE tables ADD COLUMN deleted TEXT;
    -- If another copy changed the game and then deleted it: the lineage of our version.
    ALTER TABLE games ADD COLUMN lineage_here TEXT;
    CREATE INDEX deleted_games ON games (deleted) WHERE deleted IS NOT NULL;
    -- For a version that another has replaced, and so is deleted: the game that it was one of.
    ALTER TABLE games ADD COLUMN version_of INTEGER REFERENCES games ON DELETE CASCADE;
    CREATE INDEX games_by_version_of ON games (version_of) WHERE version_of IS NOT NULL;
    -- A table of the club that cannot be put back. It is kept as the home of its games.
    ALTER TABLE tables ADD COLUMN erased INTEGER NOT NULL DEFAULT 0;
    -- All that is left of a game, so that an older copy does not bring it back.
    CREATE TABLE erased_games (
        id INTEGER PRIMARY KEY,
        group_id INTEGER NOT NULL REFERENCES groups ON DELETE CASCADE,
        uid TEXT NOT NULL,
        lineage TEXT NOT NULL
    );
    CREATE INDEX erased_games_by_group ON erased_games (group_id);
    """,
}
