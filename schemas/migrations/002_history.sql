-- A row for each stored change, and under it a row for each character that it touched.

CREATE TABLE history (
    number     INTEGER PRIMARY KEY,
    at         INTEGER NOT NULL,
    author     TEXT NOT NULL,
    reason     TEXT NOT NULL,
    characters INTEGER NOT NULL
);

CREATE TABLE history_changes (
    number    INTEGER NOT NULL REFERENCES history,
    character INTEGER NOT NULL REFERENCES characters,
    changes   TEXT,  -- JSON: a list of path, before and after. Null for the character's creation.
    PRIMARY KEY (number, character)
) WITHOUT ROWID;

CREATE INDEX history_by_character ON history_changes (character, number);
