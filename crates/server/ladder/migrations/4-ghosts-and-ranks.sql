-- The points that a player has won from opponents who had met few others, less those lost to them.
ALTER TABLE players ADD COLUMN lead_on_newcomers DOUBLE PRECISION NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN shares_ghost BIGINT NOT NULL DEFAULT 1;
-- On the ghosts' ladder. It is NULL until the player's first match there.
ALTER TABLE players ADD COLUMN ghost_rating DOUBLE PRECISION;

-- The board is in the order of the rating less twice its deviation.
UPDATE entries SET points = (SELECT CAST(ROUND(rating - 2 * deviation) AS BIGINT) FROM players WHERE id = player)
WHERE board = 'main-event';
UPDATE hidden_entries SET points = (SELECT CAST(ROUND(rating - 2 * deviation) AS BIGINT) FROM players WHERE id = player)
WHERE board = 'main-event';
DELETE FROM tallies WHERE board = 'main-event';
INSERT INTO tallies SELECT board, points, COUNT(*) FROM entries WHERE board = 'main-event' GROUP BY board, points;

-- `ghost` is its text, or NULL until there are enough matches. It is learnt again at `due_at`, if that is not NULL.
CREATE TABLE ghosts (
    player BIGINT PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    rating BIGINT NOT NULL,
    ghost TEXT,
    learnt_at BIGINT NOT NULL DEFAULT 0,
    due_at BIGINT
);
CREATE INDEX ghosts_by_rating ON ghosts (rating, player) WHERE ghost IS NOT NULL;
CREATE INDEX ghosts_to_learn ON ghosts (due_at) WHERE due_at IS NOT NULL;

-- `owner` is NULL for a built-in ghost. The ghost's text is kept only until the match has its `outcome`, which is the player's.
CREATE TABLE ghost_matches (
    id BIGINT PRIMARY KEY,
    player BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    owner BIGINT REFERENCES players ON DELETE CASCADE,
    at BIGINT NOT NULL,
    rating BIGINT NOT NULL,
    ghost TEXT,
    outcome TEXT
);
CREATE INDEX ghost_matches_by_player ON ghost_matches (player, at);
CREATE INDEX ghost_matches_by_owner ON ghost_matches (owner, at);
CREATE INDEX ghost_matches_by_time ON ghost_matches (at);
