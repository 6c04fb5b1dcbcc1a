package appliance

import (
	"context"
	"slices"

	"pedalvale/internal/play/menus"
	"pedalvale/internal/records/store"
)

// ridesAtRisk are those that the disk would not take, which wait where a restart may empty, and which the operator has yet to deal with.
func (a *Appliance) ridesAtRisk() []string {
	return slices.DeleteFunc(store.UnsavedRides(a.DataDir), func(path string) bool {
		return store.Perishable(path) == "" || slices.Contains(a.dealtWith, path)
	})
}

// MayStop reports whether the computer can restart or switch off without losing a ride. If it cannot, the next start of the game asks first.
func (a *Appliance) MayStop(how Leaving) bool {
	if len(a.ridesAtRisk()) == 0 {
		return true
	}
	a.reopen = func(m *Menu) { m.askBeforeStopping(how) }
	return false
}

func (m *Menu) askBeforeStopping(how Leaving) {
	rides := m.ridesAtRisk()
	if len(rides) == 0 { // the disk has taken them at this start
		m.leaving = how
		return
	}
	giveUp := menus.Line{Sign: menus.Delete, Label: m.Say("unsaved.give_up", "n", len(rides)), Choose: func() {
		m.dealtWith = append(m.dealtWith, rides...)
		m.leaving = how
	}}
	backUpAndStop := func(ctx context.Context, to mounted, data *store.Store) (outcome, error) {
		done, err := m.backUp(ctx, to, data)
		done.then = func() error {
			m.dealtWith = append(m.dealtWith, rides...)
			m.leaving = how
			return nil
		}
		return done, err
	}
	backUp := m.taskLine(menus.Stick, m.Say("unsaved.back_up"), "", "backup", m.usingData(backUpAndStop))
	m.Push(m.listing(menus.Warning, m.Say("unsaved.title", "n", len(rides)), m.Say("unsaved.about"), []menus.Line{backUp, giveUp}))
}
