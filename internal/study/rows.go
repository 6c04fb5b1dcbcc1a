package study

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"pedalvale/internal/report"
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
				if cells[i] = ""; r[f.Name] != nil {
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

// eachPart gives every row that rows emits the fields that name its part.
func eachPart(everyone []Attendance, rows func(p part, code string, emit emitter) error) func(emitter) error {
	return func(emit emitter) (err error) {
		for _, a := range everyone {
			for _, v := range a.Visits {
				for _, p := range v.parts {
					err = errors.Join(err, rows(p, a.Code, func(r row) error {
						r["participant"], r["visit"], r["part"], r["condition"] = a.Code, p.Visit, p.Part, p.Condition
						return emit(r)
					}))
				}
			}
		}
		return err
	}
}

func emitParticipants(everyone []Attendance, emit emitter) (err error) {
	for _, a := range everyone {
		complete := len(slices.DeleteFunc(slices.Clone(a.Visits), func(v VisitSoFar) bool { return v.Outcome != Complete }))
		err = errors.Join(err, emit(row{"participant": a.Code, "slot": a.Slot, "order": strings.Join(a.Conditions, " > "), "visits_complete": complete}))
	}
	return err
}

func (p part) anchorCell() string { return p.Anchor.UTC().Format("2006-01-02T15:04:05.000Z") }

func emitVisit(folder string, p part, code string, emit emitter) error {
	_, offset := p.Anchor.Zone()
	r, err := rowOf(json.Marshal(p.Rider))
	maps.Copy(r, row{
		"outcome": p.outcome, "anchor": p.anchorCell(), "utc_offset_s": offset, "clock": p.Clock, "resumed_at_s": p.From,
		"duration_s": hundredths(p.ride.Duration.Seconds()), "driver": p.ride.Driver, "device": p.ride.Bike, "build": p.Build, "logic": p.Logic,
		"study_seed": p.StudySeed, "valley_seed": p.ValleySeed, "ceiling_w": p.Rider.MostLoad(),
	})
	replay := path.Join(replaysFolder, code, p.Replay)
	if _, absent := os.Stat(filepath.Join(folder, replay)); absent == nil {
		r["replay"] = replay
	}
	return errors.Join(err, emit(r))
}

func emitMeans(all []participantFigures, emit emitter) (err error) {
	for _, p := range all {
		for i, f := range p.figures {
			for _, m := range f.measures {
				if e := report.Estimated(f.byMeasure[m]); e.N > 0 {
					err = cmp.Or(err, emit(row{
						"participant": p.Code, "visit": i + 1, "condition": p.Conditions[i], "outcome": p.Visits[i].Outcome,
						"phase": m.phase, "measure": m.key, "n": e.N, "mean": report.Number(e.Mean),
					}))
				}
			}
		}
	}
	return err
}

func (s *Study) emitPrompts(emit emitter) (err error) {
	for _, name := range slices.Sorted(maps.Keys(s.Prompts)) {
		p := s.Prompts[name]
		for choice := range p.Choices {
			value, label := p.answer(choice)
			if p.Scale != nil && value == p.Scale.From {
				label = p.Scale.Low
			} else if p.Scale != nil && value == p.Scale.To {
				label = p.Scale.High
			}
			err = cmp.Or(err, emit(row{"prompt": name, "text": p.Text, "value": value, "label": label}))
		}
	}
	return err
}

func emitFiles(p part, _ string, emit emitter) (err error) {
	for _, name := range slices.Sorted(maps.Keys(p.Files)) {
		err = errors.Join(err, emit(row{"file": name, "sha256": p.Files[name]}))
	}
	return err
}

func (r Roster) emitNotes(p part, stream string, emit emitter) error {
	notes, err := r.Data.Notes(p.ride.ID, stream)
	for _, note := range notes {
		cells, err := rowOf(note.Data, nil)
		if cells["t_s"], cells["tick"] = note.Time, note.Tick; err == nil {
			err = emit(cells)
		}
		if err != nil {
			return err
		}
	}
	return err
}

// rowOf keeps numbers as JSON wrote them.
func rowOf(object []byte, err error) (row, error) {
	r, decoder := row{}, json.NewDecoder(bytes.NewReader(object))
	decoder.UseNumber()
	return r, errors.Join(err, decoder.Decode(&r))
}
