package study

import (
	"cmp"

	"pedalvale/internal/records/report"
)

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
	return orEmpty(f.roster.weekOf(a, visit))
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
		if !given.IsEmpty() {
			r = row{"item": item.Name, "text": given.Text, "answered": timeCell(given.made), "device": given.Device}
		}
		if given.Value != nil {
			r["value"] = *given.Value
			r["scored"] = item.Scored(given.Answer)
			r["label"] = item.LabelOf(*given.Value)
		}
		rows = append(rows, r)
	}
	return rows
}

func scoreRows(s *sheet, asked *askedForm) (rows []row) {
	for _, scale := range asked.Scales() {
		score, answered := asked.Score(scale, s.answerTo)
		rows = append(rows, row{"scale": scale.Name, "answered": answered, "items": len(scale.Items), "score": report.Number(score)})
	}
	return rows
}

func (f *findings) emitItems(emit emitter) (err error) {
	for _, asked := range f.forms {
		for _, item := range asked.Items {
			r := row{"questionnaire": asked.key(), "item": item.Name, "text": item.Text, "kind": item.Kind(), "reversed": item.Reversed, "subscales": asked.SubscalesOf(item)}
			if item.FreeText {
				err = cmp.Or(err, emit(r))
			}
			for _, o := range item.Labelled() {
				r["value"] = o.Value
				r["label"] = o.Label
				err = cmp.Or(err, emit(r))
			}
		}
	}
	return err
}
