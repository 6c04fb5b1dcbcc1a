CREATE TABLE pruned_hours ( -- the sums of the rides that are no longer kept, so that a venue's figures outlast them
	rider_id    INTEGER NOT NULL REFERENCES riders ON DELETE CASCADE,
	hour        TEXT NOT NULL, -- in which they began, on the wall clock of the time, as 2026-12-21T14
	rides       INTEGER NOT NULL,
	pedalling_s REAL NOT NULL,
	distance_m  REAL NOT NULL,
	PRIMARY KEY (rider_id, hour)
) STRICT, WITHOUT ROWID
