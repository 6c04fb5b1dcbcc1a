package pages

import (
	"cmp"
	"math"
	"time"

	"pedalvale/internal/content/words"
	"pedalvale/internal/play/menus"
	"pedalvale/internal/records/store"
)

// history reads the store once. Moving down its lines changes the board beside them.
func (p *Pages) history() menus.Page {
	shown := menus.Content{Sign: menus.History, Title: p.say("history.title", "name", p.nameOf(p.session.Riders.Current())), Lines: []menus.Line{p.backLine()}}
	past, err := p.session.Riders.History()
	if err != nil {
		shown.Note = p.sentence(err.Error())
		return func() menus.Content { return shown }
	}
	view := func(sign menus.Sign, label, about string, board *menus.Board) menus.Line {
		if past.AllTime.Rides == 0 {
			about = p.say("history.none_counted")
		}
		return menus.Line{Sign: sign, Form: menus.View, Label: label, About: about, Board: board, Choose: p.moveOn}
	}
	rides := menus.Line{Sign: menus.Bike, Form: menus.View, Label: p.say("history.rides"), About: p.say("history.rides_about"), Board: p.ridesBoard(past.Rides), Choose: p.moveOn}
	if len(past.Rides) > 0 {
		rides.Form = menus.Link
		rides.Choose = func() { p.stack.Push(p.rides(past.Rides)) }
	}
	shown.Board = p.weeksBoard(past.Weeks)
	shown.Lines = []menus.Line{
		view(menus.Calendar, p.say("history.week"), p.say("history.week_about", "n", p.session.Riders.Figures().WeeklyAim().Minutes()), shown.Board),
		rides,
		view(menus.Zone, p.say("history.zones"), p.say("history.zones_about", "n", len(past.Weeks)), p.zonesBoard(past.Weeks)),
		view(menus.Best, p.say("history.bests"), p.say("history.bests_about"), p.bestsBoard(past.Bests)),
		p.bestTimesLine(),
		view(menus.NewValley, p.say("history.all_time"), p.say("history.all_time_about"), p.allTimeBoard(past.AllTime)),
	}
	shown.Lines = append(shown.Lines, p.keepsakeLines()...)
	shown.Lines = append(shown.Lines, p.backLine())
	return func() menus.Content { return shown }
}

// minutes rounds down, so that an aim is shown only once it is reached.
func minutes(d time.Duration) float64 { return math.Floor(d.Minutes()) }

func (p *Pages) minutesBar(label string, d time.Duration) menus.Bar {
	return menus.Bar{Label: label, Value: p.whole(minutes(d)), Height: minutes(d)}
}

func (p *Pages) weeksBoard(weeks []store.Tally) *menus.Board {
	this := weeks[len(weeks)-1]
	board := &menus.Board{Aim: p.session.Riders.Figures().WeeklyAim().Minutes(), Caption: p.say("history.week_done"), Tallies: []menus.Tally{
		{Sign: menus.Time, Value: p.say("hud.out_of", "n", minutes(this.Pedalling), "all", p.session.Riders.Figures().WeeklyAim().Minutes()), Name: p.say("history.minutes")},
		p.ridesTally(this.Rides),
	}}
	if left := board.Aim - minutes(this.Pedalling); left > 0 {
		board.Caption = p.say("history.week_left", "n", left)
	}
	for _, week := range weeks {
		board.Bars = append(board.Bars, p.minutesBar(p.Words.Date(week.Monday), week.Pedalling))
	}
	return board
}

func (p *Pages) ridesTally(n int) menus.Tally {
	return p.count(menus.Finish, n, p.say("history.ride_count", "n", n))
}

func (p *Pages) zonesBoard(weeks []store.Tally) *menus.Board {
	var easy, inZone, hard time.Duration
	for _, week := range weeks {
		easy, inZone, hard = easy+week.Easy, inZone+week.InZone, hard+week.Hard
	}
	all := easy + inZone + hard
	if all == 0 {
		return &menus.Board{Caption: p.say("history.no_zones")}
	}
	row := func(sign menus.Sign, label string, d time.Duration) menus.Row {
		return menus.Row{Sign: sign, Label: label, Value: p.Words.Duration(d), Share: float64(d) / float64(all)}
	}
	return &menus.Board{
		Tallies: []menus.Tally{
			{Sign: menus.Zone, Value: p.say("units.percent", "n", 100*float64(inZone)/float64(all)), Name: p.say("summary.in_zone")},
			{Sign: menus.Time, Value: p.Words.Duration(weeks[len(weeks)-1].InZone), Name: p.say("history.zone_this_week")},
		},
		Rows: []menus.Row{row(menus.Floor, p.say("effort.easy"), easy), row(menus.Zone, p.say("effort.in_zone"), inZone), row(menus.Ceiling, p.say("effort.hard"), hard)},
	}
}

func (p *Pages) bestsBoard(bests []store.Best) *menus.Board {
	board := new(menus.Board)
	for _, best := range bests {
		row := menus.Row{Sign: menus.Power, Label: words.Capital(p.Words.Name("feats", string(best.Feat))), Aside: p.Words.Date(best.Started.Local())}
		switch best.Feat {
		case store.LongestTime:
			row.Sign = menus.Time
			row.Value = p.Words.Duration(time.Duration(best.Value * float64(time.Second)))
		case store.Furthest:
			row.Sign = menus.Bike
			row.Value = p.Words.Quantity(p.units().Distance(best.Value))
		case store.HighestClimb:
			row.Sign = menus.NewValley
			row.Value = p.Words.Quantity(p.units().Height(best.Value))
		case store.MostWork:
			row.Sign = menus.Level
			row.Value = p.Words.Quantity(words.Whole(best.Value, "units.kilojoules"))
		}
		row.Value = cmp.Or(row.Value, p.watts(best.Value))
		board.Rows = append(board.Rows, row)
	}
	if len(bests) == 0 {
		board.Caption = p.say("history.no_bests")
	}
	return board
}

func (p *Pages) allTimeBoard(all store.Tally) *menus.Board {
	return &menus.Board{Tallies: append([]menus.Tally{p.ridesTally(all.Rides)}, p.talliesOf(all.Figures, false)...)}
}

// talliesOf has the most telling first, since a small screen shows only some.
func (p *Pages) talliesOf(f store.Figures, estimated bool) []menus.Tally {
	calories, work := p.say("summary.calories"), p.say("summary.work")
	if estimated {
		calories, work = p.say("summary.estimated"), p.say("summary.estimated")
	}
	tallies := []menus.Tally{
		{Sign: menus.Time, Value: p.Words.Duration(f.Pedalling), Name: p.say("summary.pedalling")},
		{Sign: menus.Bike, Value: p.Words.Quantity(p.units().Distance(f.Distance)), Name: p.say("summary.distance")},
		{Sign: menus.NewValley, Value: p.Words.Quantity(p.units().Height(f.Climb)), Name: p.say("summary.climbed")},
		{Sign: menus.Calories, Value: p.Words.Quantity(words.Whole(f.Calories, "units.kilocalories")), Name: calories},
		{Sign: menus.Level, Value: p.Words.Quantity(words.Whole(f.Work/1000, "units.kilojoules")), Name: work},
	}
	if f.Easy+f.InZone+f.Hard > 0 {
		tallies = append(tallies, menus.Tally{Sign: menus.Zone, Value: p.Words.Duration(f.InZone), Name: p.say("summary.in_zone")})
	}
	return tallies
}
