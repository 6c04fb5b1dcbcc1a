package recording

import (
	"pedalvale/hw"
	"pedalvale/internal/play"
)

// Readings returns what the bike reported in each second in which the rider was not in a menu.
// It plays nothing, so it serves for a recording by any game logic.
func (r *Recording) Readings() (seconds []hw.Reading, err error) {
	var reading hw.Reading
	err = eachTick(r, func([]byte) error { return nil }, func(_ int64, a *account) error {
		if a.Bike != nil {
			reading = a.Bike.status().Reading
		}
		if a.Scene != nil && isRiding(a.Scene.State) {
			seconds = append(seconds, reading)
		}
		return nil
	})
	return seconds, err
}

func isRiding(state string) bool {
	return state == play.Standard.String() || state == play.Action.String() || state == play.InsertBuilding.String()
}
