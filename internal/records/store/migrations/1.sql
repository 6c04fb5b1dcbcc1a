CREATE TABLE riders (
	id                INTEGER PRIMARY KEY,
	uid               TEXT NOT NULL DEFAULT (hex(randomblob(16))), -- finds a renamed rider in a backup
	name              TEXT NOT NULL UNIQUE COLLATE NOCASE,
	profile           TEXT, -- JSON, with the keys of rider: in the settings; NULL follows the settings
	choice_order      INTEGER NOT NULL DEFAULT 0, -- highest for the last chosen in the menu: an order that needs no clock
	pruned_rides      INTEGER NOT NULL DEFAULT 0, -- the sums of the rides that are no longer kept
	pruned_distance_m REAL NOT NULL DEFAULT 0
) STRICT;

CREATE TABLE valleys (
	id         INTEGER PRIMARY KEY,
	rider_id   INTEGER NOT NULL REFERENCES riders ON DELETE CASCADE,
	seed       INTEGER NOT NULL,
	play_order INTEGER NOT NULL DEFAULT 0, -- highest for the last saved
	village    TEXT NOT NULL, -- JSON, with a format of its own
	UNIQUE (rider_id, seed)
) STRICT;

CREATE TABLE lands ( -- apart, so that saving a village does not rewrite its land
	valley_id INTEGER PRIMARY KEY REFERENCES valleys ON DELETE CASCADE,
	land      BLOB NOT NULL
) STRICT;

CREATE TABLE rides (
	id             INTEGER PRIMARY KEY AUTOINCREMENT,
	rider_id       INTEGER NOT NULL REFERENCES riders ON DELETE CASCADE,
	valley_id      INTEGER NOT NULL REFERENCES valleys ON DELETE CASCADE,
	started        TEXT NOT NULL, -- RFC 3339, in the zone where it was ridden
	week           TEXT NOT NULL, -- the date of its Monday
	driver         TEXT NOT NULL, -- person, script or autopilot
	bike           TEXT NOT NULL DEFAULT '',
	plan           TEXT NOT NULL DEFAULT '', -- the workouts followed
	counted        INTEGER NOT NULL DEFAULT 0, -- ridden by a person, on a real bike
	interrupted    INTEGER NOT NULL DEFAULT 1, -- until its last save
	work_estimated INTEGER NOT NULL DEFAULT 0,
	duration_s     REAL NOT NULL DEFAULT 0,
	pedalling_s    REAL NOT NULL DEFAULT 0,
	distance_m     REAL NOT NULL DEFAULT 0,
	climb_m        REAL NOT NULL DEFAULT 0,
	work_kj        REAL NOT NULL DEFAULT 0,
	calories_kcal  REAL NOT NULL DEFAULT 0,
	easy_s         REAL NOT NULL DEFAULT 0, -- pedalling below, in and above the effort zone
	zone_s         REAL NOT NULL DEFAULT 0,
	hard_s         REAL NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX rides_of_rider ON rides (rider_id);

CREATE TABLE samples ( -- one a second, and none while the game is paused; NULL is unknown
	ride_id           INTEGER NOT NULL REFERENCES rides ON DELETE CASCADE,
	t_s               INTEGER NOT NULL,
	distance_m        REAL NOT NULL,
	speed_m_s         REAL NOT NULL,
	height_m          REAL NOT NULL,
	grade             REAL NOT NULL, -- the rise for each metre
	cadence_rpm       REAL,
	power_w           REAL,
	hr_bpm            REAL,
	target_w          REAL NOT NULL,
	cadence_estimated INTEGER NOT NULL,
	power_estimated   INTEGER NOT NULL,
	PRIMARY KEY (ride_id, t_s)
) STRICT, WITHOUT ROWID;

CREATE TABLE notes ( -- what a study or the console adds to a ride
	ride_id INTEGER NOT NULL REFERENCES rides ON DELETE CASCADE,
	stream  TEXT NOT NULL,
	t_s     REAL NOT NULL, -- on a clock that never jumps
	tick    INTEGER NOT NULL,
	data    TEXT NOT NULL -- a JSON object
) STRICT;
CREATE INDEX notes_of_ride ON notes (ride_id, stream);

CREATE TABLE bests ( -- each figure that was a personal best in its day
	rider_id INTEGER NOT NULL REFERENCES riders ON DELETE CASCADE,
	feat     TEXT NOT NULL,
	value    REAL NOT NULL,
	ride_id  INTEGER NOT NULL, -- which may have been pruned
	started  TEXT NOT NULL,
	PRIMARY KEY (rider_id, feat, value)
) STRICT, WITHOUT ROWID;

CREATE TABLE tallies ( -- sums of counted rides, so that the history need not read them all
	rider_id      INTEGER NOT NULL REFERENCES riders ON DELETE CASCADE,
	week          TEXT NOT NULL, -- '' for all time
	rides         INTEGER NOT NULL,
	pedalling_s   REAL NOT NULL,
	distance_m    REAL NOT NULL,
	climb_m       REAL NOT NULL,
	work_kj       REAL NOT NULL,
	calories_kcal REAL NOT NULL,
	easy_s        REAL NOT NULL,
	zone_s        REAL NOT NULL,
	hard_s        REAL NOT NULL,
	PRIMARY KEY (rider_id, week)
) STRICT, WITHOUT ROWID;
CREATE TRIGGER tally AFTER UPDATE ON rides WHEN old.counted OR new.counted BEGIN
	INSERT INTO tallies SELECT new.rider_id, period, new.counted - old.counted,
		new.counted * new.pedalling_s - old.counted * old.pedalling_s, new.counted * new.distance_m - old.counted * old.distance_m,
		new.counted * new.climb_m - old.counted * old.climb_m, new.counted * new.work_kj - old.counted * old.work_kj,
		new.counted * new.calories_kcal - old.counted * old.calories_kcal, new.counted * new.easy_s - old.counted * old.easy_s,
		new.counted * new.zone_s - old.counted * old.zone_s, new.counted * new.hard_s - old.counted * old.hard_s
	FROM (SELECT '' AS period UNION SELECT new.week) WHERE true
	ON CONFLICT DO UPDATE SET rides = rides + excluded.rides,
		pedalling_s = pedalling_s + excluded.pedalling_s, distance_m = distance_m + excluded.distance_m,
		climb_m = climb_m + excluded.climb_m, work_kj = work_kj + excluded.work_kj,
		calories_kcal = calories_kcal + excluded.calories_kcal, easy_s = easy_s + excluded.easy_s,
		zone_s = zone_s + excluded.zone_s, hard_s = hard_s + excluded.hard_s;
END;

CREATE TABLE studies (
	name      TEXT PRIMARY KEY,
	withdrawn INTEGER NOT NULL DEFAULT 0,
	exports   TEXT NOT NULL DEFAULT '[]' -- a JSON list of folders, which a withdrawal writes again
) STRICT;

CREATE TABLE participants (
	rider_id   INTEGER PRIMARY KEY REFERENCES riders ON DELETE CASCADE,
	study      TEXT NOT NULL,
	code       TEXT NOT NULL COLLATE NOCASE,
	slot       INTEGER NOT NULL, -- their place in the plan, from 1
	conditions TEXT NOT NULL, -- a JSON list, with one for each visit
	UNIQUE (study, code),
	UNIQUE (study, slot)
) STRICT;

CREATE TABLE replays ( -- empty but in a backup, which carries the participants' files here
	rider_id INTEGER NOT NULL REFERENCES participants ON DELETE CASCADE,
	name     TEXT NOT NULL,
	content  BLOB NOT NULL,
	PRIMARY KEY (rider_id, name)
) STRICT
