package workout

import (
	"fmt"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"pedalvale/internal/base/yamlfile"
)

// The limits of a workout, beside [yamlfile.MaxBytes] for its file.
const (
	MaxDuration = 24 * time.Hour
	MaxSteps    = 100_000 // with repeats written out
	MaxCues     = 10_000
	MaxWatts    = 3000
	MaxShare    = 10
	MaxGradePct = 40 // uphill or down; the steepest streets have 35%
)

// Text is cut to these numbers of characters. It is only shown, so too much of it is no reason to refuse a workout.
const (
	longestName        = 120
	longestCue         = 1000
	longestDescription = 10_000
)

// usualCueSeconds is how long a cue shows if its file does not say.
const usualCueSeconds = 10

// source is a file's text. Places in it are byte offsets until a fault needs a line.
type source struct{ file, text string }

func (s source) errorAt(offset int, format string, args ...any) error {
	before := s.text[:min(offset, len(s.text))]
	line := before[strings.LastIndexByte(before, '\n')+1:]
	return yamlfile.Pos{File: s.file, Line: 1 + strings.Count(before, "\n"), Col: 1 + utf8.RuneCountInString(line)}.Errorf(format, args...)
}

// draft is a workout being read, and holds it to the limits.
type draft struct {
	Workout
	length time.Duration
}

// addStep leaves out a step that takes no time.
func (d *draft) addStep(s Step) error {
	switch length := s.Duration(); {
	case length == 0:
	case len(d.Steps) == MaxSteps:
		return fmt.Errorf("the workout passes the limit of %d steps here; split it", MaxSteps)
	case d.length+length > MaxDuration:
		return fmt.Errorf("the workout passes the limit of %.0f hours here; split it", MaxDuration.Hours())
	default:
		s.Seconds = inSeconds(length)
		d.Steps, d.length = append(d.Steps, s), d.length+length
	}
	return nil
}

// addCue leaves out a cue with no text.
func (d *draft) addCue(at time.Duration, seconds float64, text string) error {
	if len(d.Cues) == MaxCues {
		return fmt.Errorf("the workout passes the limit of %d cues here; remove some", MaxCues)
	}
	if seconds == 0 {
		seconds = usualCueSeconds
	}
	text = cutTo(longestCue, oneLine(text))
	if text != "" {
		d.Cues = append(d.Cues, Cue{inSeconds(at), seconds, text})
	}
	return nil
}

// oneLine also drops control characters, which a terminal would obey.
func oneLine(text string) string {
	return strings.Join(strings.FieldsFunc(strings.ToValidUTF8(text, "?"), func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }), " ")
}

// ShortName makes a workout's name fit one line of a list. [Parse] does so, but a stored ride may hold a longer name.
func ShortName(name string) string { return cutTo(longestName, oneLine(name)) }

func cutTo(most int, text string) string {
	const ellipsis = "..."
	if utf8.RuneCountInString(text) <= most {
		return text
	}
	return fmt.Sprintf("%.*s%s", most-len(ellipsis), text, ellipsis)
}
