package pages

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"pedalvale/internal/content/workout"
	"pedalvale/internal/play/menus"
	"pedalvale/internal/sim/coach"
)

// workouts offers the built-in ones from the shortest, and then the rider's own files.
func (p *Pages) workouts() menus.Page {
	var lines []menus.Line
	for _, name := range workout.BuiltinNames() {
		lines = append(lines, p.workoutLine(name))
	}
	slices.SortStableFunc(lines, func(a, b menus.Line) int { return cmp.Compare(a.Board.Workout.Duration(), b.Board.Workout.Duration()) })
	for _, path := range filesIn(p.WorkoutDir, append([]string{".txt"}, workout.Extensions...)...) {
		// A text file that is no workout is taken for someone's notes.
		if line := p.workoutLine(path); line.Form != menus.Barred || !strings.EqualFold(filepath.Ext(path), ".txt") {
			lines = append(lines, line)
		}
	}
	shown := menus.Content{
		Sign: menus.Training, Title: p.say("training.workouts"), Note: p.say("training.workouts_about"), Lines: append(lines, p.backLine()),
		Board: &menus.Board{Caption: p.say("workouts.own", "folder", p.WorkoutDir)},
	}
	if p.Appliance != nil {
		shown.Board.Caption = p.say("workouts.own_on_stick")
	}
	return func() menus.Content { return shown }
}

// workoutLine shows a file that will not load with its fault, and it cannot be chosen.
func (p *Pages) workoutLine(nameOrPath string) menus.Line {
	w, err := workout.Load(nameOrPath)
	if err != nil {
		fault := strings.ReplaceAll(err.Error(), p.WorkoutDir+string(filepath.Separator), "")
		return menus.Line{
			Key: nameOrPath, Form: menus.Barred, Label: filepath.Base(nameOrPath),
			About: p.say("workouts.unusable"), Board: &menus.Board{Caption: fault}, Choose: func() {},
		}
	}
	line := menus.Line{Key: nameOrPath, Sign: menus.Training, Label: w.Name, About: w.Description, Board: p.workoutBoard(w), Choose: func() { p.follow(coach.Plan{Workout: w}) }}
	if w.IsForAnother(line.Board.FTP) {
		line.Form = menus.Link
		line.Board.Caption = p.writtenFor(w)
		line.Choose = func() { p.stack.Push(p.scaling(w)) }
	}
	return line
}

func (p *Pages) level() float64 { return float64(p.session.Riders.Figures().LevelOrGentle()) }

func (p *Pages) writtenFor(w *workout.Workout) string {
	return p.say("workouts.written_for", "theirs", p.watts(w.WrittenFor), "yours", p.watts(p.level()))
}

// offerScaling asks about the command line's workout, if that was written for another rider. Going back leaves no workout.
func (p *Pages) offerScaling() {
	w := p.NamedWorkout
	p.NamedWorkout = nil
	if w != nil && w.IsForAnother(p.level()) {
		_ = p.session.Training.Follow(coach.Plan{}) // free riding is always fit
		p.stack.Push(p.scaling(w))
	}
}

// scaling asks whether to fit a workout that was written for another rider to this one.
func (p *Pages) scaling(written *workout.Workout) menus.Page {
	choice := func(label string, w *workout.Workout) menus.Line {
		return menus.Line{Sign: menus.Training, Label: label, Board: p.workoutBoard(w), Choose: func() { p.follow(coach.Plan{Workout: w}) }}
	}
	shown := menus.Content{Sign: menus.Training, Title: written.Name, Note: p.writtenFor(written), Lines: []menus.Line{
		choice(p.say("workouts.scaled"), written.Scaled()), choice(p.say("workouts.as_written"), written), p.backLine(),
	}}
	return func() menus.Content { return shown }
}

func (p *Pages) workoutBoard(w *workout.Workout) *menus.Board {
	rider := p.session.Riders.Figures()
	board := &menus.Board{Workout: w, FTP: p.level()}
	if w.Metres() > 0 {
		board.Tallies = []menus.Tally{
			{Sign: menus.Bike, Value: p.Words.Quantity(p.units().Distance(w.Metres())), Name: p.say("summary.in_all")},
			{Sign: menus.NewValley, Value: p.Words.Quantity(p.units().Height(w.Climb())), Name: p.say("workouts.climb")},
		}
		return board
	}
	board.Tallies = []menus.Tally{{Sign: menus.Time, Value: p.Words.Duration(w.Duration()), Name: p.say("summary.in_all")}}
	peak := w.Peak(board.FTP)
	if peak > 0 {
		board.Tallies = append(board.Tallies, menus.Tally{Sign: menus.Power, Value: p.watts(peak), Name: p.say("workouts.peak")})
	}
	if cuts := p.session.Training.Cuts(w); len(cuts) > 0 {
		board.Caption = p.cutsInBrief(cuts)
	} else if rider.Level == 0 {
		board.Caption = p.say("workouts.no_level")
	}
	return board
}

// cutsInBrief says how many steps the ceiling holds, and how many the torque cap does at the slowest cadence.
func (p *Pages) cutsInBrief(cuts []coach.Cut) string {
	var byCeiling, byTorque coach.Cut
	for _, cut := range cuts {
		all := &byTorque
		if cut.Cadence == 0 {
			all = &byCeiling
		}
		if all.Steps == nil || cut.Given < all.Given {
			all.Given = cut.Given
			all.Cadence = cut.Cadence
		}
		all.Steps = append(all.Steps, cut.Steps...)
	}
	var sentences []string
	if n := len(byCeiling.Steps); n > 0 {
		sentences = append(sentences, p.say("workouts.capped_steps", "n", n, "figure", p.watts(float64(byCeiling.Given))))
	}
	if n := len(byTorque.Steps); n > 0 {
		sentences = append(sentences, p.say("workouts.torque_steps", "n", n, "rpm", float64(byTorque.Cadence), "figure", p.watts(float64(byTorque.Given))))
	}
	return strings.Join(sentences, " ")
}
