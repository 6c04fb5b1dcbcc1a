package session

import (
	"path/filepath"
	"strings"
	"sync/atomic"
	"time"

	"pedalvale/internal/content"
	"pedalvale/internal/content/words"
)

// lookEvery is short enough for two looks and a reading to take well under a second.
const lookEvery = 150 * time.Millisecond

// ruleWatcher reads saved rule files off the game's goroutine.
type ruleWatcher struct {
	// fresh is content that the game has not had yet. fault is the first in the files as they stand, or nil.
	fresh atomic.Pointer[content.Content]
	fault atomic.Pointer[string]
	quit  chan struct{}
}

func startRuleWatcher(watch *content.RuleWatch, notice func(string, ...any)) *ruleWatcher {
	w := &ruleWatcher{quit: make(chan struct{})}
	go func() {
		for looks := time.Tick(lookEvery); ; {
			select {
			case <-w.quit:
				return
			case <-looks:
			}
			switch c, changed, err := watch.Look(); {
			case err != nil:
				notice("the old rules stay in force:\n%v", err)
				first, _, _ := strings.Cut(err.Error(), "\n")
				place, cause, _ := strings.Cut(first, ": ")
				w.fault.Store(new(filepath.Base(place) + ": " + cause))
			case changed:
				notice("the new rules are in force")
				for _, warning := range c.Warnings() {
					notice("%v", warning)
				}
				w.fault.Store(nil)
				w.fresh.Store(&c)
			}
		}
	}()
	return w
}

// stop does not wait, as a read of a network folder may never return.
func (w *ruleWatcher) stop() { close(w.quit) }

// take returns new content once, or nil. A nil watcher has none.
func (w *ruleWatcher) take() *content.Content {
	if w == nil {
		return nil
	}
	return w.fresh.Swap(nil)
}

// warning returns what to show of a broken file, or nothing.
func (w *ruleWatcher) warning(book *words.Book) string {
	if w == nil {
		return ""
	}
	if fault := w.fault.Load(); fault != nil {
		return book.Say("warning.rules", "fault", *fault)
	}
	return ""
}
