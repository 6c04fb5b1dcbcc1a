package config

import (
	"fmt"
	"time"
)

// Span is a day's opening hours, as times since midnight. One that ends before it begins runs past midnight. The zero Span is a closed day.
type Span struct{ From, To time.Duration }

// AllDay is from midnight to midnight.
var AllDay = Span{To: 24 * time.Hour}

// Week has one span for each [time.Weekday], which is how a menu shows opening hours.
type Week [7]Span

// EveryDay returns a week whose days are alike.
func EveryDay(span Span) (week Week) {
	for day := range week {
		week[day] = span
	}
	return week
}

// Week returns the hours by day. A day with several spans runs from the start of its first to the end of its last.
func (k *Kiosk) Week() (week Week) {
	if len(k.Hours) == 0 {
		return EveryDay(AllDay)
	}
	var latestStart [7]time.Duration
	for _, hours := range k.Hours {
		span := Span{time.Duration(hours.from) * time.Minute, time.Duration(hours.to) * time.Minute}
		for day, isOpen := range hours.days {
			switch {
			case !isOpen:
			case week[day] == Span{}:
				week[day], latestStart[day] = span, span.From
			case span.From > latestStart[day]:
				week[day].To, latestStart[day] = span.To, span.From
			default:
				week[day].From = min(week[day].From, span.From)
			}
		}
	}
	return week
}

// Hours returns the week as the settings have it.
func (w Week) Hours() (all []OpeningHours) {
	for day, span := range w {
		if span == (Span{}) {
			continue
		}
		hours := OpeningHours{from: int(span.From.Minutes()), to: int(span.To.Minutes())}
		hours.days[day] = true
		hours.text = fmt.Sprintf("%.3s %02d:%02d-%02d:%02d", dayNames[day], hours.from/60, hours.from%60, hours.to/60, hours.to%60)
		all = append(all, hours)
	}
	return all
}
