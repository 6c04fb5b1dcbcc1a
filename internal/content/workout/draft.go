package workout

import (
	"errors"
	"fmt"
	"iter"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"pedalvale/internal/base/yamlfile"
)

// The limits of a workout, beside [yamlfile.MaxBytes] for any file but a GPX.
const (
	MaxGPXBytes = 32 << 20 // a day's ride, recorded each second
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

// source is a file's text. Places in it are byte offsets until a fault needs a line.
type source struct{ file, text string }

func (s source) errorAt(offset int, format string, args ...any) error {
	before := s.text[:min(offset, len(s.text))]
	line := before[strings.LastIndexByte(before, '\n')+1:]
	return yamlfile.Pos{File: s.file, Line: 1 + strings.Count(before, "\n"), Col: 1 + utf8.RuneCountInString(line)}.Errorf(format, args...)
}

// word is a piece of a file, and its place there.
type word struct {
	text   string
	offset int
}

// lines yields each without the space around it.
func (s source) lines() iter.Seq[word] {
	return func(yield func(word) bool) {
		offset := 0
		for line := range strings.Lines(s.text) {
			text := strings.TrimLeftFunc(line, unicode.IsSpace)
			if !yield(word{strings.TrimSpace(text), offset + len(line) - len(text)}) {
				return
			}
			offset += len(line)
		}
	}
}

var errMixedUnits = errors.New("a ramp goes between watts and a percentage; write both of its ends in one unit")

// draft is a workout being read, and holds it to the limits.
type draft struct {
	Workout
	length time.Duration
	lines  []cueLine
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

// mark is a place in a draft.
type mark struct {
	steps, lines int
	length       time.Duration
}

func (d *draft) mark() mark { return mark{len(d.Steps), len(d.lines), d.length} }

// repeat adds the steps and cues since a mark again, until they are there so many times.
func (d *draft) repeat(since mark, times int) error {
	steps := d.Steps[since.steps:]
	lines := d.lines[since.lines:]
	for i := 1; i < times && len(steps) > 0; i++ {
		later := d.length - since.length
		for _, line := range lines {
			line.At = inSeconds(span(line.At) + later)
			if err := d.addLine(line); err != nil {
				return err
			}
		}
		for _, step := range steps {
			if err := d.addStep(step); err != nil {
				return err
			}
		}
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
