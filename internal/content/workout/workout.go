// Package workout reads workouts and courses of several formats into one plain value,
// and says what that asks of the rider at any moment.
package workout

import (
	"math"
	"slices"
	"time"
)

// Workout is a row of steps with text cues. It survives a round trip through JSON unchanged.
type Workout struct {
	Name        string `json:"name"`
	Description string `json:"description,omitempty"`
	// WrittenFor is the FTP of the rider for whom the steps in watts were written, or 0 if the file does not say.
	WrittenFor float64 `json:"written_for_w,omitempty"`
	Steps      []Step  `json:"steps"`
	// Cues are in the order of their times.
	Cues []Cue `json:"cues,omitempty"`
}

// Kind says how a step's From and To are meant.
type Kind string

// The kinds of step. Free, Max and Grade have no target in watts.
const (
	Share Kind = "share" // of FTP, which is 1
	Watts Kind = "watts"
	Free  Kind = "free"  // the rider rides as they like
	Max   Kind = "max"   // the rider rides as hard as they can
	Grade Kind = "grade" // the rider rides a slope, in their own gear
)

// Step goes in a straight line from one load to another.
type Step struct {
	Kind Kind `json:"kind"`
	// Seconds is a whole number of milliseconds, and at least one. For a step with Metres it is an estimate.
	Seconds float64 `json:"duration_s"`
	From    float64 `json:"from,omitempty"`
	To      float64 `json:"to,omitempty"`
	// Cadence is the rpm asked for, or 0.
	Cadence float64 `json:"cadence_rpm,omitempty"`
	// GradePct is the slope of a Grade step, from -[MaxGradePct] to [MaxGradePct].
	GradePct float64 `json:"grade_pct,omitempty"`
	// Metres is the length of a step of a course, which ends when it has been ridden. Other steps have 0.
	Metres float64 `json:"distance_m,omitempty"`
}

// Cue is text to show for Seconds, from At seconds into the workout.
type Cue struct {
	At      float64 `json:"at_s"`
	Seconds float64 `json:"duration_s"`
	Text    string  `json:"text"`
}

// span makes sums of times exact.
func span(seconds float64) time.Duration {
	return time.Duration(math.Round(seconds*1000)) * time.Millisecond
}

func inSeconds(d time.Duration) float64 { return float64(d.Milliseconds()) / 1000 }

// Duration returns the step's length.
func (s Step) Duration() time.Duration { return span(s.Seconds) }

// HasTarget reports whether the step asks for a power.
func (s Step) HasTarget() bool { return s.Kind == Share || s.Kind == Watts }

// Watts returns the load at the step's start and end, unrounded, or zeros if it has no target.
func (s Step) Watts(ftp float64) (from, to float64) {
	if s.Kind == Share {
		return float64(s.From * ftp), float64(s.To * ftp)
	}
	return s.From, s.To
}

// Duration returns the length of all steps.
func (w *Workout) Duration() time.Duration {
	var total time.Duration
	for _, s := range w.Steps {
		total += s.Duration()
	}
	return total
}

// Peak returns the most watts that any step asks of a rider.
func (w *Workout) Peak(ftp float64) float64 {
	peak := 0.0
	for _, s := range w.Steps {
		from, to := s.Watts(ftp)
		peak = max(peak, from, to)
	}
	return peak
}

// Metres returns the length of a course, or 0 for a workout that is ridden by the clock.
func (w *Workout) Metres() float64 {
	total := 0.0
	for _, s := range w.Steps {
		total += s.Metres
	}
	return total
}

// Climb returns the metres that a course rises in all.
func (w *Workout) Climb() float64 {
	total := 0.0
	for _, s := range w.Steps {
		total += s.Metres * max(s.GradePct, 0) / 100
	}
	return total
}

// IsForAnother reports whether the watts were written for a rider whose FTP is noticeably other than this.
func (w *Workout) IsForAnother(ftp float64) bool {
	const noticeable = 0.02
	return w.WrittenFor != 0 && math.Abs(w.WrittenFor-ftp) > noticeable*ftp
}

// Scaled returns the workout with its watts as shares of WrittenFor, so that it suits any rider.
// A workout that does not say whom it was written for is returned as it is.
func (w *Workout) Scaled() *Workout {
	if w.WrittenFor == 0 {
		return w
	}
	scaled := *w
	scaled.WrittenFor = 0
	scaled.Steps = slices.Clone(w.Steps)
	for i := range scaled.Steps {
		if s := &scaled.Steps[i]; s.Kind == Watts {
			s.Kind = Share
			s.From = min(s.From/w.WrittenFor, MaxShare)
			s.To = min(s.To/w.WrittenFor, MaxShare)
		}
	}
	return &scaled
}

// Target is what a workout asks at one moment.
type Target struct {
	// Step is an index into Steps.
	Step int
	// Watts is unrounded, and 0 if the step has no target.
	Watts float64
	// Left is the time until the step ends.
	Left time.Duration
}

// At returns the target at a time since the start, and false once the workout is over.
// A step begins at the instant that the one before it ends.
func (w *Workout) At(elapsed time.Duration, ftp float64) (Target, bool) {
	elapsed = max(elapsed, 0)
	for i, s := range w.Steps {
		length := s.Duration()
		if elapsed < length {
			from, to := s.Watts(ftp)
			return Target{i, from + float64((to-from)*(float64(elapsed)/float64(length))), length - elapsed}, true
		}
		elapsed -= length
	}
	return Target{Step: len(w.Steps)}, false
}

// CueAt returns the text to show at a time since the start, or "". Of two that overlap, the later wins.
func (w *Workout) CueAt(elapsed time.Duration) string {
	text := ""
	for _, c := range w.Cues {
		if span(c.At) > elapsed {
			break
		}
		if elapsed < span(c.At)+span(c.Seconds) {
			text = c.Text
		}
	}
	return text
}
