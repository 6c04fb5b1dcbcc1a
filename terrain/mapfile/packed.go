package mapfile

import (
	"archive/zip"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"pedalvale/terrain"
)

const (
	gzipStart = "\x1f\x8b\x08"
	zipStart  = "PK\x03\x04"

	mostUnpackedBytes = 256 << 20
)

var errUnpacksTooLarge = fmt.Errorf("it holds over %d MiB", mostUnpackedBytes>>20)

// readPacked reads the heights in a .gz or .zip file, which is how most surveys hand them out.
func (h *heightReader) readPacked(path string) (terrain.Raster, error) {
	scratch, err := os.MkdirTemp("", "pedalvale-map-")
	if err != nil {
		return terrain.Raster{}, h.file.Errorf("there is nowhere to unpack it (%v); unpack it yourself", err)
	}
	defer os.RemoveAll(scratch)
	inner, err := unpack(path, scratch)
	if err != nil {
		return terrain.Raster{}, h.file.Errorf("this archive cannot be used as it is (%v); unpack it, and give the file of heights inside", err)
	}
	if kind, _ := h.identify(inner); kind == packedFile { // any fault is found again below
		return terrain.Raster{}, h.file.Errorf("this archive holds another; unpack it, and give the file of heights inside")
	}
	return h.read(inner)
}

// unpack returns the path of the file that it wrote in a folder.
func unpack(path, folder string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	if unzipped, err := gzip.NewReader(file); err == nil {
		return spill(unzipped, folder, ending(strings.TrimSuffix(strings.ToLower(path), ".gz")))
	}
	archive, err := zip.OpenReader(path)
	if err != nil {
		return "", err
	}
	defer archive.Close()
	entry, err := heightsAmong(archive.File)
	if err != nil {
		return "", err
	}
	unzipped, err := entry.Open()
	if err != nil {
		return "", err
	}
	defer unzipped.Close()
	return spill(unzipped, folder, ending(entry.Name))
}

// heightsAmong passes over the documents and the thumbnails that come with a tile.
func heightsAmong(entries []*zip.File) (*zip.File, error) {
	namedTIFF := func(name string) bool { return ending(name) == ".tif" || ending(name) == ".tiff" }
	for _, holdsHeights := range []func(string) bool{isElevation, namedTIFF, isImage} {
		found := slices.DeleteFunc(slices.Clone(entries), func(e *zip.File) bool { return !holdsHeights(filepath.Base(e.Name)) })
		switch {
		case len(found) == 0:
		case len(found) > 1:
			return nil, fmt.Errorf("it holds both %q and %q", found[0].Name, found[1].Name)
		case found[0].UncompressedSize64 > mostUnpackedBytes:
			return nil, errUnpacksTooLarge
		case slices.Contains([]string{".bil", ".flt"}, ending(found[0].Name)):
			return nil, errors.New("its heights need the header file beside them")
		default:
			return found[0], nil
		}
	}
	return nil, errors.New("nothing in it has the ending of an image or an elevation file")
}

func spill(from io.Reader, folder, ending string) (string, error) {
	file, err := os.Create(filepath.Join(folder, "height"+ending))
	if err != nil {
		return "", err
	}
	written, err := io.Copy(file, io.LimitReader(from, mostUnpackedBytes+1))
	if written > mostUnpackedBytes {
		err = errUnpacksTooLarge
	}
	return file.Name(), errors.Join(err, file.Close())
}
