//go:build cgo

package main

import (
	"path/filepath"
	"testing"

	"pedalvale/internal/testkit/programtest"
	"pedalvale/internal/tools/gallery"
)

func TestTheGalleryIsWrittenAndItsTownIsTimed(t *testing.T) {
	programtest.Long(t)
	t.Parallel()
	p := programtest.New(t, programtest.Full)
	showsProgress(t, p, "Drawing: 0%", "gallery", "--out=pictures", "--rides=1", "--size=320x240", "--quality=low")
	if written, _ := filepath.Glob(filepath.Join(p.Home, "pictures", "*.png")); len(written) < 17 {
		t.Errorf("it wrote %v", written)
	}
	r := fromJSON[gallery.Frames](t, showsProgress(t, p, "Drawing: 0%", "bench", "frames", "--rides=1", "--size=320x240", "--quality=high", "--for=100ms", "--json"))
	if r.Villagers < 8 || r.Quality != "high" || r.DrawCalls < 20 || r.DrawCalls > 150 || r.Allocations > 0 || r.P50 <= r.OwnP50 || r.P99 < r.P50 {
		t.Errorf("%+v", r)
	}
}

func TestTheGalleryAndItsBenchRefuseWhatTheyCannotDo(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.Full)
	p.Refuse(exitUsage, "--for must be", "bench", "frames", "--for=0s")
	p.Refuse(exitUsage, "--hour must be", "bench", "frames", "--hour=25")
	p.Refuse(exitUsage, "--rides must be", "bench", "frames", "--rides=-1")
	programtest.New(t, programtest.NoCgo).Refuse(exitFailure, "without cgo", "gallery", "--out=pictures", smallValley)
}
