-- A teacher allows settings by name.
ALTER TABLE classes ADD COLUMN allowed TEXT NOT NULL DEFAULT '[]';  -- As JSON.
UPDATE classes SET allowed = '["stakes"]' WHERE allow_stakes;
ALTER TABLE classes DROP COLUMN allow_stakes;
