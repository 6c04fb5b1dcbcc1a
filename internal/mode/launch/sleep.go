package launch

import (
	"pedalvale/hw"
	"pedalvale/internal/device/logind"
	"pedalvale/internal/play"
	"pedalvale/internal/session"
)

// sleepGuard is a mode that pauses the ride before the computer sleeps. The load drops whether or not there is a ride.
type sleepGuard struct {
	session.Bystander
	watch *logind.SleepWatch
	// staysPaused is for a rider who has a button to ride on with. Any other ride goes on at waking, from the minimum load.
	staysPaused bool

	isRiding bool
	why      play.Cause
}

func (g *sleepGuard) Join(access session.Access) error {
	g.why = play.Because(access.Setup.Words.Say("menu.asleep"))
	return nil
}

func (g *sleepGuard) Before(c hw.Controls) session.Request {
	if !g.watch.IsAsleep() {
		return session.Request{Controls: c}
	}
	if g.staysPaused && g.isRiding {
		c.Pressed = c.Pressed.With(hw.Pause)
	}
	return session.Request{Controls: c, Constraints: play.Constraints{Wait: g.why}}
}

func (g *sleepGuard) After(now *play.View, _ hw.Load) session.Overlay {
	g.isRiding = now.State != play.Start && now.State != play.Paused && now.State != play.Summary
	g.watch.SetRidden(g.isRiding)
	return session.Overlay{}
}
