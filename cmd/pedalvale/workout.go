package main

import (
	"fmt"
	"math"
	"strings"
	"text/tabwriter"

	"pedalvale/hw"
	"pedalvale/internal/base/usage"
	"pedalvale/internal/content/workout"
	"pedalvale/internal/mode/launch"
	"pedalvale/internal/session"
	"pedalvale/internal/sim/coach"
)

type workoutCommand struct {
	Show workoutShowCommand `cmd:"" help:"Show the steps of a workout in watts."`
	List workoutListCommand `cmd:"" help:"List the built-in workouts."`
}

type workoutShowCommand struct {
	File  string   `arg:"" help:"A workout (.zwo, .erg, .mrc, .fit or intervals.icu text), a course (.gpx or .crs), or the name of a built-in workout."`
	FTP   *float64 `name:"ftp" placeholder:"W" help:"The watts that 100% stands for (default: the setting rider.level_w, or 100)."`
	Scale bool     `help:"Scale watts that were written for another rider's FTP to this one."`
	JSON  bool     `help:"Print JSON."`
}

type shownWorkout struct {
	Name        string        `json:"name"`
	Description string        `json:"description,omitempty"`
	FTP         float64       `json:"ftp_w"`
	WrittenFor  float64       `json:"written_for_w,omitempty"`
	Seconds     float64       `json:"duration_s"`
	Metres      float64       `json:"distance_m,omitempty"`
	Climb       float64       `json:"climb_m,omitempty"`
	Steps       []shownStep   `json:"steps"`
	Cues        []workout.Cue `json:"cues,omitempty"`
}

type shownStep struct {
	Seconds float64      `json:"duration_s"`
	Kind    workout.Kind `json:"kind"`
	From    *float64     `json:"from_w,omitempty"`
	To      *float64     `json:"to_w,omitempty"`
	Cadence float64      `json:"cadence_rpm,omitempty"`
	Grade   *float64     `json:"grade_pct,omitempty"`
	Metres  float64      `json:"distance_m,omitempty"`
}

func (c *workoutShowCommand) Run(g *globals) error {
	dieAtSignals()
	settings, err := g.settings()
	if err != nil {
		return err
	}
	ftp := float64(settings.Rider.LevelOrGentle())
	if c.FTP != nil {
		if ftp = *c.FTP; !(ftp > 0 && ftp <= workout.MaxWatts) {
			return usage.Error(fmt.Sprintf("--ftp is %g; give watts above 0 and up to %d", ftp, workout.MaxWatts))
		}
	}
	w, err := workout.Load(c.File)
	if err != nil {
		return err
	}
	if c.Scale {
		w = w.Scaled()
	} else if offer := launch.ScalingOffer(w, ftp); offer != "" {
		notice("%s", offer)
	}
	if c.FTP != nil {
		settings.Rider.Level = hw.Watts(ftp)
	}
	for _, cut := range coach.Cuts(w, hw.Watts(ftp), settings.Limits(), settings.Rider.UsualCadence()) {
		notice("%s", session.DescribeCut(cut))
	}
	shown := shownWorkout{
		Name: w.Name, Description: w.Description, FTP: ftp, WrittenFor: w.WrittenFor,
		Seconds: workoutSeconds(w), Metres: tidy(w.Metres()), Climb: tidy(w.Climb()), Cues: w.Cues,
	}
	for _, s := range w.Steps {
		step := shownStep{Seconds: s.Seconds, Kind: s.Kind, Cadence: s.Cadence, Metres: s.Metres}
		if s.HasTarget() {
			from, to := s.Watts(ftp)
			step.From, step.To = new(tidy(from)), new(tidy(to))
		}
		if s.Kind == workout.Grade {
			step.Grade = new(s.GradePct)
		}
		shown.Steps = append(shown.Steps, step)
	}
	return printResult(c.JSON, shown)
}

// tidy hides the noise of binary fractions.
func tidy(value float64) float64 { return math.Round(value*1e6) / 1e6 }

func workoutSeconds(w *workout.Workout) float64 { return float64(w.Duration().Milliseconds()) / 1000 }

func minutesAndSeconds(seconds float64) string {
	whole := int(math.Round(seconds))
	return fmt.Sprintf("%d:%02d", whole/60, whole%60)
}

func (w shownWorkout) String() string {
	var text strings.Builder
	if w.Metres > 0 {
		fmt.Fprintf(&text, "%s: %.1f km with %.0f m of climbing, about %s at an ordinary speed\n", w.Name, w.Metres/1000, w.Climb, minutesAndSeconds(w.Seconds))
	} else {
		fmt.Fprintf(&text, "%s: %s at an FTP of %g W\n", w.Name, minutesAndSeconds(w.Seconds), w.FTP)
	}
	if w.Description != "" {
		fmt.Fprintln(&text, w.Description)
	}
	fmt.Fprintf(&text, "\n%7s %7s  load", "start", "length")
	start, cues := 0.0, w.Cues
	for _, s := range w.Steps {
		fmt.Fprintf(&text, "\n%7s %7s  %s", minutesAndSeconds(start), minutesAndSeconds(s.Seconds), s.load())
		if s.Cadence > 0 {
			fmt.Fprintf(&text, " at %.0f rpm", s.Cadence)
		}
		for start += s.Seconds; len(cues) > 0 && cues[0].At < start; cues = cues[1:] {
			fmt.Fprintf(&text, "\n%7s %7s    %q", minutesAndSeconds(cues[0].At), "", cues[0].Text)
		}
	}
	return text.String()
}

func (s shownStep) load() string {
	switch {
	case s.Kind == workout.Free:
		return "free ride"
	case s.Kind == workout.Max:
		return "all out"
	case s.Metres > 0:
		return fmt.Sprintf("%.0f m at a grade of %g%%", s.Metres, *s.Grade)
	case s.Kind == workout.Grade:
		return fmt.Sprintf("a grade of %g%%", *s.Grade)
	case *s.From == *s.To:
		return fmt.Sprintf("%.0f W", *s.From)
	}
	return fmt.Sprintf("%.0f to %.0f W", *s.From, *s.To)
}

type workoutListCommand struct {
	JSON bool `help:"Print JSON."`
}

type listedWorkout struct {
	ID          string  `json:"id"`
	Name        string  `json:"name"`
	Description string  `json:"description"`
	Seconds     float64 `json:"duration_s"`
}

type listedWorkouts []listedWorkout

func (c *workoutListCommand) Run() error {
	var list listedWorkouts
	for _, id := range workout.BuiltinNames() {
		w, err := workout.Load(id)
		if err != nil {
			return err
		}
		list = append(list, listedWorkout{id, w.Name, w.Description, workoutSeconds(w)})
	}
	return printResult(c.JSON, list)
}

func (list listedWorkouts) String() string {
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	for _, w := range list {
		fmt.Fprintf(table, "%s\t%s\t%s\n", w.ID, minutesAndSeconds(w.Seconds), w.Description)
	}
	table.Flush()
	return strings.TrimSuffix(text.String(), "\n")
}
