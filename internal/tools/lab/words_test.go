package lab_test

import (
	"regexp"
	"testing"
	"time"

	"pedalvale/assets"
	"pedalvale/config"
	"pedalvale/internal/content"
	"pedalvale/internal/content/words"
	"pedalvale/internal/play"
	"pedalvale/internal/tools/lab"
	"pedalvale/terrain"
)

func TestTheWordsDoNotChangeTheState(t *testing.T) {
	everyPhrase := regexp.MustCompile(`(?m)^(  \w+): .*$`)
	mumbled, err := words.Parse("mumbled", everyPhrase.ReplaceAll(assets.Words, []byte("$1: hm")))
	if err != nil {
		t.Fatal(err)
	}
	var hashes []string
	for _, book := range []*words.Book{words.BuiltIn(), mumbled} {
		setup := play.Setup{Settings: config.Defaults(), Content: content.BuiltIn()}
		setup.Words = book
		land := func(seed uint64) (*terrain.Land, error) { return terrain.Valley(seed, 257) }
		report, err := lab.Playtest{Setup: setup, Land: land, First: 1, Seeds: 1, Rides: 1, For: 12 * time.Minute}.Run(t.Context())
		if err != nil || len(report.Valleys[0].Rides[0].Unlocked) == 0 {
			t.Fatalf("no quest was done: %v, %+v", err, report)
		}
		hashes = append(hashes, report.Valleys[0].Hash)
	}
	if hashes[0] != hashes[1] {
		t.Errorf("hashes: %v", hashes)
	}
}
