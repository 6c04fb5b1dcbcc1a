package config

import (
	"errors"
	"slices"
	"strings"

	"pedalvale/hw"
	"pedalvale/internal/base/yamlfile"
)

// check finds the faults that no single key shows.
func (s *Settings) check(sources []*yamlfile.Node) error {
	blame := func(section string, keys ...string) yamlfile.Pos { return lastSet(sources, section, keys) }
	faults := s.checkBindings(func(controls ...string) yamlfile.Pos { return lastSet(sources, "controls.bindings", controls) })
	if keys, err := s.Rider.fault(); err != nil {
		faults = append(faults, blame("rider", keys...).Errorf("%v", err))
	}
	for _, sensor := range s.Bike.Sensors {
		if !hw.IsBluetoothAddress(sensor) {
			faults = append(faults, blame("bike", "sensors").Errorf(
				"%.40q is not a Bluetooth address such as C4:12:F5:03:9A:7E; `pedalvale bike list` shows them", sensor))
		}
	}
	if code := s.Kiosk.Code; len(code) > 0 && (len(code) < ShortestKioskCode || slices.Min(code) < hw.GearUp) {
		faults = append(faults, blame("kiosk", "code").Errorf("the code is at least %d buttons, and none of them steers or pedals", ShortestKioskCode))
	}
	if len([]rune(s.Kiosk.Notice)) > LongestNotice {
		faults = append(faults, blame("kiosk", "notice").Errorf("the notice is longer than the limit of %d characters", LongestNotice))
	}
	if len([]rune(s.Kiosk.Venue)) > LongestVenue {
		faults = append(faults, blame("kiosk", "venue").Errorf("the venue's name is longer than the limit of %d characters", LongestVenue))
	}
	if s.Motion.LowGear > s.Motion.HighGear {
		faults = append(faults, blame("motion", "low_gear_m", "high_gear_m").Errorf(
			"low_gear_m (%g) must not be above high_gear_m (%g)", s.Motion.LowGear, s.Motion.HighGear))
	}
	return errors.Join(faults...)
}

// checkBindings refuses an input that works two controls: one of them could be
// ease_off, whose second press puts the load back.
func (s *Settings) checkBindings(blame func(controls ...string) yamlfile.Pos) (faults []error) {
	works := map[hw.Binding]hw.Control{}
	for control := hw.Forward; control <= hw.Quit; control++ {
		for _, input := range s.Controls.Bindings[control] {
			if other, taken := works[input]; taken && other != control {
				faults = append(faults, blame(control.String(), other.String()).Errorf(
					"%v would work both %v and %v; list both under bindings, with an input each", input, other, control))
			}
			works[input] = control
		}
	}
	if len(s.Controls.Bindings[hw.EaseOff]) == 0 {
		faults = append(faults, blame(hw.EaseOff.String()).Errorf("ease_off needs an input, so that a rider can always drop the load"))
	}
	return faults
}

// lastSet returns the place that last set one of the keys in a section, such as "controls.bindings".
func lastSet(sources []*yamlfile.Node, section string, keys []string) yamlfile.Pos {
	for _, n := range slices.Backward(sources) {
		for step := range strings.SplitSeq(section, ".") {
			if n != nil {
				n = n.Get(step)
			}
		}
		for _, key := range keys {
			if n != nil && n.Get(key) != nil {
				return n.At(key)
			}
		}
	}
	return yamlfile.Pos{File: "settings"}
}
