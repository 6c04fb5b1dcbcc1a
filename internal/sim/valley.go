package sim

import (
	"pedalvale/config"
	"pedalvale/geom"
	"pedalvale/internal/sim/rider"
	"pedalvale/internal/sim/town"
	"pedalvale/internal/sim/village"
	"pedalvale/terrain"
	"pedalvale/world"
)

// valley is what every part of the game works on.
type valley struct {
	setup   Setup
	village *village.Village
	world   *world.World
	town    *town.Town
	players []*Player
	// tick counts the steps since the rides began, whether or not anyone played them.
	tick int64
	// earned is all the energy that pedalling has given, spent or not. It paces the story.
	earned float64
	// townName is empty until the owner gives one.
	townName string
	// firsts are all that its riders have met. It only grows.
	firsts  []First
	journal journal
	group   group
	events  []Event
}

// playing yields the players who are playing this tick.
func (v *valley) playing(yield func(*Player) bool) {
	for _, p := range v.players {
		if p.input.Doing == Playing && !yield(p) {
			return
		}
	}
}

// present yields the players who have not left.
func (v *valley) present(yield func(*Player) bool) {
	for _, p := range v.players {
		if !p.Fellow.IsGone && !yield(p) {
			return
		}
	}
}

// Headcount is how many people are in the valley.
func (v *valley) Headcount() (n int) {
	for range v.present {
		n++
	}
	return n
}

// HasPlayer reports whether someone with an ID is in the valley.
func (v *valley) HasPlayer(id PlayerID) bool {
	return id >= 0 && int(id) < len(v.players) && !v.players[id].Fellow.IsGone
}

// NextPlayer is the ID that whoever joins next will get.
func (v *valley) NextPlayer() PlayerID {
	for _, p := range v.players {
		if p.Fellow.IsGone && p.ID != owner {
			return p.ID
		}
	}
	return PlayerID(len(v.players))
}

func (v *valley) newAvatar(s *config.Settings) rider.Rider {
	places := v.world.Land().Places()
	heading := places.StartHeading
	for _, f := range places.Fixtures {
		if f.Kind == terrain.Start {
			heading = f.Heading
		}
	}
	return rider.New(places.Start, heading, s)
}

// seat adds a player.
func (v *valley) seat(avatar rider.Rider, profile config.Rider) *Player {
	p := &Player{ID: v.NextPlayer(), Rider: avatar, settings: v.setup.Settings}
	p.setProfile(profile)
	if int(p.ID) == len(v.players) {
		v.players = append(v.players, nil)
	}
	v.players[p.ID] = p
	return p
}

func (v *valley) countArrivals(n int) {
	for p := range v.playing {
		p.Figures.Arrivals += n
	}
}

// chance is from 0 to 1, and differs from tick to tick.
func (v *valley) chance(who, draw int) float64 {
	return geom.Chance(v.village.Seed+uint64(v.village.Tick), who, draw)
}
