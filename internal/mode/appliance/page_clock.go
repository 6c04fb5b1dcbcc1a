package appliance

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"pedalvale/internal/mode/kiosk"
	"pedalvale/internal/play/menus"
)

func (m *Menu) timeZoneLine() menus.Line {
	title := m.Say("clock.zone")
	line := opening(menus.NewValley, title, m.Say("clock.zone_about"), func() {
		ask(m, title, "", m.Machine.TimeZones, func(zones []string) { m.Push(m.zonesBy(regionOf, zones)) })
	})
	line.Value = cityOf(cmp.Or(m.chosen.TimeZone, time.Now().Format("MST")))
	return line
}

func regionOf(zone string) string {
	region, _, _ := strings.Cut(zone, "/")
	return region
}

func cityOf(zone string) string {
	return strings.ReplaceAll(zone[strings.LastIndex(zone, "/")+1:], "_", " ")
}

func initialOf(zone string) string { return cityOf(zone)[:1] }

// zonesBy has a line for each group of zones. A region with many cities is divided again, since a pad moves a line at a time.
func (m *Menu) zonesBy(groupOf func(zone string) string, zones []string) menus.Page {
	const longList = 20
	groups := map[string][]string{}
	for _, zone := range zones {
		groups[groupOf(zone)] = append(groups[groupOf(zone)], zone)
	}
	var lines []menus.Line
	for _, name := range slices.Sorted(maps.Keys(groups)) {
		group := groups[name]
		switch {
		case group[0] == name:
			lines = append(lines, m.zoneChoice(name))
		case len(group) > longList && name == regionOf(group[0]):
			lines = append(lines, opening(menus.NoSign, name, "", func() { m.Push(m.zonesBy(initialOf, group)) }))
		default:
			lines = append(lines, opening(menus.NoSign, name, "", func() { m.Push(m.cities(group)) }))
		}
	}
	return m.listing(menus.NewValley, m.Say("clock.zone"), m.Say("clock.zone_about"), lines)
}

func (m *Menu) cities(zones []string) menus.Page {
	var lines []menus.Line
	for _, zone := range zones {
		lines = append(lines, m.zoneChoice(zone))
	}
	slices.SortStableFunc(lines, func(a, b menus.Line) int { return cmp.Compare(a.Label, b.Label) })
	return m.listing(menus.NewValley, m.Say("clock.zone"), m.Say("clock.zone_about"), lines)
}

func (m *Menu) zoneChoice(zone string) menus.Line {
	line := menus.Line{Key: zone, Label: cityOf(zone), Choose: func() {
		order(m, m.Say("clock.zone"), func(ctx context.Context) error { return m.Machine.SetTimeZone(ctx, zone) }, func() {
			m.changeAndStartAgain(func(c *choices) { c.TimeZone = zone }, "clock.title", m.Say("clock.zone_chosen"))
		})
	}}
	if place, err := time.LoadLocation(zone); err == nil {
		line.Value = m.Pages.Words.TimeOfDay(time.Now().In(place))
	}
	return line
}

func (m *Menu) clockLine() menus.Line {
	line := opening(menus.Time, m.Say("clock.title"), m.Say("clock.about"), func() { m.Push(m.clockPage()) })
	line.Value = m.Say("clock.with_year", "time", m.Pages.Words.DateAndTime(time.Now()), "year", strconv.Itoa(time.Now().Year()))
	return line
}

// clockPage sets nothing until it is told to. Each dial goes round by itself, and leaves the others as they are.
func (m *Menu) clockPage() menus.Page {
	const years = 50
	now := time.Now()
	year, month, day, hour, minute := max(now.Year(), kiosk.EarliestYear), int(now.Month()), now.Day(), now.Hour(), now.Minute()
	dial := func(label, value string, at *int, first, count int) menus.Line {
		turn := func(steps int) { *at = first + ((*at-first+steps)%count+count)%count }
		return menus.Line{Sign: menus.Calendar, Form: menus.Dial, Label: label, Value: cmp.Or(value, strconv.Itoa(*at)), Turn: turn, Choose: func() { turn(1) }}
	}
	set := func() {
		to := time.Date(year, time.Month(month), day, hour, minute, 0, 0, time.Local)
		order(m, m.Say("clock.title"), func(ctx context.Context) error { return m.Machine.SetClock(ctx, to) }, func() {
			m.Back()
			m.Tell(m.Say("clock.is_set"))
		})
	}
	return func() menus.Content {
		days := time.Date(year, time.Month(month)+1, 0, 0, 0, 0, 0, time.UTC).Day()
		day = min(day, days)
		return menus.Content{Sign: menus.Time, Title: m.Say("clock.title"), Note: m.Say("clock.about"), Lines: []menus.Line{
			dial(m.Say("clock.year"), "", &year, kiosk.EarliestYear, years),
			dial(m.Say("clock.month"), m.Pages.Words.Name("months", strings.ToLower(time.Month(month).String())), &month, 1, 12),
			dial(m.Say("clock.day"), "", &day, 1, days),
			dial(m.Say("clock.hour"), "", &hour, 0, 24),
			dial(m.Say("clock.minute"), "", &minute, 0, 60),
			{Sign: menus.Chosen, Label: m.Say("clock.set"), Choose: set},
			m.BackLine(),
		}}
	}
}
