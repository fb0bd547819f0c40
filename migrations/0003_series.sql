-- Every card gets an ending, and may carry a schedule or a match.
ALTER TABLE cards ADD version INTEGER NOT NULL DEFAULT 0;  -- counts changes, as in rounds
ALTER TABLE cards ADD opening TEXT NOT NULL DEFAULT '';    -- everyone's first guess at the adversary
ALTER TABLE cards ADD series TEXT;         -- a JSON object with the fields of Schedule or of Match
ALTER TABLE cards ADD closed_at REAL;      -- NULL while it is open
ALTER TABLE cards ADD post_began_at REAL;  -- 0 while the bot owes its post; NULL once it does not

ALTER TABLE entries ADD is_ranked INTEGER NOT NULL DEFAULT 1;
-- These three are for a match. The current round's points come from the player's board.
ALTER TABLE entries ADD is_awaited INTEGER NOT NULL DEFAULT 1;
ALTER TABLE entries ADD points INTEGER NOT NULL DEFAULT 0;
ALTER TABLE entries ADD seconds REAL NOT NULL DEFAULT 0.0;

-- Both follow from the moves, and are written with them. A crowd is ranked from their index alone.
ALTER TABLE rounds ADD outcome INTEGER NOT NULL DEFAULT 1;  -- the number of an Outcome
ALTER TABLE rounds ADD tries INTEGER NOT NULL DEFAULT 0;    -- how many guesses were made

UPDATE rounds SET tries = coalesce(length(moves) - length(replace(moves, ':', '')), 0);
UPDATE rounds SET outcome = CASE
    WHEN NOT (json_valid(rules) AND json_valid('["' || replace(secret, ' ', '","') || '"]')) THEN 1
    WHEN NOT EXISTS (
        SELECT 1 FROM json_each('["' || replace(secret, ' ', '","') || '"]')
        WHERE NOT instr(' ' || moves, ' ' || value || ':')
    ) THEN 0
    WHEN gave_up THEN 3
    WHEN tries >= json_extract(rules, '$.tries') THEN 2
    ELSE 1
END;

CREATE INDEX rounds_by_card ON rounds (card_id, owner_id, outcome, tries, used_at, hints_used)
    WHERE card_id != '';
CREATE INDEX cards_by_id ON cards (card_id, closes_at);
CREATE INDEX cards_by_closing ON cards (closes_at) WHERE closed_at IS NULL;
CREATE INDEX cards_by_parent ON cards (parent_id) WHERE parent_id IS NOT NULL;
CREATE INDEX cards_to_post ON cards (post_began_at) WHERE post_began_at IS NOT NULL;
-- For /forget, which must not read every card.
CREATE INDEX cards_by_starter ON cards (starter_id);
CREATE INDEX cards_by_organizer
    ON cards (iif(json_valid(series), json_extract(series, '$.organizer'), 0));
