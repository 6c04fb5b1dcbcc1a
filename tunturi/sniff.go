package tunturi

import (
	"context"
	"errors"
	"io"
	"sync"

	"pedalvale/hw/dialect"
	"pedalvale/hw/serialbike"
	"pedalvale/tunturi/internal/dialogue"
	"pedalvale/tunturi/internal/sniff"
)

// Terminal is where the person at the bike is asked, and answers.
type Terminal struct {
	// Answers are read a line at a time.
	Answers io.Reader
	Prompts io.Writer
}

// SniffOptions says where [Sniff] records.
type SniffOptions struct {
	// Port is how the tap was set.
	Port           dialect.Port
	Capture, Notes string
	// Replace allows an earlier capture and its notes to be overwritten.
	Replace bool
}

// Check returns the error that [Sniff] would for the files, so that a caller can know before it opens a port.
func (s SniffOptions) Check() error { return sniff.Claim(s.Capture, s.Notes, s.Replace) }

// SniffTotals counts what [Sniff] wrote.
type SniffTotals struct {
	BytesToBike   int `json:"bytes_to_bike"`
	BytesFromBike int `json:"bytes_from_bike"`
	Notes         int `json:"notes"`
}

// Sniff runs a tap until ctx ends, writing a capture as it goes, and prompts the
// owner for notes. It closes the tap. A bike that never spoke is an error.
func Sniff(ctx context.Context, tap *serialbike.Tap, s SniffOptions, owner Terminal) (SniffTotals, error) {
	recorder, err := sniff.Create(s.Capture, s.Notes, s.Port, s.Replace)
	if err != nil {
		return SniffTotals{}, errors.Join(err, tap.Close())
	}
	ctx, stop := context.WithCancel(ctx)
	d := dialogue.New(ctx, owner.Answers, owner.Prompts)
	var helpers sync.WaitGroup
	helpers.Go(func() { recorder.Watch(ctx, d) })
	helpers.Go(func() {
		d.Say("Recording. Start the maker's software now, so that its first words are caught.\n" +
			"Only that software can lower the load, and only while this runs: set the lowest load before you end it, and before the computer sleeps.")
		sniff.Lead(ctx, d, recorder.Clock, recorder.Keep)
	})
	err = tap.Run(ctx, recorder.See)
	stop()
	helpers.Wait()

	totals, unwritten := recorder.Close()
	if totals.ToBike > 0 {
		d.Say("The software is now cut off, and the bike KEEPS THE LAST LOAD that it set. Unless that was the lowest, switch the bike off before anyone pedals.")
	}
	err = errors.Join(err, unwritten)
	switch {
	case err != nil:
	case totals.ToBike == 0:
		err = errors.New("nothing came from the software; set it to the port that --link or --to leads to")
	case totals.FromBike == 0:
		err = errors.New("the bike never answered; check that it is awake, the cable, and --baud")
	}
	return SniffTotals{totals.ToBike, totals.FromBike, totals.Notes}, err
}
