-- Skill values are whole hundredths: 13.7 is 1370. Times are seconds since 1970, in UTC.

CREATE TABLE characters (
    key      INTEGER PRIMARY KEY,
    id       TEXT NOT NULL UNIQUE,  -- a UUID
    name     TEXT NOT NULL,
    name_key TEXT NOT NULL,         -- the name, normalised and case-folded
    class    TEXT NOT NULL,         -- template ids; empty for none
    subclass TEXT NOT NULL,
    race     TEXT NOT NULL,
    deleted  INTEGER NOT NULL,
    -- These two follow from the skills, and are kept so that a search need not read those.
    customised      INTEGER NOT NULL,
    about_to_branch INTEGER NOT NULL
);

CREATE INDEX characters_by_name ON characters (name_key);
CREATE UNIQUE INDEX living_names ON characters (name_key) WHERE NOT deleted;

-- Apart from the above, so that listing the roster reads little.
CREATE TABLE character_details (
    character INTEGER PRIMARY KEY REFERENCES characters,
    details   TEXT NOT NULL         -- JSON: as an exported character, without its tree
);

CREATE TABLE character_skills (
    character  INTEGER NOT NULL REFERENCES characters,
    skill      TEXT NOT NULL,
    position   INTEGER NOT NULL,
    parent     TEXT NOT NULL,       -- empty at the top level
    held       INTEGER NOT NULL,
    timer_ends INTEGER,
    extra      TEXT NOT NULL,
    curr       INTEGER NOT NULL,
    st         INTEGER NOT NULL,
    max        INTEGER NOT NULL,
    go_on      INTEGER,
    opens_at   INTEGER,
    power_min  INTEGER,             -- hundredths too
    power_max  INTEGER,
    -- What the templates gave when the row was made. All are null for a skill learned in play.
    template_parent    TEXT,
    template_st        INTEGER,
    template_max       INTEGER,
    template_go_on     INTEGER,
    template_opens_at  INTEGER,
    template_power_min INTEGER,
    template_power_max INTEGER,
    PRIMARY KEY (character, skill)
) WITHOUT ROWID;

CREATE INDEX skills_by_value ON character_skills (skill, curr);
