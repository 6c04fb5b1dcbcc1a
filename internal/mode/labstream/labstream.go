// Package labstream publishes a ride's readings and markers on Lab Streaming Layer, so that a lab can line them up with its other instruments.
package labstream

import (
	"encoding/json"
	"math"
	"os"
	"slices"
	"strconv"
	"strings"
	"time"

	"pedalvale/hw"
	"pedalvale/internal/output/lsl"
	"pedalvale/internal/play"
	"pedalvale/internal/records/store"
	"pedalvale/internal/session"
	"pedalvale/internal/sim/gametime"
)

// Streams is a [session.Mode]. No stream names the rider.
type Streams struct {
	session.Bystander
	readings, beats, load, markers *lsl.Outlet

	// blind leaves out what the villagers' rules do.
	blind    bool
	session  session.Access
	lastLoad hw.Load
	// unheard are the markers that wait for a reader, since liblsl keeps nothing for one who comes later.
	unheard []marker
}

type marker struct {
	at   time.Time
	text string
}

// Open announces the streams, given the path of liblsl.
func Open(library string, blind bool) (*Streams, error) {
	s := &Streams{blind: blind}
	host, _ := os.Hostname() // without it, two computers' streams are only harder to tell apart
	for _, each := range []struct {
		outlet     **lsl.Outlet
		name, kind string
		channels   []lsl.Channel
	}{
		{&s.readings, "readings", "Ergometer", []lsl.Channel{
			{Label: "cadence_rpm", Unit: "1/min"}, {Label: "power_w", Unit: "W"}, {Label: "hr_bpm", Unit: "1/min"}, {Label: "bike_speed_kmh", Unit: "km/h"},
		}},
		{&s.beats, "beats", "RR", []lsl.Channel{{Label: "rr_ms", Unit: "ms"}}},
		{&s.load, "load", "Control", []lsl.Channel{{Label: "target_w", Unit: "W"}}},
		{&s.markers, "markers", "Markers", []lsl.Channel{{Label: "event"}}},
	} {
		var err error
		*each.outlet, err = lsl.Publish(library, lsl.Stream{
			Name: "Pedalvale " + each.name, Type: each.kind, Source: "pedalvale-" + each.name + "@" + host, Channels: each.channels, IsText: each.kind == "Markers",
		})
		if err != nil {
			s.Close()
			return nil, err
		}
	}
	return s, nil
}

// Close gives the last samples a moment to leave.
func (s *Streams) Close() {
	const leaving = 300 * time.Millisecond
	open := slices.DeleteFunc([]*lsl.Outlet{s.readings, s.beats, s.load, s.markers}, func(o *lsl.Outlet) bool { return o == nil })
	if slices.ContainsFunc(open, (*lsl.Outlet).HasReaders) {
		time.Sleep(leaving)
	}
	for _, outlet := range open {
		outlet.Close()
	}
}

// Join is called again for each of a kiosk's rides.
func (s *Streams) Join(access session.Access) error {
	s.session = access
	access.Journal.Overhear(s.overhear)
	return nil
}

// After passes on what has arrived, and the load as it changes and each second.
func (s *Streams) After(now *play.View, load hw.Load) session.Overlay {
	journal := s.session.Journal
	for _, a := range journal.Arrivals() {
		if s.session.ForgetsPulse {
			a.Reading.Pulse = hw.Measure[hw.BPM]{}
			a.Beats = nil
		}
		at := journal.Anchor().Add(journal.ClockAt(a))
		if r := a.Reading; r != (hw.Reading{}) {
			s.readings.Push(at, orNaN(r.Cadence), orNaN(r.Power), orNaN(r.Pulse), orNaN(r.Speed))
		}
		for _, interval := range a.Beats {
			s.beats.Push(at, float64(interval))
		}
	}
	newSecond := now.Tick%gametime.TicksPerSecond == 0
	if !s.session.Touring && (newSecond || load != s.lastLoad) {
		s.load.Push(time.Now(), float64(load.Watts))
	}
	if now.Tick%(clockEvery*gametime.TicksPerSecond) == gametime.TicksPerSecond {
		s.markClock()
	}
	s.passOnMarkers()
	s.lastLoad = load
	return session.Overlay{}
}

// clockEvery is the seconds between the markers that tie a recording to an export, so that one which begins late has some too.
const clockEvery = 10

func (s *Streams) markClock() {
	journal := s.session.Journal
	clock := journal.Clock().Round(time.Millisecond)
	s.markers.PushText(journal.Anchor().Add(clock), "t_s "+strconv.FormatFloat(clock.Seconds(), 'f', 3, 64))
}

func (s *Streams) overhear(n store.Note) {
	var happened session.Happening
	if n.Stream != session.Happenings || json.Unmarshal(n.Data, &happened) != nil || s.blind && happened.IsByRule() {
		return
	}
	at := s.session.Journal.Anchor().Add(time.Duration(n.Time * float64(time.Second)))
	const mostUnheard = 100
	s.unheard = append(s.unheard[max(0, len(s.unheard)+1-mostUnheard):], marker{at, strings.TrimSpace(happened.Kind + " " + happened.Text)})
	s.passOnMarkers()
}

func (s *Streams) passOnMarkers() {
	if len(s.unheard) == 0 || !s.markers.HasReaders() {
		return
	}
	for _, m := range s.unheard {
		s.markers.PushText(m.at, m.text)
	}
	s.unheard = nil
}

func orNaN[T ~float64](m hw.Measure[T]) float64 {
	if !m.Known {
		return math.NaN()
	}
	return float64(m.Value)
}
