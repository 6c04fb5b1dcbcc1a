package study

import (
	"cmp"
	"math"
	"slices"

	"pedalvale/internal/app"
	"pedalvale/internal/game"
	"pedalvale/internal/report"
)

// signal is something that the report follows through a visit.
type signal struct {
	name, unit, stream, key string
}

var signals = []signal{{"Power", "W", readings, "power_w"}, {"Cadence", "rpm", readings, "cadence_rpm"}, {"Pulse", "bpm", readings, "hr_bpm"}, {"Load", "W", commands, "target_w"}}

func answerSignal(prompt string) signal {
	return signal{name: "“" + prompt + "”", unit: "answer", key: "answer_" + prompt}
}

// measure names a figure of a visit: the mean of the signal with a key, in a phase.
type measure struct{ phase, key string }

// visitFigures are the values behind each mean of one visit.
type visitFigures struct {
	// measures are the keys of byMeasure, by phase.
	measures  []measure
	byMeasure map[measure][]float64
	// byTime is for each signal's key, in steps of the protocol's clock.
	byTime map[string]map[int][]float64
	// skipped means that a phase was cut short from the console.
	skipped bool
}

// participantFigures has the figures of each of their Visits.
type participantFigures struct {
	Attendance
	figures []visitFigures
}

// curveStep is the seconds that each point of a curve stands for.
func (s *Study) curveStep() float64 {
	const mostPoints = 80
	return math.Ceil(s.Length().Seconds() / mostPoints)
}

func (r Roster) figuresOfAll(everyone []Attendance) (all []participantFigures, err error) {
	for _, a := range everyone {
		p := participantFigures{Attendance: a}
		for _, v := range a.Visits {
			f := visitFigures{byMeasure: map[measure][]float64{}, byTime: map[string]map[int][]float64{}}
			for _, each := range v.parts {
				err = cmp.Or(err, r.addPart(&f, each))
			}
			slices.SortStableFunc(f.measures, func(a, b measure) int { return r.phaseIndex(a.phase) - r.phaseIndex(b.phase) })
			p.figures = append(p.figures, f)
		}
		all = append(all, p)
	}
	return all, err
}

// addPart counts one reading for each second of play, so that a value that changes often weighs no more.
// The protocol's clock stands while the game waits for the pedals, and under the console's stop.
func (r Roster) addPart(f *visitFigures, p part) error {
	played, clock, step := map[int64]row{}, p.From, r.curveStep()
	err := r.emitNotes(p, derived, func(second row) error {
		now := number(second["visit_s"])
		if now > clock && second["state"] != game.Paused.String() && second["state"] != game.Summary.String() {
			played[second["tick"].(int64)] = second
		}
		clock = now
		return nil
	})
	for _, stream := range []string{readings, commands} {
		err = cmp.Or(err, r.emitNotes(p, stream, func(cells row) error {
			if second := played[cells["tick"].(int64)]; second != nil {
				f.addSecond(stream, cells, text(second["phase"]), int(math.Ceil(number(second["visit_s"])/step))-1)
			}
			return nil
		}))
	}
	err = cmp.Or(err, r.emitNotes(p, app.Happenings, func(happened row) error {
		f.skipped = f.skipped || happened["event"] == phaseSkipped
		return nil
	}))
	return cmp.Or(err, r.emitNotes(p, answers, func(given row) error {
		f.add(measure{text(given["phase"]), answerSignal(text(given["prompt"])).key}, number(given["value"]))
		return nil
	}))
}

func (f *visitFigures) addSecond(stream string, cells row, phase string, step int) {
	for _, s := range signals {
		if s.stream != stream {
			continue
		}
		value := number(cells[s.key])
		if f.add(measure{phase, s.key}, value); f.byTime[s.key] == nil {
			f.byTime[s.key] = map[int][]float64{}
		}
		f.byTime[s.key][step] = append(f.byTime[s.key][step], value)
	}
}

func (f *visitFigures) add(m measure, value float64) {
	if f.byMeasure[m] == nil {
		f.measures = append(f.measures, m)
	}
	f.byMeasure[m] = append(f.byMeasure[m], value)
}

func text(cell any) string {
	words, _ := cell.(string)
	return words
}

// number is NaN for an empty cell.
func number(cell any) float64 {
	if written, is := cell.(interface{ Float64() (float64, error) }); is {
		if value, err := written.Float64(); err == nil {
			return value
		}
	}
	return math.NaN()
}

// results has each participant's complete visits, by condition.
type results []map[string][]visitFigures

// means gives one value for each participant: the mean of their visits' means in a condition, or NaN.
func (r results) means(condition string, of func(visitFigures) []float64) (each []float64) {
	for _, participant := range r {
		var visits []float64
		for _, f := range participant[condition] {
			visits = append(visits, report.Estimated(of(f)).Mean)
		}
		each = append(each, report.Estimated(visits).Mean)
	}
	return each
}
