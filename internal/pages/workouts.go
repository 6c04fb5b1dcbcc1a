package pages

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"pedalvale/internal/coach"
	"pedalvale/internal/menus"
	"pedalvale/internal/workout"
)

// workouts offers the built-in ones from the shortest, and then the rider's own files.
func (p *Pages) workouts() page {
	var items []item
	for _, name := range workout.BuiltinNames() {
		items = append(items, p.workoutItem(name))
	}
	slices.SortStableFunc(items, func(a, b item) int { return cmp.Compare(a.board.Workout.Duration(), b.board.Workout.Duration()) })
	for _, path := range filesIn(p.WorkoutDir, ".zwo", ".erg", ".mrc") {
		items = append(items, p.workoutItem(path))
	}
	shown := content{
		sign: menus.Training, title: p.say("training.workouts"), note: p.say("training.workouts_about"), items: append(items, p.backItem()),
		board: &menus.Board{Caption: p.say("workouts.own", "folder", p.WorkoutDir)},
	}
	return func() content { return shown }
}

// workoutItem shows a file that will not load with its fault, and it cannot be chosen.
func (p *Pages) workoutItem(nameOrPath string) item {
	w, err := workout.Load(nameOrPath)
	if err != nil {
		fault := strings.ReplaceAll(err.Error(), p.WorkoutDir+string(filepath.Separator), "")
		return item{
			key: nameOrPath, form: menus.Barred, label: filepath.Base(nameOrPath),
			about: p.say("workouts.unusable"), board: &menus.Board{Caption: fault}, choose: func() {},
		}
	}
	rider := p.Session.Figures()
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
	return item{key: nameOrPath, sign: menus.Training, label: w.Name, about: w.Description, board: board, choose: func() { p.follow(coach.Plan{Workout: w}) }}
}
