// Package capture reads and writes the two records of a session between a bike
// and its maker's software: the bytes, and the notes on what the console showed.
package capture

import (
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"regexp"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"pedalvale/hw/dialect"
	"pedalvale/internal/base/yamlfile"
)

// MaxBytes is the size of the largest capture: days of a usual bike's traffic.
const MaxBytes = 64 << 20

// Read is the bytes that one read of a port gave.
type Read struct {
	At     time.Duration
	ToBike bool
	Bytes  []byte
}

// String is the read's line in a capture.
func (r Read) String() string {
	arrow := "<"
	if r.ToBike {
		arrow = ">"
	}
	return fmt.Sprintf("%.3f %s % X", r.At.Seconds(), arrow, r.Bytes)
}

// Capture is a whole session.
type Capture struct {
	Reads []Read
	// Port is how the line was set for most of the bike's bytes. It has no speed if the file does not say.
	Port dialect.Port
}

// PortComment is the line that records how the port is set from there on.
func PortComment(p dialect.Port) string {
	return fmt.Sprintf("# line: %d %d%s%d", p.Bauds[0], p.DataBits, strings.ToUpper(p.Parity[:1]), p.StopBits)
}

var portComment = regexp.MustCompile(`(?i)^#\s*line:\s*([0-9]{3,7})\s+([78])([NEO])([12])\s*$`)

func parsePort(comment string) dialect.Port {
	parts := portComment.FindStringSubmatch(comment)
	if parts == nil {
		return dialect.Port{}
	}
	baud, _ := strconv.Atoi(parts[1])
	parity := map[string]string{"N": "none", "E": "even", "O": "odd"}[strings.ToUpper(parts[3])]
	return dialect.Port{Bauds: []int{baud}, DataBits: int(parts[2][0] - '0'), Parity: parity, StopBits: int(parts[4][0] - '0')}
}

// ReadFile reads a capture from a file.
func ReadFile(path string) (*Capture, error) {
	var data []byte
	f, err := os.Open(path)
	if err == nil {
		defer f.Close()
		data, err = io.ReadAll(io.LimitReader(f, MaxBytes+1))
	}
	if inner, ok := errors.AsType[*fs.PathError](err); ok {
		return nil, yamlfile.Pos{File: path}.Errorf("cannot be read: %v", inner.Err)
	}
	if len(data) > MaxBytes {
		return nil, yamlfile.Pos{File: path}.Errorf("is larger than the limit of %d MiB; ten minutes of capture are enough", MaxBytes>>20)
	}
	return Parse(path, data)
}

// Parse reads a capture. A fault is a [*yamlfile.Error] placed in name.
func Parse(name string, data []byte) (*Capture, error) {
	text, err := decode(name, data)
	if err != nil {
		return nil, err
	}
	c := new(Capture)
	setting, heardAt, most := "", map[string]int{}, ""
	at := yamlfile.Pos{File: name}
	for line := range strings.Lines(text) {
		at.Line++
		if trimmed := strings.TrimSpace(line); portComment.MatchString(trimmed) {
			setting = trimmed
		}
		content, _, _ := strings.Cut(line, "#")
		if strings.TrimSpace(content) == "" {
			continue
		}
		read, err := parseRead(at, content)
		if err != nil {
			return nil, err
		}
		if err := c.add(at, read); err != nil {
			return nil, err
		}
		if !read.ToBike {
			heardAt[setting] += len(read.Bytes)
			if heardAt[setting] > heardAt[most] {
				most = setting
			}
		}
	}
	if len(c.Reads) == 0 {
		return nil, yamlfile.Pos{File: name}.Errorf("holds no bytes; record a capture with pedalvale bike sniff")
	}
	c.Port = parsePort(most)
	return c, nil
}

// decode tidies only a capture that is small enough to have been edited by hand.
func decode(name string, data []byte) (string, error) {
	if len(data) <= yamlfile.MaxBytes {
		return yamlfile.Text(name, data)
	}
	text, err := yamlfile.ToUTF8(name, data)
	return string(text), err
}

func (c *Capture) add(at yamlfile.Pos, r Read) error {
	if len(c.Reads) > 0 {
		// A logger with a thread for each direction may be slightly out of order.
		last := c.Reads[len(c.Reads)-1].At
		if r.At < last-time.Second {
			at.Col = 1
			return at.Errorf("time goes back from %g s to %g s; a capture must be one session, in order", last.Seconds(), r.At.Seconds())
		}
		r.At = max(r.At, last)
	}
	if len(r.Bytes) > 0 {
		c.Reads = append(c.Reads, r)
	}
	return nil
}

func parseRead(at yamlfile.Pos, line string) (Read, error) {
	fail := func(offset int, format string, args ...any) error {
		at.Col = 1 + utf8.RuneCountInString(line[:offset])
		return at.Errorf(format, args...)
	}
	arrow := strings.IndexAny(line, "<>")
	if arrow < 0 {
		return Read{}, fail(0, "this line has no > or <; write seconds, > (to the bike) or < (from it), and hex bytes, such as 1.250 > F1 06")
	}
	seconds, ok := parseNumber(line[:arrow])
	if !ok || seconds > mostSeconds {
		return Read{}, fail(0, "%.20q is not a time; write seconds, such as 1.250", strings.TrimSpace(line[:arrow]))
	}
	read, next := Read{At: toDuration(seconds), ToBike: line[arrow] == '>'}, arrow+1
	for word := range strings.FieldsSeq(strings.ReplaceAll(line[next:], ",", " ")) {
		next += strings.Index(line[next:], word)
		var err error
		if read.Bytes, err = hex.AppendDecode(read.Bytes, []byte(strings.TrimPrefix(strings.ToLower(word), "0x"))); err != nil {
			return Read{}, fail(next, "%.20q is not hex; write each byte as two digits, such as F1 0A", word)
		}
		next += len(word)
	}
	return read, nil
}

// mostSeconds allows for times counted from 1970, and fits a time.Duration.
const mostSeconds = 8e9

func toDuration(seconds float64) time.Duration { return time.Duration(seconds * float64(time.Second)) }

// parseNumber reads a number that is not negative, with a decimal point or comma.
func parseNumber(text string) (float64, bool) {
	text = strings.Replace(strings.TrimSpace(text), ",", ".", 1)
	n, err := strconv.ParseFloat(text, 64)
	return n, err == nil && n >= 0 && strings.Trim(text, "0123456789.eE+-") == ""
}
