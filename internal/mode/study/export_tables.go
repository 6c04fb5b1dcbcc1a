package study

import (
	"slices"
	"strings"

	"pedalvale/internal/session"
)

// field is a column, as a Frictionless table schema has it.
type field struct {
	Name        string `json:"name"`
	Type        string `json:"type"`
	Format      string `json:"format,omitempty"`
	Unit        string `json:"unit,omitempty"`
	Description string `json:"description"`
}

// fields reads lines of "name type unit: description", where the unit may be left out.
func fields(lines ...string) (all []field) {
	for _, line := range lines {
		head, description, _ := strings.Cut(line, ": ")
		words := append(strings.Fields(head), "")
		f := field{Name: words[0], Type: words[1], Unit: words[2], Description: description}
		if f.Type == "datetime" {
			f.Format = "any" // the default has no milliseconds
		}
		all = append(all, f)
	}
	return all
}

// table is a file of the export. Its rows are the notes of a stream, if it names one.
type table struct {
	name, description, stream string
	fields                    []field
	key                       []string
}

var (
	partKey    = []string{"participant", "visit", "part"}
	partFields = fields("participant string: Their code.", "visit integer: From 1.", "part integer: From 1; it rises each time that a visit is resumed.",
		"condition string: The visit's condition.")
	timedFields = slices.Concat(partFields, fields("t_s number s: Since the part's anchor, on a clock that never jumps.",
		"tick integer: The game's step, of 30 a second, as in the part's replay."))
)

func timed(name, description, stream string, own ...string) table {
	return table{name: name, description: description, stream: stream, fields: slices.Concat(timedFields, fields(own...))}
}

var (
	participantsTable = table{name: "participants", description: "One row for each participant.", key: partKey[:1], fields: fields(
		"participant string: Their code.", "slot integer: Their row in the plan.", "order string: Their conditions in order, with > between.",
		"visits_complete integer: How many they have ridden to the end.",
		"rehearsal boolean: True in an export of rehearsals, which has no people. An export of people has no rehearsals.",
		"group string: Their condition, in a study where each has one.", "state string: waiting, due, late, welcome, finished or dropped_out, as of the export.",
		"start date: The first day of their calendar; empty with no schedule.", "dropped_out date: When they were marked so.", "dropout_reason string: If one was given.",
		"unblinded datetime: When their condition was first shown, in a blind study.", "pair integer: The same for two partners, in a study of pairs.")}

	visitsTable = table{name: "visits", description: "One row for each part of a visit.", key: partKey, fields: slices.Concat(partFields, fields(
		"outcome string: complete, stopped (by a stop limit) or interrupted.",
		"anchor datetime: The wall clock, in UTC, when t_s was 0.", "utc_offset_s integer s: That of the computer's time zone.",
		"clock string: monotonic, or simulated for a rehearsal.", "resumed_at_s number s: How far the protocol had got before this part.",
		"duration_s number s: With pauses.", "driver string: person, script or autopilot.", "device string: The bike; sim is the built-in one.",
		"build string: The program's version.", "logic integer: The number of the game's logic.",
		"study_seed string: Of the plan.", "valley_seed string: Of the village.",
		"age integer years: As given.", "weight_kg number kg: As given.", "level_w number W: As given.", "ceiling_w number W: The most that could be commanded.",
		"replay string: Its recording, within the export.",
		"version integer: Of its condition, from 1. It rises when an amendment changes the condition. Empty for a part that never got under way."))}

	meansTable = table{name: "means", description: "One row for each visit, phase and measure: what the report is made from.",
		key: []string{"participant", "visit", "phase", "measure"}, fields: fields(
			"participant string: Their code.", "visit integer: From 1.", "condition string: The visit's condition.",
			"outcome string: That of the visit's last part, or abandoned.", "phase string: Its name.",
			"measure string: power_w, cadence_rpm or hr_bpm of readings, target_w of commands, rmssd_ms of beats, or answer_ and a prompt of prompts.",
			"n integer: How many seconds, answers or pairs of beats had a value. A second counts if the protocol's clock ran in it, and it did not end in a pause.",
			"mean number: Over those. For rmssd_ms, it is the root of the mean square.",
			"version string: Of the condition, as in visits; 1+2 for a visit that was resumed after an amendment. The report pools no two versions.",
			"week integer: As in attendance.")}

	promptsTable = table{name: "prompts", description: "One row for each answer that a prompt offered, in each wording that was asked.",
		key: []string{"prompt", "value"}, fields: fields(
			"prompt string: Its name, followed by .2 for its second wording, and so on.", "text string: The question; empty if its wording was not stored.",
			"value integer: As in answers.", "label string: A choice's words, or those at an end of a scale.", "name string: As in the study file, for all of its wordings.")}

	amendmentsTable = table{name: "amendments", description: "One row for each thing that changed between visits, with the first part that had the change.",
		fields: slices.Concat(partFields, fields(
			"amendment integer: From 1.", "declared boolean: Whether the experimenter declared it.", "reason string: As they gave it.",
			"name string: What changed, as in settings.", "was string: Its value before.", "became string: Its value from this part on.",
			"applies_to string: Some conditions, the whole study, or this participant."))}

	settingsTable = table{name: "settings", description: "One row for each thing that is known to have shaped a part.", fields: slices.Concat(partFields, fields(
		"kind string: study or condition for the protocol; limit for one in force in place of the protocol's; or equipment.",
		"name string: A setting's key, or a piece of the study file.", "value string: For a file, the start of its SHA-256."))}

	filesTable = table{name: "files", description: "The files that each part was run with.", fields: slices.Concat(partFields, fields(
		"file string: Its path, or the name of a built-in one.", "sha256 string: The digest of its bytes."))}

	streamTables = []table{
		timed("readings", "What the devices reported: as it changed, and each second. Estimates are in derived.", readings,
			"live boolean: False while the bike is silent.", "cadence_rpm number 1/min: Turns of the pedals.", "power_w number W: As the device measured it.",
			"hr_bpm number 1/min: The pulse, where it is believable.", "bike_speed_kmh number km/h: As the device gave it; not the game's."),
		timed("arrivals", "Each packet or reply of a real device, with only what it carried. Its t_s is the moment at which it reached the computer.", arrivals,
			"sensor string: Its name; empty for the bike.", "cadence_rpm number 1/min: Turns of the pedals.", "power_w number W: As the device measured it.",
			"hr_bpm number 1/min: The pulse.", "bike_speed_kmh number km/h: As the device gave it."),
		timed("beats", "Each interval between heartbeats that a strap sent, uncorrected. Its t_s is when its packet arrived, up to a second or so after the beat.", beats,
			"rr_ms number ms: Since the beat before.", "phase string: Its name; empty while the protocol's clock stood.", "follows boolean: False where beats may be missing before it."),
		timed("commands", "What the bike was told: as it changed, and each second.", commands,
			"asked_w number W: What the game or the plan asked for.", "target_w number W: What was sent, after the governor.",
			"level integer: For a bike that takes levels.", "released boolean: The bike was told its minimum."),
		timed("derived", "What the game worked out, each second. Sums run on through all the parts of a visit.", derived,
			"phase string: Its name.", "phase_s number s: The protocol's clock in the phase; it stands in a pause.", "visit_s number s: The same, in the visit.",
			"state string: The game's, or resting in a phase of rest.", "effort string: still, easy, zone or hard, where it can be judged.", "gear integer: From 1.",
			"work_kj number kJ: So far.", "calories_kcal number kcal: So far, by the ACSM's equation.",
			"estimated_cadence_rpm number 1/min: Where no device measured it.", "estimated_power_w number W: Where no device measured it.",
			"x_m number m: East.", "z_m number m: South.", "speed_kmh number km/h: The avatar's.", "grade_pct number %: Ahead of the avatar.",
			"distance_m number m: So far.", "energy_earned number: So far.", "villagers integer: Now.", "buildings integer: Now, rising or finished."),
		timed("events", "What happened in the game.", events,
			"event string: Its kind.", "x_m number m: East.", "z_m number m: South.", "text string: What the screen said."),
		timed("protocol", "What people and the protocol did: phases, pauses, markers, stops, changed rules and the end.", session.Happenings,
			"event string: Its kind.", "text string: Its detail."),
		timed("answers", "One row for each question, at the time that it closed.", answers,
			"phase string: Its name.", "prompt string: As in prompts.", "due_s number s: When in the phase it fell due.", "asked_s number s: The t_s at which it was shown.",
			"value integer: The number on a scale, or a choice's place from 1; empty if no answer came.", "label string: A choice's words.",
			"text string: The question as it was asked; empty if its wording was not stored."),
	}
)

// The tables of the calendar, the allocation and the questionnaires.
var (
	strataTable = table{name: "strata", description: "Each participant's level of each factor of the allocation.", key: []string{"participant", "factor"},
		fields: fields("participant string: Their code.", "factor string: As in the study file.", "level string: As given when they enrolled.")}

	attendanceTable = table{name: "attendance", description: "One row for each planned visit, whatever came of it. Under free choice, one for each that was made.",
		key: []string{"participant", "visit"}, fields: fields(
			"participant string: Their code.", "visit integer: From 1.", "condition string: The visit's condition.",
			"week integer: The one that it was planned for or, under free choice, made in. Empty with no schedule.",
			"outcome string: complete, stopped, interrupted, abandoned, missed, not_made (after dropping out) or not_begun.",
			"resumed boolean: It was ridden in more than one part.", "reached_stop boolean: Some part of it was ended by the limit on the pulse.",
			"began datetime: The anchor of its first part.", "timing string: on_time, early or late, by the schedule.",
			"ridden_s integer s: The seconds in which the protocol's clock ran, outside rests.", "reason string: Why it was missed or abandoned, if one was given.")}

	outcomesTable = table{name: "outcomes", description: "One row for each value that the report's tables by week are made from, and that analysis.R reads.", fields: fields(
		"participant string: Their code.", "condition string: Empty for what belongs to none, in a within study.", "version string: Of the condition, as in means; empty for weeks and questionnaires.",
		"visit integer: From 1; empty for a week or an exit.", "outcome string: That of the visit.",
		"week integer: As in attendance; the visit's number with no schedule. A baseline has 0, and an exit the one after the last.",
		"phase string: Its name, or else (week), (visit), (questionnaire) or (before the visit).",
		"measure string: As in means; visits or minutes in a week; shouts, cheers, gifts, villagers or buildings of a visit; or QUESTIONNAIRE:SCORE.", "value number: In the measure's unit.")}

	sheetFields = fields("participant string: Their code.", "moment string: before, after or exit.", "visit integer: From 1; empty at exit.",
		"questionnaire string: Its name, followed by .2 for its second wording, and so on.", "finished boolean: Whether they ended it themselves.")

	responsesTable = table{name: "responses", description: "One row for each item of each questionnaire that has any answer.", fields: slices.Concat(sheetFields, fields(
		"item string: As in items.", "value integer: As it was given; empty for free text, or for no answer.", "scored integer: The value, turned round if the item is reversed.",
		"label string: The words on the point that was chosen.", "text string: Free text.", "answered datetime: When it reached the computer.", "device string: tablet, pad or bot."))}

	scoresTable = table{name: "scores", description: "One row for each subscale, and each item with a number that is in none, of each questionnaire that has any answer.",
		fields: slices.Concat(sheetFields, fields("scale string: Its name.", "answered integer: How many of its items were.", "items integer: How many it has.",
			"score number: Their mean or sum; empty unless more than half were answered."))}

	itemsTable = table{name: "items", description: "One row for each point of each item, in each wording of each questionnaire. A line has its two ends.", fields: fields(
		"questionnaire string: As in responses.", "item string: Its name.", "text string: As it was asked.", "kind string: points, line or free_text.",
		"reversed boolean: Whether its score is turned round.", "subscales string: Those that it counts in, with + between.", "value integer: As in responses.", "label string: The words there.")}
)
