package synth

import (
	"hash/crc32"
	"maps"
	"math"
	"math/rand/v2"
	"slices"

	"pedalvale/internal/output/sound/clip"
)

// recipe makes the takes of a clip, each from other dice.
type recipe func(d dice) []*clip.Clip

var recipes = map[string]recipe{
	"wind": loop(2, 13, wind), "whistle": loop(1, 11, whistle), "leaves": loop(2, 9, leaves), "rain": loop(2, 7, rain),
	"crickets": loop(2, 8, crickets), "waterfall": loop(1, 7, waterfall), "fountain": loop(1, 6, fountain), "lapping": loop(1, 10, lapping),
	"fire": loop(1, 5, fire), "mill": loop(1, 4, mill), "bird": takes(10, bird), "owl": takes(2, owl), "chimes": takes(3, chimes),
	"surf": loop(2, 14, surf), "gull": takes(4, gull), "curlew": takes(3, curlew), "grouse": takes(2, grouse),
	"ting": cue(chime, 0.14, 28, 28), "bell": cue(towerBell, 1.3, 7, 4, 0),

	"tyres": loop(1, 3, tyres), "gravel": loop(1, 3, gravel), "freewheel": loop(1, 2, freewheel), "chain": loop(1, 2, chain), "gear": takes(2, gear),

	"axe": takes(4, axe), "pick": takes(3, pick), "hammer": takes(3, hammer), "anvil": takes(2, anvil), "saw": takes(3, saw), "hoe": takes(3, hoe),
	"dough": takes(3, dough), "wares": takes(2, wares), "hands": takes(3, rustle), "step": takes(4, step), "eat": takes(3, munch),
	"snore": takes(2, snore), "voice": takes(6, syllable), "hello": takes(3, hello), "clap": takes(4, clap), "cowbell": takes(3, cowbell), "hoof": takes(3, hoof), "bleat": takes(4, bleat),

	"chopped": takes(2, treeFall), "delivered": takes(3, logsDown), "placed": takes(1, stakeIn), "bumped": takes(3, bump),
	// Cues keep to the five notes of the music, so that none clashes with it.
	"said": cue(marimba, 0.07, 7, 9), "refused": cue(marimba, 0.12, -3, -5), "assigned": cue(marimba, 0.09, 4, 7, 12),
	"finished": cue(chime, 0.11, 0, 4, 7, 12, 16), "undone": cue(marimba, 0.07, 7, 4, 0), "moved_in": cue(kalimba, 0.14, 7, 12, 16),
	"moved_out": cue(kalimba, 0.2, 9, 4, 2), "asked": cue(kalimba, 0.12, 9, 14), "completed": cue(chime, 0.13, 7, 9, 12, 16, 12, 19),
	"unlocked": cue(harp, 0.055, 0, 4, 7, 9, 12, 16, 19, 24), "found": cue(chime, 0.16, 7, 14, 19), "entered": cue(harp, 0.12, -5, 2, 7),
	"next_step": cue(marimba, 0.16, 12, 12, 19), "picked_up": cue(kalimba, 0.06, 16, 21), "caught": cue(marimba, 0.13, 9, 4, 0, -3),
	"countdown": cue(kalimba, 0, 12), "menu_move": cue(marimba, 0, 12), "menu_open": cue(marimba, 0.06, 7, 12), "menu_close": cue(marimba, 0.06, 12, 7),
}

// Names lists the clips, sorted.
func Names() []string { return slices.Sorted(maps.Keys(recipes)) }

// Make returns the takes of a clip, the same each time, or nil for an unknown name.
func Make(name string) []*clip.Clip {
	if recipes[name] == nil {
		return nil
	}
	return recipes[name](dice{rand.New(rand.NewPCG(uint64(crc32.ChecksumIEEE([]byte(name))), 1))})
}

const (
	loudestPeak = 0.8
	loopRMS     = 0.14
)

// takes makes sounds that begin and end in silence, all with one peak.
func takes(count int, take func(d dice) wave) recipe {
	return func(d dice) (all []*clip.Clip) {
		for range count {
			w := take(d).above(35)
			w.times(loudestPeak / w.peak())
			for math.Abs(w[len(w)-1]) < 0.002 {
				w = w[:len(w)-1]
			}
			for i, fade := 0, len(w)/8; i < fade; i++ {
				w[len(w)-1-i] *= float64(i) / float64(fade)
			}
			all = append(all, interleave(w))
		}
		return all
	}
}

func cue(in instrument, apart float64, notes ...int) recipe {
	return takes(1, func(dice) wave { return in.tune(apart, notes...).echoing(0.18) })
}

// loop makes each channel a little too long, and fades the excess into its start, so that the end runs on into the beginning.
func loop(channels int, seconds float64, texture func(d dice, seconds float64) wave) recipe {
	const overlap = 0.5
	return func(d dice) []*clip.Clip {
		sides := make([]wave, channels)
		for side := range sides {
			long := texture(d, seconds+overlap).above(35)
			w, excess := long[:samplesIn(seconds)], long[samplesIn(seconds):]
			for i, v := range excess {
				rising, falling := math.Sincos(math.Pi / 2 * float64(i) / float64(len(excess)))
				w[i] = rising*w[i] + falling*v
			}
			sides[side] = w.times(min(loopRMS/w.rms(), loudestPeak/w.peak()))
		}
		return []*clip.Clip{interleave(sides...)}
	}
}

func interleave(sides ...wave) *clip.Clip {
	c := &clip.Clip{Format: clip.Format{Rate: Rate, Channels: len(sides)}, Samples: make([]int16, len(sides)*len(sides[0]))}
	for side, w := range sides {
		for i, v := range w {
			c.Samples[i*len(sides)+side] = clip.FromFloat(v)
		}
	}
	return c
}
