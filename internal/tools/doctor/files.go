package doctor

import "pedalvale/terrain/mapfile"

// Maps looks for the programs that read elevation files.
func Maps() []Finding {
	const check = "maps"
	if !mapfile.HasGDAL() {
		return []Finding{{check, Warning, "GDAL is not installed, so --map cannot read most GeoTIFF and .asc files", "run `sudo apt install gdal-bin`"}}
	}
	return []Finding{{check, OK, "GDAL is there to read elevation files", ""}}
}
