package store_test

import (
	"strings"
	"testing"

	"pedalvale/internal/records/store"
)

func TestANameMustHaveSomethingToSee(t *testing.T) {
	data, err := store.InMemory()
	if err != nil {
		t.Fatal(err)
	}
	defer data.Close()
	for _, name := range []string{"\u200b", "\u200d \u2060", "\ufeff", "\u00ad", "\u3164", "\u2800", "\ufe0f", "\u0301"} {
		if _, err := data.Rider(name); err == nil || !strings.Contains(err.Error(), "can be seen") {
			t.Errorf("%+q: got %v", name, err)
		}
	}
	for _, name := range []string{"श्रीराम", "علی\u200cرضا", "🚴\u200d♀\ufe0f", "7", "?"} {
		if _, err := data.AddRider(name, nil); err != nil {
			t.Errorf("%+q: %v", name, err)
		}
	}
}
