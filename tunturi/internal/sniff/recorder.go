package sniff

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"sync"
	"time"

	"pedalvale/hw/dialect"
	"pedalvale/hw/serialbike"
	"pedalvale/internal/base/outfile"
	"pedalvale/tunturi/internal/capture"
	"pedalvale/tunturi/internal/dialogue"
)

// Totals count what a [Recorder] has written.
type Totals struct{ ToBike, FromBike, Notes int }

// Recorder writes each line as it comes, so that a kill loses none. It is safe for concurrent use.
type Recorder struct {
	began          time.Time
	capture, notes *os.File

	mu     sync.Mutex
	port   dialect.Port
	totals Totals
	recent flow
	failed error
}

const captureHeading = "# Seconds, > to the bike or < from it, and the bytes of one read.\n"

// Both files hold the pulse of whoever pedals.
var (
	captureFile = outfile.Kind{Name: "a capture", Replaces: outfile.StartingWith(captureHeading), Private: true}
	notesFile   = outfile.Kind{Name: "the notes of a capture", Replaces: outfile.StartingWith(capture.NotesHeader), Private: true}
)

// Claim returns an error unless both files may be written. A capture takes a ride
// to make, so an earlier one and its notes are replaced only if replace is true.
func Claim(capturePath, notesPath string, replace bool) error {
	if err := cmp.Or(captureFile.Claim(capturePath), notesFile.Claim(notesPath)); err != nil {
		return err
	}
	for _, path := range []string{capturePath, notesPath} {
		if info, err := os.Stat(path); err == nil && info.Size() > 0 && !replace && outfile.IsPlainFile(path) {
			return fmt.Errorf("%s exists; choose another name, or add --force to replace it", path)
		}
	}
	return nil
}

// Create makes both files, if [Claim] allows it.
func Create(capturePath, notesPath string, port dialect.Port, replace bool) (*Recorder, error) {
	if err := Claim(capturePath, notesPath, replace); err != nil {
		return nil, err
	}
	r := &Recorder{began: time.Now(), port: port}
	var err error
	if r.capture, err = captureFile.Create(capturePath); err != nil {
		return nil, err
	}
	if r.notes, err = notesFile.Create(notesPath); err != nil {
		return nil, errors.Join(err, r.capture.Close())
	}
	r.write(r.capture, captureHeading+capture.PortComment(port))
	r.write(r.notes, capture.NotesHeader)
	if r.failed != nil {
		_, err := r.Close()
		return nil, err
	}
	return r, nil
}

// write only keeps a failure: the bytes must go on flowing, so that the software can lower the load.
func (r *Recorder) write(f *os.File, line string) {
	if _, err := fmt.Fprintln(f, line); err != nil && r.failed == nil {
		r.failed = fmt.Errorf("the recording is cut short: %w", err)
	}
}

// Clock is the time on the capture's clock.
func (r *Recorder) Clock() time.Duration { return time.Since(r.began) }

// See records a passage.
func (r *Recorder) See(p serialbike.Passage) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if p.Baud != r.port.Bauds[0] {
		r.port.Bauds = []int{p.Baud}
		r.write(r.capture, capture.PortComment(r.port))
	}
	r.write(r.capture, capture.Read{At: r.Clock(), ToBike: p.ToBike, Bytes: p.Bytes}.String())
	r.recent.add(p.ToBike, p.Bytes)
	if p.ToBike {
		r.totals.ToBike += len(p.Bytes)
	} else {
		r.totals.FromBike += len(p.Bytes)
	}
}

// Keep records a note.
func (r *Recorder) Keep(n capture.Note) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.write(r.notes, n.String())
	r.totals.Notes++
}

// Watch tells the owner whenever the traffic's health changes, until ctx ends.
func (r *Recorder) Watch(ctx context.Context, d *dialogue.Dialogue) {
	const every = 8 * time.Second
	ticks := time.NewTicker(every)
	defer ticks.Stop()
	for said := ""; ; {
		select {
		case <-ctx.Done():
			return
		case <-ticks.C:
		}
		if verdict := r.takeVerdict(); verdict != said {
			said = verdict
			d.Say("%s", verdict)
		}
	}
}

func (r *Recorder) takeVerdict() string {
	r.mu.Lock()
	defer r.mu.Unlock()
	verdict := r.recent.verdict()
	r.recent = flow{}
	if r.failed != nil {
		return fmt.Sprintf("Set the lowest load and press Ctrl-C: %v", r.failed)
	}
	return verdict
}

// Close returns an error if the files are incomplete. It empties a recording of
// nothing, so that the next try may use the same names.
func (r *Recorder) Close() (Totals, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	err := r.failed
	for _, f := range []*os.File{r.capture, r.notes} {
		if r.totals == (Totals{}) && outfile.IsPlainFile(f.Name()) {
			_ = f.Truncate(0) // at worst, the next try needs --force
		}
		err = errors.Join(err, f.Close())
	}
	return r.totals, err
}
