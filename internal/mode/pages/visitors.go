package pages

import (
	"strconv"
	"time"

	"pedalvale/internal/play/menus"
	"pedalvale/internal/records/footfall"
	"pedalvale/internal/records/store"
)

// visitors shows a kiosk's visitors and their minutes of pedalling, by day and by hour.
func (o *Operator) visitors() menus.Page {
	const days = 14
	shown := menus.Content{Sign: menus.History, Title: o.say("visitors.title"), Lines: []menus.Line{o.backLine()}}
	all, err := o.session.Rider.Footfall()
	if err != nil {
		shown.Note = o.sentence(err.Error())
		return func() menus.Content { return shown }
	}
	now := o.session.Now()
	today, recent := footfall.Hours(all).LastDays(1, now), footfall.Hours(all).LastDays(days, now)
	hour := func(t time.Time) string { return strconv.Itoa(t.Hour()) }
	view := func(sign menus.Sign, label, about string, hours footfall.Hours, bars []menus.Bar) menus.Line {
		board := &menus.Board{Tallies: o.footfallTallies(hours.Total()), Bars: bars}
		if len(bars) > 0 {
			board.Caption = about
		}
		return menus.Line{Sign: sign, Form: menus.View, Label: label, Board: board, Choose: o.moveOn}
	}
	shown.Note = o.say("visitors.about")
	shown.Lines = []menus.Line{
		view(menus.Rider, o.say("visitors.today"), o.say("visitors.today_about"), today, visitorBars(today.ByHourOfDay(), hour)),
		view(menus.Rider, o.say("visitors.by_day"), o.say("visitors.by_day_about", "n", days), recent, visitorBars(recent.ByDay(days, now), o.Words.Date)),
		view(menus.Time, o.say("visitors.minutes_by_day"), o.say("visitors.minutes_by_day_about", "n", days), recent, o.minuteBars(recent.ByDay(days, now), o.Words.Date)),
		view(menus.Rider, o.say("visitors.by_hour"), o.say("visitors.by_hour_about", "n", days), recent, visitorBars(recent.ByHourOfDay(), hour)),
		view(menus.Time, o.say("visitors.minutes_by_hour"), o.say("visitors.minutes_by_hour_about", "n", days), recent, o.minuteBars(recent.ByHourOfDay(), hour)),
		view(menus.NewValley, o.say("history.all_time"), "", all, nil),
		o.backLine(),
	}
	shown.Board = shown.Lines[0].Board
	return func() menus.Content { return shown }
}

func (o *Operator) footfallTallies(sum store.Footfall) []menus.Tally {
	return []menus.Tally{
		{Sign: menus.Rider, Value: strconv.Itoa(sum.Rides), Name: o.say("visitors.count", "n", sum.Rides)},
		{Sign: menus.Time, Value: strconv.Itoa(int(minutes(sum.Pedalling))), Name: o.say("visitors.minutes")},
		{Sign: menus.Bike, Value: o.Words.Quantity(o.units().Distance(sum.Distance)), Name: o.say("summary.distance")},
	}
}

func visitorBars(sums []store.Footfall, label func(time.Time) string) (bars []menus.Bar) {
	for _, sum := range sums {
		bars = append(bars, menus.Bar{Label: label(sum.From), Value: strconv.Itoa(sum.Rides), Height: float64(sum.Rides)})
	}
	return bars
}

func (o *Operator) minuteBars(sums []store.Footfall, label func(time.Time) string) (bars []menus.Bar) {
	for _, sum := range sums {
		bars = append(bars, o.minutesBar(label(sum.From), sum.Pedalling))
	}
	return bars
}
