package study

import (
	"cmp"
	"encoding/csv"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"math"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"pedalvale/internal/records/report"
)

// row has cells by their field's name. One that it lacks is empty.
type (
	row     map[string]any
	emitter func(row) error
)

func (t table) writer(folder string, rows func(emitter) error) func() error {
	write := func(to io.Writer) error {
		out, cells := csv.NewWriter(to), make([]string, len(t.fields))
		for i, f := range t.fields {
			cells[i] = f.Name
		}
		err := errors.Join(out.Write(cells), rows(func(r row) error {
			for i, f := range t.fields {
				cells[i] = ""
				if r[f.Name] != nil {
					cells[i] = cell(r[f.Name], f)
				}
			}
			return out.Write(cells)
		}))
		out.Flush()
		return errors.Join(err, out.Error())
	}
	return func() error { return report.WriteFile(filepath.Join(folder, t.name+".csv"), write) }
}

func cell(value any, f field) string {
	if f.Type == "string" {
		return report.Text(fmt.Sprint(value))
	}
	return fmt.Sprint(value)
}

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

// eachPart gives every row that rows emits the fields that name its part.
func (f *findings) eachPart(rows func(*part, emitter) error) func(emitter) error {
	return func(emit emitter) (err error) {
		for _, a := range f.everyone {
			for _, v := range a.Visits {
				for _, p := range v.parts {
					err = errors.Join(err, rows(p, func(r row) error { return emit(p.named(r)) }))
				}
			}
		}
		return err
	}
}

// named adds the fields that name a part to a row.
func (p *part) named(r row) row {
	maps.Copy(r, row{"participant": p.code, "visit": p.Visit, "part": p.Part, "condition": p.Condition})
	return r
}

func (f *findings) emitParticipants(emit emitter) (err error) {
	for _, a := range f.everyone {
		complete := len(slices.DeleteFunc(slices.Clone(a.Visits), func(v VisitSoFar) bool { return v.Outcome != Complete }))
		r := row{
			"participant": a.Code, "slot": a.Place(), "order": strings.Join(a.Conditions, " > "), "visits_complete": complete, "rehearsal": a.Rehearsal,
			"group": f.groupOf(&a.Attendance), "state": f.roster.StandingOf(&a.Attendance).State, "unblinded": timeCell(a.unblinded()),
			"pair": orEmpty(f.roster.pairOf(&a.Attendance)),
		}
		if f.Schedule != nil {
			r["start"] = a.start(f.roster.now())
		}
		if left := a.dropout(); left != nil {
			r["dropped_out"] = DayOf(left.made)
			r["dropout_reason"] = left.Reason
		}
		err = errors.Join(err, emit(r))
	}
	return err
}

func (p *part) anchorCell() string { return fmt.Sprint(timeCell(p.Anchor)) }

func emitVisit(folder string, p *part, emit emitter) error {
	_, offset := p.Anchor.Zone()
	r, err := rowOf(json.Marshal(p.Rider))
	maps.Copy(r, row{
		"outcome": p.outcome, "anchor": p.anchorCell(), "utc_offset_s": offset, "clock": p.Clock, "resumed_at_s": p.From,
		"duration_s": hundredths(p.ride.Duration.Seconds()), "driver": p.ride.Driver, "device": p.ride.Bike, "build": p.Build, "logic": p.Logic,
		"study_seed": p.StudySeed, "valley_seed": p.ValleySeed, "ceiling_w": p.Rider.MostLoad(),
	})
	if p.version > 0 {
		r["version"] = p.version
	}
	replay := path.Join(replaysFolder, p.code, p.Replay)
	if _, absent := os.Stat(filepath.Join(folder, replay)); absent == nil {
		r["replay"] = replay
	}
	return errors.Join(err, emit(r))
}

func (f *findings) emitMeans(emit emitter) (err error) {
	for _, p := range f.everyone {
		for i, figures := range p.figures {
			for _, m := range figures.measures {
				if e := figures.summary(m); !math.IsNaN(e.Mean) {
					err = cmp.Or(err, emit(row{
						"participant": p.Code, "visit": i + 1, "condition": p.Conditions[i], "outcome": p.Visits[i].Outcome,
						"phase": m.phase, "measure": m.key, "n": e.N, "mean": report.Number(e.Mean), "version": p.Visits[i].version(),
						"week": f.weekCell(&p.Attendance, i+1),
					}))
				}
			}
		}
	}
	return err
}

func (f *findings) emitPrompts(emit emitter) (err error) {
	for _, asked := range f.codebook.all() {
		for _, o := range asked.Options {
			err = cmp.Or(err, emit(row{"prompt": asked.key(), "text": asked.Text, "value": o.Value, "label": o.Label, "name": asked.name}))
		}
	}
	return err
}

func emitFiles(p *part, emit emitter) (err error) {
	for _, name := range sortedKeys(p.Files) {
		err = errors.Join(err, emit(row{"file": name, "sha256": p.Files[name]}))
	}
	return err
}

func (f *findings) emitAmendments(emit emitter) (err error) {
	for i, a := range f.history.amendments {
		for _, c := range a.changes {
			cells := row{"amendment": i + 1, "declared": a.reason != "", "reason": a.reason, "name": c.Term, "was": c.Was, "became": c.Now, "applies_to": c.scope()}
			err = cmp.Or(err, emit(a.from.named(cells)))
		}
	}
	return err
}

func emitSettings(p *part, emit emitter) (err error) {
	limits := terms{}
	for _, limit := range p.limits {
		limits[limit.Term] = limit.Now
	}
	for _, group := range []struct {
		kind  string
		terms terms
	}{{"study", p.protocol[wholeStudy]}, {"condition", p.protocol[p.Condition]}, {"limit", limits}, {"equipment", p.Equipment}} {
		for _, name := range sortedKeys(group.terms) {
			err = cmp.Or(err, emit(row{"kind": group.kind, "name": name, "value": group.terms[name]}))
		}
	}
	return err
}
