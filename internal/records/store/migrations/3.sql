ALTER TABLE samples ADD COLUMN asked_w REAL; -- what a workout or a shaped ride was after, where target_w is what the bike was told
ALTER TABLE rides ADD COLUMN kept REAL; -- the share of a workout's time that was ridden near its target
ALTER TABLE rides ADD COLUMN cadence_rpm REAL NOT NULL DEFAULT 0; -- the mean while pedalling
UPDATE rides SET cadence_rpm = (SELECT coalesce(avg(samples.cadence_rpm), 0) FROM samples WHERE ride_id = id AND samples.cadence_rpm >= 10);

CREATE TABLE passes ( -- the climbs and sprints that were ridden from end to end
	rider_id      INTEGER NOT NULL REFERENCES riders ON DELETE CASCADE,
	ride_id       INTEGER NOT NULL, -- which may have been pruned, if this is a best time
	nth           INTEGER NOT NULL, -- its place in the ride, from 0
	started       TEXT NOT NULL, -- these two are the ride's
	counted       INTEGER NOT NULL,
	segment       TEXT NOT NULL, -- the same for the same piece of road in two riders' valleys
	name          TEXT NOT NULL,
	kind          TEXT NOT NULL, -- climb or sprint
	length_m      REAL NOT NULL,
	gain_m        REAL NOT NULL,
	time_s        REAL NOT NULL,
	best_before_s REAL, -- the time that the rider had to beat
	splits_s      TEXT NOT NULL, -- a JSON list of the times to the end of each of some equal parts
	PRIMARY KEY (ride_id, nth)
) STRICT, WITHOUT ROWID;
CREATE INDEX passes_of_rider ON passes (rider_id, counted, segment, time_s)
