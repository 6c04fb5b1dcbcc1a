package mapfile

import (
	"encoding/binary"
	"slices"
	"strconv"
	"strings"
)

// isTIFF knows BigTIFF too, in either order of bytes.
func isTIFF(head []byte) bool {
	return slices.Contains([]string{"II*\x00", "MM\x00*", "II+\x00", "MM\x00+"}, string(head[:min(len(head), 4)]))
}

// taggedNoData returns the value that a TIFF's GDAL_NODATA tag names, or nil. Package tiff passes over that tag.
// The file is one that has been decoded, so its first list of tags is whole.
func taggedNoData(file []byte) *float64 {
	const noDataTag, entryBytes, inlineBytes = 42113, 12, 4
	var order binary.ByteOrder = binary.LittleEndian
	if file[0] == 'M' {
		order = binary.BigEndian
	}
	list := file[order.Uint32(file[4:]):]
	entries := list[2:][:entryBytes*int(order.Uint16(list))]
	for entry := range slices.Chunk(entries, entryBytes) {
		if order.Uint16(entry) != noDataTag {
			continue
		}
		length, text := uint64(order.Uint32(entry[4:])), entry[8:]
		if length > inlineBytes {
			text = file[min(uint64(order.Uint32(text)), uint64(len(file))):]
		}
		text = text[:min(length, uint64(len(text)))]
		if value, err := strconv.ParseFloat(strings.Trim(string(text), "\x00 "), 64); err == nil {
			return &value
		}
	}
	return nil
}
