package sim

import (
	"math"
	"slices"
	"time"

	"pedalvale/geom"
	"pedalvale/internal/content/story"
	"pedalvale/internal/sim/gametime"
)

// Week is how a player's week stood before this ride. It is zero for someone whose weeks are not counted. It is made to be JSON.
type Week struct {
	Pedalled time.Duration `json:"pedalled_ns"`
	Month    time.Month    `json:"month"`
}

// feast is the festival that the town owes its rider. It is made to be JSON.
type feast struct {
	// Festival is empty if none is owed. It waits from ride to ride until a rider has come to it.
	Festival string `json:"festival,omitempty"`
	// At is where its centrepiece stands.
	At geom.Vec2 `json:"at,omitzero"`
	// CalledAt is the village's tick from which people have been gathering on this ride.
	CalledAt int64 `json:"called_at,omitempty"`
	// EndsAt is the one on which it ends, or 0 until a rider has come.
	EndsAt int64 `json:"ends_at,omitempty"`
	// Held counts those that there have been.
	Held int `json:"held,omitempty"`
}

// festivities holds a festival on the square at the end of the ride in which a player meets their weekly aim.
type festivities struct {
	*valley
	feast
}

// current returns the festival that is on, or nil. If no rider comes, people go back to work until the next ride.
func (f *festivities) current() *story.Festival {
	const patience = 10 * 60 * gametime.TicksPerSecond
	if !f.hasStories() || f.EndsAt == 0 && f.village.Tick-f.CalledAt > patience {
		return nil
	}
	return f.setup.Story.Festival(f.Festival)
}

// centre is zero while none is on.
func (f *festivities) centre() geom.Vec2 {
	if f.current() == nil {
		return geom.Vec2{}
	}
	return f.At
}

// roomiestSpot returns the place on the square that is furthest from the lanes and from anything built.
func (f *festivities) roomiestSpot() (best geom.Vec2) {
	const places, enough, fromTheMiddleOfALane = 120, 4.0, 2.5
	most := math.Inf(-1)
	for n := range places {
		at := f.village.Green().Add(geom.Spiral(n))
		_, toLane := f.stopFor(at)
		room := min(enough, toLane-fromTheMiddleOfALane)
		for s := range f.world.Near(at, enough) {
			room = min(room, s.Site.Dist(at))
		}
		if room > most {
			best, most = at, room
		}
	}
	return best
}

// toAim is the pedalling that a player's week still lacks. It is false if this ride can bring no festival.
func (f *festivities) toAim(p *Player) (left time.Duration, canBring bool) {
	aim := p.Profile.WeeklyAim()
	return aim - p.Week.Pedalled - p.Figures.Pedalling(), p.Week.Month != 0 && p.Week.Pedalled < aim && !p.Figures.MetAim && f.hasStories()
}

// attend is for each tick that a player plays.
func (f *festivities) attend(p *Player) {
	const lasts = 150 * gametime.TicksPerSecond
	if !f.village.Every(goalsPerSecond) {
		return
	}
	festival := f.current()
	switch {
	case festival == nil:
		f.callIfDue(p)
	case f.EndsAt == 0 && f.hasCome(p) && f.hasGathered(p):
		f.EndsAt = f.village.Tick + lasts
		f.meet(FirstFestival, festival.ID)
		p.Figures.Festival = festival.ID
		f.tellEveryone(Unlocked, f.village.Green(), News{Topic: FestivalReached, Name: festival.Name})
		f.tellEveryone(Said, f.village.Green(), News{Topic: NoteRead, Words: festival.Note})
	case f.EndsAt != 0 && f.village.Tick >= f.EndsAt && !p.isNearTheEnd():
		f.end()
	}
}

// hasCome is true on the square or, in a town that the lanes go round, as near to it as they lead.
func (f *festivities) hasCome(p *Player) bool {
	const onTheSquare = 35.0
	return p.At.Within(onTheSquare, f.village.Green()) || p.isLed() && f.isPassing(p, f.village.Green())
}

// hasGathered gives the villagers a moment to come, unless the ride is about to end.
func (f *festivities) hasGathered(p *Player) bool {
	const gathering, lastMoment = 40 * gametime.TicksPerSecond, 30 * time.Second
	return f.village.Tick-f.CalledAt > gathering || p.hasASetLength() && p.Coach.Remaining() < lastMoment
}

// callIfDue counts on the rest of a ride that has a set length, so that the square is ready as the player comes home.
func (f *festivities) callIfDue(p *Player) {
	left, canBring := f.toAim(p)
	isDue := left <= 0
	if p.hasASetLength() {
		isDue = p.isNearTheEnd() && left <= p.Coach.Remaining()
	}
	festival := f.choose(p.Week.Month)
	if !canBring || !isDue || festival == nil {
		return
	}
	p.Figures.MetAim = true
	f.feast = feast{Festival: festival.ID, At: f.roomiestSpot(), CalledAt: f.village.Tick, Held: f.Held}
	f.tellEveryone(Completed, p.At, News{Topic: FestivalCalled, Name: festival.Name})
}

// choose returns one of a month's that is new, or else each in turn. It is nil if the month has none.
func (f *festivities) choose(month time.Month) *story.Festival {
	all := f.setup.Story.FestivalsIn(month)
	if i := slices.IndexFunc(all, func(each *story.Festival) bool { return !f.hasMet(FirstFestival, each.ID) }); i >= 0 {
		return all[i]
	}
	if len(all) == 0 {
		return nil
	}
	return all[f.Held%len(all)]
}

func (f *festivities) end() { f.feast = feast{Held: f.Held + 1} }

// beginRide clears away a festival that the last ride came to, or else has people gather for it again.
func (f *festivities) beginRide() {
	switch {
	case f.EndsAt != 0:
		f.end()
	case f.Festival != "":
		f.CalledAt = f.village.Tick
	}
}

// errands leads home to a festival. A ride with a set length that is ending goes there anyway.
func (f *festivities) errands(p *Player) []errand {
	festival := f.current()
	if festival == nil || f.EndsAt != 0 {
		return nil
	}
	worth := 900.0
	if p.isNearTheEnd() {
		worth = 1
	}
	return []errand{{Goal: Goal{Aim: ToFestival, At: f.village.Green(), Name: festival.Name}, worth: worth}}
}

func (f *festivities) prospects(p *Player) []Prospect {
	if festival := f.setup.Story.Festival(f.Festival); festival != nil && f.EndsAt == 0 && f.hasStories() {
		return []Prospect{{Kind: FirstFestival, Name: festival.Name}}
	}
	left, canBring := f.toAim(p)
	if festival := f.choose(p.Week.Month); canBring && festival != nil {
		return []Prospect{{Kind: FirstFestival, Name: festival.Name, Seconds: max(0, left.Seconds())}}
	}
	return nil
}

// laterProspects has next week's festival.
func (f *festivities) laterProspects(p *Player) []Prospect {
	if f.choose(p.Week.Month) == nil || p.Week.Month == 0 || !f.hasStories() {
		return nil
	}
	return []Prospect{{Kind: FirstFestival, Seconds: p.Profile.WeeklyAim().Seconds()}}
}
