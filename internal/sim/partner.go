package sim

import (
	"slices"

	"pedalvale/geom"
	"pedalvale/hw"
	"pedalvale/internal/sim/gametime"
	"pedalvale/internal/sim/rider"
	"pedalvale/villagers"
	"pedalvale/world"
)

// Partner stands for the villager who rides with someone who is alone.
const Partner PlayerID = -2

// partner takes turns at the front, pulls the second rope, races up climbs and plays the decoy. They
// earn nothing and build nothing. The zero partner is not there. It is made to be JSON.
type partner struct {
	Name        string `json:"name"`
	Livery      int    `json:"livery"`
	rider.Rider `json:"avatar"`
	// Lead and Side are the metres ahead of the player and to their right that they keep to. Aim is where that last was.
	Lead float64   `json:"lead"`
	Side float64   `json:"side"`
	Aim  geom.Vec2 `json:"aim"`
	// Along is the metres that they have ridden of a climb.
	Along float64 `json:"along,omitempty"`
}

func (m *partner) isThere() bool { return m.Name != "" }

func (m *partner) who() Who { return Who{m.Name, m.Livery} }

func (g *Game) movePartner() {
	const lost = 45.0
	p, m := g.leader(), &g.group.Partner
	if p.Fellow.HasCompany || !p.input.WantsPartner {
		*m = partner{}
		return
	}
	if !m.isThere() && !g.findPartner(p) {
		return
	}
	aim, isRacing := g.partnersClimb(p)
	if !isRacing {
		m.keepStation(g.stationBy(p))
		aim = p.wayAt(m.Lead).Add(geom.Dir(p.Heading).Right().Scale(m.Side))
	}
	if !m.At.Within(lost, aim) {
		m.comeUpBehind(p, g.world)
	}
	m.rideTo(aim, g.world)
}

// findPartner takes the name of someone who is idle, or else of the first villager. It reports whether there is anyone.
func (v *valley) findPartner(p *Player) bool {
	people := v.village.Folk.People
	if len(people) == 0 {
		return false
	}
	idle := slices.IndexFunc(people, func(person villagers.Villager) bool { return person.Job == world.JobIdle })
	m := &v.group.Partner
	m.Name = people[max(idle, 0)].Name
	m.Livery = v.freeLivery()
	m.comeUpBehind(p, v.world)
	v.tell(p, MovedIn, m.At, News{Topic: RiderJoined, Who: m.who()})
	return m.isThere()
}

func (m *partner) comeUpBehind(p *Player, w *world.World) {
	const outOfSight = -12.0
	m.Lead = outOfSight
	m.Heading = p.Heading
	m.At, _ = w.Grid().NearestFree(p.wayAt(m.Lead))
	m.Aim = m.At
}

// stationBy returns the metres ahead of a player and to their right that their partner makes for.
func (g *Game) stationBy(p *Player) (lead, side float64) {
	const turn, abreast, rolling = 25 * gametime.TicksPerSecond, 1.4, 3.0
	switch d := g.quests.heist.Decoy; {
	case d.Left > 0 && d.By == Partner:
		return 7, 6
	case p.Hauling() || p.Speed < rolling || g.tick/turn%2 == 0:
		return 0.4, abreast
	}
	return 6, 0.5
}

// keepStation passes the player on their right, and not through them.
func (m *partner) keepStation(lead, side float64) {
	const drift, bikeLength, abreast = 2.0, 3.0, 1.4
	if m.Lead < bikeLength && m.Lead > -bikeLength {
		side = max(side, abreast)
	}
	m.Lead = geom.Approach(m.Lead, lead, drift*gametime.TickSeconds)
	m.Side = geom.Approach(m.Side, side, drift*gametime.TickSeconds)
}

// wayAt returns the place so many metres on from the player, by their route if they are on one.
func (p *Player) wayAt(metres float64) geom.Vec2 {
	const onTheRoute, pointsAhead = 6.0, 3
	facing := geom.Dir(p.Heading)
	if points, _ := p.WayAhead(); metres > 0 && len(points) > pointsAhead && p.At.Within(onTheRoute, points[0]) {
		facing = facing.Add(points[pointsAhead].Sub(p.At).Unit()).Unit()
	}
	return p.At.Add(facing.Scale(metres))
}

// partnersClimb rides a race at the upper end of the effort zone, so that it is won by trying. They never get out of reach, either way.
func (v *valley) partnersClimb(p *Player) (aim geom.Vec2, isRacing bool) {
	const effort, side, reach = 0.8, 1.2, 14.0
	along, isRacing := v.AlongClimb(Partner)
	if !isRacing {
		return aim, false
	}
	m, climb := &v.group.Partner, &v.world.Lanes().Segments[v.group.Race.Segment]
	here := climb.PointAt(along)
	m.Along += float64(rider.Cruise(effort, climb.PointAt(along+1).Height-here.Height, &v.setup.Settings) * gametime.TickSeconds)
	if theirs, isRacing := v.AlongClimb(p.ID); isRacing {
		m.Along = geom.Clamp(m.Along, theirs-reach, theirs+reach)
	}
	return here.At.Add(here.Ahead.Right().Scale(side)), true
}

// rideTo moves as the aim has moved, and closes some of the gap to it.
func (m *partner) rideTo(aim geom.Vec2, w *world.World) {
	const fastest, closing, eagerness, easing = 20.0, 4.0, 1.5, 0.2
	const legs hw.RPM = 85
	step := aim.Sub(m.Aim).Limit(fastest * gametime.TickSeconds)
	step = step.Add(aim.Sub(m.At.Add(step)).Scale(eagerness).Limit(closing).Scale(gametime.TickSeconds))
	from := m.At
	m.Aim = aim
	m.At = w.Move(from, from.Add(step), rider.Radius)
	moved := m.At.Sub(from)
	m.Speed = geom.Lerp(m.Speed, moved.Len()/gametime.TickSeconds, easing)
	m.Legs = 0
	if m.Speed > 0.5 && moved != (geom.Vec2{}) {
		m.Legs = legs
		m.Heading = geom.Wrap(m.Heading + float64(easing*geom.Wrap(moved.Heading()-m.Heading)))
	}
	m.Grade = w.HeightAt(m.At.Add(geom.Dir(m.Heading))) - w.HeightAt(m.At)
}
