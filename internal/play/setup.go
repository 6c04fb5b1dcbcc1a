// Package play is one person's seat at the game. A [Seat] turns their presses into orders
// for the simulation, keeps their load safe, and puts what happens into their language.
package play

import (
	"pedalvale/config"
	"pedalvale/hw"
	"pedalvale/internal/content"
	"pedalvale/internal/sim"
)

// Setup is what a game is played with.
type Setup struct {
	Settings config.Settings
	content.Content
	// Workers is how many goroutines step villagers, and how many search routes.
	Workers int
	// Menu begins at the Start menu. OtherValleys has it offer the next stored valley.
	Menu, OtherValleys bool
	// RiderName is what villagers call the rider, or empty.
	RiderName string
	// Returns has the summary lead back to the Start menu.
	Returns bool
	// Pages has the menus offer [OpenPages].
	Pages bool
	// Appliance is a computer that runs nothing else, so that to quit is to switch off.
	Appliance bool
	// Shared is a village of many visitors.
	Shared bool
	// Unwatched is for a bot whose ride no one sees. Its view has only what the load,
	// the bot and the figures of the ride depend on, and is good until the next.
	Unwatched bool
	// Together is a game that other computers have too. It knows nothing of the rider's body, and speed in it follows effort.
	Together bool
	// Careless has plans take a plot by chance.
	Careless bool
	// HouseCeiling holds whatever the rider's figures become. It is 0 for none.
	HouseCeiling hw.Watts
}

// Sim returns the part of it that the simulation needs.
func (s Setup) Sim() sim.Setup {
	if s.Together {
		s.Settings.Rider = sim.PublicProfile(s.Settings.Rider, s.Settings.Rider.MostLoad())
		s.Settings.Motion.Model = "effort"
	}
	return sim.Setup{
		Settings: s.Settings, Catalogue: s.Catalogue, Rules: s.Rules, Goats: s.Goats, Story: s.Story,
		Workers: s.Workers, Unhurried: s.Unwatched, Shared: s.Shared, Careless: s.Careless,
	}
}
