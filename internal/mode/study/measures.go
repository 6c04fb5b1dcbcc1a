package study

import (
	"cmp"
	"math"
	"slices"

	"pedalvale/internal/play"
	"pedalvale/internal/records/report"
	"pedalvale/internal/session"
)

// signal is something that the report follows through a visit.
type signal struct {
	name, unit, stream, key string
}

var powerSignal = signal{"Power", "W", readings, "power_w"}

var signals = []signal{powerSignal, {"Cadence", "rpm", readings, "cadence_rpm"}, {"Pulse", "bpm", readings, "hr_bpm"}, {"Load", "W", commands, "target_w"}}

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
	// skipped means that a phase was cut short from the console, and hasGap that a part began where none of these had got to.
	skipped, rulesChanged, hasGap bool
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

func (f *findings) figuresOf(a Attendance) (participantFigures, error) {
	all := participantFigures{Attendance: a}
	for _, v := range a.Visits {
		figures := visitFigures{byMeasure: map[measure][]float64{}, byTime: map[string]map[int][]float64{}}
		reached := 0.0
		for _, p := range v.parts {
			if err := f.addPart(&figures, p); err != nil {
				return all, err
			}
			figures.hasGap = figures.hasGap || p.From > reached
			reached = max(reached, p.reached.InVisit)
		}
		slices.SortStableFunc(figures.measures, func(a, b measure) int { return f.phaseIndex(a.phase) - f.phaseIndex(b.phase) })
		all.figures = append(all.figures, figures)
	}
	return all, nil
}

// addPart counts one reading for each second of play, so that a value that changes often weighs no more.
// The protocol's clock stands while the game waits for the pedals, and under the console's stop.
func (f *findings) addPart(figures *visitFigures, p *part) error {
	played, clock, step := map[int64]row{}, p.From, f.curveStep()
	err := f.emitAsStored(p, derived, func(second row) error {
		now := number(second["visit_s"])
		if now > clock && second["state"] != play.Paused.String() && second["state"] != play.Summary.String() {
			played[second.tick()] = second
		}
		clock = now
		return nil
	})
	for _, stream := range []string{readings, commands} {
		err = cmp.Or(err, f.emit(p, stream, func(cells row) error {
			if second := played[cells.tick()]; second != nil {
				figures.addSecond(stream, cells, text(second["phase"]), int(math.Ceil(number(second["visit_s"])/step))-1)
			}
			return nil
		}))
	}
	err = cmp.Or(err, f.emit(p, session.Happenings, func(happened row) error {
		figures.skipped = figures.skipped || happened["event"] == phaseSkipped
		figures.rulesChanged = figures.rulesChanged || happened["event"] == "rules_changed"
		return nil
	}))
	return cmp.Or(err, f.emit(p, answers, func(given row) error {
		figures.add(measure{text(given["phase"]), answerSignal(text(given["prompt"])).key}, number(given["value"]))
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

// has reports whether a signal had a value at any time.
func (f *visitFigures) has(s signal) bool {
	return slices.ContainsFunc(f.measures, func(m measure) bool { return m.key == s.key && report.Estimated(f.byMeasure[m]).N > 0 })
}
