package session

import (
	"path/filepath"
	"strings"
	"sync/atomic"
	"time"

	"pedalvale/internal/content"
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

// takeRules orders any new rules, and returns what to show of a broken file.
func (s *Session) takeRules() (warning string) {
	if s.rules == nil {
		return ""
	}
	if c := s.rules.fresh.Swap(nil); c != nil {
		s.Mark("rules_changed", "")
		s.orders.Rules, s.Setup.Rules, s.Setup.Goats, s.Setup.Bundle = c, c.Rules, c.Goats, c.Bundle
	}
	if fault := s.rules.fault.Load(); fault != nil {
		return s.Setup.Words.Say("warning.rules", "fault", *fault)
	}
	return ""
}
