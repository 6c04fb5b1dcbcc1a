package capture

import (
	"cmp"
	"encoding/csv"
	"errors"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"pedalvale/hw/dialect"
	"pedalvale/internal/base/yamlfile"
)

// Note is what a person read off the console at one time. An empty cell is left out of Values.
type Note struct {
	At     time.Duration
	Values dialect.Values
}

// NotesHeader is the first line of a notes file.
const NotesHeader = "t_s,cadence_rpm,power_w,hr_bpm,target_w"

// String is the note's line under [NotesHeader].
func (n Note) String() string {
	line := strconv.FormatFloat(n.At.Seconds(), 'f', 1, 64)
	for _, q := range []dialect.Quantity{dialect.Cadence, dialect.Power, dialect.Pulse, dialect.Target} {
		line += ","
		if v, noted := n.Values[q]; noted {
			line += strconv.FormatFloat(v, 'f', -1, 64)
		}
	}
	return line
}

const (
	timeColumn = "t_s"
	mostNotes  = 2000
)

var quantityOf = map[string]dialect.Quantity{
	"cadence_rpm": dialect.Cadence, "power_w": dialect.Power, "hr_bpm": dialect.Pulse, "target_w": dialect.Target, "speed_kmh": dialect.Speed,
}

// ParseNotes reads notes as a person or a spreadsheet saves them, and returns
// them in order of time. A fault is a [*yamlfile.Error] placed in name.
func ParseNotes(name string, data []byte) ([]Note, error) {
	text, err := yamlfile.Text(name, data)
	if err != nil {
		return nil, err
	}
	t, err := openTable(name, text)
	if err != nil {
		return nil, err
	}
	var notes []Note
	for {
		note, err := t.next()
		switch {
		case errors.Is(err, io.EOF):
			slices.SortStableFunc(notes, func(a, b Note) int { return cmp.Compare(a.At, b.At) })
			return notes, nil
		case err != nil:
			return nil, err
		case len(notes) == mostNotes:
			return nil, t.at(0).Errorf("more than the limit of %d notes; a dozen are enough", mostNotes)
		case len(note.Values) > 0:
			notes = append(notes, note)
		}
	}
}

// table is a notes file, open below its header.
type table struct {
	name    string
	rows    *csv.Reader
	above   int // lines before the header
	columns []string
}

// openTable passes over any title, and takes the separator from the header.
func openTable(name, text string) (*table, error) {
	above, offset := 0, 0
	for line := range strings.Lines(text) {
		for _, separator := range ",;\t|" {
			if !slices.Contains(columnNames(strings.Split(line, string(separator))), timeColumn) || !strings.ContainsRune(line, separator) {
				continue
			}
			t := &table{name: name, rows: csv.NewReader(strings.NewReader(text[offset:])), above: above}
			t.rows.Comma, t.rows.FieldsPerRecord, t.rows.LazyQuotes, t.rows.TrimLeadingSpace = separator, -1, true, separator != '\t'
			return t, t.readHeader()
		}
		above, offset = above+1, offset+len(line)
	}
	return nil, yamlfile.Pos{File: name, Line: 1, Col: 1}.Errorf("no line names the columns; begin with %s", NotesHeader)
}

func columnNames(cells []string) []string {
	names := make([]string, len(cells))
	for i, cell := range cells {
		names[i] = strings.Join(strings.FieldsFunc(strings.ToLower(cell), func(r rune) bool { return strings.ContainsRune(" \t\n_-()\"'#", r) }), "_")
	}
	return names
}

func (t *table) readHeader() error {
	cells, err := t.rows.Read()
	if err != nil {
		return yamlfile.Pos{File: t.name, Line: t.above + 1}.Errorf("the header cannot be read; write %s", NotesHeader)
	}
	t.columns = columnNames(cells)
	missing := slices.DeleteFunc(strings.Split(NotesHeader, ","), func(name string) bool { return slices.Contains(t.columns, name) })
	for i, name := range t.columns {
		_, known := quantityOf[name]
		known = known || name == timeColumn
		// A column of the owner's own is welcome, unless it looks like a slip for one of ours.
		switch advice := yamlfile.Suggest(name, missing); {
		case known && slices.Index(t.columns, name) < i:
			return t.at(i).Errorf("%s is named twice; keep one", name)
		case !known && strings.Contains(advice, "did you mean"):
			return t.at(i).Errorf("unknown column %.40q%s", cells[i], advice)
		}
	}
	if slices.Contains(missing, "cadence_rpm") || slices.Contains(missing, timeColumn) {
		return t.at(0).Errorf("the header lacks %s; write %s", missing[0], NotesHeader)
	}
	return nil
}

func (t *table) at(cell int) yamlfile.Pos {
	line, col := t.rows.FieldPos(cell)
	return yamlfile.Pos{File: t.name, Line: t.above + line, Col: col}
}

var spreadsheetError = regexp.MustCompile(`^#[A-Z/0]+[!?]?$`)

// isRemark reports whether a row's first cell begins a comment or a pasted Markdown fence.
func isRemark(cell string) bool {
	return strings.HasPrefix(cell, "```") || strings.HasPrefix(cell, "#") && !spreadsheetError.MatchString(cell)
}

// holdsNote reports whether a cell runs on over a line that has a time in its column.
func (t *table) holdsNote(cell string) bool {
	column := slices.Index(t.columns, timeColumn)
	return slices.ContainsFunc(strings.Split(cell, "\n")[1:], func(line string) bool {
		cells := strings.Split(line, string(t.rows.Comma))
		if len(cells) <= max(column, 1) {
			return false
		}
		_, timed := parseTime(strings.TrimSpace(cells[column]))
		return timed
	})
}

// next returns a note with no values for a row that holds none.
func (t *table) next() (Note, error) {
	cells, err := t.rows.Read()
	if fault, ok := errors.AsType[*csv.ParseError](err); ok {
		err = yamlfile.Pos{File: t.name, Line: t.above + fault.Line, Col: fault.Column}.Errorf("%v; write plain numbers", fault.Err)
	}
	if i := slices.IndexFunc(cells, t.holdsNote); err == nil && i >= 0 {
		err = t.at(i).Errorf("this quote takes in the notes below it; close it at the end of its cell, or remove it")
	}
	if err != nil || isRemark(cells[0]) || slices.Equal(columnNames(cells), t.columns) {
		return Note{}, err
	}
	note, timed := Note{Values: dialect.Values{}}, false
	for i, cell := range cells {
		cell = strings.Trim(cell, " \t'")
		switch {
		case IsBlank(cell):
		case i >= len(t.columns):
			return note, t.at(i).Errorf("more cells than the header's %d; with commas between cells, write decimals with a point", len(t.columns))
		case t.columns[i] == timeColumn:
			note.At, timed = parseTime(cell)
			if !timed {
				return note, t.at(i).Errorf("%.20q is not a time; write seconds from the start of the capture, such as 95", cell)
			}
		case quantityOf[t.columns[i]] != "":
			q := quantityOf[t.columns[i]]
			if note.Values[q], err = ParseValue(q, cell); err != nil {
				return note, t.at(i).Errorf("%v, or leave the cell empty", err)
			}
		}
	}
	if !timed && len(note.Values) > 0 {
		return note, t.at(0).Errorf("this note has no t_s; write seconds from the start of the capture, such as 95")
	}
	return note, nil
}
