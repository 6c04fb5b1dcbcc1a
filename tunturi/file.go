package tunturi

import (
	"bytes"
	"fmt"
	"regexp"

	"pedalvale/hw/dialect"
	"pedalvale/internal/base/outfile"
	"pedalvale/internal/base/yamlfile"
)

var (
	markOnItsOwnLine = regexp.MustCompile(`(?m)^unconfirmed:[^\r\n]*(\r\n|\r|\n|$)`)
	markAnywhere     = regexp.MustCompile(`(?i)(unconfirmed["']?\s*:\s*)["']?\w+["']?`)
)

// Confirm takes the unconfirmed mark off the file at path, from which d was
// read and which has passed [CheckLoads]. The rest of the file is kept.
func Confirm(path string, d *dialect.Dialect) error {
	data, err := yamlfile.ReadFile(path)
	if err != nil {
		return err
	}
	if !bytes.Equal(data, d.Source()) {
		return fmt.Errorf("%s changed during the check; check it again", path)
	}
	text, err := yamlfile.Text(path, data)
	if err != nil {
		return err
	}
	// The second way serves for a file in flow style, or in UTF-16.
	for _, edited := range [][]byte{markOnItsOwnLine.ReplaceAll(data, nil), []byte(markAnywhere.ReplaceAllString(text, "${1}false"))} {
		if confirmed, err := dialect.Parse(path, edited); err == nil && !confirmed.Unconfirmed {
			return outfile.Edit(path, edited)
		}
	}
	return fmt.Errorf("the check passed, but %s cannot be edited; take unconfirmed out of it yourself", path)
}
