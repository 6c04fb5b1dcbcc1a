package game

import "pedalvale/geom"

// progress is what the rider has done in a valley. It is made to be JSON.
type progress struct {
	// Earned is all the energy that pedalling has given, spent or not.
	Earned     float64  `json:"earned"`
	Blueprints []string `json:"blueprints,omitempty"`
	Done       []string `json:"done,omitempty"`
	// NextEncore is the energy earned at which the next is offered, and Encores how many have been.
	NextEncore float64  `json:"next_encore,omitempty"`
	Encores    int      `json:"encores,omitempty"`
	Quests     []quest  `json:"quests,omitempty"`
	Heist      heist    `json:"heist,omitzero"`
	Learned    []string `json:"learned,omitempty"`
	// Found has the places of the spots that have been found, and of the stars that have been picked up.
	Found []geom.Vec2 `json:"found,omitempty"`
	// Advised is the ID of the kind that the goal asks for, or empty until that is chosen.
	Advised string `json:"advised,omitempty"`
	// Outing is where the Explore goal leads. Sown has the latest last; it is replaced, never changed.
	Outing geom.Vec2 `json:"outing,omitzero"`
	Sown   []sowing  `json:"sown,omitempty"`
	// Curios has the IDs of those picked up. CurioLaidAt is the energy that had been earned when the last was laid out.
	Curios      []string   `json:"curios,omitempty"`
	Lying       lyingCurio `json:"lying_curio,omitzero"`
	CurioLaidAt float64    `json:"curio_laid_at,omitempty"`
	// Races has the best to each finish; it is replaced, never changed. Racing is the one under way.
	Races  []race `json:"races,omitempty"`
	Racing race   `json:"racing,omitzero"`
	// Rematch is the finish of the best race that the rider has asked to ride again.
	Rematch geom.Vec2 `json:"rematch,omitzero"`
}
