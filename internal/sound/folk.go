//go:build cgo

package sound

import (
	"math"

	"pedalvale/geom"
	"pedalvale/internal/game"
)

// beat is a clip that comes round every period seconds, and sounds on a share of those times.
type beat struct {
	clip          string
	period, share float64
}

// The periods are those of the animations, so that a blow is heard as it is seen.
var (
	toolBeats = map[string]beat{
		"axe": {"axe", game.StrokeSeconds, 1}, "pick": {"pick", game.StrokeSeconds, 1}, "hammer": {"hammer", game.StrokeSeconds / 2, 1},
		"saw": {"saw", 1 / 1.3, 1}, "hoe": {"hoe", 1 / 0.7, 1}, "dough": {"dough", 1 / 1.2, 1}, "wares": {"wares", 1.25, 0.4}, "hands": {"hands", 1, 0.7},
	}
	villagerBeats = map[game.Activity][]beat{
		game.Chopping: {toolBeats["axe"]},
		game.Walking:  {{"step", 1 / 2.9, 1}},
		game.Running:  {{"step", 1 / 4.6, 1}},
		game.Eating:   {{"eat", 1 / 0.55, 0.8}},
		game.Sleeping: {{"snore", 4, 1}},
		game.Waving:   {{"hello", 2, 0.6}},
	}
	idleBleat = beat{"bleat", 2, 0.12}
	goatBeats = map[game.Activity][]beat{
		game.Standing: {idleBleat},
		game.Walking:  {idleBleat, {"hoof", 0.45, 1}},
		game.Running:  {{"bleat", 1, 0.4}, {"hoof", 0.25, 1}},
		game.Eating:   {idleBleat, {"eat", 1.5, 0.7}},
	}
)

func workBeat(v *game.Villager) beat {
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
func (s *scape) hearFolk(before, now *game.Snapshot) {
	if !isRiding(now) && now.State != game.InsertBuilding {
		return
	}
	from, to := game.TimeAt(before.Tick).Seconds(), game.TimeAt(now.Tick).Seconds()
	sound := func(v *game.Villager, beats ...beat) {
		for _, b := range beats {
			rhythm := game.Rhythm(v.ID)
			if math.Floor(to/b.period+rhythm) > math.Floor(from/b.period+rhythm) && s.dice.Float64() < b.share {
				facing := geom.Dir(v.Heading)
				s.playOnce(b.clip, place{true, above(v.At, v.Height+1), above(facing.Scale(v.Speed), 0), above(facing, 0)}, 1)
			}
		}
	}
	for i := range now.Villagers {
		if v := &now.Villagers[i]; v.Activity == game.Working {
			sound(v, workBeat(v))
		} else {
			sound(v, villagerBeats[v.Activity]...)
		}
	}
	for i := range now.Goats {
		sound(&now.Goats[i], goatBeats[now.Goats[i].Activity]...)
	}
}
