package recording

import (
	"bufio"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"

	"pedalvale/internal/base/yamlfile"
	"pedalvale/internal/session"
	"pedalvale/internal/sim"
	"pedalvale/internal/sim/gametime"
)

// Limits, once unpacked. A ride's line is about 100 bytes a tick.
const (
	longestLine = 256 << 20
	largestFile = 4 << 30
	mostTicks   = 7 * 24 * 60 * 60 * gametime.TicksPerSecond
)

// Recording is a file that has been read through and found sound.
type Recording struct {
	Header
	Path  string
	Ticks int64
	// End is nil if the file was cut off, and Ticks then counts those that are whole.
	End *End
	// Summary is End's, or else is zero.
	Summary session.Summary
}

var errNotARecording = errors.New("is not a recording; make one with `pedalvale ride --record FILE`")

// Open reads the whole file. Damage is an error, but a file that only ends early is not.
// Of a recording by other game logic, it checks only the account.
func Open(path string) (*Recording, error) {
	r := &Recording{Path: path}
	err := scan(path, r.readHeader, r.count)
	unreadable, isUnreadable := errors.AsType[*os.PathError](err)
	switch at := (yamlfile.Pos{File: path}); {
	case isUnreadable:
		return nil, at.Errorf("cannot be read: %v", unreadable.Err)
	case r.Format < 1:
		return nil, at.Errorf("%v", errNotARecording)
	case r.Format > format:
		return nil, at.Errorf("has format %d and this version reads up to %d; use a newer Pedalvale", r.Format, format)
	case errors.Is(err, io.ErrUnexpectedEOF):
		r.End, r.Summary = nil, session.Summary{}
	case err != nil:
		return nil, at.Errorf("is damaged at tick %d: %v", r.Ticks, err)
	}
	return r, nil
}

// readHeader gives the format even if the rest cannot be read, as a newer file's may not be.
func (r *Recording) readHeader(text []byte) error {
	err := json.Unmarshal(text, &r.Header)
	if r.Format != format {
		return errNotARecording
	}
	return err
}

func (r *Recording) count(text []byte) error {
	var l line
	var into any = &l
	if r.Logic != sim.Logic {
		into = &l.account
	}
	switch err := json.Unmarshal(text, into); {
	case err != nil:
		return err
	case r.End != nil:
		return errors.New("there is more after its end")
	case l.End != nil && l.End.Ticks != r.Ticks:
		return fmt.Errorf("it should have %d ticks", l.End.Ticks)
	case l.End != nil:
		r.End = l.End
		return json.Unmarshal(l.End.Summary, &r.Summary)
	case r.Ticks == mostTicks:
		return fmt.Errorf("it is longer than the limit of %v", gametime.At(mostTicks))
	}
	r.Ticks++
	return l.check()
}

// eachTick reads the file again, with each tick that Open counted as an L, until start or do fails. Ticks count from 1.
func eachTick[L any](r *Recording, start func(firstLine []byte) error, do func(tick int64, l *L) error) error {
	var tick int64
	done := errors.New("done")
	err := scan(r.Path, start, func(text []byte) error {
		if tick == r.Ticks {
			return done
		}
		tick++
		l := new(L)
		if err := json.Unmarshal(text, l); err != nil {
			return r.unplayable(tick, err)
		}
		return do(tick, l)
	})
	if errors.Is(err, done) || errors.Is(err, io.ErrUnexpectedEOF) && tick == r.Ticks {
		return nil
	}
	return err
}

// scan hands over each whole line. It ends with io.ErrUnexpectedEOF if the file was cut off.
func scan(path string, first, others func([]byte) error) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	unpacked, err := gzip.NewReader(file)
	if err != nil {
		return err
	}
	limited := &io.LimitedReader{R: unpacked, N: largestFile}
	lines := bufio.NewScanner(limited)
	lines.Buffer(nil, longestLine)
	lines.Split(wholeLines)
	for take := first; lines.Scan(); take = others {
		if err := take(lines.Bytes()); err != nil {
			return err
		}
	}
	if limited.N == 0 || errors.Is(lines.Err(), bufio.ErrTooLong) {
		return fmt.Errorf("it unpacks past the limits of %d GiB, and %d MiB a line", largestFile>>30, longestLine>>20)
	}
	return lines.Err()
}

// wholeLines drops the stump of a last line.
func wholeLines(data []byte, _ bool) (advance int, token []byte, err error) {
	return bufio.ScanLines(data, false)
}
