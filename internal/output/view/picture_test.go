//go:build cgo

package view

import (
	"image"
	"testing"

	"pedalvale/config"
	"pedalvale/internal/output/view/drawing"
	"pedalvale/internal/output/view/viewtest"
	"pedalvale/internal/play"
)

// differing returns the share of two pictures' channels that are not nearly the same.
func differing(a, b *image.RGBA) (share float64) {
	for i := range a.Pix {
		if max(a.Pix[i], b.Pix[i])-min(a.Pix[i], b.Pix[i]) > 3 {
			share += 1 / float64(len(a.Pix))
		}
	}
	return share
}

func TestSnowLiesOnTheGroundAndRainDarkensIt(t *testing.T) {
	v, lawn := open(t, 400, 240, "low"), image.Rect(10, 55, 40, 64)
	for w, seen := range map[play.Weather]sight{
		{}:                     {"bright grass", func(r, g, b int) bool { return grass(r, g, b) && g > 165 }, lawn, 0.6},
		{Cloud: 1, Rain: 1}:    {"wet grass", func(r, g, b int) bool { return grass(r, g, b) && g < 165 }, lawn, 0.6},
		{Cloud: 0.85, Snow: 1}: {"snow", func(r, g, b int) bool { return min(r, g, b) > 185 }, lawn, 0.6},
	} {
		s := village.Snapshot(play.Standard)
		s.Weather = w
		v.Draw(s, s, 1)
		seen.check(t, v.Picture(), w)
	}
}

func TestReducedMotionReachesTheScene(t *testing.T) {
	v, s := open(t, 160, 90, "low"), village.Snapshot(play.Standard)
	s.Weather = play.Weather{Snow: 1}
	v.Draw(s, s, 1)
	snowing := v.Cost().Triangles
	v.Adjust(config.Display{Quality: "low", ReducedMotion: true})
	if v.Draw(s, s, 1); v.Cost().Triangles > snowing-1000 {
		t.Errorf("%d triangles, and %d with the snow falling", v.Cost().Triangles, snowing)
	}
}

func TestThePoolDrawsTheSameTownInFewerCalls(t *testing.T) {
	town := viewtest.NewTown(1, 513)
	v, s := open(t, 320, 180, "low"), town.Snapshot(play.Standard)
	s.Riders[0] = town.Rider(town.Start.At(0, 50), town.Start.Facing.Heading())
	v.renderer.SetSifting(false)
	drawAt := func(pooled bool) (*image.RGBA, int) {
		q := drawing.High
		q.Pooled, q.Samples, q.ShadowPixels = pooled, 0, 512
		if err := v.renderer.SetQuality(q); err != nil {
			t.Fatal(err)
		}
		v.tuner = tuner{ladder: []drawing.Quality{q}}
		v.Draw(s, s, 1)
		return v.Picture(), v.Cost().Calls
	}
	apart, many := drawAt(false)
	together, few := drawAt(true)
	if share := differing(apart, together); share > 0.002 || few > 150 || many <= 150 {
		t.Errorf("%d calls become %d, and %.4f of the picture differs", many, few, share)
	}
}

func TestTheSieveDrawsTheSamePictureWithFewerTriangles(t *testing.T) {
	town := viewtest.NewTown(1, 513)
	// The first size ends within a strip of the sieve's, and the second is stretched.
	for _, size := range []image.Point{{700, 400}, {1500, 1100}} {
		v := open(t, size.X, size.Y, "low")
		var all, kept int
		for i, state := range []play.State{play.Standard, play.Action, play.InsertBuilding, play.Start} {
			s := town.Snapshot(state)
			s.Tick += 3600 * int64(i)
			s.Weather.Wind = 1
			s.Riders[0] = town.Rider(town.Start.At(0, 50), town.Start.Facing.Heading()+float64(i))
			v.renderer.SetSifting(false)
			v.Draw(s, s, 1)
			whole := v.Picture()
			all += v.Cost().Triangles
			v.renderer.SetSifting(true)
			v.Draw(s, s, 1)
			kept += v.Cost().Triangles
			if share := differing(whole, v.Picture()); share > 0.0002 {
				t.Errorf("%v at %v: %.5f of the picture differs", state, size, share)
			}
		}
		if kept > all*2/3 {
			t.Errorf("%d of %d triangles are kept at %v", kept, all, size)
		}
		v.Close()
	}
}

// The cards are drawn before a scene that goes straight to the window, and after one that does not.
func TestTheHUDIsTheSameWhicheverIsDrawnFirst(t *testing.T) {
	v, s := open(t, 800, 480, "low"), village.Snapshot(play.InsertBuilding)
	s.Cursor.Refusal, s.Cursor.Kind = play.Because("no"), viewtest.Catalogue().Kind("stone_bridge") // whose marks reach under the cards
	v.Draw(s, s, 1)
	layered := v.Picture()
	stretched := drawing.Low
	stretched.MostPixels = 400 * 240
	if err := v.renderer.SetQuality(stretched); err != nil {
		t.Fatal(err)
	}
	v.Draw(s, s, 1)
	plain, cards, lost := v.Picture(), 0, 0
	for y := range 480 {
		for x := range 800 {
			if c := plain.RGBAAt(x, y); paper(int(c.R), int(c.G), int(c.B)) {
				if cards++; layered.RGBAAt(x, y) != c {
					lost++
				}
			}
		}
	}
	if cards < 20_000 || lost > cards/500 {
		t.Errorf("%d of the cards' %d pixels differ", lost, cards)
	}
}

func TestAPictureKeepsNothingOfTheOneBefore(t *testing.T) {
	v, night := open(t, 320, 180, "low"), village.Snapshot(play.Standard)
	night.Hour, night.Weather = 1, play.Weather{Cloud: 1, Rain: 1}
	v.Draw(night, night, 1)
	first := v.Picture()
	draw(t, v, play.InsertBuilding)
	if v.Draw(night, night, 1); differing(first, v.Picture()) > 0.001 {
		t.Errorf("%.3f of it differs", differing(first, v.Picture()))
	}
}
