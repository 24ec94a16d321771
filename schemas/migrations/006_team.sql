-- A history that the game's ledger joins, the players' gains, what the game says of each
-- character, and the requests of a project that has no link.

-- 'staff', 'import' and 'reading' are what was stored here, in order. 'shared' and 'play' are the
-- game's own entries, whose values came with a 'reading'.
ALTER TABLE history ADD COLUMN kind TEXT NOT NULL DEFAULT 'staff';
ALTER TABLE history ADD COLUMN patch TEXT;      -- which gathers a bulk edit's entries in the ledger
ALTER TABLE history ADD COLUMN ledger INTEGER;  -- the first of their numbers there
UPDATE history SET kind = 'import' WHERE reason = 'Read from the game';
CREATE INDEX history_by_patch ON history (patch) WHERE patch IS NOT NULL;
CREATE INDEX history_by_time ON history (at, ledger);

-- Once the game has applied an edit, its own entry is listed instead.
ALTER TABLE history_changes ADD COLUMN is_sent INTEGER NOT NULL DEFAULT 0;

-- From here on, characters.customised has 2 added to it if a value's origin is unknown.

CREATE TABLE gains (
    character INTEGER NOT NULL REFERENCES characters,
    skill     TEXT NOT NULL,
    at        INTEGER NOT NULL,
    since     INTEGER,  -- for any number of gains that were found between two readings
    before    INTEGER NOT NULL,
    after     INTEGER NOT NULL
);

CREATE INDEX gains_by_character ON gains (character, skill, at);
CREATE INDEX gains_by_time ON gains (at);

CREATE TABLE game_facts (
    character   INTEGER PRIMARY KEY REFERENCES characters,
    account     TEXT NOT NULL,
    last_played INTEGER,
    last_read   INTEGER NOT NULL,
    is_dead     INTEGER NOT NULL,
    is_gone     INTEGER NOT NULL,
    former_name TEXT NOT NULL,
    ledger      INTEGER NOT NULL  -- the last of the game's entries that has been taken in
);

CREATE TABLE requests (
    number      INTEGER PRIMARY KEY,
    character   INTEGER NOT NULL REFERENCES characters,
    opened      INTEGER NOT NULL,
    text        TEXT NOT NULL,
    status      TEXT NOT NULL,
    asked_by    TEXT NOT NULL,
    owner       TEXT NOT NULL DEFAULT '',
    proposed_by TEXT NOT NULL DEFAULT '',
    decided_by  TEXT NOT NULL DEFAULT '',
    proposals   INTEGER NOT NULL DEFAULT 0,  -- how many there have been
    proposal    TEXT NOT NULL DEFAULT ''     -- JSON: the character before and after
);

CREATE TABLE request_messages (
    number  INTEGER PRIMARY KEY,
    request INTEGER NOT NULL REFERENCES requests,
    at      INTEGER NOT NULL,
    author  TEXT NOT NULL,
    text    TEXT NOT NULL,
    is_note INTEGER NOT NULL
);

CREATE INDEX messages_by_request ON request_messages (request);
