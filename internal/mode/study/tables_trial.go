package study

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"pedalvale/internal/records/report"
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

// orEmpty leaves a cell empty for a zero.
func orEmpty[T comparable](value T) any {
	var zero T
	if value == zero {
		return nil
	}
	return value
}

func timeCell(t time.Time) any {
	if t.IsZero() {
		return nil
	}
	return t.UTC().Format("2006-01-02T15:04:05.000Z")
}

func (f *findings) emitStrata(emit emitter) (err error) {
	for _, p := range f.everyone {
		for _, factor := range sortedKeys(p.enrolment.Strata) {
			err = cmp.Or(err, emit(row{"participant": p.Code, "factor": factor, "level": p.enrolment.Strata[factor]}))
		}
	}
	return err
}

func (f *findings) weekCell(a *Attendance, visit int) any {
	if f.Schedule == nil {
		return nil
	}
	return orEmpty(f.weekOf(a, visit))
}

func (f *findings) emitAttendance(emit emitter) (err error) {
	for _, v := range f.plannedVisits() {
		p := v.participant
		err = cmp.Or(err, emit(row{
			"participant": p.Code, "visit": v.number, "condition": v.condition, "week": f.weekCell(&p.Attendance, v.number), "outcome": v.outcome,
			"resumed": v.wasResumed(), "reached_stop": v.reachedStopLimit(), "began": timeCell(v.began()), "timing": v.timing,
			"ridden_s": p.figures[v.number-1].secondsRidden, "reason": v.Reason,
		}))
	}
	return err
}

func (f *findings) emitOutcomes(emit emitter) (err error) {
	for _, o := range f.observations {
		err = cmp.Or(err, emit(row{
			"participant": f.everyone[o.who].Code, "condition": o.condition, "version": o.version, "visit": orEmpty(o.visit), "outcome": o.outcome,
			"week": o.week, "phase": o.phase, "measure": o.key, "value": report.Number(o.value),
		}))
	}
	return err
}

// eachSheet gives every row that rows returns the fields that name its sheet.
func (f *findings) eachSheet(rows func(*sheet, *askedForm) []row) func(emitter) error {
	return func(emit emitter) (err error) {
		for _, p := range f.everyone {
			for _, s := range p.sheets {
				asked := f.forms.lookUp(s)
				for _, r := range rows(s, asked) {
					r["participant"] = p.Code
					r["moment"] = s.Occasion.Moment
					r["visit"] = orEmpty(s.Occasion.Visit)
					r["questionnaire"] = asked.key()
					r["finished"] = s.isFinished()
					err = cmp.Or(err, emit(r))
				}
			}
		}
		return err
	}
}

func responseRows(s *sheet, asked *askedForm) (rows []row) {
	for _, item := range asked.Items {
		given, r := s.responses[item.Name], row{"item": item.Name}
		if !given.isEmpty() {
			r = row{"item": item.Name, "text": given.Text, "answered": timeCell(given.made), "device": given.Device}
		}
		if given.Value != nil {
			r["value"] = *given.Value
			r["scored"] = item.scored(given.Answer)
			r["label"] = item.labelOf(*given.Value)
		}
		rows = append(rows, r)
	}
	return rows
}

func scoreRows(s *sheet, asked *askedForm) (rows []row) {
	for _, scale := range asked.scales() {
		score, answered := asked.score(scale, s.responses)
		rows = append(rows, row{"scale": scale.Name, "answered": answered, "items": len(scale.Items), "score": report.Number(score)})
	}
	return rows
}

func (f *findings) emitItems(emit emitter) (err error) {
	for _, asked := range f.forms {
		for _, item := range asked.Items {
			r := row{"questionnaire": asked.key(), "item": item.Name, "text": item.Text, "kind": item.kind(), "reversed": item.Reversed, "subscales": asked.subscalesOf(item)}
			if item.FreeText {
				err = cmp.Or(err, emit(r))
			}
			for _, o := range item.labelled() {
				r["value"] = o.Value
				r["label"] = o.Label
				err = cmp.Or(err, emit(r))
			}
		}
	}
	return err
}

func (item *formItem) kind() string {
	switch {
	case item.FreeText:
		return "free_text"
	case item.Line != nil:
		return "line"
	}
	return "points"
}

// labelled returns the points that have words.
func (item *formItem) labelled() []option {
	if item.Line != nil {
		return []option{{0, item.Line.Low}, {topOfLine, item.Line.High}}
	}
	return item.Options
}

func (f form) subscalesOf(item formItem) string {
	var names []string
	for _, s := range f.Subscales {
		if slices.Contains(s.Items, item.Name) {
			names = append(names, s.Name)
		}
	}
	return strings.Join(names, " + ")
}
