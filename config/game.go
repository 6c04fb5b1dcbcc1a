package config

// Game is the sections that bear on a game whoever rides in it. A recording keeps them, and a host sends them to its guests.
type Game struct {
	Load      Loads     `yaml:"load"`
	Motion    Motion    `yaml:"motion"`
	Energy    Energy    `yaml:"energy"`
	Valley    Valley    `yaml:"valley"`
	Town      Town      `yaml:"town"`
	Villagers Villagers `yaml:"villagers"`
}

// GameOf returns those sections of some settings.
func GameOf(s *Settings) Game { return Game{s.Load, s.Motion, s.Energy, s.Valley, s.Town, s.Villagers} }

// PutIn replaces those sections of some settings.
func (g Game) PutIn(s *Settings) {
	s.Load, s.Motion, s.Energy = g.Load, g.Motion, g.Energy
	s.Valley, s.Town, s.Villagers = g.Valley, g.Town, g.Villagers
}
