CREATE TABLE entries ( -- what a study knows of a participant outside their rides, such as a missed visit or an answer to a questionnaire
	rider_id  INTEGER NOT NULL REFERENCES participants ON DELETE CASCADE,
	rehearsal INTEGER NOT NULL, -- a code's rehearsals never mix with its person's data
	kind      TEXT NOT NULL,
	name      TEXT NOT NULL, -- tells it from the others of its kind
	made      TEXT NOT NULL, -- RFC 3339, in the zone where it was made
	data      TEXT NOT NULL, -- JSON
	PRIMARY KEY (rider_id, rehearsal, kind, name)
) STRICT;

ALTER TABLE riders ADD COLUMN training_plan TEXT NOT NULL DEFAULT ''; -- its id in the training file
ALTER TABLE riders ADD COLUMN training_after INTEGER NOT NULL DEFAULT 0 /* the last ride before the plan was taken up */
