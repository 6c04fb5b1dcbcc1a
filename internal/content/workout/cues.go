package workout

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"
)

// usualCueSeconds is how long a cue shows if its file does not say.
const usualCueSeconds = 10

// cueLine is a cue as its file gives it, which may be one line of a longer message.
type cueLine struct {
	Cue
	// y is how far down the screen the file puts the line, or 0.
	y float64
}

func (l cueLine) end() time.Duration { return span(l.At) + span(l.Seconds) }

// goesWith reports whether a later line adds to this one, and does not replace it.
func (l cueLine) goesWith(later cueLine) bool {
	if l.At == later.At {
		return l.Text != later.Text
	}
	onAnotherRow := l.y != 0 && later.y != 0 && l.y != later.y
	return onAnotherRow && span(later.At) < l.end()
}

// addCue leaves out a cue with no text.
func (d *draft) addCue(at time.Duration, seconds float64, text string) error {
	return d.addLine(cueLine{Cue: Cue{inSeconds(at), seconds, text}})
}

func (d *draft) addLine(line cueLine) error {
	if len(d.lines) == MaxCues {
		return fmt.Errorf("the workout passes the limit of %d cues here; remove some", MaxCues)
	}
	line.Seconds = cmp.Or(line.Seconds, usualCueSeconds)
	line.Text = cutTo(longestCue, oneLine(line.Text))
	if line.Text != "" {
		d.lines = append(d.lines, line)
	}
	return nil
}

// joinLines makes one cue of the lines that are on screen together, since half a sentence can say the opposite of the whole.
func joinLines(lines []cueLine) []Cue {
	const mostLines = 10
	slices.SortStableFunc(lines, func(a, b cueLine) int { return cmp.Compare(a.At, b.At) })
	var cues []Cue
	var showing []cueLine
	for _, line := range lines {
		showing = slices.DeleteFunc(showing, func(earlier cueLine) bool { return !earlier.goesWith(line) })
		showing = append(showing[max(0, len(showing)-mostLines+1):], line)
		cue := Cue{line.At, line.Seconds, textOf(showing)}
		if last := len(cues) - 1; last >= 0 && cues[last].At == cue.At {
			cue.Seconds = max(cue.Seconds, cues[last].Seconds)
			cues = cues[:last]
		}
		cues = append(cues, cue)
	}
	return cues
}

// textOf reads lines from the top of the screen down.
func textOf(lines []cueLine) string {
	var texts []string
	for _, line := range slices.SortedStableFunc(slices.Values(lines), func(a, b cueLine) int { return cmp.Compare(a.y, b.y) }) {
		texts = append(texts, line.Text)
	}
	return cutTo(longestCue, strings.Join(texts, " "))
}
