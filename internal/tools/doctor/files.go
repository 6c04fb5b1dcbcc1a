package doctor

import (
	"pedalvale/internal/content/words"
	"pedalvale/internal/output/letters"
	"pedalvale/terrain/mapfile"
)

// Letters checks that the screen can show the words, which are nil if they could not be read.
func Letters(book *words.Book) []Finding {
	const check = "letters"
	if book == nil {
		return nil
	}
	if err := letters.Check(book.Language(), book.Text()); err != nil {
		return []Finding{fromError(check, Warning, err, "install the game again")}
	}
	return []Finding{{check, OK, "there is a font for every letter of the words", ""}}
}

// Maps looks for the programs that read elevation files.
func Maps() []Finding {
	const check = "maps"
	if !mapfile.HasGDAL() {
		return []Finding{{check, Warning, "GDAL is not installed, so --map cannot read most GeoTIFF and .asc files", "run `sudo apt install gdal-bin`"}}
	}
	return []Finding{{check, OK, "GDAL is there to read elevation files", ""}}
}
