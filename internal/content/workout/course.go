package workout

import (
	"cmp"
	"math"
	"path/filepath"
	"regexp"
	"strings"
	"time"
	"unicode"

	"github.com/agnivade/levenshtein"
)

var (
	courseSection = regexp.MustCompile(`(?i)\[\s*(END[\s_]+)?COURSE[\s_]+(HEADER|DATA|TEXT)\s*\]`)
	// A cue is its time, its text and the seconds to show it. TrainerRoad adds five fields for the text's place and colour.
	// With no tab in the line, spaces do.
	tabbedCue = regexp.MustCompile(`^(\S+)\s+(.*?)(?:\t\s*([\d.,]+) *(?:\t.*)?)?$`)
	spacedCue = regexp.MustCompile(`^(\S+)\s+(.*?)(?:\s+(\d+)(?:(?:\s+-?\d+){4,5})?)?$`)
	// likeColumns matches a header's line that was meant to name the columns, and is no part of a description.
	likeColumns = regexp.MustCompile(`(?i)^(MINUTES|SECONDS|DISTANCE)\W+\w+(\W+\w+)?$|^\w+\W*\s(WATTS?|PERCENT|FTP|%)$`)
)

// otherSection stands for those that some apps add for their own use, such as [INTERVAL DATA].
const otherSection = "OTHER"

// course reads the CompuTrainer's formats: .erg and .mrc, which list the corners of the load's graph, and .crs, which lists stretches of road.
type course struct {
	source
	draft *draft
	// section is the open one, in capitals.
	section string
	// columns is the kind of step that the file names, commented is the same from a comment, and usual is what its extension suggests.
	columns, commented, usual Kind
	// describing is set while a header's lines may go on with its description.
	describing bool
	inMiles    bool
	last       *corner
}

type corner struct {
	at   time.Duration
	kind Kind
	load float64
}

func readCourse(src source, d *draft) error {
	kindByExtension := map[string]Kind{".erg": Watts, ".mrc": Share, ".crs": Grade}
	c := course{source: src, draft: d, usual: kindByExtension[strings.ToLower(filepath.Ext(src.file))]}
	for line := range src.lines() {
		if err := c.readLine(line); err != nil {
			return err
		}
	}
	switch {
	case c.section == "DATA":
		return src.errorAt(len(src.text), "the file ends among its data, so it may be cut short; end the data with [END COURSE DATA]")
	case len(d.Steps) == 0:
		return src.errorAt(0, "has no steps; a workout is .zwo XML, lines such as - 5m 60%%, or rows of minutes and load at two or more times under [COURSE DATA]")
	case c.kind() == Grade:
		c.timeCues()
	}
	return nil
}

// kind is that of a row with no % sign, or empty if nothing says.
func (c *course) kind() Kind { return cmp.Or(c.columns, c.commented, c.usual) }

func (c *course) readLine(line word) error {
	switch {
	case line.text == "":
		return nil
	case line.text[0] == ';' || line.text[0] == '#':
		if c.last == nil && len(c.draft.Steps) == 0 {
			c.commented = cmp.Or(kindOfColumns(line.text), c.commented)
		}
		return nil
	case line.text[0] == '[':
		return c.readSection(line)
	case c.section == "HEADER":
		return c.readHeader(line)
	case c.section == "DATA" && c.kind() == Grade:
		return c.readStretch(line)
	case c.section == "DATA":
		return c.readRow(line)
	case c.section == "TEXT":
		return c.readCue(line)
	case c.section != otherSection && unicode.IsDigit(rune(line.text[0])):
		return c.errorAt(line.offset, "this row is in no section; put it between [COURSE DATA] and [END COURSE DATA]")
	}
	return nil // a title, a note, or another app's business
}

func (c *course) readSection(line word) error {
	const mostSlips = 2
	if found := courseSection.FindStringSubmatch(line.text); found != nil {
		c.section = strings.ToUpper(found[2])
		if found[1] != "" {
			c.section = ""
		}
		return nil
	}
	name := strings.ToUpper(shorten(line.text))
	for _, known := range []string{"[COURSE HEADER]", "[END COURSE HEADER]", "[COURSE DATA]", "[END COURSE DATA]", "[COURSE TEXT]", "[END COURSE TEXT]"} {
		if levenshtein.ComputeDistance(name, known) <= mostSlips {
			return c.errorAt(line.offset, "unknown section %s; did you mean %q?", shorten(line.text), known)
		}
	}
	if c.section == "DATA" {
		return c.errorAt(line.offset, "%s comes among the data; put [END COURSE DATA] before it", shorten(line.text))
	}
	c.section = otherSection
	if strings.HasPrefix(name, "[END") {
		c.section = ""
	}
	return nil
}

func (c *course) readHeader(line word) error {
	if key, value, ok := strings.Cut(line.text, "="); ok {
		c.readSetting(strings.ToUpper(strings.TrimSpace(key)), strings.TrimSpace(value))
		return nil
	}
	switch kind := kindOfColumns(line.text); {
	case kind != "":
		c.columns = kind
	case c.describing && !likeColumns.MatchString(line.text):
		c.draft.Description = cutTo(longestDescription, oneLine(c.draft.Description+" "+line.text))
		c.describing = len(c.draft.Description) < longestDescription
	default:
		return c.errorAt(line.offset, "%q is neither a KEY = VALUE nor known columns; write MINUTES WATTS, MINUTES PERCENT or DISTANCE GRADE WIND", shorten(line.text))
	}
	return nil
}

func (c *course) readSetting(key, value string) {
	c.describing = key == "DESCRIPTION"
	switch key {
	case "DESCRIPTION":
		c.draft.Description = oneLine(value)
	case "UNITS":
		c.inMiles = strings.EqualFold(value, "ENGLISH") || strings.EqualFold(value, "IMPERIAL")
	case "FTP":
		// The watts are whole without it, so one that is no number is passed over.
		c.draft.WrittenFor, _ = asWatts.read(strings.TrimRightFunc(value, unicode.IsLetter))
	}
}

// kindOfColumns returns "" for a line that does not name them.
func kindOfColumns(line string) Kind {
	columns := strings.FieldsFunc(strings.ToUpper(line), func(r rune) bool { return isGap(r) || r == ',' || r == '#' })
	switch strings.Join(columns, " ") {
	case "MINUTES WATTS":
		return Watts
	case "MINUTES PERCENT", "MINUTES FTP", "MINUTES %", "MINUTES %FTP":
		return Share
	case "DISTANCE GRADE WIND", "DISTANCE GRADE":
		return Grade
	}
	return ""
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
		return c.errorAt(row[1].offset, "%v", errMixedUnits)
	}
	if err := c.draft.addStep(Step{Kind: next.kind, Seconds: inSeconds(next.at - last.at), From: last.load, To: next.load}); err != nil {
		return c.errorAt(line.offset, "%v", err)
	}
	return nil
}

func (c *course) readLoad(field word) (kind Kind, load float64, err error) {
	switch text, marked := strings.CutSuffix(field.text, "%"); {
	case marked || c.kind() == Share:
		load, err = asPercent.read(text)
		kind, load = Share, load/100
	case c.kind() == Watts:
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

// readStretch reads a row of a .crs: its length, its grade, and a wind that the game does not use.
func (c *course) readStretch(line word) error {
	row := fields(line)
	if len(row) == 1 && strings.Count(line.text, ",") == 2 {
		row = fields(word{strings.ReplaceAll(line.text, ",", " "), line.offset})
	}
	if len(row) > 0 && strings.EqualFold(row[0].text, "LAP") {
		return nil
	}
	if len(row) < 2 {
		return c.errorAt(line.offset, "a row needs a distance and a grade, such as 0.5 3.0")
	}
	distance, err := asDistance.read(row[0].text)
	if err != nil {
		return c.errorAt(row[0].offset, "%v", err)
	}
	grade, err := asGrade.read(strings.TrimSuffix(row[1].text, "%"))
	if err != nil {
		return c.errorAt(row[1].offset, "%v", err)
	}
	if err := c.draft.addStep(stretch(c.metres(distance), grade)); err != nil {
		return c.errorAt(line.offset, "%v", err)
	}
	return nil
}

// metres converts a distance of the file, to the millimetre.
func (c *course) metres(distance float64) float64 {
	millimetres := 1e6
	if c.inMiles {
		millimetres = 1_609_344
	}
	return math.Round(distance*millimetres) / 1000
}

// timeCues is for a .crs, whose cues are placed by distance.
func (c *course) timeCues() {
	var ends []float64
	var times []time.Duration
	var metres float64
	var elapsed time.Duration
	for _, step := range c.draft.Steps {
		metres += step.Metres
		elapsed += step.Duration()
		ends = append(ends, metres)
		times = append(times, elapsed)
	}
	for i := range c.draft.lines {
		line := &c.draft.lines[i]
		line.At = inSeconds(timeToRide(c.metres(line.At), ends, times))
	}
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
