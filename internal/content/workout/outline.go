package workout

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strings"
	"time"
)

const (
	figure = `(\d+(?:[.,]\d+)?)`
	dash   = `\s*[-–]\s*`
	// ends is what follows a word: a space, a mark of punctuation, or nothing.
	ends = `(?:[\s,;.!)]|$)`
)

var (
	outlineStep    = regexp.MustCompile(`^[-–—•*]\s*(.*)$`)
	outlineRepeats = regexp.MustCompile(`(?i)(?:^|\s)(?:(\d+)\s?[x×]|[x×](\d+))(?:[\s:]|$)`)
	// The groups are hours, minutes and seconds. The last two need no unit after a larger one, as in 1m30.
	outlineTime = regexp.MustCompile(`(?i)(?:^|\s)(?:` + figure + `\s?h(?:rs?|ours?)?(?:(\d+)` + ends + `)?)?\s?(?:` + figure + `\s?(?:m(?:in(?:ute)?s?)?|['’′])(?:(\d+)` + ends + `)?)?\s?(?:` +
		figure + `\s?(?:s(?:ec(?:ond)?s?)?|["”″]))?`)
	outlineDistance = regexp.MustCompile(`(?i)\d\s?(km|mi|mtr|miles?)\b`)
	outlinePace     = regexp.MustCompile(`(?i)(\d%?|/km|/mi|/\d+[my])\s+pace\b`)
	outlinePersonal = regexp.MustCompile(`(?i)%\s*MMP\b|\bCZ\d`)
	outlinePulse    = regexp.MustCompile(`(?i)(?:\d+%?` + dash + `)?\d+\s?(?:%\s*(?:LT)?HR|bpm)\b|\bZ\d(?:` + dash + `Z\d)?\s+(?:LT)?HR\b`)
	outlineCadence  = regexp.MustCompile(`(?i)` + figure + `(?:(?:\s?rpm)?` + dash + figure + `)?\s?rpm\b`)
	outlinePower    = regexp.MustCompile(`(?i)` + figure + `(?:\s?(%|w)?(?:` + dash + `|\s+to\s+)` + figure + `)?\s?(%|w(?:atts?)?\b)`)
	outlineZone     = regexp.MustCompile(`(?i)\bZ(\d)(?:` + dash + `Z(\d))?\b`)
	outlineRamp     = regexp.MustCompile(`(?i)\bramp\b`)
	outlineFree     = regexp.MustCompile(`(?i)\bfree\s?ride\b`)
	outlinePrompt   = regexp.MustCompile(`(\d+)\^`)
)

// outline reads the text in which workouts are typed at intervals.icu: a dash begins each step, and any other line is a heading.
type outline struct {
	source
	draft *draft
	// The block is the steps since the last heading or empty line.
	blockStart  mark
	blockOffset int
	repeats     int
}

// isOutline reports whether some line is a step with a length.
func isOutline(text string) bool {
	for line := range strings.Lines(text) {
		if step := outlineStep.FindStringSubmatch(strings.TrimSpace(line)); step != nil {
			if findTime(step[1]) != nil || outlineDistance.MatchString(step[1]) {
				return true
			}
		}
	}
	return false
}

func readOutline(src source, d *draft) error {
	o := outline{source: src, draft: d}
	for line := range src.lines() {
		step := outlineStep.FindStringSubmatch(line.text)
		if step == nil {
			if err := o.beginBlock(line); err != nil {
				return err
			}
		} else if err := o.readStep(step[1]); err != nil {
			return src.errorAt(line.offset, "%v", err)
		}
	}
	if err := o.beginBlock(word{}); err != nil {
		return err
	}
	if len(d.Steps) == 0 {
		return src.errorAt(0, "has no steps that take any time; write one as - 5m 60%%")
	}
	return nil
}

// beginBlock writes out the repeats of the block that a heading ends.
// An empty line between a heading and its first step ends nothing.
func (o *outline) beginBlock(heading word) error {
	if heading.text == "" && o.draft.mark() == o.blockStart {
		return nil
	}
	if err := o.draft.repeat(o.blockStart, o.repeats); err != nil {
		return o.errorAt(o.blockOffset, "%v", err)
	}
	o.blockStart = o.draft.mark()
	o.blockOffset = heading.offset
	o.repeats = 1
	if found := outlineRepeats.FindStringSubmatch(heading.text); found != nil {
		repeats, err := asRepeats.read(cmp.Or(found[1], found[2]))
		if err != nil {
			return o.errorAt(heading.offset, "%v", err)
		}
		o.repeats = int(repeats)
	}
	return nil
}

func (o *outline) readStep(text string) error {
	prompts, rest, timed := strings.Cut(text, "<!>")
	if timed {
		text = rest
	}
	switch {
	case outlinePace.MatchString(text):
		return errors.New("a pace is for running or swimming; use a workout for cycling")
	case outlinePersonal.MatchString(text):
		return errors.New("only intervals.icu knows this target; download the workout from there as .zwo")
	}
	at := findTime(text)
	if at == nil {
		return faultOfTimeless(text)
	}
	step, advice, err := readOutlineTarget(text[:at[0]]+" "+text[at[1]:], text[at[1]:])
	if err != nil {
		return err
	}
	step.Seconds, err = secondsAt(text, at)
	if err != nil {
		return err
	}
	if !timed {
		prompts = wordsBeforeTargets(text[:at[0]])
	}
	return cmp.Or(o.addPrompts(prompts), o.draft.addCue(o.draft.length, 0, advice), o.draft.addStep(step))
}

// faultOfTimeless returns nil for a line that is only a note in a list.
func faultOfTimeless(text string) error {
	switch {
	case outlineDistance.MatchString(text):
		return errors.New("this step is measured in distance; give it a time, such as 5m")
	case outlinePower.MatchString(text) || outlineZone.MatchString(text) || outlineFree.MatchString(text):
		return errors.New("this step has no time; write one such as 30s, 5m or 1h10m")
	}
	return nil
}

// findTime returns the indices of the first time in a step and of its groups, or nil.
func findTime(text string) []int {
	for _, at := range outlineTime.FindAllStringSubmatchIndex(text, -1) {
		found := strings.TrimRight(text[at[0]:at[1]], " \t,;.!)")
		after := text[at[0]+len(found):]
		if strings.TrimSpace(found) != "" && (after == "" || strings.ContainsAny(after[:1], " \t,;.!):@")) {
			return at
		}
	}
	return nil
}

func secondsAt(text string, at []int) (float64, error) {
	total := 0.0
	for i, unit := range []float64{3600, 60, 60, 1, 1} {
		if from, to := at[2*i+2], at[2*i+3]; from >= 0 {
			value, err := asSeconds.read(text[from:to])
			if err != nil {
				return 0, err
			}
			total += float64(value * unit)
		}
	}
	return total, nil
}

func wordsBeforeTargets(text string) string {
	for _, target := range []*regexp.Regexp{outlinePulse, outlineCadence, outlinePower, outlineZone} {
		if at := target.FindStringIndex(text); at != nil {
			text = text[:at[0]]
		}
	}
	return text
}

// addPrompts reads "Settle in 30^Look up", whose second cue comes 30 s into the step.
func (o *outline) addPrompts(text string) error {
	var into time.Duration
	for {
		next := outlinePrompt.FindStringSubmatchIndex(text)
		if next == nil {
			return o.draft.addCue(o.draft.length+into, 0, text)
		}
		seconds, err := asSeconds.read(text[next[2]:next[3]])
		if err = cmp.Or(err, o.draft.addCue(o.draft.length+into, 0, text[:next[0]])); err != nil {
			return err
		}
		into = span(seconds)
		text = text[next[1]:]
	}
}

// readOutlineTarget returns a step with no length, and a pulse to aim for, which is left to the rider.
// What follows the time is searched first, since a cue before it may speak of other loads.
func readOutlineTarget(whole, afterTime string) (step Step, pulse string, err error) {
	pulse = outlinePulse.FindString(whole)
	if found := outlineCadence.FindStringSubmatch(whole); found != nil {
		low, high, err := readRange(asCadence, found[1], found[2])
		if err != nil {
			return Step{}, "", err
		}
		step.Cadence = (low + high) / 2
	}
	bare := func(text string) string {
		return outlineCadence.ReplaceAllString(outlinePulse.ReplaceAllString(text, " "), " ")
	}
	step.Kind = Free
	for _, text := range []string{bare(afterTime), bare(whole)} {
		if step.Kind == Free && err == nil && !outlineFree.MatchString(whole) {
			step.Kind, step.From, step.To, err = readOutlineLoad(text)
		}
	}
	if step.Kind == Free && err == nil && pulse == "" && !outlineFree.MatchString(whole) && strings.ContainsAny(bare(afterTime), "0123456789") {
		err = fmt.Errorf("%q is no load; write one such as 75%%, 150w, Z2 or freeride", shorten(strings.TrimSpace(afterTime)))
	}
	if !outlineRamp.MatchString(whole) {
		step.From = (step.From + step.To) / 2
		step.To = step.From
	}
	return step, pulse, err
}

func readOutlineLoad(text string) (kind Kind, from, to float64, err error) {
	if found := outlinePower.FindStringSubmatch(text); found != nil {
		if found[2] != "" && (found[2] == "%") != (found[4] == "%") {
			return "", 0, 0, errMixedUnits
		}
		if found[4] == "%" {
			from, to, err = readRange(asPercent, found[1], found[3])
			return Share, from / 100, to / 100, err
		}
		from, to, err = readRange(asWatts, found[1], found[3])
		return Watts, from, to, err
	}
	if found := outlineZone.FindStringSubmatch(text); found != nil {
		from, to, err = readRange(asZone, found[1], found[2])
		if err != nil || min(from, to) < 1 {
			return "", 0, 0, fmt.Errorf("%s is no zone; write Z1 to Z%d", found[0], len(zoneShares))
		}
		return Share, zoneShares[int(from)-1], zoneShares[int(to)-1], nil
	}
	return Free, 0, 0, nil
}

// readRange takes an empty second end for the same as the first.
func readRange(m measure, first, second string) (from, to float64, err error) {
	from, fromErr := m.read(first)
	to, toErr := m.read(cmp.Or(second, first))
	return from, to, cmp.Or(fromErr, toErr)
}
