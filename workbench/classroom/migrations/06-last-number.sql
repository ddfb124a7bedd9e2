-- Format 6.

-- The number of the last version saved from a design. It stays when that version is deleted.
ALTER TABLE designs ADD COLUMN last_number INTEGER NOT NULL DEFAULT 0;
UPDATE designs SET last_number = coalesce((SELECT max(number) FROM versions WHERE story_id = designs.id), 0);

-- A partner who hands in alone leaves the pair, as `versions.record_hand_in` now records.
UPDATE pairs SET state = 'declined', agreed_to = NULL
WHERE state = 'agreed' AND (partner_id, assignment_id) IN (
    SELECT person_id, assignment_id FROM versions WHERE receipt IS NOT NULL);
UPDATE hand_ins SET partner_id = NULL
WHERE marked_at IS NULL AND (partner_id, assignment_id) IN (
    SELECT person_id, assignment_id FROM versions WHERE receipt IS NOT NULL);
