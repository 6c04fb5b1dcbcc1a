package window

import (
	"pedalvale/config"
	"pedalvale/internal/output/sound"
	"pedalvale/internal/session/rumble"
)

// senses is what a Screen gives besides the picture. The setters of both are for any goroutine.
type senses struct {
	// Sound is silent until its Start is called.
	Sound  *sound.Player
	Rumble rumble.Shaker
}

func (s *senses) prepare(settings *config.Settings) {
	s.Sound = sound.NewPlayer(settings.Sound)
	s.setLevels(settings)
}

func (s *senses) setLevels(settings *config.Settings) {
	s.Sound.SetVolume(settings.Sound.Volume)
	s.Sound.SetMusic(settings.Sound.Music)
	s.Rumble.SetStrength(settings.Controls.Rumble)
}
