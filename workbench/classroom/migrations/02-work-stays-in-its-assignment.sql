-- Format 2.

-- What is frozen belongs to the assignment. Format 1 knew it for the current one, and for lessons.
ALTER TABLE assignments ADD COLUMN frozen TEXT NOT NULL DEFAULT '[]';  -- Names of settings, as JSON.
UPDATE assignments SET frozen = coalesce(
    (SELECT frozen FROM classes WHERE assignment_id = assignments.id),
    (SELECT closed FROM lessons WHERE lessons.id = lesson_id),
    '[]');
ALTER TABLE classes DROP COLUMN frozen;

-- The assignment during which a design was last open. Its restrictions hold, and versions are saved to it.
ALTER TABLE designs ADD COLUMN used_in INTEGER REFERENCES assignments ON DELETE CASCADE;
UPDATE designs SET used_in = coalesce(
    (SELECT classes.assignment_id FROM people JOIN classes ON classes.id = class_id WHERE design_id = designs.id),
    assignment_id);

-- A lesson as it was before the teacher changed its title or goal. Work done by then points to it.
CREATE TABLE lesson_drafts (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    lesson_id INTEGER NOT NULL REFERENCES lessons ON DELETE CASCADE,
    lesson    TEXT NOT NULL
);
ALTER TABLE versions ADD COLUMN draft_id INTEGER REFERENCES lesson_drafts ON DELETE SET NULL;
ALTER TABLE predictions ADD COLUMN draft_id INTEGER REFERENCES lesson_drafts ON DELETE SET NULL;

-- `hidden` is now 1 if the teacher hid the version, and 2 if it repeats words of such a one.
ALTER TABLE versions ADD COLUMN cleared INTEGER NOT NULL DEFAULT 0;  -- The teacher has unhidden it.
CREATE INDEX hidden_versions ON versions (person_id) WHERE hidden;
CREATE INDEX versions_in_gallery ON versions (assignment_id) WHERE shared AND NOT hidden;

-- A version's list of changes now names house rules and the introduction, as `restrictions.word_changes` does.
CREATE TEMP TABLE parts (name, path);
INSERT INTO parts VALUES
    ('House rules', '$.tests.workbench.house_rules'), ('Introduction', '$.tests.workbench.introduction');
CREATE TEMP TABLE worded AS
SELECT versions.id, name, coalesce(json_extract(versions.design, path), '') AS mine,
       coalesce(json_extract(coalesce(original, given.design), path), '') AS opened,
       coalesce(json_extract(coalesce(given.design, original), path), '') AS start
FROM versions JOIN parts LEFT JOIN designs ON designs.id = design_id
LEFT JOIN assignments AS given ON given.id = versions.assignment_id AND
    json_extract(given.design, '$.tests.workbench.game') = json_extract(versions.design, '$.tests.workbench.game');
DELETE FROM worded WHERE mine = start OR (name = 'Introduction' AND mine = opened);
UPDATE versions SET changes = json_insert(changes, '$[#]', name || CASE
    WHEN start = '' THEN ' added' WHEN mine = '' THEN ' removed' ELSE ' changed' END)
FROM worded WHERE worded.id = versions.id AND name = 'House rules';
UPDATE versions SET changes = json_insert(changes, '$[#]', name || CASE
    WHEN start = '' THEN ' added' WHEN mine = '' THEN ' removed' ELSE ' changed' END)
FROM worded WHERE worded.id = versions.id AND name = 'Introduction' AND design_id IS NOT NULL;
DROP TABLE worded;
DROP TABLE parts;

-- Like the title, these are of the host's own design.
ALTER TABLE matches ADD COLUMN introduction TEXT NOT NULL DEFAULT '';
ALTER TABLE matches ADD COLUMN house_rules TEXT NOT NULL DEFAULT '';

-- The teacher removed the student who sat here, and nobody has offered the seat again.
ALTER TABLE guests ADD COLUMN vacated INTEGER NOT NULL DEFAULT 0;

-- Rule cards can undo any freeze, so they stay closed wherever a teacher or a lesson chose what is open.
UPDATE assignments SET frozen = json_insert(frozen, '$[#]', 'cards', '$[#]', 'start_coins')
WHERE frozen != '[]' OR lesson_id IN (SELECT id FROM lessons WHERE is_on AND closed = '[]');
UPDATE lessons SET closed = json_insert(closed, '$[#]', 'cards', '$[#]', 'start_coins');

-- How many cards students may add to the starting design's. No game holds more than 12.
ALTER TABLE assignments ADD COLUMN extra_cards INTEGER NOT NULL DEFAULT 12;
ALTER TABLE lessons ADD COLUMN extra_cards INTEGER NOT NULL DEFAULT 12;
