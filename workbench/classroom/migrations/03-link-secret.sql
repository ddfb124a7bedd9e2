-- The keys in QR codes are made from this one secret, so that they last as long as their codes do.
CREATE TABLE link_secret (secret BLOB NOT NULL);
INSERT INTO link_secret VALUES (randomblob(32));
