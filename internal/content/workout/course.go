package workout

import (
	"path/filepath"
	"regexp"
	"strings"
	"time"
	"unicode"

	"pedalvale/internal/base/yamlfile"
)

var (
	courseSection = regexp.MustCompile(`(?i)\[\s*(END[\s_]+)?COURSE[\s_]+(\w+)\s*\]`)
	// A cue is seconds, text and, after a tab, the seconds to show it. With no tab in the line, spaces do.
	tabbedCue = regexp.MustCompile(`^(\S+)\s+(.*?)(?:\t\s*([\d.,]+))?$`)
	spacedCue = regexp.MustCompile(`^(\S+)\s+(.*?)(?:\s+(\d+))?$`)
)

// course reads .erg and .mrc, which list the corners of the load's graph.
type course struct {
	source
	draft *draft
	// section is the open one, in capitals.
	section string
	// kind is that of a load with no % sign; it is empty until known.
	kind Kind
	last *corner
}

type corner struct {
	at   time.Duration
	kind Kind
	load float64
}

// word is a piece of a line, and its place in the file.
type word struct {
	text   string
	offset int
}

func readCourse(src source, d *draft) error {
	c := course{source: src, draft: d, kind: map[string]Kind{".erg": Watts, ".mrc": Share}[strings.ToLower(filepath.Ext(src.file))]}
	offset := 0
	for line := range strings.Lines(src.text) {
		text := strings.TrimLeftFunc(line, unicode.IsSpace)
		if err := c.readLine(word{strings.TrimSpace(text), offset + len(line) - len(text)}); err != nil {
			return err
		}
		offset += len(line)
	}
	switch {
	case c.section == "DATA":
		return src.errorAt(offset, "the file ends among its data, so it may be cut short; end the data with [END COURSE DATA]")
	case len(d.Steps) == 0:
		return src.errorAt(0, "has no steps; a workout is .zwo XML, or has rows of minutes and load at two or more times under [COURSE DATA]")
	}
	return nil
}

func (c *course) readLine(line word) error {
	switch {
	case line.text == "" || line.text[0] == ';' || line.text[0] == '#':
		return nil
	case line.text[0] == '[':
		return c.readSection(line)
	case c.section == "HEADER":
		return c.readHeader(line)
	case c.section == "DATA":
		return c.readRow(line)
	case c.section == "TEXT":
		return c.readCue(line)
	case unicode.IsDigit(rune(line.text[0])):
		return c.errorAt(line.offset, "this row is in no section; put it between [COURSE DATA] and [END COURSE DATA]")
	}
	return nil // a title or a note
}

func (c *course) readSection(line word) error {
	found := courseSection.FindStringSubmatch(line.text)
	if found != nil {
		switch c.section = strings.ToUpper(found[2]); c.section {
		case "HEADER", "DATA", "TEXT":
			if found[1] != "" {
				c.section = ""
			}
			return nil
		}
	}
	return c.errorAt(line.offset, "unknown section %s%s", shorten(line.text), yamlfile.Suggest(line.text,
		[]string{"[COURSE HEADER]", "[END COURSE HEADER]", "[COURSE DATA]", "[END COURSE DATA]", "[COURSE TEXT]", "[END COURSE TEXT]"}))
}

func (c *course) readHeader(line word) error {
	if key, value, ok := strings.Cut(line.text, "="); ok {
		if strings.EqualFold(strings.TrimSpace(key), "DESCRIPTION") {
			c.draft.Description = oneLine(value)
		}
		return nil
	}
	columns := strings.FieldsFunc(strings.ToUpper(line.text), func(r rune) bool { return isGap(r) || r == ',' })
	switch strings.Join(columns, " ") {
	case "MINUTES WATTS":
		c.kind = Watts
	case "MINUTES PERCENT", "MINUTES FTP", "MINUTES %":
		c.kind = Share
	default:
		return c.errorAt(line.offset, "%q is neither a KEY = VALUE nor known columns; write MINUTES WATTS or MINUTES PERCENT", shorten(line.text))
	}
	return nil
}

func isGap(r rune) bool { return r == ' ' || r == '\t' || r == ';' }

var rowField = regexp.MustCompile(`[^\s;]+`)

// fields splits a row at spaces and semicolons, or at its comma if that is all there is.
func fields(line word) []word {
	var words []word
	for _, at := range rowField.FindAllStringIndex(line.text, 3) {
		words = append(words, word{strings.TrimSuffix(line.text[at[0]:at[1]], ","), line.offset + at[0]})
	}
	if len(words) == 1 && strings.Count(words[0].text, ",") == 1 {
		minutes, load, _ := strings.Cut(words[0].text, ",")
		return []word{{minutes, line.offset}, {load, line.offset + len(minutes) + 1}}
	}
	return words
}

func (c *course) readRow(line word) error {
	row := fields(line)
	if len(row) < 2 {
		return c.errorAt(line.offset, "a row needs minutes and a load, such as 2.5 150")
	}
	minutes, err := asMinutes.read(row[0].text)
	if err != nil {
		return c.errorAt(row[0].offset, "%v", err)
	}
	if strings.EqualFold(row[1].text, "LAP") {
		return nil
	}
	if len(row) > 2 && row[2].text == "%" {
		row[1].text += "%"
	} else if len(row) > 2 && decimal.MatchString(row[2].text) {
		return c.errorAt(row[2].offset, "a third number has no meaning here; write only minutes and a load")
	}
	next := corner{at: span(60 * minutes)}
	if next.kind, next.load, err = c.readLoad(row[1]); err != nil {
		return err
	}
	last := c.last
	if last == nil {
		last = &corner{0, next.kind, next.load}
	}
	c.last = &next
	switch {
	case next.at < last.at:
		return c.errorAt(line.offset, "the time goes back from %g to %g minutes; count each row's minutes from the start", last.at.Minutes(), minutes)
	case next.at > last.at && next.kind != last.kind:
		return c.errorAt(row[1].offset, "a ramp goes between watts and a percentage; write both of its ends in one unit")
	}
	if err := c.draft.addStep(Step{Kind: next.kind, Seconds: inSeconds(next.at - last.at), From: last.load, To: next.load}); err != nil {
		return c.errorAt(line.offset, "%v", err)
	}
	return nil
}

func (c *course) readLoad(field word) (kind Kind, load float64, err error) {
	switch text, marked := strings.CutSuffix(field.text, "%"); {
	case marked || c.kind == Share:
		load, err = asPercent.read(text)
		kind, load = Share, load/100
	case c.kind == Watts:
		load, err = asWatts.read(text)
		kind = Watts
	default:
		return "", 0, c.errorAt(field.offset, "the load has no unit; write MINUTES WATTS or MINUTES PERCENT under [COURSE HEADER]")
	}
	if err != nil {
		return "", 0, c.errorAt(field.offset, "%v", err)
	}
	return kind, load, nil
}

func (c *course) readCue(line word) error {
	form := spacedCue
	if strings.Contains(line.text, "\t") {
		form = tabbedCue
	}
	parts := form.FindStringSubmatch(line.text)
	if parts == nil {
		return c.errorAt(line.offset, "a cue needs its time in seconds, then its text")
	}
	var seconds float64
	at, err := asSeconds.read(parts[1])
	if err == nil && parts[3] != "" {
		seconds, err = asSeconds.read(parts[3])
	}
	if err == nil {
		err = c.draft.addCue(span(at), seconds, parts[2])
	}
	if err != nil {
		return c.errorAt(line.offset, "%v", err)
	}
	return nil
}
