package machine

import (
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
)

// Update is a file that `make image` wrote beside an image.
type Update struct {
	Path, Version string
}

// These are why an update was not installed.
var (
	ErrUpdateDamaged  = errors.New("the update file is damaged or incomplete; copy it to the stick again")
	ErrUpdateNotNewer = errors.New("the update is no newer than the system that is running")
)

// updateName allows for what a browser or a file manager adds to a second copy, as in "…_amd64 (1).update".
var updateName = regexp.MustCompile(`(?i)^pedalvale_([0-9][0-9.-]*)_amd64.*\.update$`)

// FindUpdates returns the update files at the top of a folder, with the newest first.
func FindUpdates(dir string) ([]Update, error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, err
	}
	var updates []Update
	for _, entry := range entries {
		match := updateName.FindStringSubmatch(entry.Name())
		if match != nil && entry.Type().IsRegular() {
			updates = append(updates, Update{Path: filepath.Join(dir, entry.Name()), Version: match[1]})
		}
	}
	slices.SortStableFunc(updates, func(a, b Update) int { return compareVersions(b.Version, a.Version) })
	return updates, nil
}

// NewerThan reports whether a system would take the update.
func (u Update) NewerThan(running System) bool {
	return compareVersions(u.Version, running.Version) > 0
}

func compareVersions(a, b string) int {
	return slices.Compare(numbersIn(a), numbersIn(b))
}

var digits = regexp.MustCompile(`[0-9]+`)

func numbersIn(version string) []uint64 {
	var numbers []uint64
	for _, text := range digits.FindAllString(version, -1) {
		number, _ := strconv.ParseUint(text, 10, 64) // too many digits give the largest number
		numbers = append(numbers, number)
	}
	return numbers
}
