package appliance

import (
	"context"
	"sync"

	"pedalvale/internal/sim/gametime"
)

// buttonGuard keeps the computer's power button from losing the rides that are only in memory.
type buttonGuard struct {
	// untilLook is the ticks until the rides are counted again.
	untilLook int
	atRisk    int
	// free is nil unless the button is blocked.
	free func()
}

// guardPowerButton is for each tick. It returns the line that says why the button does nothing, or none.
// The button always works for someone on the bike, who may be pressing it to stop the load.
func (m *Menu) guardPowerButton(isRidden bool) (warning string) {
	const lookEvery = 5 * gametime.TicksPerSecond
	g := &m.button
	g.untilLook--
	switch {
	case isRidden:
		g.atRisk = 0
		g.untilLook = 0
	case g.untilLook <= 0:
		g.atRisk = len(m.ridesAtRisk())
		g.untilLook = lookEvery
	}
	if g.atRisk == 0 {
		g.end()
		return ""
	}
	if g.free == nil {
		g.block(m.Appliance)
	}
	return m.Say("unsaved.use_menu", "n", g.atRisk)
}

func (g *buttonGuard) block(a *Appliance) {
	ctx, cancel := context.WithCancel(context.Background())
	var blocking sync.WaitGroup
	blocking.Go(func() {
		if err := a.Machine.BlockPowerButton(ctx); err != nil && ctx.Err() == nil {
			a.Log.Warn("the power button is not blocked", "error", err)
		}
	})
	g.free = func() {
		cancel()
		blocking.Wait()
	}
}

func (g *buttonGuard) end() {
	if g.free != nil {
		g.free()
		g.free = nil
	}
}
