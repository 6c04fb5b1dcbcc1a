package villagers

import "runtime"

// A large village does not fit a processor's own cache, and its steps would mostly wait for memory, one read at a time.
// Reads that come close together are waited for at once. So this file makes them early, and changes only speed.

const fewestToFetch = 2000

// FetchCrowd is for each goroutine to call before its first [Scene.Step] of a tick.
func (s *Scene) FetchCrowd() {
	if len(s.People) >= fewestToFetch {
		s.crowd.Fetch()
	}
}

// fetchWays reads the ground under some villagers, and the routes and goals of those who will steer.
func (m *Mind) fetchWays(people []Villager) {
	if len(m.scene.People) < fewestToFetch {
		return
	}
	grid, read := m.scene.World.Grid(), 0.0
	for i := range people {
		v := &people[i]
		m.phase = m.scene.phaseOf(v)
		if !m.every(BeatsPerSecond) {
			continue
		}
		if grid.Free(v.At.Cell()) {
			read++
		}
		if points := v.plans.Route.Points; v.plans.Leg < len(points) {
			read += points[v.plans.Leg].X
		}
		if goal := m.scene.World.Structure(v.plans.Goal.ID); goal != nil {
			read += goal.Site.HalfDepth
		}
	}
	runtime.KeepAlive(read)
}
