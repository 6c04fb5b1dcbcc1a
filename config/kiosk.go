package config

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"pedalvale/hw"
)

// Kiosk is how the game behaves for visitors, with no one in attendance.
type Kiosk struct {
	Venue             string         `yaml:"venue"`
	Ceiling           hw.Watts       `yaml:"ceiling_w" min:"25" max:"400"`
	CeilingWithoutPad hw.Watts       `yaml:"ceiling_without_pad_w" min:"25" max:"400"`
	PulseLimit        hw.BPM         `yaml:"pulse_limit_bpm" min:"50" max:"230"`
	AutoSteer         bool           `yaml:"auto_steer"`
	RideLength        time.Duration  `yaml:"ride_length" min:"0s" max:"6h"`
	IdleAfter         time.Duration  `yaml:"idle_after" min:"5s" max:"10m"`
	Countdown         time.Duration  `yaml:"countdown" min:"3s" max:"2m"`
	Hours             []OpeningHours `yaml:"hours"`
	Notice            string         `yaml:"notice"`
	Code              KioskCode      `yaml:"code,omitempty"`
	FullAt            int            `yaml:"full_at" min:"3" max:"5000"`
	KeepRides         int            `yaml:"keep_rides" min:"0" max:"1000000"`
	// Host and Join are addresses, for kiosks that share one village.
	Host         string `yaml:"host"`
	Join         string `yaml:"join"`
	RideCodeFile string `yaml:"ride_code_file"`
}

// KioskCode is the presses that open the operator's menu. It is nil if the kiosk is to make its own, and empty for no menu.
type KioskCode []hw.Control

// ShortestKioskCode is in presses.
const ShortestKioskCode = 4

// The limits of the texts, in characters.
const (
	LongestVenue  = 60
	LongestNotice = 400
)

// ButtonsIn returns the presses that can be part of a code. A stick that steers, or works the built-in bike's pedals, cannot.
func ButtonsIn(pressed hw.Presses) (buttons KioskCode) {
	for control := hw.GearUp; control <= hw.Quit; control++ {
		if pressed.Has(control) && control != hw.Screenshot && control != hw.Inspect {
			buttons = append(buttons, control)
		}
	}
	return buttons
}

// IsZero keeps a code that is not set from being written as an empty one.
func (c KioskCode) IsZero() bool { return c == nil }

// OpeningHours is a span of some days of the week, written as "mon-fri 09:00-17:30". With no days, it is every day's.
// One that ends before it begins runs past midnight.
type OpeningHours struct {
	text string
	days [7]bool // by time.Weekday
	// from and to are minutes since midnight.
	from, to int
}

var (
	openingShape = regexp.MustCompile(`^(?:([a-z]+)(?:-([a-z]+))?)?(\d\d?)[:.](\d\d)-(\d\d?)[:.](\d\d)$`)
	dayNames     = strings.Fields("sunday monday tuesday wednesday thursday friday saturday")
)

// UnmarshalText takes any letter case and spacing.
func (o *OpeningHours) UnmarshalText(text []byte) error {
	parts := openingShape.FindStringSubmatch(strings.NewReplacer(" ", "", "–", "-").Replace(strings.ToLower(string(text))))
	if parts == nil {
		return fmt.Errorf("%.40q is not like 09:00-17:30 or mon-fri 09:00-17:30", text)
	}
	minutes := func(hour, minute string) int {
		h, _ := strconv.Atoi(hour) // the shape has only digits
		m, _ := strconv.Atoi(minute)
		if m > 59 || 60*h+m > 24*60 {
			return -1
		}
		return 60*h + m
	}
	day := func(name string) int {
		return slices.IndexFunc(dayNames, func(whole string) bool { return len(name) >= 3 && strings.HasPrefix(whole, name) })
	}
	*o = OpeningHours{text: string(text), from: minutes(parts[3], parts[4]), to: minutes(parts[5], parts[6])}
	first, last := day(parts[1]), day(parts[2])
	if parts[1] == "" {
		first, last = 0, 6
	} else if parts[2] == "" {
		last = first
	}
	switch {
	case first < 0 || last < 0:
		return fmt.Errorf("%.40q has a day that is not one of mon, tue, wed, thu, fri, sat and sun", text)
	case o.from < 0 || o.to < 0 || o.from == o.to:
		return errors.New("opening hours are two different times from 00:00 to 24:00")
	}
	for o.days[last] = true; first != last; first = (first + 1) % 7 {
		o.days[first] = true
	}
	return nil
}

// MarshalText gives it as it was written.
func (o OpeningHours) MarshalText() ([]byte, error) { return []byte(o.text), nil }

// IsOpen reports whether a time of the wall clock is within the hours, as any is if there are none.
func (k *Kiosk) IsOpen(at time.Time) bool {
	day, minute := at.Weekday(), 60*at.Hour()+at.Minute()
	return len(k.Hours) == 0 || slices.ContainsFunc(k.Hours, func(o OpeningHours) bool {
		if o.from < o.to {
			return o.days[day] && minute >= o.from && minute < o.to
		}
		return o.days[day] && minute >= o.from || o.days[(day+6)%7] && minute < o.to
	})
}
