package main

import (
	"strings"
	"testing"

	"pedalvale/internal/testkit/programtest"
)

func TestAnElevationFileIsRidden(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.NoCgo)
	grid := programtest.WriteFile(t, "place.asc", "ncols 3\nnrows 3\nxllcorner 0\nyllcorner 0\ncellsize 500\nNODATA_value -9999\n-9999 310.5 330\n290 305 341\n282 300 322\n")
	rideHeadless(t, p, "--autopilot", "--for=5s", "--map", grid)
	examine(t, p, 0, map[string]string{"maps": "ok GDAL"})

	p.Env = append(p.Env, "PATH="+t.TempDir())
	p.Refuse(1, "place.asc: this is an ESRI ASCII grid, and needs GDAL", "map", "preview", grid, "--out=preview.png")
	examine(t, p, 0, map[string]string{"maps": "warning gdal-bin"})

	stray := programtest.SharedFile(t, "cases/map-one-bad-pixel.png")
	if got := p.Run("map", "preview", stray, "--out=preview.png", smallValley); got.Code != 0 || !strings.Contains(got.Stderr, "pixel (20, 40) is 32767") {
		t.Errorf("%+v", got)
	}
}
