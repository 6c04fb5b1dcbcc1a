package mapfile

import (
	"bytes"
	"errors"
	"image"
	"io"
	"os"
	"strings"
)

// fileKind says what reads a file of heights.
type fileKind int

const (
	gdalFile fileKind = iota
	pictureFile
	tiffFile
	rawFile
	packedFile
)

// mostElevationBytes holds the largest tiles that surveys publish.
const mostElevationBytes = 1 << 30

const elevationAdvice = "export the ground as a GeoTIFF, or as a grey PNG of 16 bits"

// foreignFormats are often taken for heights, and are known by how they begin.
var foreignFormats = []struct{ start, is string }{
	{"<!doctype html", "a web page; download the file itself, for which you may have to log in"},
	{"<html", "a web page; download the file itself, for which you may have to log in"},
	{"<vrtdataset", "a GDAL VRT, which only lists other files; join them with `gdal_translate FILE.vrt height.tif`"},
	{"<?xml", "an XML file, such as a track, a drawing or a server's refusal; " + elevationAdvice},
	{"<svg", "an SVG drawing; export it as a PNG"},
	{"{", "a JSON file, such as GeoJSON or a server's refusal; " + elevationAdvice},
	{"%pdf", "a PDF document; " + elevationAdvice},
	{"lasf", "a LAS or LAZ point cloud; download the survey's terrain model (DTM) as a GeoTIFF instead"},
	{"\x00\x00\x27\x0a", "a shapefile of lines or points; download a terrain model (DTM) as a GeoTIFF instead"},
	{"v/1\x01", "an OpenEXR image; export it as a TIFF, or as a grey PNG of 16 bits"},
	{"8bps", "a Photoshop document; export it as a PNG"},
	{"gimp xcf", "a GIMP document; export it as a PNG"},
	{"7z\xbc\xaf", "a 7-Zip archive; unpack it, and give the file inside"},
	{"rar!", "a RAR archive; unpack it, and give the file inside"},
}

// identify goes by a file's content. Only bare numbers, which can begin with anything, are known by their ending.
func (h *heightReader) identify(path string) (fileKind, error) {
	info, err := os.Stat(path)
	if err != nil {
		return 0, err
	}
	if !info.Mode().IsRegular() {
		return 0, h.file.Errorf("this is not a plain file; copy the heights into one")
	}
	if info.Size() > mostElevationBytes {
		return 0, h.file.Errorf("the file is over %d MiB; %s", mostElevationBytes>>20, cutAdvice)
	}
	if format, raw := rawFormats[ending(path)]; raw && squareSide(info.Size(), format.bytes) > 0 && !hasHeaderFile(path) {
		return rawFile, nil
	}
	head, err := readHead(path)
	if err != nil {
		return 0, err
	}
	return h.identifyByHead(path, head)
}

func readHead(path string) ([]byte, error) {
	const enough = 64
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, enough))
}

func (h *heightReader) identifyByHead(path string, head []byte) (fileKind, error) {
	begins := func(start string) bool { return bytes.HasPrefix(head, []byte(start)) }
	_, _, notDecoded := image.DecodeConfig(bytes.NewReader(head))
	switch {
	case hasHeaderFile(path) && !isImage(path):
		return gdalFile, nil
	case begins(gzipStart) || begins(zipStart):
		return packedFile, nil
	case isTIFF(head):
		return tiffFile, nil
	case !errors.Is(notDecoded, image.ErrFormat):
		return pictureFile, nil
	}
	head = bytes.TrimLeft(head, " \t\r\n")
	for _, foreign := range foreignFormats {
		if len(head) >= len(foreign.start) && strings.EqualFold(string(head[:len(foreign.start)]), foreign.start) {
			return 0, h.file.Errorf("this is not an image or a grid of heights, but %s", foreign.is)
		}
	}
	if _, raw := rawFormats[ending(path)]; raw {
		return rawFile, nil
	}
	if isImage(path) {
		return pictureFile, nil
	}
	return gdalFile, nil
}

// hasHeaderFile reports whether a file beside this one gives the size and type of its numbers.
func hasHeaderFile(path string) bool {
	_, err := os.Stat(path[:len(path)-len(ending(path))] + ".hdr")
	return err == nil
}
