-- The patches that have been made for the game, until a later one is known to have arrived.

CREATE TABLE sent_patches (
    number    INTEGER PRIMARY KEY,
    character INTEGER NOT NULL REFERENCES characters,
    patch     TEXT NOT NULL,  -- its id, which the game keeps in applied_patches
    state     TEXT NOT NULL CHECK (state IN ('waiting', 'missed', 'seen', 'arrived')),
    changes   TEXT NOT NULL,  -- JSON, as in the history: what it does to the game's character
    UNIQUE (character, patch)
);

CREATE INDEX sent_patches_by_id ON sent_patches (patch);
