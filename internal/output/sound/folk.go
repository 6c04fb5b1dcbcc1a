//go:build cgo

package sound

import (
	"math"

	"pedalvale/geom"
	"pedalvale/internal/play"
	"pedalvale/internal/sim"
	"pedalvale/internal/sim/gametime"
	"pedalvale/villagers"
)

// beat is a clip that comes round every period seconds, and sounds on a share of those times.
type beat struct {
	clip          string
	period, share float64
}

// The periods are those of the animations, so that a blow is heard as it is seen.
var (
	toolBeats = map[string]beat{
		"axe": {"axe", play.StrokeSeconds, 1}, "pick": {"pick", play.StrokeSeconds, 1}, "hammer": {"hammer", play.StrokeSeconds / 2, 1},
		"saw": {"saw", 1 / 1.3, 1}, "hoe": {"hoe", 1 / 0.7, 1}, "dough": {"dough", 1 / 1.2, 1}, "wares": {"wares", 1.25, 0.4}, "hands": {"hands", 1, 0.7},
	}
	villagerBeats = map[villagers.Activity][]beat{
		villagers.Chopping: {toolBeats["axe"]},
		villagers.Walking:  {{"step", 1 / 2.9, 1}},
		villagers.Running:  {{"step", 1 / 4.6, 1}},
		villagers.Eating:   {{"eat", 1 / 0.55, 0.8}},
		villagers.Sleeping: {{"snore", 4, 1}},
		villagers.Cheering: {{"clap", 1 / 1.5, 0.6}, {"cowbell", 1 / 1.7, 0.15}, {"hello", 2, 0.15}},
		villagers.Waving:   {{"hello", 2, 0.6}},
	}
	idleBleat = beat{"bleat", 2, 0.12}
	goatBeats = map[villagers.Activity][]beat{
		villagers.Standing: {idleBleat},
		villagers.Walking:  {idleBleat, {"hoof", 0.45, 1}},
		villagers.Running:  {{"bleat", 1, 0.4}, {"hoof", 0.25, 1}},
		villagers.Eating:   {idleBleat, {"eat", 1.5, 0.7}},
	}
)

func workBeat(v *sim.Villager) beat {
	b := toolBeats["hands"]
	if v.Job != nil && toolBeats[v.Job.Tool] != (beat{}) {
		b = toolBeats[v.Job.Tool]
	}
	if b.clip == "hammer" && v.Job.ID == "smith" {
		b.clip = "anvil"
	}
	return b
}

// hearFolk sounds the beats that fall between two snapshots. In a menu the village stands still, and is quiet.
func (s *scape) hearFolk(before, now *play.View) {
	if !isRiding(now) && now.State != play.InsertBuilding {
		return
	}
	from, to := gametime.At(before.Tick).Seconds(), gametime.At(now.Tick).Seconds()
	sound := func(v *sim.Villager, beats ...beat) {
		for _, b := range beats {
			rhythm := play.Rhythm(v.ID)
			if math.Floor(to/b.period+rhythm) > math.Floor(from/b.period+rhythm) && s.dice.Float64() < b.share {
				facing := geom.Dir(v.Heading)
				s.playOnce(b.clip, place{true, above(v.At, v.Height+1), above(facing.Scale(v.Speed), 0), above(facing, 0)}, 1)
			}
		}
	}
	for i := range now.Villagers {
		if v := &now.Villagers[i]; v.Activity == villagers.Working {
			sound(v, workBeat(v))
		} else {
			sound(v, villagerBeats[v.Activity]...)
		}
	}
	for i := range now.Goats {
		sound(&now.Goats[i], goatBeats[now.Goats[i].Activity]...)
	}
}
