package workout

import (
	"cmp"
	"strconv"
	"strings"
	"time"

	"pedalvale/internal/base/yamlfile"
)

// zwo reads Zwift's XML. It keeps the first fault, so that steps can be read without a check at each number.
type zwo struct {
	source
	draft *draft
	err   error
}

func (z *zwo) fail(offset int, format string, args ...any) {
	if z.err == nil {
		z.err = z.errorAt(offset, format, args...)
	}
}

func readZwo(src source, d *draft) error {
	if err := readWorkoutFile(src, d); err != nil {
		// A curly quote shows itself as some other fault, often further on.
		return cmp.Or(curlyQuoteFault(src), err)
	}
	return nil
}

func readWorkoutFile(src source, d *draft) error {
	top, err := readElements(src)
	if err != nil {
		return err
	}
	if len(top.children) == 0 || !top.children[0].is("workout_file") {
		return src.errorAt(0, "is not a .zwo workout, which begins with <workout_file>; %s", exportAdvice)
	}
	if len(top.children) > 1 {
		return src.errorAt(top.children[1].start, "<%s> comes after </workout_file>; keep one workout in a file", shorten(top.children[1].name))
	}
	z, root := zwo{source: src, draft: d}, top.children[0]
	for _, e := range root.children {
		z.readHeading(e)
	}
	for _, list := range root.children {
		if list.is("workout") {
			z.readSteps(list)
		}
	}
	if len(d.Steps) == 0 {
		z.fail(root.start, `has no steps; put one such as <SteadyState Duration="60" Power="0.5"/> inside <workout>`)
	}
	return z.err
}

func (z *zwo) readHeading(e *element) {
	switch text := oneLine(string(e.text)); {
	case e.is("name"):
		z.draft.Name = text
	case e.is("description"):
		z.draft.Description = text
	case e.is("sportType") && strings.EqualFold(text, "run"):
		z.fail(e.start, "this workout is for running; use one whose sportType is bike")
	case e.is("durationType") && strings.EqualFold(text, "distance"):
		z.fail(e.start, "these steps are measured in distance; use a workout whose durationType is time")
	case e.is("ftpOverride") && text != "":
		var err error
		if z.draft.WrittenFor, err = asWatts.read(text); err != nil {
			z.fail(e.start, "ftpOverride: %v", err)
		}
	case stepReader(e) != nil:
		z.fail(e.start, "<%s> is outside <workout>; move it inside", e.name)
	}
}

func (z *zwo) readSteps(list *element) {
	for _, e := range list.children {
		if z.err != nil {
			return
		}
		if z.readAside(e, 0) {
			continue
		}
		read := stepReader(e)
		if read == nil {
			z.fail(e.start, "unknown step <%s>%s", shorten(e.name), yamlfile.Suggest(e.name, stepNames))
			return
		}
		start := z.draft.length
		read(z, e)
		for _, inner := range e.children {
			if !z.readAside(inner, start) {
				z.fail(inner.start, "<%s> is inside the step <%s>, which can hold only <textevent>", shorten(inner.name), e.name)
			}
		}
	}
}

// readAside reads an element that is no step, and reports whether it was one. Its time counts from start.
func (z *zwo) readAside(e *element, start time.Duration) bool {
	if !e.is("textevent") && !e.is("TextNotification") && !e.is("gameplayevent") {
		return false
	}
	if len(e.children) > 0 {
		z.fail(e.children[0].start, "<%s> is inside <%s>, which can hold nothing; move it out", shorten(e.children[0].name), e.name)
	}
	text, _ := e.attribute(e.firstOf("message", "text", "mssage")) // some of Zwift's own files have that misspelling
	y, _ := e.attribute("y")
	row, _ := strconv.Atoi(strings.TrimSpace(y))
	offset, _ := z.number(e, "timeoffset", asSeconds)
	seconds, _ := z.number(e, "duration", asSeconds)
	if err := z.draft.addLine(cueLine{Cue{inSeconds(start + span(offset)), seconds, text}, float64(row)}); err != nil {
		z.fail(e.start, "%v", err)
	}
	return true
}

// number reports whether the attribute is there.
func (z *zwo) number(e *element, name string, m measure) (float64, bool) {
	text, ok := e.attribute(name)
	if !ok || z.err != nil {
		return 0, ok
	}
	value, err := m.read(text)
	if err != nil {
		z.fail(e.placeOf(z.source, name), "%s: %v", name, err)
	}
	return value, true
}
