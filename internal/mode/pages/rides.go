package pages

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"pedalvale/hw"
	"pedalvale/internal/play/menus"
	"pedalvale/internal/records/store"
	"pedalvale/internal/session"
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

// rides lists them from the latest. Each one's seconds are read when it is first pointed at.
func (p *Pages) rides(rides []store.Ride) menus.Page {
	shown := menus.Content{Sign: menus.History, Title: p.say("history.rides"), Note: p.say("history.rides_about"), Board: p.ridesBoard(rides)}
	for _, ride := range slices.Backward(rides) {
		shown.Lines = append(shown.Lines, menus.Line{
			Key: strconv.FormatInt(ride.ID, 10), Form: menus.View, Label: p.Words.DateAndTime(ride.Started.Local()), About: p.aboutRide(ride), Choose: p.moveOn,
		})
	}
	shown.Lines = append(shown.Lines, p.backItem())
	return func() menus.Content {
		if i := slices.IndexFunc(shown.Lines, func(each menus.Line) bool { return each.Key == p.stack.Chosen() }); max(i, 0) < len(rides) {
			if line := &shown.Lines[max(i, 0)]; line.Board == nil {
				line.Board = p.rideBoard(rides[len(rides)-1-max(i, 0)])
			}
		}
		return shown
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

func (p *Pages) rideBoard(ride store.Ride) *menus.Board {
	board := &menus.Board{Tallies: p.talliesOf(ride.Figures, ride.Estimated)}
	samples, err := p.session.Data.Samples(ride.ID)
	if err != nil {
		board.Caption = p.sentence(err.Error())
	}
	for _, s := range samples {
		board.Trace = append(board.Trace, menus.Moment{
			Elapsed: time.Duration(s.Second) * time.Second, Height: s.Height, Reading: hw.Reading{Cadence: s.Cadence, Power: s.Power, Pulse: s.Pulse},
		})
	}
	return board
}
