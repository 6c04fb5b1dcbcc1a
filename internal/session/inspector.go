package session

import (
	"math"
	"slices"

	"pedalvale/hw"
	"pedalvale/internal/play"
	"pedalvale/internal/sim"
)

// Inspector turns presses into whom to watch, and what to draw. The zero Inspector is shut.
type Inspector struct {
	// stage is 0, or an index into inspectorStages plus one.
	stage int
	watch play.Watch
}

var inspectorStages = [...]play.Overlays{play.Paths | play.Steering, play.Sight | play.Triggers, play.Obstacles | play.Paths}

// OpenInspector returns one at its first stage.
func OpenInspector() *Inspector { return &Inspector{stage: 1} }

// Take goes to the next stage at a press of inspect. While riding, next and previous go through the villagers and goats.
func (i *Inspector) Take(pressed hw.Presses, s *play.View) play.Watch {
	if pressed.Has(hw.Inspect) {
		i.stage = (i.stage + 1) % (len(inspectorStages) + 1)
	}
	everyone := len(s.Villagers) + len(s.Goats)
	if i.stage == 0 || everyone == 0 {
		i.watch = play.Watch{}
		return i.watch
	}
	nth := func(n int) (who *sim.Villager, goat bool) {
		if n < len(s.Villagers) {
			return &s.Villagers[n], false
		}
		return &s.Goats[n-len(s.Villagers)], true
	}
	flock, before := s.Villagers, 0
	if i.watch.Goat {
		flock, before = s.Goats, len(s.Villagers)
	}
	chosen := slices.IndexFunc(flock, func(v sim.Villager) bool { return v.ID == i.watch.ID })
	riding := s.State == play.Standard || s.State == play.Action
	switch {
	case chosen < 0:
		least := math.Inf(1)
		for n := range everyone {
			if who, _ := nth(n); who.At.Dist(s.Me().At) < least {
				chosen, least = n, who.At.Dist(s.Me().At)
			}
		}
	case riding && pressed.Has(hw.Next):
		chosen = (before + chosen + 1) % everyone
	case riding && pressed.Has(hw.Previous):
		chosen = (before + chosen + everyone - 1) % everyone
	default:
		chosen += before
	}
	who, goat := nth(chosen)
	i.watch = play.Watch{ID: who.ID, Goat: goat, Overlays: inspectorStages[i.stage-1]}
	return i.watch
}
