package mapfile

import (
	"math"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"

	"pedalvale/geom"
)

// pixelShape returns a [terrain.Drawing.PixelShape] from a pixel's sides on the ground.
// It is rounded, so that every processor and every format agrees on it.
func pixelShape(width, height float64) float64 {
	const steps = 100
	shape := max(1, math.Round(steps*math.Abs(width/height))) / steps
	if shape == 1 || math.IsNaN(shape) || math.IsInf(shape, 0) {
		return 0
	}
	return shape
}

// degreeEast is the length of a degree of longitude, in degrees of latitude.
func degreeEast(latitude float64) float64 { return geom.Sin((90 - latitude) * math.Pi / 180) }

var tileName = regexp.MustCompile(`(?i)^([NS])([0-8]\d)[EW][01]\d\d.*\.hgt`)

// tileShape is for an SRTM tile, whose name alone tells where its south-west corner is. Any other file has square pixels.
func tileShape(path string) float64 {
	parts := tileName.FindStringSubmatch(filepath.Base(path))
	if parts == nil {
		return 0
	}
	south, _ := strconv.Atoi(parts[2]) // two digits
	if strings.EqualFold(parts[1], "S") {
		south = -south
	}
	return pixelShape(degreeEast(float64(south)+0.5), 1)
}

func (s survey) pixelShape() float64 {
	width, height := s.GeoTransform[1], s.GeoTransform[5]
	// A projected system names the geographic one that it is based on.
	if system := s.CoordinateSystem.WKT; strings.Contains(system, "GEOGCRS[") && !strings.Contains(system, "PROJCRS[") {
		width *= degreeEast(s.GeoTransform[3] + float64(height*float64(s.Size[1])/2))
	}
	return pixelShape(width, height)
}
