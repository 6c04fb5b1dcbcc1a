//go:build cgo

package window

import "pedalvale/config"

// Adjust has the sound, the rumble and the next frame follow the settings that the menus can change.
func (s *Window) Adjust(settings config.Settings) {
	s.Sound.SetVolume(settings.Sound.Volume)
	s.Sound.SetMusic(settings.Sound.Music)
	s.Rumble.SetStrength(settings.Controls.Rumble)
	s.adjusted.Store(&settings)
}

// takeAdjustments is for the main goroutine.
func (s *Window) takeAdjustments() {
	if settings := s.adjusted.Swap(nil); settings != nil {
		s.view.Adjust(settings.Display)
		s.setLevels(settings)
	}
}
