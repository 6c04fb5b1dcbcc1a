package pages

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	"pedalvale/hw"
	"pedalvale/internal/play/menus"
	"pedalvale/internal/records/store"
	"pedalvale/internal/session"
	"pedalvale/internal/sim/coach"
)

func (p *Pages) ridesBoard(rides []store.Ride) *menus.Board {
	if len(rides) == 0 {
		return &menus.Board{Caption: p.say("history.no_rides")}
	}
	board := &menus.Board{Caption: p.say("history.ride_minutes")}
	for _, ride := range rides {
		bar := p.minutesBar(p.Words.Date(ride.Started.Local()), ride.Pedalling)
		bar.Faint = !ride.Counted
		board.Bars = append(board.Bars, bar)
	}
	return board
}

// rides lists them from the latest. Each one's seconds and times are read when it is first pointed at.
func (p *Pages) rides(rides []store.Ride) menus.Page {
	shown := menus.Content{Sign: menus.History, Title: p.say("history.rides"), Note: p.say("history.rides_about"), Board: p.ridesBoard(rides)}
	for _, ride := range slices.Backward(rides) {
		shown.Lines = append(shown.Lines, menus.Line{
			Key: strconv.FormatInt(ride.ID, 10), Form: menus.View, Label: p.Words.DateAndTime(ride.Started.Local()), About: p.aboutRide(ride), Choose: p.moveOn,
		})
	}
	shown.Lines = append(shown.Lines, p.backLine())
	return func() menus.Content {
		i := max(0, slices.IndexFunc(shown.Lines, func(each menus.Line) bool { return each.Key == p.stack.Chosen() }))
		if i < len(rides) && shown.Lines[i].Board == nil {
			p.fillIn(&shown.Lines[i], rides[len(rides)-1-i])
		}
		return shown
	}
}

// fillIn gives a ride's line its board, and a way to its times if it has any.
func (p *Pages) fillIn(line *menus.Line, ride store.Ride) {
	samples, err := p.session.Data.Samples(ride.ID)
	passes, unread := p.session.Data.Passes(ride.ID)
	line.Board = &menus.Board{Tallies: p.rideTallies(ride)}
	line.Board.Trace, line.Board.AskedName = p.traceOf(ride, samples)
	if failure := cmp.Or(err, unread); failure != nil {
		line.Board.Caption = p.sentence(failure.Error())
	}
	if len(passes) > 0 {
		line.Form = menus.Link
		line.About = p.both(line.About, p.say("history.has_times", "n", len(passes)))
		line.Choose = func() { p.stack.Push(p.passes(line.Label, passes)) }
	}
}

func (p *Pages) aboutRide(ride store.Ride) string {
	about := p.say("history.free_ride")
	if ride.Plan != "" {
		plans := strings.Split(ride.Plan, session.NameJoint)
		for i, plan := range plans {
			plans[i] = p.Words.Name("plans", plan)
		}
		about = p.say("history.planned_ride", "plan", strings.Join(plans, session.NameJoint))
	}
	if !ride.Ended {
		about = p.both(about, p.say("history.interrupted"))
	}
	if !ride.Counted {
		about = p.both(about, p.say("history.not_counted"))
	}
	return about
}

// rideTallies has the most telling first, since a small screen shows only some.
func (p *Pages) rideTallies(ride store.Ride) []menus.Tally {
	const afterClimb = 3
	var own []menus.Tally
	if ride.Work > 0 && ride.Pedalling > 0 {
		own = append(own, menus.Tally{Sign: menus.Power, Value: p.watts(ride.Work / ride.Pedalling.Seconds()), Name: p.say("summary.average")})
		if ride.Estimated {
			own[0].Name = p.say("summary.estimated")
		}
	}
	if ride.Kept.Known {
		own = append(own, menus.Tally{Sign: menus.Chosen, Value: p.say("units.percent", "n", 100*ride.Kept.Value), Name: p.say("summary.kept")})
	}
	if ride.Cadence > 0 {
		own = append(own, menus.Tally{Sign: menus.Cadence, Value: p.rpm(ride.Cadence), Name: p.say("summary.cadence")})
	}
	return slices.Insert(p.talliesOf(ride.Figures, ride.Estimated), afterClimb, own...)
}

// traceOf has the load that the bike was told stand in for the target of a plan that has none stored.
func (p *Pages) traceOf(ride store.Ride, samples []store.Sample) (trace []menus.Moment, askedName string) {
	showsLoad := ride.Plan != "" && !slices.ContainsFunc(samples, func(s store.Sample) bool { return s.Asked.Known })
	for _, s := range samples {
		if showsLoad {
			s.Asked = hw.Measured(s.Target)
		}
		trace = append(trace, menus.Moment{
			Elapsed: time.Duration(s.Second) * time.Second, Height: s.Height, Reading: hw.Reading{Cadence: s.Cadence, Power: s.Power, Pulse: s.Pulse}, Asked: s.Asked,
		})
	}
	switch {
	case showsLoad:
		return trace, p.say("summary.load")
	case slices.Contains(coach.Shapes, coach.Shape(ride.Plan)):
		return trace, p.say("summary.on_the_level")
	}
	return trace, p.say("summary.target")
}
