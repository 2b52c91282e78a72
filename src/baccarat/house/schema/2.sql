-- From this format on, an event holds facts and cents. Those of format 1 stay as they were written.

-- A bettor's own loss limit, over all tables. No stake may take their purse under `limit_floor`,
-- which starts that far below what they own, and rises with each rebuy.
ALTER TABLE bettors ADD loss_limit INTEGER;
ALTER TABLE bettors ADD limit_floor INTEGER;

-- One row. Browsers keep their tokens under this id, since one address may serve several houses.
CREATE TABLE house (id TEXT NOT NULL);
INSERT INTO house VALUES (lower(hex(randomblob(8))));
