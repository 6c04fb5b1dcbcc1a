package main

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"time"

	"pedalvale/hw"
	"pedalvale/internal/base/outfile"
	"pedalvale/internal/base/timing"
	"pedalvale/internal/play"
	"pedalvale/internal/records/store"
	"pedalvale/internal/session"
	"pedalvale/internal/session/recording"
	"pedalvale/internal/session/window"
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
		return usageError("--speed is from 0.1 to 100")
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
	replay := recording.Replay{Recording: tape, Words: setup.Words, Workers: *cmp.Or(c.Workers, &setup.Workers)}
	viewer := &session.Session{Setup: setup}
	c.apply(&viewer.Setup.Settings.Display)
	window, err := openScreen(viewer, c.Headless, c.Screenshot != "")
	if err != nil {
		return err
	}
	var frames *timing.Histogram
	if window != nil {
		defer window.Close()
		frames = &window.Frames
	}
	outcome, err := beside(ctx, window, func(ctx context.Context) (session.Outcome, error) { return c.play(ctx, replay, viewer, window) })
	if errors.Is(err, errDeclined) {
		return nil
	} else if err != nil {
		return err
	}
	if tape.Logic != sim.Logic {
		notice("%s was made by game logic %d and this is %d, but it plays the same", c.File, tape.Logic, sim.Logic)
	}
	return printResult(c.JSON, outcome.Summary(tape.Summary.Rider, frames))
}

func (c *replayCommand) play(ctx context.Context, replay recording.Replay, viewer *session.Session, window *window.Window) (session.Outcome, error) {
	progress, wipe := showProgress("Replaying")
	defer wipe()
	inspector, pace := newInspector(c.Inspect), time.Tick(time.Duration(float64(gametime.At(1))/c.Speed))
	var ticks int64
	var last *play.View
	replay.Show = func(seat *play.Seat) error {
		ticks++
		progress(float64(ticks) / float64(replay.Ticks))
		switch {
		case ctx.Err() != nil && c.Headless:
			return fmt.Errorf("stopped at tick %d of %d", ticks, replay.Ticks)
		case ctx.Err() != nil:
			return errDeclined
		case window == nil:
			return nil
		}
		now, pressed := seat.View(), hw.Presses(0)
		if now.State != play.Summary || last == nil {
			last = now
		}
		if !c.Headless {
			<-pace
			window.Show(now)
			pressed = viewer.Hands().Pressed
		}
		seat.Watch(inspector.Take(pressed, now))
		if pressed.Has(hw.Quit) || pressed.Has(hw.Cancel) {
			return errDeclined
		}
		return nil
	}
	outcome, err := replay.Run()
	if c.Screenshot != "" && last != nil {
		window.Capture(last, c.Screenshot)
	}
	return outcome, err
}

// recorder is for [session.Session.Record], where the file needs no remembering. A study's lies in its participant's own folder.
func recorder(ctx context.Context, path string, patient bool) func(play.Setup, *store.Village) (session.Tape, error) {
	create := recording.Creator(path)
	return func(setup play.Setup, village *store.Village) (session.Tape, error) {
		file, err := create()
		if err != nil {
			return nil, err
		}
		return recording.Begin(ctx, file, setup, village, buildName(), patient), nil
	}
}

// recordTo gives a session the file of --record, and remembers whose ride that holds.
func recordTo(ctx context.Context, s *session.Session, path string) {
	create := recording.Creator(path)
	s.Record = func(setup play.Setup, village *store.Village) (session.Tape, error) {
		file, err := create()
		if err != nil {
			return nil, err
		}
		noted := &personalFile{file: file, path: path, list: s.Data.Written(), about: s.Rider.Key}
		return recording.Begin(ctx, noted, setup, village, buildName(), !s.RealTime), nil
	}
}
