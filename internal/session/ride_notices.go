package session

import (
	"pedalvale/hw"
	"pedalvale/hw/simbike"
	"pedalvale/internal/play"
	"pedalvale/internal/sim/gametime"
)

// rideNotices tells the terminal what no screen does.
type rideNotices struct {
	options *Options
	riders  *Riders
	// overCeiling is the last minimum load that was found to be above the rider's ceiling.
	overCeiling hw.Watts
	// problem is the bike's, and has been for problemTicks.
	problem      string
	problemTicks int
}

func (n *rideNotices) watch(before, now *play.View) {
	bike := n.options.Bike.Status()
	n.noteMinimum(bike.Range.Min)
	if n.options.Unwatched {
		n.noteProblem(bike.Problem)
		n.noteEasing(before.Eased, now.Eased)
	}
}

// noteMinimum keeps up with the bike, whose range may be known only once it connects.
func (n *rideNotices) noteMinimum(least hw.Watts) {
	settings := n.riders.Settings()
	if ceiling := settings.Limits().Ceiling; least > ceiling && least != n.overCeiling {
		n.overCeiling = least
		n.options.Alerts.Notice("this bike cannot go below %g W, which is above your ceiling of %g W", least, ceiling)
	}
}

// noteProblem says what a ride is waiting for.
func (n *rideNotices) noteProblem(problem string) {
	const lasting = 3 * gametime.TicksPerSecond // longer than a connection takes
	if problem != n.problem {
		n.problem, n.problemTicks = problem, 0
	}
	n.problemTicks++
	if n.problemTicks == lasting && problem != "" {
		n.options.Alerts.Notice("paused: %s", problem)
	}
}

// noteEasing says why the load is held off. A kiosk's log has nothing of its visitors' pulses.
func (n *rideNotices) noteEasing(was, is play.Cause) {
	if is.Holds && is != was && !n.options.ForgetsPulse && n.options.Bike.Name() != simbike.Name {
		n.options.Alerts.Notice("the load is off: %s", is.Words)
	}
}
