//go:build cgo

package view

import (
	"image"
	"runtime"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"pedalvale/internal/output/view/drawing"
	"pedalvale/internal/output/view/viewtest"
	"pedalvale/internal/play"
)

var village = viewtest.NewVillage(1, 257)

func open(t testing.TB, width, height int, quality string) *View {
	t.Helper()
	runtime.LockOSThread()
	v, err := Open(Options{Width: width, Height: height, Quality: quality, Offscreen: true})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(v.Close)
	return v
}

// draw draws a state long after the last, so that the camera is settled.
func draw(t *testing.T, v *View, state play.State) *image.RGBA {
	t.Helper()
	s := village.Snapshot(state)
	s.Tick += 3600 * int64(state)
	v.Draw(s, s, 1)
	picture := v.Picture()
	v.Present()
	if err := v.renderer.Err(); err != nil {
		t.Errorf("%v: %v", state, err)
	}
	return picture
}

type hue func(r, g, b int) bool

func sky(r, g, b int) bool   { return b > 190 && b > r+30 && g > r }
func grass(r, g, b int) bool { return g > r+15 && g > b+40 }
func paper(r, g, b int) bool { return r == 0xff && g == 0xf7 && b == 0xe4 }
func ink(r, g, b int) bool   { return r < 70 && g < 60 && b < 50 }
func red(r, g, b int) bool   { return r > 140 && r > g+60 && r > b+70 }

// sight is a hue that covers at least a share of a region, which is in hundredths of the picture.
type sight struct {
	name   string
	hue    hue
	region image.Rectangle
	least  float64
}

func (s sight) check(t *testing.T, picture *image.RGBA, of any) {
	t.Helper()
	size, found, all := picture.Rect.Size(), 0.0, 0.0
	for y := s.region.Min.Y * size.Y / 100; y < s.region.Max.Y*size.Y/100; y++ {
		for x := s.region.Min.X * size.X / 100; x < s.region.Max.X*size.X/100; x++ {
			if all++; s.hue(int(picture.RGBAAt(x, y).R), int(picture.RGBAAt(x, y).G), int(picture.RGBAAt(x, y).B)) {
				found++
			}
		}
	}
	if found/all < s.least {
		t.Errorf("%v: %s covers %.3f of %v", of, s.name, found/all, s.region)
	}
}

var riding = []sight{
	{"sky", sky, image.Rect(28, 0, 82, 15), 0.15},
	{"grass", grass, image.Rect(10, 55, 40, 64), 0.6},
	{"the red bicycle and helmet", red, image.Rect(48, 48, 52, 82), 0.08},
	{"the card of figures", paper, image.Rect(2, 79, 25, 96), 0.4},
	{"the figures", ink, image.Rect(2, 79, 25, 90), 0.05},
}

func TestEveryStateShowsWhatItShould(t *testing.T) {
	v := open(t, 800, 480, "low")
	v.Loading(0.5, "Growing the valley")
	sight{"the title", ink, image.Rect(30, 25, 70, 40), 0.1}.check(t, v.Picture(), "loading")
	sight{"hills", grass, image.Rect(0, 92, 100, 100), 0.9}.check(t, v.Picture(), "loading")

	menu := []sight{{"the menu", paper, image.Rect(3, 25, 41, 75), 0.3}, {"the village green", grass, image.Rect(60, 75, 100, 100), 0.5}}
	for state, sights := range map[play.State][]sight{
		play.Start: menu, play.Summary: {{"the figures", paper, image.Rect(4, 5, 50, 35), 0.5}, menu[1]}, play.Standard: riding,
		play.Action: {riding[2], {"the prompt", paper, image.Rect(35, 90, 65, 97), 0.4}},
		play.Paused: {{"the menu", paper, image.Rect(30, 30, 70, 70), 0.3}},
		play.InsertBuilding: {
			{"the ghost's roof", red, image.Rect(45, 38, 55, 52), 0.3},
			{"ground to the top of the screen", grass, image.Rect(28, 0, 70, 30), 0.4},
			{"the panel", paper, image.Rect(73, 3, 98, 60), 0.5},
		},
	} {
		picture := draw(t, v, state)
		for _, s := range sights {
			s.check(t, picture, state)
		}
	}
}

func TestTheOtherQualitiesAndAStretchedSceneDrawTheSameRide(t *testing.T) {
	for quality, size := range map[string]image.Point{"medium": {480, 270}, "high": {480, 270}, "low": {1920, 1080}} {
		t.Run(quality, func(t *testing.T) {
			picture := draw(t, open(t, size.X, size.Y, quality), play.Standard)
			if picture.Rect.Size() != size {
				t.Fatalf("the picture is %v", picture.Rect)
			}
			for _, s := range riding {
				s.check(t, picture, quality)
			}
		})
	}
}

func TestNightIsDarkWithLitWindows(t *testing.T) {
	v, s := open(t, 800, 480, "low"), village.Snapshot(play.Standard)
	s.Hour = 1
	v.Draw(s, s, 1)
	for _, seen := range []sight{
		{"a night sky", func(r, _, b int) bool { return r < 80 && b > r+30 }, image.Rect(28, 0, 82, 15), 0.15},
		{"moonlit grass", func(r, g, _ int) bool { return g > 70 && g < 140 && g > r }, image.Rect(65, 55, 80, 70), 0.6},
		{"lit windows", func(r, g, b int) bool { return r == 255 && g > 205 && g < 220 && b < 120 }, image.Rect(0, 28, 45, 55), 0.002},
	} {
		seen.check(t, v.Picture(), "night")
	}
}

func TestASteadyFrameAllocatesNothing(t *testing.T) {
	v := open(t, 160, 90, "low")
	for _, state := range viewtest.States() {
		s := village.Snapshot(state)
		s.Tick += 3600 * int64(state)
		v.Draw(s, s, 1)
		if n := testing.AllocsPerRun(3, func() { v.Draw(s, s, 1) }); n > 0 {
			t.Errorf("%v: %v allocations", state, n)
		}
	}
}

func TestAFailureToOpenIsOneLineOfAdvice(t *testing.T) {
	runtime.LockOSThread()
	for advice, c := range map[string]struct{ driver, quality string }{
		"from a desktop":  {"no-such-driver", "low"},
		"libgl1-mesa-dri": {"dummy", "low"},
		"low, medium":     {"offscreen", "superb"},
	} {
		t.Setenv(videoDriverSetting, c.driver)
		_, err := Open(Options{Width: 64, Height: 64, Quality: c.quality})
		if err == nil || strings.Contains(err.Error(), "\n") || !strings.Contains(err.Error(), advice) {
			t.Errorf("%+v: %v", c, err)
		}
	}
	t.Setenv(videoDriverSetting, "no-such-driver")
	open(t, 64, 64, "low") // Offscreen overrules the environment
}

func TestAutoSettlesOnTheBestQualityThatKeepsUp(t *testing.T) {
	const ms = time.Millisecond
	for _, c := range []struct {
		asked, renderer   string
		low, medium, high time.Duration
		want              string
		changes           int
	}{
		{"auto", "AMD Radeon RX 6600", ms, 2 * ms, 9 * ms, "high", 0},
		{"auto", "AMD Radeon RX 6600", 20 * ms, 50 * ms, 90 * ms, "low", 2},
		{"auto", "llvmpipe (LLVM 15.0.6, 256 bits)", 40 * ms, 90 * ms, 200 * ms, "low", 0},
		{"auto", "llvmpipe (LLVM 15.0.6, 256 bits)", 4 * ms, 15 * ms, 40 * ms, "medium", 1},
		{"auto", "Mesa Intel(R) UHD Graphics", ms, 5 * ms, 30 * ms, "medium", 2},
		{"high", "llvmpipe", 40 * ms, 90 * ms, 200 * ms, "high", 0},
		{"low", "AMD Radeon RX 6600", ms, ms, ms, "low", 0},
	} {
		tuned, _ := newTuner(c.asked, c.renderer)
		changes := 0
		for i := range 1200 {
			frame := map[string]time.Duration{"low": c.low, "medium": c.medium, "high": c.high}[tuned.quality().Name]
			if i%20 == 0 { // a hitch
				frame += 80 * ms
			}
			tuned.measured(frame, func(drawing.Quality) error { changes++; return nil })
		}
		if got := tuned.quality().Name; got != c.want || changes != c.changes {
			t.Errorf("%+v: ended at %s after %d changes", c, got, changes)
		}
	}
}

// lateDriver draws in 3 ms. As Mesa does, it waits for the display at the first call after a picture.
type lateDriver struct {
	renderer
	refresh time.Duration
	owed    bool
}

func (d *lateDriver) AwaitWindow() {
	if d.owed {
		time.Sleep(d.refresh)
	}
	d.owed = false
}

func (d *lateDriver) Draw(int, int, *drawing.Scene, *drawing.Overlay) (calls, triangles int) {
	d.AwaitWindow()
	time.Sleep(3 * time.Millisecond)
	d.owed = true
	return 0, 0
}

func TestAutoDoesNotCountTheWaitForTheDisplay(t *testing.T) {
	for display, refresh := range map[string]time.Duration{"60 Hz": time.Second / 60, "30 Hz": time.Second / 30, "a covered window": time.Second} {
		synctest.Test(t, func(t *testing.T) {
			v, s := open(t, 64, 36, "auto"), village.Snapshot(play.Standard)
			v.renderer = &lateDriver{renderer: v.renderer, refresh: refresh}
			for range 2*trialFrames + 1 {
				v.Draw(s, s, 1)
				v.Present()
			}
			if got := v.Quality().Name; got != "high" {
				t.Errorf("with %s the quality is %s", display, got)
			}
			v.Close() // on this goroutine's thread
		})
	}
}
