package tunturi

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"fmt"
	"os"

	"pedalvale/internal/base/outfile"
	"pedalvale/internal/base/yamlfile"
	"pedalvale/tunturi/internal/capture"
	"pedalvale/tunturi/internal/learn"
)

// LearnOptions names the files that [Learn] works with.
type LearnOptions struct {
	Capture, Notes, Out string
	// Name is the dialect's: a few words on one line.
	Name string
	// Baud replaces the capture's speed, unless it is 0.
	Baud int
	// Replace allows a dialect at Out to be overwritten even if it was edited or confirmed.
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
		if err := dialectFile.WriteBytes(l.Out, append(stampOf(r.File), r.File...)); err != nil {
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

// dialectFile is known by the key framing, which every dialect has and no other kind of file does.
var dialectFile = outfile.Kind{Name: "a dialect", Replaces: outfile.Matching(`(?i)^[^\x00]*\bframing["']?\s*:`), MakesFolders: true}

func (l LearnOptions) checkOut() error {
	if err := cmp.Or(outfile.NoteInput(l.Capture), outfile.NoteInput(l.Notes), dialectFile.Claim(l.Out)); err != nil {
		return err
	}
	if l.Replace || !outfile.IsPlainFile(l.Out) {
		return nil
	}
	old, err := os.ReadFile(l.Out)
	if err != nil {
		return err
	}
	_, rest, _ := bytes.Cut(old, []byte("\n"))
	if len(old) == 0 || bytes.HasPrefix(old, stampOf(rest)) {
		return nil
	}
	return fmt.Errorf("%s has been confirmed, edited or written by hand; choose another name, or add --force to replace it", l.Out)
}
