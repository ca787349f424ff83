"""The tables. A database at version N has had the first N migrations; add one, never edit one.

All that belongs to a player refers to their account, so deleting the account erases it, and a
write that was still waiting is refused.
"""

VERSION_1 = """
CREATE TABLE accounts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL UNIQUE COLLATE NOCASE,
    password_hash TEXT NOT NULL,
    role TEXT NOT NULL DEFAULT 'player' CHECK (role IN ('player', 'builder', 'admin')),
    banned INTEGER NOT NULL DEFAULT 0,
    muted INTEGER NOT NULL DEFAULT 0
);

CREATE TABLE saves (
    player_id INTEGER PRIMARY KEY REFERENCES accounts ON DELETE CASCADE,
    document TEXT NOT NULL
);

CREATE TABLE memories (
    id INTEGER PRIMARY KEY,
    player_id INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    mob_vnum INTEGER NOT NULL,
    said TEXT NOT NULL,
    reply TEXT NOT NULL,
    note TEXT NOT NULL,
    timestamp REAL NOT NULL,
    vector BLOB NOT NULL,
    vector_model TEXT NOT NULL
);
CREATE INDEX memories_by_pair ON memories (player_id, mob_vnum);

CREATE TABLE summaries (
    player_id INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    mob_vnum INTEGER NOT NULL,
    summary TEXT NOT NULL,
    PRIMARY KEY (player_id, mob_vnum)
) WITHOUT ROWID;

CREATE TABLE ai_conversation_history (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    mob_vnum INTEGER NOT NULL,
    player_id INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    turn_order INTEGER NOT NULL,
    is_player INTEGER NOT NULL,
    message TEXT NOT NULL,
    timestamp REAL NOT NULL,
    session_start REAL NOT NULL
);
CREATE INDEX history_by_conversation
    ON ai_conversation_history (mob_vnum, player_id, session_start);
CREATE INDEX history_by_time ON ai_conversation_history (timestamp);
CREATE INDEX history_by_player ON ai_conversation_history (player_id);
CREATE INDEX history_by_character ON ai_conversation_history (mob_vnum);
-- Turns a run of days into a run of ids, which is all that the search index can narrow by.
CREATE INDEX history_by_block ON ai_conversation_history (id / 4096, timestamp);

-- An exchange's words are the lines from id to last_line. Lists and meters are JSON.
CREATE TABLE exchanges (
    id INTEGER PRIMARY KEY,
    last_line INTEGER NOT NULL,
    mob_vnum INTEGER NOT NULL,
    player_id INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    session_start REAL NOT NULL,
    timestamp REAL NOT NULL,
    turn_order INTEGER NOT NULL,
    private INTEGER NOT NULL,
    topic TEXT,
    score REAL NOT NULL,
    facts TEXT NOT NULL,
    rules TEXT NOT NULL,
    meters TEXT NOT NULL,
    source TEXT NOT NULL,
    model TEXT NOT NULL,
    cost REAL NOT NULL,
    tokens INTEGER NOT NULL,
    flagged INTEGER NOT NULL,
    violations TEXT NOT NULL
);
CREATE INDEX exchanges_by_pair ON exchanges (player_id, mob_vnum);
CREATE INDEX flagged_exchanges ON exchanges (id, last_line) WHERE flagged;

CREATE VIRTUAL TABLE history_search USING fts5 (
    message, content = 'ai_conversation_history', content_rowid = 'id'
);
CREATE TRIGGER line_added AFTER INSERT ON ai_conversation_history BEGIN
    INSERT INTO history_search (rowid, message) VALUES (new.id, new.message);
END;
CREATE TRIGGER line_changed AFTER UPDATE OF message ON ai_conversation_history BEGIN
    INSERT INTO history_search (history_search, rowid, message)
        VALUES ('delete', old.id, old.message);
    INSERT INTO history_search (rowid, message) VALUES (new.id, new.message);
END;
CREATE TRIGGER line_erased AFTER DELETE ON ai_conversation_history BEGIN
    INSERT INTO history_search (history_search, rowid, message)
        VALUES ('delete', old.id, old.message);
    DELETE FROM exchanges WHERE id = old.id;
END;

-- The bill outlives a player: their share of it passes to player 0.
CREATE TABLE usage (
    day TEXT NOT NULL,
    model TEXT NOT NULL,
    mob_vnum INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    calls INTEGER NOT NULL,
    prompt_tokens INTEGER NOT NULL,
    cached_tokens INTEGER NOT NULL,
    completion_tokens INTEGER NOT NULL,
    cost REAL NOT NULL,
    estimated_calls INTEGER NOT NULL,
    PRIMARY KEY (day, model, mob_vnum, player_id)
) WITHOUT ROWID;
CREATE TRIGGER account_deleted AFTER DELETE ON accounts BEGIN
    INSERT INTO usage
        SELECT day, model, mob_vnum, 0, calls, prompt_tokens, cached_tokens, completion_tokens,
            cost, estimated_calls
        FROM usage WHERE player_id = old.id
        ON CONFLICT (day, model, mob_vnum, player_id) DO UPDATE SET
            calls = calls + excluded.calls,
            prompt_tokens = prompt_tokens + excluded.prompt_tokens,
            cached_tokens = cached_tokens + excluded.cached_tokens,
            completion_tokens = completion_tokens + excluded.completion_tokens,
            cost = cost + excluded.cost,
            estimated_calls = estimated_calls + excluded.estimated_calls;
    DELETE FROM usage WHERE player_id = old.id;
END;

CREATE TABLE figures (
    hour INTEGER NOT NULL,
    name TEXT NOT NULL,
    mob_vnum INTEGER NOT NULL,
    amount REAL NOT NULL,
    PRIMARY KEY (hour, name, mob_vnum)
) WITHOUT ROWID;

CREATE TABLE audit (
    id INTEGER PRIMARY KEY,
    timestamp REAL NOT NULL,
    actor TEXT NOT NULL,
    action TEXT NOT NULL
);

-- Lines up to last_line that are forgotten, and are being deleted a few at a time.
CREATE TABLE erasures (
    player_id INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    mob_vnum INTEGER,
    last_line INTEGER NOT NULL
);
"""

VERSION_2 = """
CREATE TABLE saved_world (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    document TEXT NOT NULL
);

-- Nothing says who overheard an older memory or summary, so it counts as private.
ALTER TABLE memories ADD COLUMN private INTEGER NOT NULL DEFAULT 1;
ALTER TABLE summaries ADD COLUMN private INTEGER NOT NULL DEFAULT 1;
"""

VERSION_3 = """
CREATE TABLE mail (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    sender_id INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    recipient_id INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    timestamp REAL NOT NULL,
    message TEXT NOT NULL,
    is_read INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX mail_by_sender ON mail (sender_id);
CREATE INDEX mail_by_recipient ON mail (recipient_id);

-- The first line of a message is its subject.
CREATE TABLE posts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    board_vnum INTEGER NOT NULL,
    author_id INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    timestamp REAL NOT NULL,
    message TEXT NOT NULL
);
CREATE INDEX posts_by_board ON posts (board_vnum);
CREATE INDEX posts_by_author ON posts (author_id);

-- A rumour's text has `{player}` for the player whom it is about. A chain is a JSON list of vnums.
CREATE TABLE rumours (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    kind TEXT NOT NULL,
    name TEXT NOT NULL,
    text TEXT NOT NULL,
    player_id INTEGER REFERENCES accounts ON DELETE CASCADE,
    started REAL NOT NULL,
    ends REAL
);
CREATE INDEX rumours_by_player ON rumours (player_id);

CREATE TABLE rumour_knowers (
    rumour_id INTEGER NOT NULL REFERENCES rumours ON DELETE CASCADE,
    mob_vnum INTEGER NOT NULL,
    chain TEXT NOT NULL,
    PRIMARY KEY (rumour_id, mob_vnum)
) WITHOUT ROWID;

-- Each is of an account or of a network, and with no end it lasts until it is lifted.
CREATE TABLE bans (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    kind TEXT NOT NULL,
    player_id INTEGER REFERENCES accounts ON DELETE CASCADE,
    network TEXT,
    reason TEXT NOT NULL,
    staff TEXT NOT NULL,
    ends REAL,
    UNIQUE (player_id, kind),
    UNIQUE (network, kind)
);
INSERT INTO bans SELECT NULL, 'ban', id, NULL, '', '', NULL FROM accounts WHERE banned;
INSERT INTO bans SELECT NULL, 'mute', id, NULL, '', '', NULL FROM accounts WHERE muted;
ALTER TABLE accounts DROP COLUMN banned;
ALTER TABLE accounts DROP COLUMN muted;

CREATE TABLE visits (
    player_id INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    address TEXT NOT NULL,
    timestamp REAL NOT NULL,
    PRIMARY KEY (player_id, address)
) WITHOUT ROWID;
CREATE INDEX visits_by_address ON visits (address, timestamp);

CREATE TABLE invitations (
    digest BLOB PRIMARY KEY,
    ends REAL NOT NULL
) WITHOUT ROWID;

CREATE TABLE reports (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    kind TEXT NOT NULL,
    reporter_id INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    subject_id INTEGER REFERENCES accounts ON DELETE CASCADE,
    mob_vnum INTEGER,
    room_vnum INTEGER NOT NULL,
    text TEXT NOT NULL,
    timestamp REAL NOT NULL,
    closed_by TEXT
);
CREATE INDEX reports_by_reporter ON reports (reporter_id);
CREATE INDEX reports_by_subject ON reports (subject_id);

CREATE TABLE report_lines (
    id INTEGER PRIMARY KEY,
    report_id INTEGER NOT NULL REFERENCES reports ON DELETE CASCADE,
    speaker_id INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    text TEXT NOT NULL
);
CREATE INDEX report_lines_by_report ON report_lines (report_id);
CREATE INDEX report_lines_by_speaker ON report_lines (speaker_id);
"""

VERSION_4 = """
-- Rules that did not fire and facts that were held back, each with the reason.
ALTER TABLE exchanges ADD COLUMN passed_over TEXT NOT NULL DEFAULT '{}';
ALTER TABLE exchanges ADD COLUMN withheld TEXT NOT NULL DEFAULT '{}';
-- Of lines that were answered together, those that found no topic or fact, counting from 0.
ALTER TABLE exchanges ADD COLUMN missed TEXT NOT NULL DEFAULT '[]';
"""

VERSION_5 = """
-- From `first` to `last`, a speaker's words were in the prompts of their groupmate, the player.
CREATE TABLE quotations (
    speaker_id INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    mob_vnum INTEGER NOT NULL,
    player_id INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    first REAL NOT NULL,
    last REAL NOT NULL,
    PRIMARY KEY (speaker_id, mob_vnum, player_id)
) WITHOUT ROWID;
CREATE INDEX quotations_by_player ON quotations (player_id);

-- What a model wrote from those prompts may repeat the words. The player's own lines stay.
CREATE TRIGGER quotation_erased AFTER DELETE ON quotations BEGIN
    UPDATE ai_conversation_history SET message = '(erased)'
        WHERE mob_vnum = old.mob_vnum AND player_id = old.player_id AND NOT is_player
        AND timestamp BETWEEN old.first AND old.last;
    UPDATE memories SET reply = ''
        WHERE mob_vnum = old.mob_vnum AND player_id = old.player_id
        AND timestamp BETWEEN old.first AND old.last;
    DELETE FROM memories
        WHERE mob_vnum = old.mob_vnum AND player_id = old.player_id AND note != ''
        AND timestamp BETWEEN old.first AND old.last;
    DELETE FROM summaries WHERE mob_vnum = old.mob_vnum AND player_id = old.player_id;
END;
"""

MIGRATIONS = [VERSION_1, VERSION_2, VERSION_3, VERSION_4, VERSION_5]
