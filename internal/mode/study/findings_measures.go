package study

import (
	"cmp"
	"math"
	"slices"

	"pedalvale/internal/mode/study/design"
	"pedalvale/internal/play"
	"pedalvale/internal/records/report"
	"pedalvale/internal/session"
)

// signal is something that the report follows through a visit.
type signal struct {
	name, unit, stream, key string
}

var powerSignal = signal{"Power", "W", readings, "power_w"}

var pulseSignal = signal{"Pulse", "bpm", readings, "hr_bpm"}

// rmssdSignal has one value for a whole phase, so the report cannot follow it through a visit.
var rmssdSignal = signal{name: "RMSSD", unit: "ms", key: "rmssd_ms"}

func (s signal) label() string { return s.name + ", " + s.unit }

var signals = []signal{powerSignal, {"Cadence", "rpm", readings, "cadence_rpm"}, pulseSignal, {"Load", "W", commands, "target_w"}}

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

	// pairs counts the pairs of beats behind each phase's RMSSD, and deeds what the villagers' rules did.
	pairs         map[string]int
	deeds         map[deed]int
	secondsRidden int
	// village is the last second that had the game, or nil.
	village row
}

// deed is a kind of happening, by one rule.
type deed struct{ kind, rule string }

// summary is a measure's mean, and how many seconds, answers or pairs of beats are behind it.
func (f *visitFigures) summary(m measure) report.Estimate {
	e := report.Estimated(f.byMeasure[m])
	if m.key == rmssdSignal.key {
		e.N = f.pairs[m.phase]
	}
	return e
}

// ofWholeVisit is for one of the visitSignals.
func (f *visitFigures) ofWholeVisit(s signal) float64 {
	kind, isDeed := map[signal]string{shoutsSignal: session.Shout, cheersSignal: session.Cheer, giftsSignal: session.Gift}[s]
	if !isDeed {
		return number(f.village[s.key])
	}
	total := 0
	for d, n := range f.deeds {
		if d.kind == kind {
			total += n
		}
	}
	return float64(total)
}

// participantFigures has the figures of each of their Visits.
type participantFigures struct {
	Attendance
	figures []visitFigures
}

// curveStep is the seconds that each point of a curve stands for.
func (f *findings) curveStep() float64 {
	const mostPoints = 80
	return math.Ceil(design.LengthOf(f.Phases).Seconds() / mostPoints)
}

// curveTime is a second's place among all of the file's phases, so that a phase lines up in visits that differ.
func (f *findings) curveTime(second row) float64 {
	visitsDiffer := slices.ContainsFunc(f.Phases, func(p design.Phase) bool { return len(p.Visits) > 0 })
	if i := f.PhaseIndex(text(second["phase"])); visitsDiffer && i >= 0 {
		return design.LengthOf(f.Phases[:i]).Seconds() + max(number(second["phase_s"]), 1)
	}
	return number(second["visit_s"])
}

func (f *findings) figuresOf(a Attendance) (participantFigures, error) {
	all := participantFigures{Attendance: a}
	for _, v := range a.Visits {
		figures := visitFigures{byMeasure: map[measure][]float64{}, byTime: map[string]map[int][]float64{}, pairs: map[string]int{}, deeds: map[deed]int{}}
		reached := 0.0
		for _, p := range v.parts {
			if err := f.addPart(&figures, p); err != nil {
				return all, err
			}
			figures.hasGap = figures.hasGap || p.From > reached
			reached = max(reached, p.reached.InVisit)
		}
		if err := f.addBeats(&figures, v); err != nil {
			return all, err
		}
		slices.SortStableFunc(figures.measures, func(a, b measure) int { return f.PhaseIndex(a.phase) - f.PhaseIndex(b.phase) })
		all.figures = append(all.figures, figures)
	}
	return all, nil
}

func (f *findings) addBeats(figures *visitFigures, v VisitSoFar) error {
	heart := variability{squares: map[string][]float64{}}
	for _, p := range v.parts {
		heard, err := notesOf[beat](f.data, p, beats)
		if err != nil {
			return err
		}
		for _, b := range heard {
			heart.add(b)
		}
	}
	for _, phase := range sortedKeys(heart.squares) {
		figures.add(measure{phase, rmssdSignal.key}, heart.rmssd(phase))
		figures.pairs[phase] = len(heart.squares[phase])
	}
	return nil
}

// addPart counts one reading for each second of play, so that a value that changes often weighs no more.
// The protocol's clock stands while the game waits for the pedals, and under the console's stop.
func (f *findings) addPart(figures *visitFigures, p *part) error {
	played, clock, step := map[int64]row{}, p.From, f.curveStep()
	err := f.emitAsStored(p, derived, func(second row) error {
		now := number(second["visit_s"])
		isPlayed := now > clock && second["state"] != play.Paused.String() && second["state"] != play.Summary.String()
		if isPlayed {
			played[second.tick()] = second
		}
		if isPlayed && second["state"] != resting {
			figures.secondsRidden++
		}
		if second[villagersSignal.key] != nil {
			figures.village = second
		}
		clock = now
		return nil
	})
	for _, stream := range []string{readings, commands} {
		err = cmp.Or(err, f.emit(p, stream, func(cells row) error {
			if second := played[cells.tick()]; second != nil {
				figures.addSecond(stream, cells, second, int(math.Ceil(f.curveTime(second)/step))-1)
			}
			return nil
		}))
	}
	err = cmp.Or(err, f.emit(p, session.Happenings, func(happened row) error {
		figures.skipped = figures.skipped || happened["event"] == phaseSkipped
		figures.rulesChanged = figures.rulesChanged || happened["event"] == "rules_changed"
		if h := (session.Happening{Kind: text(happened["event"]), Text: text(happened["text"])}); h.IsByRule() {
			figures.deeds[deed{h.Kind, h.Text}]++
		}
		return nil
	}))
	return cmp.Or(err, f.emit(p, answers, func(given row) error {
		figures.add(measure{text(given["phase"]), answerSignal(text(given["prompt"])).key}, number(given["value"]))
		return nil
	}))
}

// addSecond takes only the pulse from a rest.
func (f *visitFigures) addSecond(stream string, cells, second row, step int) {
	phase := text(second["phase"])
	for _, s := range signals {
		if s.stream != stream || second["state"] == resting && s != pulseSignal {
			continue
		}
		value := number(cells[s.key])
		f.add(measure{phase, s.key}, value)
		if f.byTime[s.key] == nil {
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
