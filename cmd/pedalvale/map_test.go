package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"pedalvale/internal/testkit/programtest"
	"pedalvale/internal/testkit/terraintest"
)

func smallMap(width int) terraintest.Files {
	return terraintest.Files{"height.png": terraintest.Hills(width, 60), "map.yaml": "size: 257"}
}

func TestAMapOpensItsOwnStoredValleyFromAnyPath(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.NoCgo)
	seeded := rideHeadless(t, p, "--autopilot", "--for", "1s", "--set", "valley.size=129")
	first := rideHeadless(t, p, "--autopilot", "--for", "10m", "--map", smallMap(60).Write(t))
	if first.Seed == seeded.Seed || first.Distance < 1500 || first.Buildings <= seeded.Buildings {
		t.Fatalf("after 10 minutes on the map: %+v", first)
	}
	for _, flags := range [][]string{{}, {"--map", smallMap(60).Write(t)}, {"--seed", fmt.Sprint(first.Seed)}} {
		if again := rideHeadless(t, p, append(flags, "--rider", "autopilot", "--for", "1ms")...); again.Seed != first.Seed || again.Buildings != first.Buildings {
			t.Errorf("%v opened %+v", flags, again)
		}
	}
	for _, flags := range [][]string{{"--map", smallMap(61).Write(t)}, {"--map", smallMap(60).Write(t), "--seed", "2"}, {"--seed", "1"}} {
		if other := rideHeadless(t, p, append(flags, "--rider", "autopilot", "--for", "1ms")...); other.Seed == first.Seed || other.Buildings != seeded.Buildings {
			t.Errorf("%v opened %+v", flags, other)
		}
	}
}

func TestTheAutopilotBuildsOnRealTerrain(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"jacksboro_257x257_gray8.png", "jacksboro_403x344_gray16_metres.png"} {
		path := programtest.SharedFile(t, "terrain/"+name)
		if s := rideHeadless(t, programtest.New(t, programtest.NoCgo), "--autopilot", "--for", "10m", "--map", path); s.Distance < 1500 || s.Buildings < 3 {
			t.Errorf("%s, after 10 minutes: %+v", name, s)
		}
	}
}

func previewOf(t *testing.T, p *programtest.Program, out string, args ...string) (report mapReport, picture image.Image) {
	t.Helper()
	if err := json.Unmarshal([]byte(p.Succeed(append([]string{"map", "preview", "--json", "--out", out}, args...)...)), &report); err != nil {
		t.Fatal(err)
	}
	file, err := os.ReadFile(out)
	if err == nil {
		picture, err = png.Decode(bytes.NewReader(file))
	}
	if err != nil {
		t.Fatal(err)
	}
	return report, picture
}

func TestAPreviewShowsTheWaterAndTheStartWhereTheyAre(t *testing.T) {
	t.Parallel()
	p, dir := programtest.New(t, programtest.NoCgo), smallMap(60).Write(t)
	report, picture := previewOf(t, p, filepath.Join(dir, "preview.png"), dir)
	if report.Size != 257 || report.Reachable < 85 || report.Gentle < 55 || report.MedianGrade < 3 || report.MedianGrade > 10 {
		t.Errorf("%+v", report)
	}
	const pixelsPerMetre = 2
	start := color.NRGBAModel.Convert(picture.At(int(report.StartX*pixelsPerMetre), int(report.StartZ*pixelsPerMetre))).(color.NRGBA)
	hollow := color.NRGBAModel.Convert(picture.At(154, 871)).(color.NRGBA)
	if start.R < 200 || start.G > 80 || hollow.B <= max(hollow.R, hollow.G) {
		t.Errorf("the start is %v, and the hollow %v", start, hollow)
	}
	if ridden := rideHeadless(t, p, "--for", "1ms", "--map", dir); ridden.Seed != report.Seed {
		t.Errorf("previewed valley %d, and rode %d", report.Seed, ridden.Seed)
	}
	if seeded, _ := previewOf(t, p, filepath.Join(t.TempDir(), "a.png"), "--seed", "4", "--set", "valley.size=129"); seeded.Seed != 4 || seeded.Size != 129 {
		t.Errorf("%+v", seeded)
	}
}

func TestABadMapIsRefusedBeforeAnythingIsWritten(t *testing.T) {
	t.Parallel()
	p, files := programtest.New(t, programtest.NoCgo), smallMap(60)
	good := files.Write(t)
	p.Refuse(exitFailure, "a part of the map", "map", "preview", good, "--out", filepath.Join(good, "height.png"))
	p.Refuse(exitFailure, "a part of the map", "map", "preview", good, "--out", filepath.Join(good, "trees.png"))
	p.Refuse(exitFailure, "cannot write the preview", "map", "preview", good, "--out", filepath.Join(good, "absent", "a.png"))
	p.Refuse(exitUsage, "--out must end in .png", "map", "preview", "--out", "a.jpg")

	files["layout.png"] = terraintest.Paint(9, 9, func(x, y int) color.Color { return color.Gray{uint8(x / 4 * (y / 7))} })
	files["map.yaml"] = "legend: [{colour: black, kind: empty}]"
	p.Refuse(exitFailure, "layout.png: pixel (4, 7) is #010101", "ride", "--bike", "sim", "--headless", "--for", "1s", "--map", files.Write(t))
	if exists(filepath.Join(p.Home, "data", "pedalvale", "pedalvale.db")) {
		t.Error("a refused map made a database")
	}
}

func TestAMapsBuildingThatFindsNoSiteIsToldOf(t *testing.T) {
	t.Parallel()
	files := smallMap(60)
	files["anywhere.png"] = terraintest.Paint(1, 1, func(int, int) color.Color { return color.White })
	files["map.yaml"] = "size: 257\nscatter: [{building: porch, count: 2, image: anywhere.png}, {building: well, count: 2, image: anywhere.png}]"
	r := programtest.New(t, programtest.NoCgo).Run("map", "preview", files.Write(t), "--out", filepath.Join(t.TempDir(), "preview.png"))
	if r.Code != 0 || !strings.Contains(r.Stderr, "left out: 2 of the map's 2 of porch") || strings.Contains(r.Stderr, "well") {
		t.Errorf("exit %d: %s", r.Code, r.Stderr)
	}
}

func TestAPreviewNamesTheLandmarksThatGetNoRoad(t *testing.T) {
	t.Parallel()
	p, out := programtest.New(t, programtest.NoCgo), filepath.Join(t.TempDir(), "map.png")
	gentle, _ := previewOf(t, p, out, smallMap(60).Write(t))
	steep := terraintest.Files{"height.png": terraintest.Hills(60, 60), "map.yaml": "{size: 257, relief: 130}"}.Write(t)
	report, _ := previewOf(t, p, out, steep)
	if len(gentle.Roads.Unserved) > 0 || gentle.Roads.Length < 1 || len(report.Roads.Unserved) == 0 || report.Roads.Steepest > 15 {
		t.Errorf("gentle: %+v; steep: %+v", gentle.Roads, report.Roads)
	}
	if said := p.Succeed("map", "preview", "--out", out, steep); !strings.Contains(said, "gets no road") {
		t.Error(said)
	}
}
