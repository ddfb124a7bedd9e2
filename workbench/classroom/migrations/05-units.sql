-- Format 5: a unit of several lessons, marked.

-- The story of a design.
-- Versions are numbered within their design. Those of deleted designs are grouped by assignment and title.
CREATE TABLE new_versions (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    person_id     INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    assignment_id INTEGER REFERENCES assignments ON DELETE CASCADE,
    design_id     INTEGER REFERENCES designs ON DELETE SET NULL,
    story_id      INTEGER,  -- The design's id, which outlasts the design.
    number        INTEGER NOT NULL,
    saved_at      REAL NOT NULL,
    shared        INTEGER NOT NULL DEFAULT 0,
    hidden        INTEGER NOT NULL DEFAULT 0,
    receipt       TEXT,
    handed_at     REAL,
    why           TEXT NOT NULL,
    changes       TEXT NOT NULL,  -- From the set design, not from the version before.
    figures       TEXT,
    design        TEXT NOT NULL,
    draft_id      INTEGER REFERENCES lesson_drafts ON DELETE SET NULL,
    cleared       INTEGER NOT NULL DEFAULT 0,
    UNIQUE (story_id, number)
);
INSERT INTO new_versions
SELECT id, person_id, assignment_id, design_id, story_id, row_number() OVER (PARTITION BY story_id ORDER BY number),
       saved_at, shared, hidden, receipt, handed_at, why, changes, figures, design, draft_id, cleared
FROM (SELECT *, coalesce(design_id, -min(id) OVER (
          PARTITION BY person_id, design_id, assignment_id, json_extract(design, '$.tests.workbench.title')
      )) AS story_id FROM versions);
DELETE FROM sqlite_sequence WHERE name = 'new_versions';
UPDATE sqlite_sequence SET name = 'new_versions' WHERE name = 'versions';
DROP TABLE versions;
ALTER TABLE new_versions RENAME TO versions;
CREATE INDEX versions_by_person ON versions (person_id);
CREATE INDEX versions_by_design ON versions (design_id);
CREATE INDEX versions_by_assignment ON versions (assignment_id, person_id);
CREATE UNIQUE INDEX one_hand_in ON versions (person_id, assignment_id) WHERE receipt IS NOT NULL;
CREATE INDEX hidden_versions ON versions (person_id) WHERE hidden;
CREATE INDEX versions_in_gallery ON versions (assignment_id) WHERE shared AND NOT hidden;

ALTER TABLE designs ADD COLUMN start_figures TEXT;  -- Those of `original`, like a version's.

-- The story that came with a design's file.
CREATE TABLE brought_stories (
    design_id   INTEGER PRIMARY KEY REFERENCES designs ON DELETE CASCADE,
    last_number INTEGER NOT NULL,
    chapters    TEXT NOT NULL,  -- As JSON.
    design      TEXT NOT NULL   -- As it was in that file.
);

-- Marks.
-- Every hand-in, with the teacher's answer. It stays when another version takes its receipt.
CREATE TABLE hand_ins (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    person_id     INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    assignment_id INTEGER NOT NULL REFERENCES assignments ON DELETE CASCADE,
    version_id    INTEGER REFERENCES versions ON DELETE SET NULL,
    handed_at     REAL NOT NULL,
    partner_id    INTEGER REFERENCES people ON DELETE SET NULL,  -- For whom it also counted, when it was replaced.
    marked_at     REAL,  -- NULL while it has no comment, mark or verdict, and is not returned.
    comment       TEXT NOT NULL DEFAULT '',
    goal_met      INTEGER,
    returned      INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX hand_ins_by_assignment ON hand_ins (assignment_id, person_id);
CREATE INDEX hand_ins_by_person ON hand_ins (person_id);
CREATE INDEX hand_ins_by_partner ON hand_ins (partner_id);
CREATE INDEX hand_ins_by_version ON hand_ins (version_id);
INSERT INTO hand_ins (person_id, assignment_id, version_id, handed_at)
SELECT person_id, assignment_id, id, handed_at FROM versions WHERE receipt IS NOT NULL ORDER BY handed_at;

CREATE TRIGGER keep_partner BEFORE UPDATE OF receipt ON versions BEGIN
    UPDATE hand_ins SET partner_id = pair.partner_id FROM paired_hand_ins AS pair
    WHERE pair.assignment_id = old.assignment_id AND old.person_id IN (pair.author_id, pair.partner_id)
    AND hand_ins.id = (SELECT max(id) FROM hand_ins WHERE version_id = pair.version_id);
END;

-- Of those that were replaced unmarked, the last 50 stay, since the teacher may have one on the screen.
CREATE TRIGGER log_hand_in AFTER UPDATE OF receipt ON versions WHEN new.receipt IS NOT NULL BEGIN
    DELETE FROM hand_ins WHERE id IN (
        SELECT id FROM hand_ins WHERE person_id = new.person_id AND assignment_id = new.assignment_id
        AND marked_at IS NULL ORDER BY id DESC LIMIT -1 OFFSET 50);
    INSERT INTO hand_ins (person_id, assignment_id, version_id, handed_at)
    VALUES (new.person_id, new.assignment_id, new.id, new.handed_at);
END;

CREATE TABLE criteria (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    assignment_id INTEGER NOT NULL REFERENCES assignments ON DELETE CASCADE,
    wording       TEXT NOT NULL,
    out_of        INTEGER NOT NULL
);
CREATE INDEX criteria_by_assignment ON criteria (assignment_id);

CREATE TABLE marks (
    hand_in_id   INTEGER NOT NULL REFERENCES hand_ins ON DELETE CASCADE,
    criterion_id INTEGER NOT NULL REFERENCES criteria ON DELETE CASCADE,
    points       INTEGER NOT NULL,
    PRIMARY KEY (hand_in_id, criterion_id)
);
CREATE INDEX marks_by_criterion ON marks (criterion_id);

-- Class lists and pairs.
-- Names are kept apart from people, so that no query for a student's page can bring one along.
CREATE TABLE names (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,  -- The order of the teacher's list.
    person_id INTEGER NOT NULL UNIQUE REFERENCES people ON DELETE CASCADE,
    name      TEXT NOT NULL
);
ALTER TABLE people ADD COLUMN has_joined INTEGER NOT NULL DEFAULT 1;  -- 0 until a listed student signs in.

-- An author asks a partner to share a hand-in. The partner agrees to one version at a time.
CREATE TABLE pairs (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    assignment_id INTEGER NOT NULL REFERENCES assignments ON DELETE CASCADE,
    author_id     INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    partner_id    INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    state         TEXT NOT NULL DEFAULT 'asked' CHECK (state IN ('asked', 'agreed', 'declined')),
    agreed_to     INTEGER REFERENCES versions ON DELETE SET NULL,
    UNIQUE (author_id, partner_id, assignment_id)
);
CREATE INDEX pairs_by_partner ON pairs (partner_id, assignment_id);
CREATE INDEX pairs_by_version ON pairs (agreed_to);
CREATE UNIQUE INDEX one_partner ON pairs (assignment_id, author_id) WHERE state != 'declined';
CREATE UNIQUE INDEX one_author ON pairs (assignment_id, partner_id) WHERE state = 'agreed';

-- The hand-ins that count for a partner too. A student's own hand-in always comes first.
CREATE VIEW paired_hand_ins AS
SELECT pairs.assignment_id, author_id, partner_id, agreed_to AS version_id, handed_at
FROM pairs JOIN versions ON versions.id = agreed_to
WHERE state = 'agreed' AND receipt IS NOT NULL AND NOT EXISTS (
    SELECT 1 FROM versions AS own
    WHERE own.person_id = partner_id AND own.assignment_id = pairs.assignment_id AND own.receipt IS NOT NULL);

-- The teacher's library of lessons.
CREATE TABLE library (
    id    INTEGER PRIMARY KEY AUTOINCREMENT,
    draft TEXT NOT NULL  -- TOML with the keys of a lesson file, as typed so far.
);
ALTER TABLE lessons ADD COLUMN entry_id INTEGER REFERENCES library ON DELETE SET NULL;  -- Where it came from.
CREATE INDEX lessons_by_entry ON lessons (entry_id);
-- A teacher's edited copies were kept only in their classes.
INSERT INTO library (draft) SELECT lesson FROM lessons WHERE class_id IS NOT NULL GROUP BY lesson ORDER BY min(id);
UPDATE lessons SET entry_id = (SELECT id FROM library WHERE draft = lesson) WHERE class_id IS NOT NULL;

-- Steps, questions and tools in a lesson.
CREATE TABLE holds (
    lesson_id INTEGER PRIMARY KEY REFERENCES lessons ON DELETE CASCADE,
    step      INTEGER  -- From 0. NULL once the teacher lets students go on.
);
CREATE TABLE steps_reached (
    lesson_id INTEGER NOT NULL REFERENCES lessons ON DELETE CASCADE,
    person_id INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    step      INTEGER NOT NULL,
    PRIMARY KEY (person_id, lesson_id)
);
CREATE TABLE answers (
    lesson_id INTEGER NOT NULL REFERENCES lessons ON DELETE CASCADE,
    person_id INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    question  TEXT NOT NULL,
    repeat    INTEGER NOT NULL,  -- How many earlier steps ask the same.
    answer    TEXT NOT NULL,
    PRIMARY KEY (person_id, lesson_id, question, repeat)
);
CREATE TABLE tuner_uses (
    assignment_id INTEGER NOT NULL REFERENCES assignments ON DELETE CASCADE,
    person_id     INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    PRIMARY KEY (person_id, assignment_id)
);
