package session

import (
	"cmp"
	"math"
	"slices"

	"pedalvale/hw"
	"pedalvale/internal/play"
	"pedalvale/internal/sim"
)

// Inspector is a [Mode] that turns presses into whom to watch, and what to draw. The zero Inspector is shut.
type Inspector struct {
	Bystander
	now *play.View
	// stage is 0, or an index into inspectorStages plus one.
	stage int
	watch play.Watch
}

var inspectorStages = [...]play.Overlays{play.Paths | play.Steering, play.Sight | play.Triggers, play.Obstacles | play.Paths}

// NewInspector returns one that is at its first stage, or else shut.
func NewInspector(open bool) *Inspector {
	if open {
		return &Inspector{stage: 1}
	}
	return new(Inspector)
}

// Before asks to watch whoever is chosen.
func (i *Inspector) Before(c hw.Controls) Request {
	return Request{Controls: c, Watch: i.Take(c.Pressed, cmp.Or(i.now, noView))}
}

// noView has no one to watch. It stands for the time before the first tick.
var noView = new(play.View)

// After keeps the view, to choose from.
func (i *Inspector) After(now *play.View, _ hw.Load) Overlay {
	i.now = now
	return Overlay{}
}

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
