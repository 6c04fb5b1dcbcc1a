//go:build cgo

package view

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"pedalvale/internal/output/view/drawing"
)

// A quality is too much when most frames of a trial are slow. The limit leaves room for the rest
// of the program at 30 frames a second. The next one up is worth a try when nearly all are quick.
const (
	slowFrame   = 26 * time.Millisecond
	quickFrame  = 6 * time.Millisecond
	trialFrames = 60
)

// tuner chooses the quality. It never goes back to one that was too slow, so the picture never hunts between two.
type tuner struct {
	// ladder has the qualities that may still be used, from the lowest up, and rung is the one in use.
	ladder              []drawing.Quality
	rung                int
	frames, slow, quick int
}

func newTuner(asked, renderer string) (tuner, error) {
	all := []drawing.Quality{drawing.Low, drawing.Medium, drawing.High}
	if i := slices.IndexFunc(all, func(q drawing.Quality) bool { return q.Name == asked }); i >= 0 {
		return tuner{ladder: all[i : i+1]}, nil
	}
	if asked != "auto" && asked != "" {
		return tuner{}, fmt.Errorf("unknown quality %.40q; use low, medium, high or auto", asked)
	}
	// The name only picks where the first trial is.
	switch {
	case isSoftware(renderer), named(renderer, "v3d", "videocore"):
		return tuner{ladder: all}, nil
	case named(renderer, "intel", "mali", "adreno", "powervr", "virgl", "svga3d"):
		return tuner{ladder: all, rung: 1}, nil
	}
	return tuner{ladder: all, rung: 2}, nil
}

func isSoftware(renderer string) bool {
	return named(renderer, "llvmpipe", "softpipe", "swrast", "swiftshader", "software")
}

func named(renderer string, words ...string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(strings.ToLower(renderer), word) })
}

func (t *tuner) quality() drawing.Quality { return t.ladder[t.rung] }

// measured takes a frame's time. When a trial ends, it may have use change to another quality.
func (t *tuner) measured(frame time.Duration, use func(drawing.Quality) error) {
	if t.frames++; frame > slowFrame {
		t.slow++
	} else if frame < quickFrame {
		t.quick++
	}
	switch {
	case t.slow > trialFrames/2:
		if t.rung > 0 && use(t.ladder[t.rung-1]) == nil {
			t.ladder, t.rung = t.ladder[:t.rung], t.rung-1
		}
	case t.frames < trialFrames:
		return
	case t.quick > trialFrames*9/10 && t.rung+1 < len(t.ladder):
		if use(t.ladder[t.rung+1]) == nil {
			t.rung++
		} else {
			t.ladder = t.ladder[:t.rung+1]
		}
	}
	t.frames, t.slow, t.quick = 0, 0, 0
}
