package main

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"time"

	"pedalvale/internal/base/outfile"
	"pedalvale/internal/base/usage"
	"pedalvale/internal/mode/launch"
	"pedalvale/internal/records/store"
	"pedalvale/internal/session/recording"
	"pedalvale/internal/sim"
	"pedalvale/internal/sim/gametime"
)

type replayCommand struct {
	File     string  `arg:"" help:"A file that 'ride --record' wrote."`
	Headless bool    `help:"Check it as fast as it goes, with no window."`
	Readings bool    `help:"Print its readings, track, events and summary as lines of JSON, and do not play it."`
	Partial  bool    `help:"Take a recording that was cut off, as far as it goes."`
	Speed    float64 `default:"1" placeholder:"X" help:"Show it this many times as fast, from 0.1 to 100."`
	Workers  *int    `placeholder:"N" help:"Goroutines for villagers, and for routes. It changes speed only."`
	Inspect  bool    `help:"Begin with the rule inspector open."`
	pictureFlags
	JSON bool `help:"Print the summary as JSON."`
}

func (c *replayCommand) Run(ctx context.Context, g *globals) error {
	if !(c.Speed >= 0.1 && c.Speed <= 100) {
		return usage.Error("--speed is from 0.1 to 100")
	}
	if err := checkWorkers(c.Workers); err != nil {
		return err
	}
	tape, err := recording.Open(c.File)
	if err != nil {
		return err
	}
	if tape.End == nil && !c.Partial {
		return fmt.Errorf("%s is damaged, or its game was cut off: it has no end; --partial takes its first %v", c.File, gametime.At(tape.Ticks).Round(time.Second))
	}
	if c.Readings {
		out := bufio.NewWriter(os.Stdout)
		return cmp.Or(tape.WriteAccount(out), out.Flush())
	}
	outfile.WhenWritten(c.Screenshot, func() {
		noticeUnlisted(c.Screenshot, store.NotePictureOfReplay(g.dataDir(), c.Screenshot, c.File, tape.Summary.Rider))
	})
	if tape.Logic != sim.Logic && recording.WasReleased(tape.Logic) {
		return c.handOver(ctx, g, tape.Logic)
	}
	setup, err := g.displaySetup()
	if err != nil {
		return err
	}
	take(&setup.Workers, c.Workers)
	replay := launch.Replay{
		Recording: tape, Setup: setup, Screen: c.screen(c.Headless), Speed: c.Speed, Inspect: c.Inspect, Notice: notice, Progress: showProgress,
	}
	summary, err := replay.Run(ctx)
	if errors.Is(err, launch.ErrDeclined) {
		return nil
	} else if err != nil {
		return err
	}
	if tape.Logic != sim.Logic {
		notice("%s was made by game logic %d and this is %d, but it plays the same", c.File, tape.Logic, sim.Logic)
	}
	return printResult(c.JSON, summary)
}
