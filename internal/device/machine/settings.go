package machine

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"pedalvale/internal/base/outfile"
)

// keptSettings is the name, in the data folder, of the last settings file that was good.
const keptSettings = "last-good-settings.yaml"

// TakeSettings returns the settings file to run with. That is the offered one, from the partition that a laptop can edit,
// if check passes it. A copy is then kept in dataDir.
//
// Otherwise refusal says what is wrong, for the screen, and the file is the last one that was good, so that a slip of the
// keyboard neither stops the appliance nor raises its limits. If there has been none, it is [os.DevNull], which gives the defaults.
func TakeSettings(offered, dataDir string, check func(path string) error) (path string, refusal error) {
	kept := filepath.Join(dataDir, keptSettings)
	refusal = checkOffered(offered, check)
	if refusal == nil {
		_ = keepCopy(offered, kept) // a full disk has its own warning, and is no reason to refuse good settings
		return offered, nil
	}
	if _, err := os.Stat(kept); err != nil || check(kept) != nil {
		return os.DevNull, refusal
	}
	return kept, refusal
}

func checkOffered(offered string, check func(path string) error) error {
	if _, err := os.Stat(offered); errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("there is no %s on the PEDALVALE drive; put one there, even if it is empty", filepath.Base(offered))
	}
	return check(offered)
}

func keepCopy(from, to string) error {
	content, err := os.ReadFile(from)
	if err != nil {
		return err
	}
	if earlier, err := os.ReadFile(to); err == nil && bytes.Equal(earlier, content) {
		return nil
	}
	return replaceFile(to, string(content))
}

// replaceFile writes one of the appliance's own files, whole or not at all.
func replaceFile(path, content string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	return outfile.Replace(path, 0o644, func(file io.Writer) error {
		_, err := io.WriteString(file, content)
		return err
	})
}
