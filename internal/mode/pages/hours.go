package pages

import (
	"slices"
	"strings"
	"time"

	"pedalvale/config"
	"pedalvale/internal/play/menus"
)

// hours has a line for each day of the week, from Monday.
func (o *Operator) hours() menus.Content {
	week := o.week()
	var lines []menus.Line
	for i := range week {
		day := time.Weekday((i + 1) % len(week))
		lines = append(lines, o.link(menus.Calendar, o.dayName(day), o.spanInBrief(week[day]), func() menus.Content { return o.hoursOn(day) }))
	}
	lines = append(lines,
		menus.Line{Sign: menus.Time, Label: o.say("hours.always"), Choose: func() { o.setWeek(config.EveryDay(config.AllDay)) }},
		menus.Line{Sign: menus.Reset, Label: o.say("operator.as_set"), Choose: func() {
			o.Chosen.Hours = nil
			o.remember()
		}},
		o.backLine(),
	)
	return menus.Content{Sign: menus.Calendar, Title: o.say("hours.title"), Note: o.say("hours.about"), Lines: lines}
}

func (o *Operator) hoursOn(day time.Weekday) menus.Content {
	const step = 30 * time.Minute
	usual := config.Span{From: 9 * time.Hour, To: 17 * time.Hour}
	week := o.week()
	span := week[day]
	set := func(to config.Span) {
		week[day] = to
		o.setWeek(week)
	}
	// The first dial leads from closed, through all day, to some hours.
	kinds := []config.Span{{}, config.AllDay, usual}
	kind := slices.Index(kinds[:2], span)
	if kind < 0 {
		kind = 2
	}
	names := []string{o.say("hours.closed"), o.say("hours.all_day"), o.say("hours.some")}
	lines := []menus.Line{dial(menus.Line{Sign: menus.Calendar, Label: o.say("hours.open"), Value: names[kind]}, kind, len(kinds)-1, func(i int) { set(kinds[i]) })}
	// edge steps over the other end, since a span cannot end as it begins.
	edge := func(label string, at *time.Duration, other time.Duration) menus.Line {
		turn := func(steps int) {
			for range 2 {
				*at = (at.Truncate(step) + time.Duration(steps)*step + config.AllDay.To) % config.AllDay.To
				if *at != other%config.AllDay.To {
					break
				}
			}
			set(span)
		}
		return menus.Line{Sign: menus.Time, Form: menus.Dial, Label: label, Value: o.timeOfDay(*at), Turn: turn, Choose: func() { turn(1) }}
	}
	if kind == 2 {
		lines = append(lines, edge(o.say("hours.from"), &span.From, span.To), edge(o.say("hours.to"), &span.To, span.From))
	}
	lines = append(lines, menus.Line{Sign: menus.Chosen, Label: o.say("hours.every_day"), Choose: func() {
		o.stack.Back()
		o.setWeek(config.EveryDay(span))
	}}, o.backLine())
	return menus.Content{Sign: menus.Calendar, Title: o.dayName(day), Note: o.say("hours.day_about"), Lines: lines}
}

func (o *Operator) week() config.Week {
	settings := o.InForce()
	return settings.Week()
}

func (o *Operator) setWeek(week config.Week) {
	if week == (config.Week{}) {
		o.stack.Tell(o.say("hours.never"))
		return
	}
	o.Chosen.Hours = week.Hours()
	o.remember()
}

func (o *Operator) hoursInBrief() string {
	week := o.week()
	switch week {
	case config.EveryDay(config.AllDay):
		return o.say("hours.always")
	case config.EveryDay(week[0]):
		return o.spanInBrief(week[0])
	}
	return o.say("hours.by_day")
}

func (o *Operator) spanInBrief(span config.Span) string {
	switch span {
	case config.Span{}:
		return o.say("hours.closed")
	case config.AllDay:
		return o.say("hours.all_day")
	}
	return o.say("hours.span", "from", o.timeOfDay(span.From), "to", o.timeOfDay(span.To))
}

func (o *Operator) timeOfDay(sinceMidnight time.Duration) string {
	return o.Words.TimeOfDay(time.Time{}.Add(sinceMidnight))
}

func (o *Operator) dayName(day time.Weekday) string {
	return o.Words.Name("days", strings.ToLower(day.String()))
}
