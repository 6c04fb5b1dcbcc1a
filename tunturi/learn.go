package tunturi

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"

	"pedalvale/tunturi/internal/capture"
	"pedalvale/tunturi/internal/learn"
	"pedalvale/yamlfile"
)

// LearnOptions names the files that [Learn] works with.
type LearnOptions struct {
	Capture, Notes, Out string
	// Name is the dialect's: a few words on one line.
	Name string
	// Baud replaces the capture's speed, unless it is 0.
	Baud int
	// Replace allows Out to be overwritten even if it was edited or confirmed.
	Replace bool
}

// Findings are what [Learn] made of a capture, in sentences for the owner.
type Findings struct {
	// Written means that cadence was found, and so a dialect was written.
	Written bool `json:"written"`
	// SetsLoad means that the dialect has a set_load. It is unconfirmed until it passes [CheckLoads].
	SetsLoad bool     `json:"sets_load"`
	Sure     []string `json:"sure"`
	Unsure   []string `json:"unsure"`
	// Advice says what to record next.
	Advice []string `json:"advice"`
}

// Learn works out a dialect from a capture and notes, and writes as much of it
// as the evidence bears. Too little evidence is not an error, but a fault in a file is.
func Learn(l LearnOptions) (Findings, error) {
	captured, err := capture.ReadFile(l.Capture)
	if err != nil {
		return Findings{}, err
	}
	data, err := yamlfile.ReadFile(l.Notes)
	if err != nil {
		return Findings{}, err
	}
	notes, err := capture.ParseNotes(l.Notes, data)
	if err != nil {
		return Findings{}, err
	}
	if err := l.checkOut(); err != nil {
		return Findings{}, err
	}
	if l.Baud != 0 {
		captured.Port.Bauds = []int{l.Baud}
	}
	r := learn.Learn(l.Name, captured, notes)
	if r.File != nil {
		if err := replaceFile(l.Out, append(stampOf(r.File), r.File...)); err != nil {
			return Findings{}, err
		}
	}
	listed := func(sentences []string) []string { return append([]string{}, sentences...) } // so that JSON has no null
	return Findings{r.File != nil, r.SetsLoad, listed(r.Sure), listed(r.Unsure), listed(r.Advice)}, nil
}

// stampOf is a learned file's first line, which shows whether the rest has been changed since.
func stampOf(rest []byte) []byte {
	digest := sha256.Sum256(rest)
	return fmt.Appendf(nil, "# Worked out from a capture by pedalvale bike learn (%x).\n", digest[:4])
}

func (l LearnOptions) checkOut() error {
	out, err := os.Stat(l.Out)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return cannotWrite(l.Out, err)
	case !out.Mode().IsRegular():
		return fmt.Errorf("%s is not a plain file; name one such as mybike.yaml", l.Out)
	}
	for _, input := range []string{l.Capture, l.Notes} {
		if in, err := os.Stat(input); err == nil && os.SameFile(in, out) {
			return fmt.Errorf("%s is one of the files being read; write the dialect to another", l.Out)
		}
	}
	old, _ := yamlfile.ReadFile(l.Out) // one that cannot be read is not known to be ours
	if _, rest, _ := bytes.Cut(old, []byte("\n")); l.Replace || out.Size() == 0 || bytes.HasPrefix(old, stampOf(rest)) {
		return nil
	}
	return fmt.Errorf("%s has been confirmed, edited or written by hand; choose another name, or add --force to replace it", l.Out)
}
