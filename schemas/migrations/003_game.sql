-- These follow from a character's link to the running game, which is among its details.

ALTER TABLE characters ADD COLUMN game_object INTEGER;
ALTER TABLE characters ADD COLUMN game_name_key TEXT;
ALTER TABLE characters ADD COLUMN unsent INTEGER NOT NULL DEFAULT 0;

CREATE INDEX characters_by_game_object ON characters (game_object) WHERE game_object IS NOT NULL;
CREATE INDEX characters_by_game_name ON characters (game_name_key) WHERE game_name_key IS NOT NULL;
