package mapfile

import (
	"bytes"
	"cmp"
	"context"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"pedalvale/terrain"
)

const (
	// mostSurveyPixels is the longest side of a file that GDAL reads. It is thinned out to [mostPixels].
	mostSurveyPixels = 20_000
	gdalPatience     = 2 * time.Minute

	cutAdvice = "cut out a piece with `gdal_translate -srcwin LEFT TOP WIDTH HEIGHT FILE height.tif`"
)

// gdalDrivers read heights from the file that they are given. GDAL has others that follow
// a file to any path or address that it names, which a map from a stranger must not do.
var gdalDrivers = strings.Fields("GTiff AAIGrid GRASSASCIIGrid XYZ EHdr ENVI HFA DTED USGSDEM JP2OpenJPEG netCDF BT Terragen Leveller HF2 GSAG GSBG GS7BG SAGA PNM TGA")

// followingDrivers are the chief of those others.
const followingDrivers = "VRT WMS WMTS WCS HTTP MRF STACIT STACTA OGCAPI KMLSUPEROVERLAY"

// elevationFormats names them by their usual endings.
var elevationFormats = map[string]string{
	".asc": "an ESRI ASCII grid", ".xyz": "an XYZ grid", ".bil": "an ESRI binary grid", ".flt": "an ESRI binary grid", ".img": "an Erdas Imagine file",
	".dem": "a USGS DEM", ".dt0": "a DTED tile", ".dt1": "a DTED tile", ".dt2": "a DTED tile", ".jp2": "a JPEG 2000 image", ".nc": "a netCDF file",
	".bt": "a Binary Terrain file", ".ter": "a Terragen or Leveller terrain", ".hf2": "an HF2 height field", ".grd": "a Surfer grid", ".sdat": "a SAGA grid",
	".pgm": "a PGM image",
}

// HasGDAL reports whether the programs that read most elevation files are installed.
func HasGDAL() bool {
	_, noInfo := exec.LookPath("gdalinfo")
	_, noTranslate := exec.LookPath("gdal_translate")
	return noInfo == nil && noTranslate == nil
}

// survey is what gdalinfo says of a file.
type survey struct {
	Size [2]int `json:"size"`
	// GeoTransform leads from pixels to places. Its last number is the step north from one row to the next.
	GeoTransform     [6]float64 `json:"geoTransform"`
	CoordinateSystem struct {
		WKT string `json:"wkt"`
	} `json:"coordinateSystem"`
	Bands []struct {
		Type   string `json:"type"`
		Colour string `json:"colorInterpretation"`
	} `json:"bands"`
}

func (s survey) isColourPicture() bool {
	return len(s.Bands) >= 3 && len(s.Bands) <= 4 && s.Bands[0].Type == "Byte" && s.Bands[0].Colour == "Red"
}

func (h *heightReader) readWithGDAL(path string) (terrain.Raster, error) {
	format := elevationFormats[ending(path)]
	if head, _ := readHead(path); isTIFF(head) { // GDAL reports a file that cannot be read
		format = "a GeoTIFF, or a TIFF of a rare kind"
	}
	if !HasGDAL() {
		return terrain.Raster{}, h.file.Errorf("this is %s, and needs GDAL; run `sudo apt install gdal-bin`, or export the ground as a grey PNG of 16 bits",
			cmp.Or(format, "not an image, though it may be an elevation file"))
	}
	scratch, err := os.MkdirTemp("", "pedalvale-map-")
	if err != nil {
		return terrain.Raster{}, h.file.Errorf("there is nowhere to convert it (%v); set TMPDIR to a folder that can be written", err)
	}
	defer os.RemoveAll(scratch)

	s, err := surveyOf(path)
	switch {
	case err != nil && format == "":
		return terrain.Raster{}, h.file.Errorf("this is not an image, or an elevation file of a kind that the game reads; try `gdal_translate FILE height.tif`, or %s", elevationAdvice)
	case err != nil:
		return terrain.Raster{}, h.unreadable(format, err)
	case len(s.Bands) == 0:
		return terrain.Raster{}, h.file.Errorf("this file holds several grids; list them with `gdalinfo FILE`, and save the heights with `gdal_translate NAME height.tif`")
	case max(s.Size[0], s.Size[1]) > mostSurveyPixels:
		return terrain.Raster{}, h.file.Errorf("this has %d x %d pixels, and may have %d on each side; %s", s.Size[0], s.Size[1], mostSurveyPixels, cutAdvice)
	case s.isColourPicture():
		picture := filepath.Join(scratch, "height.png")
		if _, _, err := s.translate(path, picture, "-of", "PNG", "-co", "ZLEVEL=1"); err != nil {
			return terrain.Raster{}, h.unreadable(format, err)
		}
		return h.readPicture(picture)
	}
	h.pixelShape = s.pixelShape()
	g, err := s.grid(path, filepath.Join(scratch, "height.bin"))
	if err != nil {
		return terrain.Raster{}, h.unreadable(format, err)
	}
	return h.mend(g, 1)
}

func (h *heightReader) unreadable(format string, cause error) error {
	return h.file.Errorf("this looks like %s, but is damaged or cut short (GDAL says: %v); download or export it again", cmp.Or(format, "an elevation file"), cause)
}

func surveyOf(path string) (s survey, err error) {
	answer, err := runGDAL("gdalinfo", []string{"-json", "-nomd", "-noct", "-nogcp", "-norat"}, path)
	if err == nil {
		err = json.Unmarshal(answer, &s)
	}
	return s, err
}

// translate converts the file, and returns the size of the result. It picks pixels and never blends them, since a blend
// of ground and no data would pass for ground.
func (s survey) translate(from, to string, options ...string) (width, height int, err error) {
	longer := max(s.Size[0], s.Size[1], mostPixels)
	width = max(1, s.Size[0]*mostPixels/longer)
	height = max(1, s.Size[1]*mostPixels/longer)
	_, err = runGDAL("gdal_translate", append(options, "-q", "-r", "nearest", "-outsize", strconv.Itoa(width), strconv.Itoa(height)), from, to)
	return width, height, err
}

// grid converts the first band by way of a scratch file. That holds the heights, and then a mask that is 0 where there is no data.
func (s survey) grid(path, scratch string) (*grid, error) {
	const bytesEach = 4
	width, height, err := s.translate(path, scratch, "-of", "ENVI", "-co", "INTERLEAVE=BSQ", "-ot", "Float32", "-b", "1", "-b", "mask,1", "-a_nodata", "none")
	if err != nil {
		return nil, err
	}
	data, err := os.ReadFile(scratch)
	if err != nil {
		return nil, err
	}
	if len(data) != 2*bytesEach*width*height {
		return nil, fmt.Errorf("%d bytes for %d x %d pixels", len(data), width, height)
	}
	heights, mask := data[:len(data)/2], data[len(data)/2:]
	southFirst := s.GeoTransform[5] > 0 && s.GeoTransform != [6]float64{0, 1, 0, 0, 0, 1} // which means that it has no place
	g := newGrid(width, height)
	for i := range g.values {
		from := i
		if southFirst {
			from = (height-1-i/width)*width + i%width
		}
		g.values[i] = floating32(binary.NativeEndian, heights[bytesEach*from:])
		if floating32(binary.NativeEndian, mask[bytesEach*from:]) == 0 {
			g.values[i] = noData
		}
	}
	return g, nil
}

// runGDAL returns a program's output, or its first complaint.
func runGDAL(program string, options []string, input string, output ...string) ([]byte, error) {
	input, err := filepath.Abs(input) // so that no name is taken for an option or an address
	if err != nil {
		return nil, err
	}
	args := slices.Clone(options)
	for _, driver := range gdalDrivers {
		args = append(args, "-if", driver)
	}
	ctx, cancel := context.WithTimeout(context.Background(), gdalPatience)
	defer cancel()
	var complaints bytes.Buffer
	command := exec.CommandContext(ctx, program, slices.Concat(args, []string{input}, output)...)
	command.Stderr = &complaints
	// GDAL opens the masks and overviews that lie beside a file with any driver that it has loaded.
	command.Env = append(os.Environ(), "GDAL_SKIP="+followingDrivers, "GDAL_PAM_ENABLED=NO")
	answer, err := command.Output()
	if err == nil {
		return answer, nil
	}
	if ctx.Err() != nil {
		return nil, fmt.Errorf("nothing, in %.0f minutes", gdalPatience.Minutes())
	}
	for line := range strings.Lines(complaints.String()) {
		if _, cause, found := strings.Cut(line, ": "); found && strings.HasPrefix(line, "ERROR") {
			cause = strings.ReplaceAll(cause, input, filepath.Base(input))
			return nil, fmt.Errorf("%.160s", strings.TrimRight(strings.Join(strings.Fields(cause), " "), "."))
		}
	}
	return nil, err
}
