package workout

import (
	"bytes"
	"regexp"
	"strings"
)

// Extensions are those of the files that [Load] reads, apart from plain text.
var Extensions = []string{".zwo", ".erg", ".mrc", ".fit", ".gpx", ".crs"}

const exportAdvice = "export the workout as .zwo, .erg, .mrc or .fit, or the course as .gpx"

func isFIT(data []byte) bool { return len(data) >= 12 && string(data[8:12]) == ".FIT" }

var firstElement = regexp.MustCompile(`(?s)^(?:\s|<\?.*?\?>|<!--.*?-->|<!\w[^>]*>)*<(?:\w+:)?(\w+)`)

// rootOf returns the name of an XML file's first element in small letters, or "".
func rootOf(start string) string {
	if found := firstElement.FindStringSubmatch(start); found != nil {
		return strings.ToLower(found[1])
	}
	return ""
}

// foreignFormat says what a file is and what to do with it, if it is of a kind that is often taken for a workout.
// It is given the file's first bytes, as they are and as text.
func foreignFormat(data []byte, start string) string {
	begins := func(magic string) bool { return bytes.HasPrefix(data, []byte(magic)) }
	root := rootOf(start)
	start = strings.TrimSpace(start)
	switch {
	case begins("PK\x03\x04"):
		return "a ZIP archive or an office document; unpack it, and use the workout inside"
	case begins("\x1f\x8b"):
		return "packed with gzip; unpack it with gunzip"
	case begins("%PDF"):
		return "a PDF document; " + exportAdvice
	case begins("\x89PNG") || begins("\xff\xd8\xff"):
		return "a picture; " + exportAdvice
	case begins("\xe8\x03") || begins("\xd0\x07"):
		return "a Tacx .pgmf or .rlv file; " + exportAdvice
	case begins(`{\rtf`):
		return "a rich text (RTF) document; save it as plain text"
	case root == "html":
		return "a web page; download the workout file itself, which may be behind a link called Raw or Download"
	case root == "trainingcenterdatabase":
		return "a Garmin TCX file; " + exportAdvice
	case root == "kml":
		return "a Google Earth KML file; export the route as .gpx, with elevation"
	case strings.HasPrefix(start, "=HEADER="):
		return "a Wahoo .plan file; " + exportAdvice
	case jsonStart.MatchString(start):
		return "a JSON file; " + exportAdvice
	}
	return ""
}

var jsonStart = regexp.MustCompile(`^(\[\s*)?\{\s*"`)
