package launch

import (
	"context"
	"fmt"
	"time"

	"pedalvale/hw"
	"pedalvale/internal/base/timing"
	"pedalvale/internal/play"
	"pedalvale/internal/session"
	"pedalvale/internal/session/recording"
	"pedalvale/internal/sim/gametime"
)

// Replay shows a recording in a window, or checks it with none.
type Replay struct {
	Recording *recording.Recording
	// Setup has the settings of the display and the words. The recording has all the rest.
	Setup  play.Setup
	Screen Screen
	// Speed is how many times as fast as it was ridden.
	Speed   float64
	Inspect bool

	Notice   func(format string, args ...any)
	Progress func(doing string) (show func(share float64), wipe func())
}

// Run fails with [ErrDeclined] if the person stops watching.
func (r Replay) Run(ctx context.Context) (session.Summary, error) {
	viewer := &session.Options{Setup: r.Setup, Alerts: &session.Alerts{Notice: r.Notice}}
	r.Screen.apply(&viewer.Setup.Settings.Display)
	opened, err := r.Screen.open(viewer, false)
	if err != nil {
		return session.Summary{}, err
	}
	var frames *timing.Histogram
	if opened != nil {
		defer opened.Close()
		frames = &opened.Frames
	}
	outcome, err := beside(ctx, opened, func(ctx context.Context) (session.Outcome, error) { return r.play(ctx, viewer.Devices) })
	if err != nil {
		return session.Summary{}, err
	}
	return outcome.Summary(frames), nil
}

func (r Replay) play(ctx context.Context, devices session.Devices) (session.Outcome, error) {
	progress, wipe := r.Progress("Replaying")
	defer wipe()
	inspector := session.NewInspector(r.Inspect)
	pace := time.Tick(time.Duration(float64(gametime.At(1)) / r.Speed))
	var last *play.View
	show := func(seat *play.Seat) error {
		tick := seat.Game().Tick()
		progress(float64(tick) / float64(r.Recording.Ticks))
		switch {
		case ctx.Err() != nil && r.Screen.Headless:
			return fmt.Errorf("stopped at tick %d of %d", tick, r.Recording.Ticks)
		case ctx.Err() != nil:
			return ErrDeclined
		case devices.Display == nil:
			return nil
		}
		now := seat.View()
		if now.State != play.Summary || last == nil {
			last = now
		}
		var pressed hw.Presses
		if !r.Screen.Headless {
			<-pace
			devices.Display.Show(now)
			pressed = devices.Hands().Pressed
		}
		seat.Watch(inspector.Take(pressed, now))
		if pressed.Has(hw.Quit) || pressed.Has(hw.Cancel) {
			return ErrDeclined
		}
		return nil
	}
	outcome, err := recording.Replay{Recording: r.Recording, Words: r.Setup.Words, Workers: r.Setup.Workers, Show: show}.Run()
	if r.Screen.Screenshot != "" && last != nil {
		devices.Display.Capture(last, r.Screen.Screenshot)
	}
	return outcome, err
}
