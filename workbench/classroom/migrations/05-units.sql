-- Format 5: a unit of several lessons, marked.

-- The story of a design.
-- .
-- .
-- .

-- Marks.
-- ..
-- ..
-- ..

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
-- ....
-- ....
-- ....

-- Steps, questions and tools in a lesson.
-- .....
-- .....
-- .....

-- Games that people played.
-- ......
