-- Format 1. Times are seconds since 1970. A design is stored as its saved-state JSON.
-- Ids are never used twice, so that a stale tab cannot reach a newer row.
-- Every table hangs from classes or people by ON DELETE CASCADE, so deleting a class leaves nothing.

CREATE TABLE classes (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    name          TEXT NOT NULL,
    code          TEXT NOT NULL UNIQUE,
    locked        INTEGER NOT NULL DEFAULT 0,
    paused        INTEGER NOT NULL DEFAULT 0,
    allow_stakes  INTEGER NOT NULL DEFAULT 0,
    projector     TEXT NOT NULL DEFAULT 'join',  -- The view that it shows.
    frozen        TEXT NOT NULL DEFAULT '[]',    -- Names of settings, as JSON.
    assignment_id INTEGER REFERENCES assignments ON DELETE SET NULL  -- The current one. There always is one.
);

CREATE TABLE assignments (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    class_id  INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    lesson_id INTEGER UNIQUE REFERENCES lessons ON DELETE CASCADE,
    set_at    REAL NOT NULL,
    design    TEXT  -- What students start from. A new class has none.
);
CREATE INDEX assignments_by_class ON assignments (class_id);

CREATE TABLE people (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    role        TEXT NOT NULL CHECK (role IN ('designer', 'teacher', 'student')),
    class_id    INTEGER REFERENCES classes ON DELETE CASCADE,
    nickname    TEXT NOT NULL,
    secret      TEXT UNIQUE,               -- A student's seat code, or the secret in the teacher's link.
    note        TEXT NOT NULL DEFAULT '',  -- For the teacher's eyes only.
    design_id   INTEGER REFERENCES designs ON DELETE SET NULL,   -- The open design.
    match_id    INTEGER REFERENCES matches ON DELETE SET NULL,   -- The match that they are at.
    playtest_id INTEGER REFERENCES versions ON DELETE SET NULL,  -- The version that they are testing,
    dealt_at    REAL,                                            -- and since when.
    UNIQUE (class_id, nickname),
    CHECK ((role = 'student') = (class_id IS NOT NULL))
);
CREATE INDEX people_by_match ON people (match_id);
CREATE INDEX people_by_playtest ON people (playtest_id);

CREATE TABLE sign_ins (
    device    TEXT PRIMARY KEY,  -- SHA-256 of the token in the browser's cookie.
    person_id INTEGER NOT NULL REFERENCES people ON DELETE CASCADE
);

CREATE TABLE designs (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    person_id     INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    assignment_id INTEGER REFERENCES assignments ON DELETE CASCADE,  -- In which it was opened.
    revision      INTEGER NOT NULL DEFAULT 1,
    used_at       REAL NOT NULL,
    dismissed     INTEGER NOT NULL DEFAULT 0,  -- The notices about the class's restrictions have been read.
    opening       TEXT,                        -- What reading the file had to say, as JSON, until dismissed.
    original      TEXT NOT NULL,
    design        TEXT NOT NULL
);
CREATE INDEX designs_by_person ON designs (person_id);

CREATE TABLE undo_steps (
    id        INTEGER PRIMARY KEY,
    design_id INTEGER NOT NULL REFERENCES designs ON DELETE CASCADE,
    size      INTEGER NOT NULL,
    design    TEXT NOT NULL
);
CREATE INDEX undo_steps_by_design ON undo_steps (design_id, id, size);

CREATE TABLE versions (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    person_id     INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    assignment_id INTEGER REFERENCES assignments ON DELETE CASCADE,  -- In which it was saved.
    design_id     INTEGER REFERENCES designs ON DELETE SET NULL,
    number        INTEGER NOT NULL,  -- Counts this person's versions from 1.
    saved_at      REAL NOT NULL,
    shared        INTEGER NOT NULL DEFAULT 0,
    hidden        INTEGER NOT NULL DEFAULT 0,  -- By the teacher.
    receipt       TEXT,  -- Its code, if this is the hand-in,
    handed_at     REAL,  -- and since when.
    why           TEXT NOT NULL,
    changes       TEXT NOT NULL,  -- In words, as a JSON list.
    figures       TEXT,           -- Simulated results, as JSON.
    design        TEXT NOT NULL,
    UNIQUE (person_id, number)
);
CREATE INDEX versions_by_design ON versions (design_id);
CREATE INDEX versions_by_assignment ON versions (assignment_id, person_id);
CREATE UNIQUE INDEX one_hand_in ON versions (person_id, assignment_id) WHERE receipt IS NOT NULL;

CREATE TABLE feedback (
    id              INTEGER PRIMARY KEY AUTOINCREMENT,
    version_id      INTEGER NOT NULL REFERENCES versions ON DELETE CASCADE,
    person_id       INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,  -- The tester.
    given_at        REAL NOT NULL,
    hidden          INTEGER NOT NULL DEFAULT 0,  -- The teacher hid rule_to_change.
    feelings        TEXT NOT NULL,               -- Ids, as a JSON list.
    luck_or_choices TEXT NOT NULL,
    rule_to_change  TEXT NOT NULL,
    UNIQUE (version_id, person_id)
);
CREATE INDEX feedback_by_person ON feedback (person_id);

CREATE TABLE matches (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    host_id    INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    version_id INTEGER REFERENCES versions ON DELETE SET NULL,
    title      TEXT,  -- Of the host's own design. A version's title is looked up, so that it can be hidden.
    started_at REAL NOT NULL,
    step       INTEGER NOT NULL,
    record     TEXT NOT NULL  -- Match.to_json()
);
CREATE INDEX matches_by_host ON matches (host_id);
CREATE INDEX matches_by_version ON matches (version_id);

-- The players that a host offered to classmates. The host moves for all the others.
CREATE TABLE guests (
    match_id  INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    player    INTEGER NOT NULL,
    person_id INTEGER REFERENCES people ON DELETE SET NULL,  -- NULL while the offer is open.
    PRIMARY KEY (match_id, player)
);
CREATE INDEX guests_by_person ON guests (person_id);

-- The design picked for the projector. It is a copy, so that the student's later edits never reach the room.
CREATE TABLE picks (
    class_id   INTEGER PRIMARY KEY REFERENCES classes ON DELETE CASCADE,
    person_id  INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    version_id INTEGER REFERENCES versions ON DELETE CASCADE,
    why        TEXT NOT NULL,
    changes    TEXT NOT NULL,
    design     TEXT NOT NULL
);

-- Whole-class Pig, while it is on.
CREATE TABLE class_games (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    class_id INTEGER NOT NULL UNIQUE REFERENCES classes ON DELETE CASCADE,
    settings TEXT NOT NULL,  -- As JSON.
    seed     INTEGER NOT NULL,
    rolls    TEXT NOT NULL DEFAULT '[]'
);

CREATE TABLE class_game_players (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    game_id    INTEGER NOT NULL REFERENCES class_games ON DELETE CASCADE,
    person_id  INTEGER UNIQUE REFERENCES people ON DELETE CASCADE,  -- NULL for a guest without a device.
    takes_part INTEGER NOT NULL DEFAULT 0,
    banks      TEXT NOT NULL DEFAULT '[]'  -- For each bank, how many rolls the game had seen.
);
CREATE INDEX class_game_players_by_game ON class_game_players (game_id);

-- A lesson belongs to a class, or without one to a design. At most one is on for each.
CREATE TABLE lessons (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    class_id  INTEGER REFERENCES classes ON DELETE CASCADE,
    design_id INTEGER REFERENCES designs ON DELETE CASCADE,
    is_on     INTEGER NOT NULL DEFAULT 1,
    set_at    REAL NOT NULL,
    closed    TEXT NOT NULL,  -- Names of settings, as JSON.
    lesson    TEXT NOT NULL,  -- Its TOML file.
    CHECK ((class_id IS NULL) != (design_id IS NULL))
);
CREATE INDEX lessons_by_class ON lessons (class_id);
CREATE INDEX lessons_by_design ON lessons (design_id);

CREATE TABLE predictions (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    lesson_id   INTEGER NOT NULL REFERENCES lessons ON DELETE CASCADE,
    person_id   INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    settings    TEXT NOT NULL,  -- As JSON.
    guess       TEXT NOT NULL,  -- Seat 1's share of the wins, and minutes, as a JSON list.
    why         TEXT NOT NULL,
    result      TEXT,           -- Like the guess.
    explanation TEXT NOT NULL DEFAULT ''
);
CREATE INDEX predictions_by_person ON predictions (person_id, lesson_id);

CREATE TABLE goals_reached (
    lesson_id INTEGER NOT NULL REFERENCES lessons ON DELETE CASCADE,
    person_id INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    PRIMARY KEY (person_id, lesson_id)
);

-- No token hashes to 'designer', so no browser can sign in as the designer.
INSERT INTO people (id, role, nickname) VALUES (1, 'designer', 'You'), (2, 'teacher', 'Teacher');
INSERT INTO sign_ins VALUES ('designer', 1);
