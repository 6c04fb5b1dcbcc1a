package together

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"time"

	"pedalvale/hw"
	"pedalvale/internal/play"
	"pedalvale/internal/session/link"
	"pedalvale/internal/sim"
	"pedalvale/internal/sim/gametime"
)

// Guest rides in a host's valley. Whenever the host's steps stop coming, the load is off.
// It calls a lost host again until the rider chooses to ride on alone. It belongs to one goroutine.
type Guest struct {
	Seat  play.SharedSeat
	own   play.Setup
	terms Terms
	call  Caller

	// host stays as it was once its link has ended, for the rider to go on in.
	host *connection
	// lost is why there is no link, or nil. search is nil unless the host is being called.
	lost    *link.Ended
	search  *search
	isAlone bool
	// starved counts the ticks since the game last kept up with the host, and played those that it has stepped.
	starved int
	played  int64
	tally   Tally
	last    *play.View
	isOver  bool
}

// The load is off after the first of these ticks with no step, and the rider is paused after the second.
const stalledAfter, strandedAfter = second / 2, 2 * second

// Join takes the rider's own setup, which alone decides their load. It tries for some time to reach a host that does not answer.
func Join(ctx context.Context, call Caller, own play.Setup, terms Terms, trying time.Duration) (*Guest, error) {
	own.Together = true
	giveUp := time.Now().Add(trying)
	c, err := connect(ctx, call, own, terms)
	for isWorthRetrying(err) && time.Now().Before(giveUp) && ctx.Err() == nil {
		time.Sleep(betweenCalls)
		c, err = connect(ctx, call, own, terms)
	}
	if err != nil {
		return nil, err
	}
	g := &Guest{own: own, terms: terms, call: call, host: c}
	if err := g.sit(); err != nil {
		c.link.Close(EndingFor(err))
		return nil, err
	}
	return g, nil
}

func (g *Guest) sit() (err error) {
	defer refuseOnPanic(&err)
	seated, hosts := g.own, &g.host.setup
	seated.Catalogue, seated.Story = hosts.Catalogue, hosts.Story
	seated.Shared = seated.Shared || hosts.Shared
	seated.Settings.Valley.Weather = hosts.Settings.Valley.Weather
	g.Seat = play.NewSharedSeat(seated, g.host.game, g.host.player)
	g.last = g.Seat.View()
	g.tally.Riders = g.host.game.Headcount()
	return nil
}

// Tally returns how it has gone so far.
func (g *Guest) Tally() Tally { return g.tally }

// Village returns the host's as it would be stored, unless it has been found to be damaged.
func (g *Guest) Village() (state, land []byte, isWhole bool) {
	if g.isOver {
		return nil, nil, false
	}
	state, err := json.Marshal(g.host.game.SaveBetweenRides())
	return state, g.host.landAsSent, err == nil
}

// Close tells the host that the guest has left.
func (g *Guest) Close() {
	g.search.stop()
	g.search = nil
	g.host.link.Close(link.Ended{Reason: link.Left})
}

// Step plays one tick. If the host's village turns out to be one that cannot be played, the ride ends there.
func (g *Guest) Step(f play.Frame) *play.View {
	if g.isOver {
		return new(*g.last)
	}
	if err := g.step(f); err != nil {
		g.Close()
		g.terms.tell("host_lost", "the ride ends here, since "+link.Printable(err.Error(), 200))
		g.isOver = true
		ending := *g.last
		ending.State = play.Summary
		ending.Request = play.Exit
		ending.Demand = hw.Demand{Release: true}
		g.last = &ending
	}
	return g.last
}

func (g *Guest) step(f play.Frame) (err error) {
	defer refuseOnPanic(&err)
	f.Changes.Rules = nil // the host's are in force
	g.takeUpNewLink()
	if g.lost == nil {
		g.listen()
	}
	f.Constraints = f.Constraints.And(g.constraints())
	in := g.Seat.Take(f)
	if g.Seat.AsksToRideAlone() || g.isOutOfPatience() {
		g.goAlone()
	}
	var unplayed []sim.Input
	switch {
	case g.isAlone:
		g.stepAlone(in)
	case g.lost == nil:
		g.host.send(in)
		g.catchUp()
		unplayed = g.host.unplayedInputs()
	default:
		g.starved++
	}
	g.Seat.Settle(unplayed)
	g.last = g.Seat.View()
	return nil
}

func (g *Guest) constraints() (c play.Constraints) {
	switch {
	case g.isAlone:
		c.Partner = g.terms.Purpose == ""
	case g.lost != nil || g.starved > strandedAfter:
		why := cmp.Or(g.lost, &link.Ended{Reason: link.Silent})
		c.Wait = play.Because(g.own.Words.Name("parted", why.Reason.Key()))
		c.Held = c.Wait
		c.Stranded = true
	case g.starved > stalledAfter || g.host.isOutOfStep:
		c.Held = play.Because(g.own.Words.Say("together.stalled"))
	}
	return c
}

func (g *Guest) listen() {
	isReopened, err := g.host.listen()
	if isReopened {
		g.tally.Resyncs++
		g.terms.tell("resync", "this computer was out of step, and has the host's new save")
		g.Seat.MoveTo(g.host.game, g.host.player)
	}
	if err != nil {
		g.lose(err)
	}
}

// catchUp plays the steps that are due. A game that lags far behind the host's counts as stalled.
func (g *Guest) catchUp() {
	const lagging = 2 * second
	g.starved++
	if g.host.isOutOfStep {
		return
	}
	due := g.host.steps.take()
	for i := range due {
		isAgreed, err := g.host.playOne(&due[i])
		if err != nil {
			g.lose(err)
			return
		}
		g.played++
		g.Seat.Hear()
		if isAgreed {
			g.tally.CheckedTicks = g.played
		}
	}
	g.tally.Riders = max(g.tally.Riders, g.host.game.Headcount())
	switch {
	case len(due) == 0:
	case len(g.host.steps.waiting) < lagging:
		g.starved = 0
	default:
		g.starved = min(g.starved, strandedAfter)
	}
}

func (g *Guest) lose(err error) {
	why := EndingFor(err)
	g.host.link.Close(why)
	g.lost = &why
	g.terms.tell("host_lost", why.Error()+", so the load is off")
	if isWorthRetrying(why) {
		g.search = startSearch(g.call, g.own, g.terms)
	}
}

// takeUpNewLink goes back to a host who has been found again. One who now has another valley is as good as gone.
func (g *Guest) takeUpNewLink() {
	found, isOver := g.search.result()
	if !isOver {
		return
	}
	g.search = nil
	if found.err == nil && !found.connection.isOf(g.host) {
		found.connection.link.Close(link.Ended{Reason: link.Left})
		found.err = link.Ended{Reason: link.Left}
	}
	if found.err != nil {
		g.lost = new(EndingFor(found.err))
		return
	}
	g.host = found.connection
	g.lost = nil
	g.starved = 0
	g.Seat.MoveTo(g.host.game, g.host.player)
	g.terms.tell("host_found", "the host is back")
}

// isOutOfPatience is at once for a host who will not be back.
func (g *Guest) isOutOfPatience() bool {
	isHopeless := g.lost != nil && g.search == nil
	return g.terms.Patience > 0 && !g.isAlone && (isHopeless || gametime.At(int64(g.starved)) > g.terms.Patience)
}

func (g *Guest) goAlone() {
	g.Close()
	g.lost = &link.Ended{Reason: link.Left}
	g.isAlone = true
	g.terms.tell("alone", "you ride on alone, in a copy of the host's valley that is not kept")
}

func (g *Guest) stepAlone(in sim.Input) {
	game := g.host.game
	frame := sim.Frame{Inputs: []sim.Input{in}}
	for id := range sim.PlayerID(sim.MostRiders + 1) {
		if id != in.Player && game.HasPlayer(id) {
			frame.Leaving = append(frame.Leaving, id)
		}
	}
	game.Step(frame)
	g.Seat.Hear()
}

func isWorthRetrying(err error) bool {
	ended, _ := errors.AsType[link.Ended](err)
	return ended.Reason == link.Silent || ended.Reason == link.Busy
}
