package villagers

import "runtime"

// A large village does not fit a processor's own cache, and its steps would mostly wait for memory, one read at a time.
// Reads that come close together are waited for at once. So this file makes them early, and changes only speed.

const fewestToFetch = 2000

// fetch reads those whose beat it is, and then what they will look at: the ground and the crowd around them, their way, and their goal.
func (m *Mind) fetch(people []Villager) {
	if len(m.scene.People) < fewestToFetch {
		return
	}
	m.onTheBeat = m.onTheBeat[:0]
	for i := range people {
		m.phase = m.scene.phaseOf(&people[i])
		if m.every(BeatsPerSecond) {
			m.onTheBeat = append(m.onTheBeat, people[i])
		}
	}
	grid, read := m.scene.World.Grid(), 0.0
	for i := range m.onTheBeat {
		v := &m.onTheBeat[i]
		if grid.Free(v.At.Cell()) {
			read++
		}
		read += float64(m.scene.crowd.CountAround(v.At))
		if points := v.plans.Route.Points; v.plans.Leg < len(points) {
			read += points[v.plans.Leg].X
		}
		if goal := m.scene.World.Structure(v.plans.Goal.ID); goal != nil {
			read += goal.Site.HalfDepth
		}
	}
	runtime.KeepAlive(read)
}
