-- For both SQLite and PostgreSQL. Times are milliseconds since 1970, and ids are random numbers below 2^53.

-- `queue` is the row whose lock lets one server at a time pair players. `daily` is the secret behind each day's seed.
CREATE TABLE settings (name TEXT PRIMARY KEY, value BIGINT NOT NULL);

CREATE TABLE players (
    id BIGINT PRIMARY KEY,
    secret_hash BYTEA NOT NULL UNIQUE,
    name TEXT NOT NULL,
    banned BIGINT NOT NULL DEFAULT 0,
    seen_at BIGINT NOT NULL,
    rating DOUBLE PRECISION NOT NULL DEFAULT 1500,
    deviation DOUBLE PRECISION NOT NULL DEFAULT 350,
    volatility DOUBLE PRECISION NOT NULL DEFAULT 0.06,
    rated_at BIGINT NOT NULL DEFAULT 0,
    wins BIGINT NOT NULL DEFAULT 0,
    losses BIGINT NOT NULL DEFAULT 0
);
CREATE INDEX unrated_players ON players (seen_at) WHERE rated_at = 0;

CREATE TABLE blocks (
    player BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    blocked BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    PRIMARY KEY (player, blocked)
);
CREATE INDEX blocks_by_blocked ON blocks (blocked);

CREATE TABLE reports (
    reporter BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    reported BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    reason TEXT NOT NULL,
    at BIGINT NOT NULL,
    PRIMARY KEY (reporter, reported)
);
CREATE INDEX reports_by_reported ON reports (reported);

-- `pairing` is 0 until the player has been paired.
CREATE TABLE waiting (
    player BIGINT PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    rating DOUBLE PRECISION NOT NULL,
    since BIGINT NOT NULL,
    seen_at BIGINT NOT NULL,
    token BYTEA NOT NULL,
    pairing BIGINT NOT NULL DEFAULT 0
);

-- A server takes a row away as it opens that match, so no match is ever opened twice.
CREATE TABLE pairings (
    id BIGINT PRIMARY KEY,
    at BIGINT NOT NULL,
    p1 BIGINT NOT NULL,
    p2 BIGINT NOT NULL,
    p1_token BYTEA NOT NULL,
    p2_token BYTEA NOT NULL
);

-- One row for each side of a rated match. `opponent` may name a player who has since been deleted.
CREATE TABLE results (
    match_id BIGINT NOT NULL,
    player BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    opponent BIGINT NOT NULL,
    at BIGINT NOT NULL,
    outcome TEXT NOT NULL,
    forfeited BIGINT NOT NULL,
    fighter TEXT NOT NULL,
    rating BIGINT NOT NULL,
    change BIGINT NOT NULL,
    side BIGINT NOT NULL,
    PRIMARY KEY (match_id, player)
);
CREATE INDEX results_by_player ON results (player, at);
CREATE INDEX results_by_time ON results (at);

-- A match's replay has the match's id.
CREATE TABLE replays (id BIGINT PRIMARY KEY, at BIGINT NOT NULL, bytes BYTEA NOT NULL);
CREATE INDEX replays_by_time ON replays (at);

-- `board` is `main-event`, or a date for that day's run.
CREATE TABLE entries (
    board TEXT NOT NULL,
    player BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    points BIGINT NOT NULL,
    replay BIGINT NOT NULL,
    PRIMARY KEY (board, player)
);
CREATE INDEX entries_in_order ON entries (board, points, player);
CREATE INDEX entries_by_player ON entries (player);

-- How many entries have each number of points, so that a rank is a short sum however many players there are.
CREATE TABLE tallies (board TEXT NOT NULL, points BIGINT NOT NULL, entries BIGINT NOT NULL, PRIMARY KEY (board, points));

-- Who first sent each daily run, known by what happened in it.
CREATE TABLE runs (board TEXT NOT NULL, fingerprint BYTEA NOT NULL, player BIGINT NOT NULL, PRIMARY KEY (board, fingerprint));
