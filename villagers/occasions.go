package villagers

import (
	"math"

	"pedalvale/geom"
	"pedalvale/rules"
)

// Role is a villager's part in the story. It is zero for most, and one who has a part is given no job.
type Role struct {
	// Person is the story's ID for them.
	Person string `json:"person"`
	// Chapters counts those that they have told to the end, and Favours the tasks of theirs that a rider has done.
	Chapters int `json:"chapters,omitempty"`
	Favours  int `json:"favours,omitempty"`
	// IsTelling holds while they have lines for the rider.
	IsTelling bool `json:"telling,omitempty"`
}

// HasARole reports whether the villager is one of the story's people.
func (v *Villager) HasARole() bool { return v.Role.Person != "" }

var occasions = []builtin{
	{Name: "is_person", Params: []rules.Param{{Name: "id", Text: true}}, Help: "The villager is the person of the story file with this id.",
		Predicate: func(m *Mind, a args) bool { return m.v.Role.Person == a[0].Text }},
	predicate("has_story", "The villager is one of the story file's people.", func(m *Mind) bool { return m.v.HasARole() }),
	predicate("has_tale", "The villager is telling the rider a chapter of their story, or is about to.", func(m *Mind) bool { return m.v.Role.IsTelling }),
	{Name: "chapters_told", Range: amount, Help: "How many chapters of their story the villager has told to the end.",
		Number: func(m *Mind, _ args) float64 { return float64(m.v.Role.Chapters) }},
	{Name: "favours", Range: amount, Help: "How many of the tasks in those chapters the rider has done.",
		Number: func(m *Mind, _ args) float64 { return float64(m.v.Role.Favours) }},
	action("catch_up", "Takes a short cut, and comes out on the road a little way behind the rider.", (*Mind).catchUp),
	predicate("festival", "The town is holding a festival. The place \"festival\" is the villager's own spot at it.", func(m *Mind) bool { return m.scene.Festival != geom.Vec2{} }),
}

func (m *Mind) catchUp() {
	const behindTheCamera = 16.0 // metres
	r := m.rider()
	ahead := geom.Dir(r.Heading)
	m.setGoal(goal{})
	m.v.At, _ = m.scene.World.Grid().NearestFree(r.At.Sub(ahead.Scale(behindTheCamera)))
	m.v.Heading = r.Heading
	m.v.Velocity = ahead.Scale(r.speed())
}

// festivalSpot is on the square, and leaves the lanes across it clear.
func (m *Mind) festivalSpot() geom.Vec2 {
	const nearest, furthest, clearOfTheCentre, tries = 4.0, 15.0, 4.0, 8
	w := m.scene.World
	var spot geom.Vec2
	for n := range tries {
		draw := func(i int) float64 { return geom.Chance(m.scene.Seed^0xfe57, m.v.ID, 2*n+i) }
		spot = w.Land().Places().Start.Add(geom.Dir(geom.Lerp(0, 2*math.Pi, draw(0))).Scale(geom.Lerp(nearest, furthest, draw(1))))
		if w.Grid().Free(spot.Cell()) && !w.Footing(spot).OnLane && !spot.Within(clearOfTheCentre, m.scene.Festival) {
			break
		}
	}
	spot, _ = w.Grid().NearestFree(spot)
	return spot
}
