package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"pedalvale/config"
	"pedalvale/hw"
	"pedalvale/internal/base/usage"
	"pedalvale/internal/device/bikes"
	"pedalvale/internal/device/logind"
	"pedalvale/internal/session"
)

const (
	watchTick = 50 * time.Millisecond
	// watchPatience covers every speed and letter case of a dialect, twice.
	watchPatience = 10 * time.Second
)

type bikeWatchCommand struct {
	bikeFlags
	Watts hw.Watts `placeholder:"W" help:"Ask for this load, within the rider's limits (default: the bike's minimum)."`
	bikeRunFlags
}

func (c *bikeWatchCommand) Run(ctx context.Context, g *globals) (err error) {
	if !(c.Watts >= 0 && c.Watts <= 2000) {
		return usage.Error("--watts must be from 0 to 2000")
	}
	if err := c.check(); err != nil {
		return err
	}
	settings, err := g.settings()
	if err != nil {
		return err
	}
	options := c.options(g, settings)
	options.Trial = true
	bike, err := bikes.OpenAndSettle(ctx, options)
	if errors.Is(err, bikes.ErrSearchStopped) { // Ctrl-C is how watching ends
		return nil
	} else if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, bike.Close()) }()

	w := bikeWatch{bikeWatchCommand: c, bike: bike, settings: settings, began: time.Now(), said: map[string]bool{}}
	w.governor.Limits = settings.Limits()
	logind.Sleep().SetRidden(c.Watts > 0)
	limited, cancel := c.limit(ctx)
	defer cancel()
	ticks := time.NewTicker(watchTick)
	defer ticks.Stop()
	for {
		if err := w.step(time.Now()); err != nil {
			return err
		}
		select {
		case <-ticks.C:
		case <-limited.Done():
			if w.everLive || ctx.Err() != nil {
				return nil
			}
			return w.unanswered()
		}
	}
}

// bikeWatch is one run of the command.
type bikeWatch struct {
	*bikeWatchCommand
	bike     *bikes.Manager
	settings config.Settings
	judge    hw.Judge
	cutout   hw.Cutout
	governor hw.Governor
	load     hw.Load

	began, nextLine time.Time
	everLive        bool
	problem         string
	said            map[string]bool
}

func (w *bikeWatch) step(now time.Time) error {
	w.bike.Pedal(w.settings.Motion.SimCadence, time.Second) // nobody holds a pad here
	elapsed, reported := now.Sub(w.began), w.bike.Status()
	status := w.judge.Believe(elapsed, reported, w.load)
	limit := hw.PulseLimit{Most: w.settings.Rider.PulseLimit, NeedsPulse: !w.bike.InUse().Is(bikes.BuiltIn)}
	w.cutout.Step(elapsed, limit, status.Reading.Pulse, false)
	w.governor.Limits.TopLevel = w.bike.TopLevel()
	if reported.Asleep && w.Watts > 0 {
		notice("the computer is going to sleep, so the load is off until you start again")
		w.Watts = 0
		logind.Sleep().SetRidden(false)
	}
	w.load = w.governor.Step(elapsed, w.cutout.Allow(hw.Demand{Target: w.Watts, Release: w.Watts == 0}), reported)
	w.bike.SetLoad(w.load)

	if w.everLive && status.Problem != w.problem {
		notice("%s", cmp.Or(status.Problem, "the bike is back"))
	}
	w.problem = status.Problem
	switch {
	case status.Live:
		w.everLive = true
	case !w.everLive && now.Sub(w.began) > watchPatience:
		return w.unanswered()
	default:
		return nil
	}
	if now.Before(w.nextLine) {
		return nil
	}
	w.nextLine = now.Add(time.Second - watchTick/2)
	if hold := w.governor.Hold(); hold != hw.NotHeld && w.load.Watts <= w.Watts && w.Watts > 0 {
		w.sayOnce(w.explain(hold, status))
	}
	return printResult(w.JSON, watchedReading{secondsSince(w.began, now), session.EffortOf(status.Reading, w.load), status.Reading.Speed.OrNil()})
}

func (w *bikeWatch) sayOnce(cause string) {
	if !w.said[cause] {
		w.said[cause] = true
		notice("the load is held below %g W by %s", w.Watts, cause)
	}
}

func (w *bikeWatch) unanswered() error {
	return fmt.Errorf("no readings in %v: %s", time.Since(w.began).Round(100*time.Millisecond), w.problem)
}

func (w *bikeWatch) explain(hold hw.Hold, status hw.Status) string {
	switch limits := w.governor.Limits; {
	case w.cutout.Cut() == hw.CutByNoPulse:
		return fmt.Sprintf("the pulse limit of %g bpm, which needs a pulse; put a strap on, or hold the grips", w.settings.Rider.PulseLimit)
	case hold == hw.HeldByRelease:
		return fmt.Sprintf("the pulse limit of %g bpm, until you start again", w.settings.Rider.PulseLimit)
	case hold == hw.HeldByCeiling:
		return fmt.Sprintf("the rider's ceiling of %g W; rider.ceiling_w in the settings changes it", limits.Ceiling)
	case hold == hw.HeldByTorque:
		return fmt.Sprintf("the torque cap of %.3g Nm while the pedals turn this slowly", limits.TorqueNm)
	case hold == hw.HeldByTopLevel:
		return fmt.Sprintf("the top level, %d of %d; rider.top_level in the settings changes it", limits.HighestLevel(status), status.Levels)
	case status.Drive == hw.ByHand:
		return "the bike, which takes no load"
	case hold == hw.HeldByNoCadence:
		return "the want of a measured cadence; add a cadence sensor with --sensor"
	}
	return fmt.Sprintf("the bike, whose nearest is %g W", status.Range.Fit(w.Watts))
}

// watchedReading is a line of output.
type watchedReading struct {
	Seconds float64 `json:"t_s"`
	session.Effort
	Speed *hw.KMH `json:"speed_kmh,omitempty"`
}

func (r watchedReading) String() string {
	line := strings.Join([]string{
		fmt.Sprintf("%6.1f s", r.Seconds), withUnit(r.Cadence, "rpm", r.CadenceEstimated), withUnit(r.Power, "W", r.PowerEstimated),
		withUnit(r.Speed, "km/h", false), withUnit(r.Pulse, "bpm", false), fmt.Sprintf("  target %g W", r.Target),
	}, "")
	if r.Level > 0 {
		line += fmt.Sprint(", level ", r.Level)
	}
	return line
}

func withUnit[T ~float64](v *T, unit string, estimated bool) string {
	if v == nil {
		return ""
	}
	if estimated {
		unit += " (estimated)"
	}
	return fmt.Sprintf("  %4.4g %s", *v, unit)
}
