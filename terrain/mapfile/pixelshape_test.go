package mapfile

import (
	"testing"

	"pedalvale/geom"
)

func TestAPlaceKeepsItsShapeFarFromTheEquator(t *testing.T) {
	expect := func(t *testing.T, path string, shape float64) {
		t.Helper()
		if got := mustRead(t, path).drawing.PixelShape; got != shape {
			t.Errorf("%s has pixels of shape %g, want %g", path, got, shape)
		}
	}
	tile := hgt(metresAt)
	expect(t, folderOf{"N46E008.hgt": tile}.Write(t), 0.69)
	expect(t, folderOf{"s47w073.hgt.gz": gzipped(tile)}.Write(t), 0.69)
	expect(t, folderOf{"N59E010.SRTMGL1.hgt.zip": zipped(map[string][]byte{"N59E010.hgt": tile})}.Write(t), 0.51)
	expect(t, folderOf{"N46E008.r16": tile}.Write(t), 0)

	for options, shape := range map[string]float64{
		"-a_srs EPSG:4326 -a_ullr 8 47 9 46":                      0.69,
		"-a_srs EPSG:4326+3855 -a_ullr 8 47 9 46":                 0.69,
		"-a_srs EPSG:4326 -a_ullr 10 60.5 12 59.5":                0,
		"-a_srs EPSG:32632 -a_ullr 500000 5202000 502000 5200000": 0,
		"-a_srs EPSG:32632 -a_ullr 500000 5201000 502000 5200000": 2,
	} {
		t.Run(options, func(t *testing.T) {
			t.Parallel()
			expect(t, byGDAL(t, folderOf{"a.png": grey16(metresAt)}, "a.tif", "-ot Float32 "+options), shape)
		})
	}
}

func TestNarrowPixelsMakeANarrowValley(t *testing.T) {
	const size = 257
	narrow := mustRead(t, folderOf{"N59E010.hgt": hgt(metresAt)}.Write(t))
	if square := mustRead(t, folderOf{"a.hgt": hgt(metresAt)}.Write(t)); narrow.Digest(1) == square.Digest(1) {
		t.Error("two lands of different shapes have one digest")
	}
	land, err := narrow.Land(1, size)
	if err != nil {
		t.Fatal(err)
	}
	west, east := size, 0
	for i := range size * size {
		if cell := (geom.Cell{X: i % size, Z: i / size}); land.Open(cell) {
			west, east = min(west, cell.X), max(east, cell.X)
		}
	}
	if width := east - west + 1; width != 131 {
		t.Errorf("the open ground is %d cells wide", width)
	}
}
