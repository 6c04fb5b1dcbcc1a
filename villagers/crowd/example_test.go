package crowd_test

import (
	"fmt"

	"pedalvale/geom"
	"pedalvale/villagers/crowd"
)

func Example() {
	const step = 0.1 // seconds
	manners := crowd.Manners{Radius: 0.4, Sight: 3, Horizon: 1, Agility: 0.4, SettingOff: 0.015}
	bodies := []crowd.Body{{ID: 1}, {ID: 2, At: geom.Vec2{X: 10}}}
	goals := []geom.Vec2{bodies[1].At, bodies[0].At}

	var index crowd.Index
	var room [crowd.MostNeighbours]*crowd.Body
	closest := 10.0
	for range 150 {
		index.Fill(bodies, manners.Sight) // a copy, so the bodies may move while it is read
		for i := range bodies {
			body := &bodies[i]
			wish := crowd.Wish{Velocity: goals[i].Sub(body.At).Limit(1.5), TopSpeed: 1.5}
			body.Velocity = manners.Steer(body, wish, index.Near(body, &room), nil)
			body.At = body.At.Add(body.Velocity.Scale(step))
		}
		closest = min(closest, bodies[0].At.Dist(bodies[1].At))
	}
	fmt.Printf("they passed %.1f m apart, and the first is %.1f m from its goal\n", closest, bodies[0].At.Dist(goals[0]))
	// Output: they passed 0.8 m apart, and the first is 0.0 m from its goal
}
