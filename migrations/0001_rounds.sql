-- One row for each active round, deleted when the round ends. Nothing else is stored.
CREATE TABLE rounds (
    channel_id INTEGER NOT NULL,
    owner_id   INTEGER NOT NULL,  -- the player of a private round; 0 for the channel's own
    round_id   INTEGER NOT NULL,  -- random, so that an old button cannot match a later round
    guild_id   INTEGER,
    parent_id  INTEGER,           -- a thread's channel, whose deletion takes the thread with it
    active_at  REAL    NOT NULL,  -- Unix time of the start or of the last guess

    secret     TEXT    NOT NULL,
    starter_id INTEGER NOT NULL,
    moves      TEXT    NOT NULL,  -- "word:player_id" for each guess, separated by spaces
    hints_used INTEGER NOT NULL,
    gave_up    INTEGER NOT NULL,

    list_name  TEXT    NOT NULL,
    tries      INTEGER NOT NULL,
    hard       INTEGER NOT NULL,
    spellcheck INTEGER NOT NULL,
    players    TEXT    NOT NULL,
    hints      INTEGER NOT NULL,
    style      TEXT    NOT NULL,
    contrast   INTEGER NOT NULL,
    kind       TEXT    NOT NULL,
    day        INTEGER NOT NULL,

    PRIMARY KEY (channel_id, owner_id)
) WITHOUT ROWID;

CREATE INDEX rounds_by_guild ON rounds (guild_id) WHERE guild_id IS NOT NULL;
CREATE INDEX rounds_by_parent ON rounds (parent_id) WHERE parent_id IS NOT NULL;
