package tunturi

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"

	"pedalvale/hw/dialect"
	"pedalvale/yamlfile"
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
			return replaceFile(path, edited)
		}
	}
	return fmt.Errorf("the check passed, but %s cannot be edited; take unconfirmed out of it yourself", path)
}

// replaceFile leaves either the old file or the whole new one. It writes through
// a link, keeps the file's permissions, and makes a folder that is missing.
func replaceFile(path string, data []byte) error {
	target, _ := filepath.EvalSymlinks(path)
	target, mode := cmp.Or(target, path), os.FileMode(0o644)
	if old, err := os.Stat(target); err == nil {
		mode = old.Mode().Perm()
	}
	if err := os.MkdirAll(filepath.Dir(target), 0o755); err != nil {
		return cannotWrite(path, err)
	}
	draft, err := os.CreateTemp(filepath.Dir(target), ".draft-*")
	if err != nil {
		return cannotWrite(path, err)
	}
	defer os.Remove(draft.Name())
	_, err = draft.Write(data)
	if err = cmp.Or(err, draft.Chmod(mode), draft.Sync(), draft.Close()); err == nil {
		err = os.Rename(draft.Name(), target)
	}
	if err != nil {
		return cannotWrite(path, err)
	}
	return nil
}

func cannotWrite(path string, err error) error {
	return fmt.Errorf("cannot write %s: %w", path, cmp.Or(errors.Unwrap(err), err))
}
