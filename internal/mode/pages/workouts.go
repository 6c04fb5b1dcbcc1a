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
	var items []menus.Line
	for _, name := range workout.BuiltinNames() {
		items = append(items, p.workoutItem(name))
	}
	slices.SortStableFunc(items, func(a, b menus.Line) int { return cmp.Compare(a.Board.Workout.Duration(), b.Board.Workout.Duration()) })
	for _, path := range filesIn(p.WorkoutDir, ".zwo", ".erg", ".mrc") {
		items = append(items, p.workoutItem(path))
	}
	shown := menus.Content{
		Sign: menus.Training, Title: p.say("training.workouts"), Note: p.say("training.workouts_about"), Lines: append(items, p.backItem()),
		Board: &menus.Board{Caption: p.say("workouts.own", "folder", p.WorkoutDir)},
	}
	return func() menus.Content { return shown }
}

// workoutItem shows a file that will not load with its fault, and it cannot be chosen.
func (p *Pages) workoutItem(nameOrPath string) menus.Line {
	w, err := workout.Load(nameOrPath)
	if err != nil {
		fault := strings.ReplaceAll(err.Error(), p.WorkoutDir+string(filepath.Separator), "")
		return menus.Line{
			Key: nameOrPath, Form: menus.Barred, Label: filepath.Base(nameOrPath),
			About: p.say("workouts.unusable"), Board: &menus.Board{Caption: fault}, Choose: func() {},
		}
	}
	rider := p.session.Riders.Figures()
	board := &menus.Board{Workout: w, FTP: float64(coach.FTP(rider))}
	peak := 0.0
	for _, step := range w.Steps {
		from, to := step.Watts(board.FTP)
		peak = max(peak, from, to)
	}
	board.Tallies = []menus.Tally{{Sign: menus.Time, Value: p.Words.Duration(w.Duration()), Name: p.say("summary.in_all")}}
	if peak > 0 {
		board.Tallies = append(board.Tallies, menus.Tally{Sign: menus.Power, Value: p.watts(peak), Name: p.say("workouts.peak")})
	}
	if ceiling := float64(rider.MostLoad()); peak > ceiling+0.5 {
		board.Caption = p.say("workouts.capped", "figure", p.watts(ceiling))
	} else if rider.Level == 0 {
		board.Caption = p.say("workouts.no_level")
	}
	return menus.Line{Key: nameOrPath, Sign: menus.Training, Label: w.Name, About: w.Description, Board: board, Choose: func() { p.follow(coach.Plan{Workout: w}) }}
}
