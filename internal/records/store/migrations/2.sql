ALTER TABLE rides ADD COLUMN uid TEXT; -- finds a ride again when its end had to be kept elsewhere; NULL for those of version 1
CREATE UNIQUE INDEX ride_by_uid ON rides (uid);

CREATE TABLE erasures ( -- the riders who were deleted, whom no restore may bring back
	uid   TEXT NOT NULL, -- which is random, and all that is left of them
	study TEXT NOT NULL, -- '' unless this counts as a withdrawal from one
	PRIMARY KEY (uid, study)
) STRICT, WITHOUT ROWID;

-- Version 1 only counted withdrawals. These rows have the same names in every copy, so each is counted once.
WITH RECURSIVE counted (study, n) AS (
	SELECT name, withdrawn FROM studies WHERE withdrawn > 0
	UNION ALL SELECT study, n - 1 FROM counted WHERE n > 1
) INSERT INTO erasures SELECT 'earlier-' || n, study FROM counted;

CREATE TABLE belongings ( -- empty but in a backup, which carries the menus' choices and the rider's own workouts here
	name    TEXT PRIMARY KEY, -- the file's path from the data folder
	content BLOB NOT NULL
) STRICT;

-- A Daum reports the load that it was set, and version 1 stored that as measured power.
-- A ride on several bikes does not say which second was on which, so all of it is marked.
CREATE TABLE daum_rides AS SELECT id, rider_id FROM rides
	WHERE ' + ' || bike || ' + ' LIKE '% + daum + %' OR ' + ' || bike || ' + ' LIKE '% + daum-4800 + %';
UPDATE samples SET power_estimated = 1 WHERE ride_id IN (SELECT id FROM daum_rides) AND power_w IS NOT NULL;
UPDATE rides SET work_estimated = 1 WHERE id IN (SELECT id FROM daum_rides) AND work_kj > 0;

-- Their bests in work and power go. A measured ride that one of those had hidden becomes a best after all.
DELETE FROM bests WHERE (feat = 'work' OR feat LIKE 'power%') AND (rider_id, ride_id) IN (SELECT rider_id, id FROM daum_rides);
WITH later_rides AS (
	SELECT * FROM rides WHERE counted AND id NOT IN (SELECT id FROM daum_rides)
		AND id > (SELECT min(id) FROM daum_rides WHERE daum_rides.rider_id = rides.rider_id)
), means AS (
	SELECT ride_id, t_s,
		total(watts) OVER (ride RANGE 59 PRECEDING) / 60 AS over_1,
		total(watts) OVER (ride RANGE 299 PRECEDING) / 300 AS over_5,
		total(watts) OVER (ride RANGE 1199 PRECEDING) / 1200 AS over_20
	FROM (SELECT ride_id, t_s, iif(power_estimated, 0, power_w) AS watts FROM samples WHERE ride_id IN (SELECT id FROM later_rides))
	WINDOW ride AS (PARTITION BY ride_id ORDER BY t_s)
), figures (ride_id, feat, value) AS (
	SELECT id, 'work', work_kj FROM later_rides WHERE NOT work_estimated
	UNION ALL SELECT ride_id, 'power_1min', max(over_1) FROM means WHERE t_s >= 60 GROUP BY ride_id
	UNION ALL SELECT ride_id, 'power_5min', max(over_5) FROM means WHERE t_s >= 300 GROUP BY ride_id
	UNION ALL SELECT ride_id, 'power_20min', max(over_20) FROM means WHERE t_s >= 1200 GROUP BY ride_id
), ranked AS (
	SELECT rider_id, feat, value, ride_id, started,
		max(value) OVER (PARTITION BY rider_id, feat ORDER BY ride_id ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING) AS best_before
	FROM figures JOIN rides ON id = ride_id
) INSERT OR IGNORE INTO bests SELECT rider_id, feat, value, ride_id, started FROM ranked
	WHERE value > coalesce(best_before, 0) AND NOT EXISTS (SELECT 1 FROM bests
		WHERE bests.rider_id = ranked.rider_id AND bests.feat = ranked.feat
			AND (bests.ride_id = ranked.ride_id OR bests.ride_id < ranked.ride_id AND bests.value >= ranked.value));
DROP TABLE daum_rides
