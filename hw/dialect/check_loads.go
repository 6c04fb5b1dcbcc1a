package dialect

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"time"
)

// checkLoads makes sure that no load is rounded or wrapped into another on its way out.
func (p *parser) checkLoads(d *Dialect) {
	loads := d.Loads()
	for w := loads.Min; w <= loads.Max; w += loads.Step {
		sent, err := d.SetLoad.Request.Decode(d.SetLoad.Request.Encode(Values{Target: w}))
		if err != nil || math.Abs(sent[Target]-d.SetLoad.Request.fields[0].sendable(w)) > 1e-3 {
			fault := "target cannot hold %g W; make its type and scale agree with min, max and step under watts"
			if d.Levels > 0 {
				fault = "target cannot hold level %g; make its type and scale agree with levels"
			}
			p.failAt("set_load.send.fields.target", fault, w)
			return
		}
	}
}

// checkStandIns makes sure that each load under instead is one that the driver can work with.
func (p *parser) checkStandIns(d *Dialect) {
	const path = "set_load.send.fields.target.instead"
	instead := d.SetLoad.Request.fields[0].Instead
	if instead == nil {
		return
	}
	if d.Levels > 0 {
		p.failAt(path, "instead goes only with watts")
		return
	}
	shown := d.SetLoad.Reply.Carries(Target) || slices.ContainsFunc(d.Polls, func(e Exchange) bool { return e.Reply.Carries(Target) })
	for _, load := range slices.Sorted(maps.Keys(*instead)) {
		lower := (*instead)[load]
		switch _, listed := (*instead)[lower]; {
		case lower < d.Watts.Min:
			p.failAt(path, "%g W is below the minimum of %g W, so the bike may ignore it and keep its load", lower, d.Watts.Min)
		case listed:
			p.failAt(path, "%g W stands in for %g W, but must not be sent either", lower, load)
		case lower == d.Watts.Min && shown:
			p.failAt(path, "a bike that shows its minimum when asked for %g W is taken for one that has restarted; raise min under watts past it", load)
		}
	}
}

// checkPauses leaves the guardian, which has 5 s for each try, the time to shake hands.
func (p *parser) checkPauses(d *Dialect) {
	const most = 4 * time.Second
	var starting time.Duration
	for i, step := range d.Start {
		starting += max(step.Pause, d.Timing.Pause)
		if starting > most/2 {
			p.failAt(fmt.Sprintf("start.%d.pause", i), "the start's pauses come to over %v, too long to keep the minimum load waiting", most/2)
			return
		}
	}
	var total time.Duration
	for i, step := range d.Handshake {
		total += max(step.Pause, d.Timing.Pause)
		if total > most {
			p.failAt(fmt.Sprintf("handshake.%d.pause", i), "the handshake's pauses come to over %v, too long to drop the load after a crash", most)
			return
		}
	}
}
