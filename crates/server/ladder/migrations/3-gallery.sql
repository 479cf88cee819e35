-- A published fighter. `owner` is NULL for one that is built in. `link` is its file, as it follows `#fighter=`.
-- `fair` is -1 until it has been judged, which is next tried at `due_at`. `win_rate` is in percent, or -1.
-- One with a body of its own is `approved` only by the host. It is `listed` while it is approved and its owner is not banned.
CREATE TABLE fighters (
    id BIGINT PRIMARY KEY,
    owner BIGINT REFERENCES players ON DELETE CASCADE,
    at BIGINT NOT NULL,
    name TEXT NOT NULL,
    link TEXT NOT NULL,
    remix_of BIGINT NOT NULL DEFAULT 0,
    fair BIGINT NOT NULL DEFAULT -1,
    win_rate BIGINT NOT NULL DEFAULT -1,
    due_at BIGINT NOT NULL DEFAULT 0,
    has_body BIGINT NOT NULL DEFAULT 0,
    approved BIGINT NOT NULL DEFAULT 1,
    listed BIGINT NOT NULL DEFAULT 1,
    plays BIGINT NOT NULL DEFAULT 0,
    likes BIGINT NOT NULL DEFAULT 0
);
CREATE INDEX fighters_by_time ON fighters (listed, at, id);
CREATE INDEX fighters_by_plays ON fighters (listed, plays, id);
CREATE INDEX fighters_by_owner ON fighters (owner);
CREATE INDEX fighters_to_judge ON fighters (due_at) WHERE fair = -1;
CREATE INDEX fighters_with_bodies ON fighters (approved) WHERE has_body = 1;

-- `kind` is `portrait` or `body`.
CREATE TABLE fighter_files (
    fighter BIGINT NOT NULL REFERENCES fighters ON DELETE CASCADE,
    kind TEXT NOT NULL,
    bytes BYTEA NOT NULL,
    PRIMARY KEY (fighter, kind)
);

-- The name from each of its words on, in lower case. As bytes, both databases sort them alike.
CREATE TABLE fighter_words (
    word BYTEA NOT NULL,
    fighter BIGINT NOT NULL REFERENCES fighters ON DELETE CASCADE,
    PRIMARY KEY (word, fighter)
);
CREATE INDEX fighter_words_by_fighter ON fighter_words (fighter);

-- `kind` is `like`, `play` or `report`. Each counts once for a player.
CREATE TABLE fighter_marks (
    fighter BIGINT NOT NULL REFERENCES fighters ON DELETE CASCADE,
    player BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    kind TEXT NOT NULL,
    PRIMARY KEY (fighter, player, kind)
);
CREATE INDEX fighter_marks_by_player ON fighter_marks (player);
CREATE INDEX fighter_reports ON fighter_marks (fighter) WHERE kind = 'report';
