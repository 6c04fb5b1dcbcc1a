package main

import (
	"fmt"
	"math"
	"path/filepath"
	"strings"

	"pedalvale/geom"
	"pedalvale/internal/base/usage"
	"pedalvale/internal/output/picture"
	"pedalvale/internal/output/preview"
	"pedalvale/terrain"
	"pedalvale/world"
)

type mapPreviewCommand struct {
	Map       string  `arg:"" optional:"" name:"dir" help:"A map folder, or one height image, or an elevation file (default: the seed's own valley)."`
	Seed      *uint64 `placeholder:"N" help:"Which valley, or with a map which trees (default: 1)."`
	Buildings string  `placeholder:"FILE" help:"What the map's layout may place, as YAML."`
	Out       string  `required:"" placeholder:"FILE" writes:"" help:"The PNG to write."`
	JSON      bool    `help:"Print the figures as JSON."`
}

func (c *mapPreviewCommand) Run(g *globals) error {
	dieAtSignals()
	if !strings.EqualFold(filepath.Ext(c.Out), ".png") {
		return usage.Error("--out must end in .png")
	}
	setup, err := contentFlags{Buildings: c.Buildings}.setup(g)
	if err != nil {
		return err
	}
	drawn, err := readMap(c.Map, setup)
	if err != nil {
		return err
	}
	if err := picture.MapPreview.Claim(c.Out); err != nil {
		return fmt.Errorf("cannot write the preview: %w", err)
	}
	land, valley, err := makeLand(drawn, c.Seed, setup)
	if err != nil {
		return err
	}
	noticeLeftOut(land, setup.Catalogue)
	walks, founded := land.Walks(), world.New(land, setup.Catalogue)
	founded.LayLanes()
	if err := picture.MapPreview.Save(c.Out, preview.Draw(land, walks, founded.Lanes())); err != nil {
		return err
	}
	report := reportOn(land, walks, valley)
	report.Roads = reportOnRoads(preview.MeasureLanes(land, founded.Lanes()))
	return printResult(c.JSON, report)
}

type mapReport struct {
	Seed         uint64         `json:"seed"`
	Size         int            `json:"size"`
	Reachable    float64        `json:"reachable_pct"`
	MedianGrade  float64        `json:"median_grade_pct"`
	Gentle       float64        `json:"under_10_grade_pct"`
	Water        float64        `json:"water_pct"`
	Relief       float64        `json:"relief_m"`
	StartX       float64        `json:"start_x_m"`
	StartZ       float64        `json:"start_z_m"`
	Trees        int            `json:"trees"`
	ForestNodes  int            `json:"forest_nodes"`
	RockNodes    int            `json:"rock_nodes"`
	OreNodes     int            `json:"ore_nodes"`
	Landmarks    int            `json:"landmarks"`
	Pen          bool           `json:"pen"`
	FixtureKinds map[string]int `json:"fixtures"`
	Roads        roadReport     `json:"roads"`
}

func tenths(value float64) float64 { return math.Round(10*value) / 10 }

func reportOn(land *terrain.Land, walks *terrain.Walks, valley uint64) mapReport {
	figures, p := preview.Measure(land, walks), land.Places()
	report := mapReport{
		Seed: valley, Size: land.Size(), Reachable: tenths(100 * figures.Reachable), MedianGrade: tenths(100 * figures.MedianGrade),
		Gentle: tenths(100 * figures.Gentle), Water: tenths(100 * figures.Water), Relief: tenths(figures.Relief),
		StartX: tenths(p.Start.X), StartZ: tenths(p.Start.Z), Trees: len(land.Trees()),
		ForestNodes: len(p.ForestNodes), RockNodes: len(p.RockNodes), OreNodes: len(p.OreNodes), Landmarks: len(p.Landmarks),
		Pen: p.Pen != geom.Cell{}, FixtureKinds: map[string]int{},
	}
	for _, f := range p.Fixtures {
		report.FixtureKinds[string(f.Kind)]++
	}
	return report
}

func (r mapReport) String() string {
	text := fmt.Sprintf("Valley %d, %d cells on a side: %.1f%% can be reached, and %.1f%% is water.\n"+
		"Where it can be reached, the median grade is %.1f%%, %.1f%% is under a 10%% grade, and heights span %.0f m.\n"+
		"%d trees; %d forest, %d rock and %d ore nodes; %d landmarks.",
		r.Seed, r.Size, r.Reachable, r.Water, r.MedianGrade, r.Gentle, r.Relief, r.Trees, r.ForestNodes, r.RockNodes, r.OreNodes, r.Landmarks)
	if !r.Pen {
		text += " There is no room for the goats' pen."
	}
	return text + "\n" + r.Roads.String()
}
