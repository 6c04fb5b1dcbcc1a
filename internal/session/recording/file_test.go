package recording_test

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"pedalvale/internal/session/recording"
)

func record(create func() (*os.File, error), text string) error {
	file, err := create()
	if err != nil {
		return err
	}
	_, err = file.WriteString(text)
	return errors.Join(err, file.Close())
}

func TestASessionBeginsItsOwnRecordingAfreshButNeverAnothers(t *testing.T) {
	path := filepath.Join(t.TempDir(), "ride.rec")
	session := recording.Creator(path)
	if err := errors.Join(record(session, "the Start menu"), record(session, "the ride")); err != nil {
		t.Fatal(err)
	}
	err := record(recording.Creator(path), "the next ride")
	if got, _ := os.ReadFile(path); err == nil || string(got) != "the ride" {
		t.Errorf("the next session got %v, and the file holds %q", err, got)
	}
}
