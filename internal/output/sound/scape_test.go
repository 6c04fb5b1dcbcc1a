//go:build cgo

package sound

import (
	"fmt"
	"math"
	"slices"
	"testing"
	"time"

	"pedalvale/config"
	"pedalvale/geom"
	"pedalvale/internal/output/sound/synth"
	"pedalvale/internal/output/view/viewtest"
	"pedalvale/internal/play"
	"pedalvale/internal/play/menus"
	"pedalvale/internal/sim"
	"pedalvale/internal/sim/coach"
	"pedalvale/internal/sim/gametime"
	"pedalvale/terrain"
	"pedalvale/villagers"
	"pedalvale/world"
)

func (s *studio) person(id int, east, south float64, doing villagers.Activity) sim.Villager {
	return sim.Villager{ID: id, At: s.rider.At.Add(geom.Vec2{X: east, Z: south}), Height: s.rider.Height, Activity: doing}
}

func (s *studio) announce(kind sim.EventKind) {
	s.scene.Events = append(s.scene.Events, play.Event{Number: int64(len(s.scene.Events) + 1), Tick: s.scene.Tick, Kind: kind, At: s.rider.At})
}

// withoutAmbience has every clip but those of the ambient sources.
func withoutAmbience(t *testing.T) *studio {
	s := newStudio(t, noMusic, "")
	s.file.Ambient = nil
	s.record(0.2)
	return s
}

func TestEveryClipInTheFileIsSynthesized(t *testing.T) {
	if names := clipNames(parse(t, "")); !slices.Equal(names, synth.Names()) {
		t.Errorf("the file has %v, and there are %v", names, synth.Names())
	}
}

func TestLeftIsLeftWhicheverWayTheRiderFaces(t *testing.T) {
	s := withoutAmbience(t)
	s.scene.Villagers = []sim.Villager{s.person(1, -8, 0, villagers.Chopping)}
	r := s.settled(2)
	between(t, "facing north, left over right in dB", r.left()-r.right(), 10, 200)
	s.rider.Heading = math.Pi
	r = s.settled(2)
	between(t, "facing south, right over left", r.right()-r.left(), 10, 200)
	s.scene.State, s.scene.Cursor = play.InsertBuilding, play.Cursor{At: s.rider.At.Add(geom.Vec2{X: -25})}
	r = s.settled(2)
	between(t, "over a ghost further west, right over left", r.right()-r.left(), 6, 200)
	s.scene.State = play.Paused
	between(t, "paused", s.settled(2).level(), -200, silent)
}

func TestEveryActivityToolAndEventIsHeard(t *testing.T) {
	s := withoutAmbience(t)
	heard := func(what string, seconds float64) {
		t.Helper()
		between(t, what+", at its peak", s.record(seconds).peak(), 0.03, 0.6)
		s.scene.Villagers, s.scene.Goats = nil, nil
		for _, source := range s.sources {
			source.stop()
		}
		between(t, "afterwards", s.record(0.4)[renderRate/2:].level(), -200, silent)
	}
	for activity := range villagerBeats {
		s.scene.Villagers = []sim.Villager{s.person(1, 0, 2, activity)}
		heard(fmt.Sprint("activity ", activity), 8)
	}
	jobs := append([]world.Job{{ID: "new"}}, viewtest.Catalogue().Jobs...)
	for i, job := range jobs {
		s.scene.Villagers = []sim.Villager{s.person(1, 0, 2, villagers.Working)}
		s.scene.Villagers[0].Job = &jobs[i]
		heard("the job "+job.ID, 8)
	}
	s.scene.Goats = []sim.Villager{s.person(1, 0, 4, villagers.Running)}
	heard("a goat", 3)
	for kind := range sim.Bumped + 1 {
		s.announce(kind)
		heard(fmt.Sprint("event ", kind), 1)
	}
	s.scene.Coach.Step, s.scene.Coach.Left = 1, time.Minute
	heard("a workout's step", 0.3)
	s.scene.Coach.Plan.Shaped, s.scene.Coach.Part.Phase = coach.ShapedRide{Minutes: 20, Shape: coach.Intervals}, coach.Rest
	for _, s.scene.Coach.Left = range []time.Duration{2500 * time.Millisecond, 1500 * time.Millisecond} {
		heard("a second of a countdown", 0.3)
	}
	s.scene.Coach.Step, s.scene.Coach.Left, s.scene.Coach.Part.Phase = 2, 8*time.Second, coach.Work
	heard("the short effort that it led to", 0.3)
	s.scene.Coach.Done = true
	heard("its end", 0.3)
	s.rider.Gear++
	heard("a gear", 0.3)
	s.scene.Menu.Items = []menus.Item{{}, {Form: menus.Slider}}
	heard("a menu", 0.3)
	s.scene.Menu.Chosen++
	heard("a move in it", 0.3)
	s.scene.Menu.Items = []menus.Item{{}, {Form: menus.Slider, Share: 0.1}}
	heard("a slider", 0.3)
	s.announce(sim.Finished)
	s.scene.Seed++
	between(t, "another valley's old events", s.record(1).level(), -200, silent)
}

func TestTheSummitIsWindier(t *testing.T) {
	s := newStudio(t, noMusic, "", "wind", "whistle")
	low := s.settled(13).level()
	marks := s.scene.Land.Places().Landmarks
	for _, l := range marks {
		if l.Kind == terrain.Summit && s.scene.Land.Height(l.At) > s.rider.Height {
			s.standAt(l.At)
		}
	}
	high := s.settled(13).level()
	between(t, "the summit over the start, in dB", high-low, 8, 25)
	s.scene.Weather.Wind = 1
	between(t, "a gale over a breeze", s.settled(13).level()-high, 3, 8)
}

func (s *studio) standInTheWoods() { s.standAt(s.scene.Land.Places().ForestNodes[1]) }

func TestAmbienceFollowsItsCause(t *testing.T) {
	night := func(s *studio) { s.scene.Hour = 1 }
	roll := func(s *studio) { s.rider.Speed, s.rider.Legs = 6, 80 }
	for _, c := range []struct {
		clip, when  string
		quiet, loud func(*studio)
		leastLouder float64
	}{
		{"leaves", "in a forest", nil, (*studio).standInTheWoods, 8},
		{"bird", "in a forest", nil, (*studio).standInTheWoods, 3},
		{"bird", "by day", night, func(s *studio) { s.scene.Hour = 12 }, 40},
		{"crickets", "by night", nil, night, 40},
		{"crickets", "in a forest", night, (*studio).standInTheWoods, 4},
		{"rain", "in rain", nil, func(s *studio) { s.scene.Weather.Rain = 1 }, 40},
		{"waterfall", "beside it", nil, func(s *studio) { s.standAt(s.scene.Land.Places().Waterfall.Add(geom.Vec2{X: 10})) }, 20},
		{"surf", "on the coast", nil, onAShoreOf(terrain.Coast), 40},
		{"gull", "on the coast", nil, onAShoreOf(terrain.Coast), 40},
		{"curlew", "in the highlands", nil, onAShoreOf(terrain.Highlands), 40},
		{"fountain", "once built", func(s *studio) { s.standAt(village().Start.At(0, 22)) }, func(s *studio) { s.scene.Structures = village().Structures() }, 40},
		{"tyres", "rolling", nil, roll, 40},
		{"gravel", "on rough ground", roll, func(s *studio) { s.rider.Rough = 0.8 }, 40},
		{"freewheel", "coasting", roll, func(s *studio) { s.rider.Legs = 0 }, 40},
		{"chain", "out of the pause", func(s *studio) { roll(s); s.scene.State = play.Paused }, func(s *studio) { s.scene.State = play.Standard }, 40},
	} {
		t.Run(c.clip+" "+c.when, func(t *testing.T) {
			s, seconds := newStudio(t, noMusic, "", c.clip), 4.0
			if c.clip == "bird" || c.clip == "gull" || c.clip == "curlew" {
				seconds = 60
			}
			if c.quiet != nil {
				c.quiet(s)
			}
			quiet := s.settled(seconds).level()
			c.loud(s)
			loud := s.settled(seconds).level()
			between(t, "its level in dB", loud, -52, -13)
			between(t, "its rise", loud-quiet, c.leastLouder, 200)
		})
	}
}

func TestASilentSourceDoesAsItsFileSays(t *testing.T) {
	for keys, want := range map[string]struct {
		playing, atStart bool
	}{"when_silent: play": {true, false}, "when_silent: pause": {false, false}, "when_silent: stop": {false, true}, "loop: false": {false, true}} {
		t.Run(keys, func(t *testing.T) {
			s := newStudio(t, noMusic, "clips: {tone: {file: unread.wav}}\nambient: {mine: {clip: tone, by: {rain: [0, 1]}, "+keys+"}}", "tone")
			for range 2 {
				s.scene.Weather.Rain = 1
				between(t, "in rain", s.record(0.5).level(), -20, -6)
				s.scene.Weather.Rain = 0
				between(t, "after it", s.settled(0.2).level(), -200, silent)
			}
			if e := s.emitters[emitterKey{ambient: s.file.Ambient[len(s.file.Ambient)-1]}]; e.playing != want.playing || (e.seconds == 0) != want.atStart {
				t.Errorf("playing: %v, at %v s", e.playing, e.seconds)
			}
		})
	}
}

func TestASourceGoesWithItsBuilding(t *testing.T) {
	s := newStudio(t, noMusic, "", "fountain")
	s.standAt(village().Start.At(0, 22))
	s.record(1)
	before := len(s.emitters)
	s.scene.Structures = village().Structures()
	s.record(1)
	s.scene.Structures = nil
	if level := s.settled(0.2).level(); level > silent || len(s.emitters) != before {
		t.Errorf("%.0f dB, and %d sources for %d", level, len(s.emitters), before)
	}
}

// crowd puts 200 woodcutters within some metres of a rider at full effort, in a storm by the waterfall.
func (s *studio) crowd(metres float64) {
	s.standAt(s.scene.Land.Places().Waterfall)
	s.rider.Speed, s.rider.Rough, s.rider.Effort = 15, 1, sim.Hard
	s.scene.Weather = play.Weather{Rain: 1, Wind: 1}
	for id := range 200 {
		at := geom.Spiral(id).Scale(metres / 14)
		s.scene.Villagers = append(s.scene.Villagers, s.person(id, at.X, at.Z, villagers.Chopping))
	}
}

func TestNothingClips(t *testing.T) {
	s := newStudio(t, config.Sound{Volume: 1, Music: 1}, "")
	s.crowd(8)
	s.record(10)
	for kind := range sim.Bumped + 1 {
		s.announce(kind)
	}
	r := s.record(5)
	between(t, "the peak", r.peak(), 0.3, 0.99)
	between(t, "the level in dB", r.level(), -25, -12)
}

// BenchmarkASecondInACrowd includes OpenAL's mixing.
func BenchmarkASecondInACrowd(b *testing.B) {
	s := newStudio(b, config.Sound{Volume: 1, Music: 1}, "")
	s.crowd(60)
	for b.Loop() {
		s.record(1)
	}
}

func TestASourceThatSoundsAtChanceTimesFollowsItsPitch(t *testing.T) {
	s := newStudio(t, noMusic, "clips: {tone: {file: t.wav}}\nambient: {pips: {clip: tone, every: 2s, pitch_by: {day: [1, 2]}}}", "tone")
	for tick := 0; s.record(tickSeconds).level() < silent; tick++ {
		if tick > 60*gametime.TicksPerSecond {
			t.Fatal("it never sounded")
		}
	}
	between(t, "its pitch at noon", s.record(0.2).hertz(), 1950, 2050)
}

func onAShoreOf(landscape terrain.Landscape) func(*studio) {
	return func(s *studio) {
		land, err := terrain.Generate(landscape, 1, 513)
		if err != nil {
			s.t.Fatal(err)
		}
		s.scene.Land = land
		for _, m := range land.Places().Landmarks {
			if m.Kind == terrain.Shore {
				s.standAt(m.At)
			}
		}
	}
}
