package mapfile

import (
	"archive/zip"
	"bytes"
	"cmp"
	"compress/gzip"
	"encoding/binary"
	"fmt"
	"image"
	"image/color"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pedalvale/geom"
	"pedalvale/internal/output/preview"
	"pedalvale/internal/testkit/programtest"
	"pedalvale/internal/testkit/terraintest"
)

type folderOf = terraintest.Files

const side = 65

// metresAt is made-up ground from about 220 to 580 m, which is not the same turned or mirrored.
func metresAt(x, y int) float64 {
	return math.Round(330 + 110*math.Sin(float64(x)/9)*math.Sin(float64(y)/13) + float64(x) + 1.5*float64(y))
}

// spoilt is that ground, with another value wherever a function says.
func spoilt(value float64, where func(x, y int) bool) func(x, y int) float64 {
	return func(x, y int) float64 {
		if where(x, y) {
			return value
		}
		return metresAt(x, y)
	}
}

func inMargin(x, y int) bool { return x+y < 20 || x > 61 }

func grey16(height func(x, y int) float64) *image.Gray16 {
	picture := image.NewGray16(image.Rect(0, 0, side, side))
	for i := range side * side {
		picture.SetGray16(i%side, i/side, color.Gray16{uint16(height(i%side, i/side))})
	}
	return picture
}

func bare[T any](order binary.ByteOrder, number func(metres float64) T, height func(x, y int) float64) []byte {
	var file []byte
	for i := range side * side {
		file, _ = binary.Append(file, order, number(height(i%side, i/side)))
	}
	return file
}

func hgt(height func(x, y int) float64) []byte {
	return bare(binary.BigEndian, func(metres float64) int16 { return int16(metres) }, height)
}

func asciiGrid(header string, height func(x, y int) float64) string {
	text := fmt.Sprintf("ncols %d\nnrows %[1]d\nxllcorner 500000\nyllcorner 5400000\ncellsize 30\n%s", side, header)
	for y := range side {
		var row []string
		for x := range side {
			row = append(row, fmt.Sprint(height(x, y)))
		}
		text += strings.Join(row, " ") + "\n"
	}
	return text
}

func tile(code colourCode, height func(x, y int) float64) *image.NRGBA {
	return terraintest.Paint(side, side, func(x, y int) color.Color {
		number := int(math.Round(height(x, y)*code.steps + code.zero))
		return color.NRGBA{uint8(number >> 16), uint8(number >> 8), uint8(number), 255}
	})
}

func gzipped(data []byte) []byte {
	var file bytes.Buffer
	packer, _ := gzip.NewWriterLevel(&file, gzip.BestSpeed)
	_, _ = packer.Write(data)
	_ = packer.Close()
	return file.Bytes()
}

func zipped(entries map[string][]byte) []byte {
	var file bytes.Buffer
	packer := zip.NewWriter(&file)
	for name, data := range entries {
		entry, _ := packer.Create(name)
		_, _ = entry.Write(data)
	}
	_ = packer.Close()
	return file.Bytes()
}

func needGDAL(t *testing.T) {
	t.Helper()
	if !HasGDAL() {
		t.Skip("GDAL is not installed; `make deps` installs it")
	}
}

// byGDAL has GDAL write the one file in a folder again under a name, in a new folder.
func byGDAL(t *testing.T, from folderOf, name, options string) string {
	t.Helper()
	needGDAL(t)
	sources, _ := filepath.Glob(filepath.Join(from.Write(t), "*"))
	path := filepath.Join(t.TempDir(), name)
	if out, err := exec.Command("gdal_translate", append(strings.Fields(options), sources[0], path)...).CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	return path
}

func mustRead(t *testing.T, path string) *Map {
	t.Helper()
	m, err := Read(path, nil)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func expectNotice(t *testing.T, m *Map, want string) {
	t.Helper()
	if got := strings.Join(m.Notices, "\n"); !strings.Contains(got, want) || want == "" && got != "" {
		t.Errorf("the notices are %q, want %q", got, want)
	}
}

func TestMapsFromPublicReports(t *testing.T) {
	needGDAL(t)
	for name, notice := range map[string]string{
		"map-reference.png": "", "map-terrain-rgb.png": "read as Terrain-RGB", "map-one-bad-pixel.png": "pixel (20, 40) is 32767", "map-nodata-65535.tif": "",
		"map-float32.tif": "", "map-int16.tif": "", "map-bigtiff.tif": "", "map-grid.asc": "", "map-raw.r16": "", "N49E006.hgt.gz": "",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			m := mustRead(t, programtest.SharedFile(t, "cases/"+name))
			expectNotice(t, m, notice)
			land, err := m.Land(1, 1025)
			if err != nil {
				t.Fatal(err)
			}
			figures := preview.Measure(land, land.Walks())
			sameGround := strings.HasPrefix(name, "map-")
			if math.Abs(figures.Relief-94.5) > 0.3 || figures.Reachable < 0.9*cmp.Or(m.drawing.PixelShape, 1) || sameGround && math.Abs(figures.MedianGrade-0.053) > 0.002 {
				t.Errorf("%+v", figures)
			}
		})
	}
}

func TestTheSameHeightsAreTheSameMapInEveryFormat(t *testing.T) {
	want := mustRead(t, folderOf{"a.png": grey16(metresAt)}.Write(t)).Digest(1)
	same := func(t *testing.T, path string) {
		t.Helper()
		if m := mustRead(t, path); m.Digest(1) != want {
			t.Errorf("%s gives another map, with notices %q", filepath.Base(path), m.Notices)
		}
	}
	unsigned := func(metres float64) uint16 { return uint16(metres) }
	for name, content := range map[string]any{
		"N00E006.hgt": hgt(metresAt), "renamed.HGT": hgt(metresAt), "a.hgt.gz": gzipped(hgt(metresAt)), "a.png.gz": gzipped(terraintest.PNG(grey16(metresAt))),
		"N00E006.SRTMGL1.hgt.zip": zipped(map[string][]byte{"tile/N00E006.hgt": hgt(metresAt), "thumb.jpg": nil, "__MACOSX/._N00E006.hgt": nil}),
		"windows.r16":             bare(binary.LittleEndian, unsigned, metresAt),
		"mac.raw":                 bare(binary.BigEndian, unsigned, metresAt),
		"a.r32":                   bare(binary.LittleEndian, func(metres float64) float32 { return float32(metres) }, metresAt),
		"terrain-rgb.pngraw":      tile(colourCodes[0], metresAt), "terrarium.png": tile(colourCodes[1], metresAt),
	} {
		dir := folderOf{name: content}.Write(t)
		same(t, dir)
		same(t, filepath.Join(dir, name))
	}

	text := asciiGrid("NODATA_value -9999\n", metresAt)
	for name, options := range map[string]string{
		"float64.tif": "-ot Float64 -co COMPRESS=DEFLATE -co PREDICTOR=3", "cloud.tif": "-of COG -ot Int16 -co COMPRESS=ZSTD",
		"big.tiff": "-ot UInt32 -co BIGTIFF=YES -co ENDIANNESS=BIG", "plain.tif": "-ot UInt16 -a_nodata 0", "a.bil": "-of EHdr -ot Int16",
		"a.raw": "-of ENVI -ot Float32", "a.xyz": "", "a.nc": "", "-no ending": "-of GTiff -ot Int16",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			same(t, byGDAL(t, folderOf{"a.asc": text}, name, options))
		})
	}
	t.Run("others", func(t *testing.T) {
		t.Parallel()
		upsideDown := grey16(func(x, y int) float64 { return metresAt(x, side-1-y) })
		same(t, byGDAL(t, folderOf{"a.png": upsideDown}, "south-first.tif", "-ot Int16 -a_ullr 10 100 75 165"))
		same(t, byGDAL(t, folderOf{"a.png": tile(colourCodes[0], metresAt)}, "tile.tif", "-co BIGTIFF=YES"))
		same(t, byGDAL(t, folderOf{"a.png": tile(colourCodes[0], metresAt)}, "tile.webp", "-co LOSSLESS=YES"))
		same(t, folderOf{"windows.asc.gz": gzipped([]byte(strings.ReplaceAll(strings.ToUpper(text), "\n", "\r\n")))}.Write(t))
	})
}

// expectGround compares the shape of a map's heights with the made-up ground, and allows some metres where a gap was filled.
func expectGround(t *testing.T, m *Map, filled func(x, y int) bool, slack float64) {
	t.Helper()
	r := m.drawing.Heights
	at := func(x, y int) float64 { return float64(r.Values[y*side+x]) }
	scale := (metresAt(50, 55) - metresAt(40, 20)) / (at(50, 55) - at(40, 20))
	for i := range r.Values {
		x, y := i%side, i/side
		if off := math.Abs(metresAt(40, 20) + scale*(at(x, y)-at(40, 20)) - metresAt(x, y)); !(off < 0.1 || filled(x, y) && off < slack) {
			t.Fatalf("pixel (%d, %d) is out by %.1f m", x, y, off)
		}
	}
}

func TestWhatIsNoGroundIsFilledIn(t *testing.T) {
	specks := func(x, y int) bool { return x%16 == 7 && y%16 == 9 }
	void := func(x, y int) bool { return max(x-28, 22-x, y-48, 38-y) <= 0 }
	fractions := func(empty float32) []byte {
		return bare(binary.LittleEndian, func(metres float64) float32 {
			if metres == 0 {
				return empty
			}
			return float32(metres/1000 - 0.3)
		}, spoilt(0, inMargin))
	}
	both := func(x, y int) float64 {
		if specks(x, y) {
			return float64(3000 + 100*x)
		}
		return spoilt(-9999, inMargin)(x, y)
	}
	for name, c := range map[string]struct {
		folder folderOf
		filled func(x, y int) bool
		slack  float64
		notice string
	}{
		"a white margin":     {folderOf{"a.png": grey16(spoilt(65535, inMargin))}, inMargin, 110, "pixel (0, 0) is 65535"},
		"a black margin":     {folderOf{"a.png": grey16(spoilt(0, inMargin))}, inMargin, 110, "pixel (0, 0) is 0"},
		"spikes":             {folderOf{"a.png": grey16(spoilt(900, specks))}, specks, 2, "16 in all"},
		"pits":               {folderOf{"a.hgt": hgt(spoilt(-400, specks))}, specks, 2, "pixel (7, 9) is -400"},
		"an SRTM void":       {folderOf{"a.hgt": hgt(spoilt(-32768, void))}, void, 15, ""},
		"a void of zeros":    {folderOf{"a.hgt": hgt(spoilt(0, void))}, void, 15, "77 in all"},
		"margin and spikes":  {folderOf{"a.hgt": hgt(both)}, func(x, y int) bool { return specks(x, y) || inMargin(x, y) }, 110, "is -9999"},
		"NaN":                {folderOf{"a.r32": fractions(noData)}, inMargin, 110, ""},
		"the lowest float":   {folderOf{"a.r32": fractions(-math.MaxFloat32)}, inMargin, 110, ""},
		"a tile's black rim": {folderOf{"a.png": tile(colourCodes[0], spoilt(-10000, inMargin))}, inMargin, 110, "Terrain-RGB"},
		"named in map.yaml":  {folderOf{"a.png": grey16(spoilt(210, inMargin)), "map.yaml": "no_data: 210"}, inMargin, 110, ""},
	} {
		t.Run(name, func(t *testing.T) {
			m := mustRead(t, c.folder.Write(t))
			expectNotice(t, m, c.notice)
			expectGround(t, m, c.filled, c.slack)
		})
	}
	for _, kind := range []string{"UInt16", "Float32"} {
		t.Run("a tag in "+kind, func(t *testing.T) {
			m := mustRead(t, byGDAL(t, folderOf{"a.png": grey16(spoilt(210, inMargin))}, "a.tif", "-a_nodata 210 -ot "+kind))
			expectNotice(t, m, "")
			expectGround(t, m, inMargin, 110)
		})
	}
}

// A changed pixel would change the digest, and so hide the village that was built on the map.
func TestCliffsAndColoursThatAreMeantStay(t *testing.T) {
	painted := func(colour func(x, y int, grey uint8) color.Color) image.Image {
		return terraintest.Paint(side, side, func(x, y int) color.Color { return colour(x, y, uint8(metresAt(x, y)/4)) })
	}
	orTone := func(tone uint8, where func(x, y int) bool) image.Image {
		return painted(func(x, y int, grey uint8) color.Color {
			if where(x, y) {
				return color.Gray{tone}
			}
			return color.Gray{grey}
		})
	}
	coast := func(x, y int) float64 { return max(0, metresAt(x, y)-400) }
	peak := func(x, y int) float64 {
		return metresAt(x, y)/10 + 3000*math.Exp(-geom.Vec2{X: float64(x - 30), Z: float64(y - 30)}.Len()/2.5)
	}
	for name, c := range map[string]struct {
		picture      image.Image
		yaml, notice string
	}{
		"an island on black": {picture: orTone(0, inMargin)},
		"a white rim":        {picture: orTone(255, inMargin)},
		"a tower":            {picture: orTone(255, func(x, y int) bool { return x/3 == 9 && y/3 == 9 })},
		"a coast":            {picture: grey16(coast)},
		"a lone peak":        {picture: grey16(peak)},
		"a mesa of 16 bits":  {picture: grey16(func(x, y int) float64 { return min(65535, 80*spoilt(999, inMargin)(x, y)) })},
		"kept on request":    {picture: grey16(spoilt(65535, inMargin)), yaml: "keep_outliers: true"},
		"tinted":             {picture: painted(func(_, _ int, grey uint8) color.Color { return color.RGBA{grey / 2, grey + 60, 40, 255} })},
		"like a tile": {picture: painted(func(_, _ int, grey uint8) color.Color { return color.RGBA{128, grey, grey, 255} }),
			notice: "could be a painting or a Terrarium tile"},
		"a tile, called a painting": {picture: tile(colourCodes[0], metresAt), yaml: "height_colours: lightness"},
	} {
		t.Run(name, func(t *testing.T) {
			m := mustRead(t, folderOf{"a.png": c.picture, "map.yaml": c.yaml}.Write(t))
			expectNotice(t, m, c.notice)
			for i, value := range m.drawing.Heights.Values {
				if value != lightness(pixelAt(c.picture, i%side, i/side)) {
					t.Fatalf("pixel (%d, %d) has changed", i%side, i/side)
				}
			}
		})
	}
}

// shapeOf returns a map's heights from 0 to 1.
func shapeOf(m *Map) (shape []float64) {
	values := m.drawing.Heights.Values
	lowest, highest := slices.Min(values), slices.Max(values)
	for _, value := range values {
		shape = append(shape, float64(value-lowest)/float64(highest-lowest))
	}
	return shape
}

// Real ground is rougher than any that is made up. Here it is scaled from a marsh to high mountains.
func TestRealGroundIsKnownInEitherCodeAtAnyScale(t *testing.T) {
	ground := mustRead(t, programtest.SharedFile(t, "terrain/jacksboro_403x344_gray16_metres.png"))
	expectNotice(t, ground, "")
	r := ground.drawing.Heights
	for _, code := range colourCodes {
		for _, scale := range []float64{0.01, 0.05, 0.2, 0.5, 1, 3, 8} {
			for _, steps := range []float64{1, code.steps} {
				picture := tile(code, func(x, y int) float64 {
					return 250 + math.Round(steps*scale*(float64(r.Values[4*y*r.Width+4*x])-236))/steps
				})
				guessed := mustRead(t, folderOf{"a.png": picture}.Write(t))
				told := mustRead(t, folderOf{"a.png": picture, "map.yaml": "height_colours: " + code.id}.Write(t))
				// Where no colour rolls over, the lightness has the same shape as the heights.
				if !slices.EqualFunc(shapeOf(guessed), shapeOf(told), func(a, b float64) bool { return math.Abs(a-b) < 0.001 }) {
					t.Errorf("%s at %g times the height, in steps of 1/%g m: %q", code.title, scale, steps, guessed.Notices)
				}
			}
		}
	}
}

func TestMapYAMLSettlesWhatColoursMean(t *testing.T) {
	lowland := func(x, y int) float64 { return math.Floor(metresAt(x, y) / 4) }
	m := mustRead(t, folderOf{"a.png": tile(colourCodes[1], lowland), "map.yaml": "height_colours: terrarium"}.Write(t))
	expectNotice(t, m, "")
	if !slices.Equal(m.drawing.Heights.Values, mustRead(t, folderOf{"a.png": grey16(lowland)}.Write(t)).drawing.Heights.Values) {
		t.Error("it is not read as metres")
	}
}

func TestAFolderFindsItsElevationFile(t *testing.T) {
	picture, tile := terraintest.Hills(9, 9), hgt(metresAt)
	for _, c := range []struct {
		folder folderOf
		width  int
		unused int
	}{
		{folderOf{"N49E006.hgt": tile, "trees.png": picture}, side, 0},
		{folderOf{"N49E006.hgt": tile, "preview.png": picture}, side, 0},
		{folderOf{"height.hgt": tile, "other.hgt": tile, "photo.png": picture}, side, 1},
		{folderOf{"a.hgt": tile, "B.hgt": tile, "map.yaml": "height: b.hgt"}, side, 0},
		{folderOf{"N49E006.hgt": tile, "height.png": picture}, 9, 0},
		{folderOf{"N49E006.hgt": tile, "made-from-it.png": picture}, 9, 1},
	} {
		if m := mustRead(t, c.folder.Write(t)); m.drawing.Heights.Width != c.width || len(m.Unused) != c.unused {
			t.Errorf("%v: the heights are %d wide, and %q is unused", m.folder.taken, m.drawing.Heights.Width, m.Unused)
		}
	}
}

func expectFault(t *testing.T, path, want string) {
	t.Helper()
	if _, err := Read(path, nil); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "\n") || !strings.HasPrefix(err.Error(), path) {
		t.Errorf("want %q, got %v", want, err)
	}
}

func TestUnreadableHeightsAreNamedWithTheirCure(t *testing.T) {
	fault := func(name string, content any, want string) {
		t.Helper()
		expectFault(t, filepath.Join(folderOf{name: content}.Write(t), name), want)
	}
	sized := func(name string, size int64) string {
		path := programtest.WriteFile(t, name, "")
		if err := os.Truncate(path, size); err != nil {
			t.Fatal(err)
		}
		return path
	}
	tile := hgt(metresAt)
	fault("a.hgt", tile[:1001], "an SRTM tile is a square of numbers of 2 bytes each, which 1001 bytes cannot be")
	fault("a.hgt", hgt(func(int, int) float64 { return -32768 }), "marked as no data")
	fault("a.hgt.zip", "<!DOCTYPE html><title>Log in</title>", "but a web page; download the file itself")
	fault("a.hgt.gz", gzipped(tile)[:500], "archive cannot be used as it is (unexpected EOF)")
	fault("a.gz.gz", gzipped(gzipped(tile)), "this archive holds another")
	fault("a.zip", zipped(map[string][]byte{"a.hgt": tile, "b.hgt": tile}), "it holds both")
	fault("a.laz", "LASF....", "point cloud")
	fault("a.vrt", "<VRTDataset/>", "join them with `gdal_translate")
	expectFault(t, sized("a.tif", 1<<36), "the file is over 1024 MiB; cut out a piece")
	expectFault(t, sized("a.r16", 2*9000*9000), "with 9000 pixels on each side")

	whole, _ := os.ReadFile(byGDAL(t, folderOf{"a.png": grey16(metresAt)}, "a.tif", "-ot Float32"))
	text := asciiGrid("", metresAt)
	fault("a.tif", whole[:len(whole)/2], "looks like a GeoTIFF, or a TIFF of a rare kind, but is damaged or cut short (GDAL says: ")
	fault("a.asc", text[:len(text)/2], "looks like an ESRI ASCII grid, but is damaged or cut short")
	fault("a.asc", strings.Replace(text, "ncols 65", "ncols 50000", 1), "has 50000 x 65 pixels")
	fault("notes.doc", "Dear diary", "not an image, or an elevation file of a kind that the game reads")

	t.Setenv("PATH", t.TempDir())
	fault("a.tif", whole, "this is a GeoTIFF, or a TIFF of a rare kind, and needs GDAL; run `sudo apt install gdal-bin`")
	fault("a.asc", text, "this is an ESRI ASCII grid, and needs GDAL")
}

func TestALargeSurveyIsThinnedOut(t *testing.T) {
	m := mustRead(t, byGDAL(t, folderOf{"a.png": grey16(metresAt)}, "a.tif", "-ot Int16 -outsize 8194 130"))
	if r := m.drawing.Heights; r.Width != mostPixels || r.Height != side || float64(r.Values[len(r.Values)-1]) != metresAt(side-1, side-1) {
		t.Errorf("it is %d x %d", r.Width, r.Height)
	}
}
