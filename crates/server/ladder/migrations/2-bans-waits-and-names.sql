-- Until this time a player who has walked out of a match cannot queue.
ALTER TABLE players ADD COLUMN waits_until BIGINT NOT NULL DEFAULT 0;

-- The same for all names that pass for each other. It is NULL until the server's upkeep has worked it out.
ALTER TABLE players ADD COLUMN look TEXT;
CREATE INDEX players_by_look ON players (look);

-- A banned player's entries wait here, so that lifting the ban puts them back.
CREATE TABLE hidden_entries (
    board TEXT NOT NULL,
    player BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    points BIGINT NOT NULL,
    replay BIGINT NOT NULL,
    PRIMARY KEY (player, board)
);
INSERT INTO hidden_entries
SELECT 'main-event', id, CAST(ROUND(rating) AS BIGINT), 0 FROM players WHERE banned <> 0 AND rated_at <> 0;

-- All that is left of a banned player who has deleted themselves.
CREATE TABLE bans (player BIGINT PRIMARY KEY, secret_hash BYTEA NOT NULL UNIQUE);

-- The days on which runs could not be stored for a while.
CREATE TABLE outages (day TEXT PRIMARY KEY);
