-- What has been read through the link, so that only what has changed since is read again.

CREATE TABLE link_state (
    only    INTEGER PRIMARY KEY CHECK (only = 1),
    game    TEXT NOT NULL,  -- tells the game from any other, whose objects have the same numbers
    name    TEXT NOT NULL,
    mapping TEXT NOT NULL,  -- a digest of the one by which the versions were read
    cursor  TEXT NOT NULL,  -- the game's digest of all the versions; empty unless all are here
    since   INTEGER NOT NULL  -- the last entry of the history before the link was first used
);

CREATE TABLE link_versions (
    object  INTEGER PRIMARY KEY,
    version TEXT NOT NULL
);
