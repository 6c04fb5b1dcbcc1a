package sim

import (
	"slices"

	"pedalvale/internal/sim/gametime"
	"pedalvale/terrain/lanes"
)

// ClimbRace is run whenever riders pass under a climb's banner together. The first at the top wins.
// It is zero between races. It is made to be JSON, and its slices are replaced, never changed.
type ClimbRace struct {
	// Segment is an index of the lanes'. Began is the tick on which the first rider passed its banner.
	Segment int   `json:"segment"`
	Began   int64 `json:"began"`
	// Entrants may have [Partner] among them. Finished has those who are at the top, the winner first.
	Entrants []PlayerID `json:"entrants"`
	Finished []PlayerID `json:"finished,omitempty"`
}

// entriesClose is how long after the first rider another can still enter.
const entriesClose = 12 * gametime.TicksPerSecond

// ClimbRace returns the one that is on.
func (v *valley) ClimbRace() ClimbRace { return v.group.Race }

// AlongClimb returns the metres that an entrant has ridden, unless they have finished or turned off.
func (v *valley) AlongClimb(id PlayerID) (metres float64, isRacing bool) {
	race := &v.group.Race
	if !slices.Contains(race.Entrants, id) || slices.Contains(race.Finished, id) {
		return 0, false
	}
	if id == Partner {
		return v.group.Partner.Along, v.group.Partner.isThere()
	}
	a := &v.players[id].Attempt
	return a.Along, a.Began != 0 && a.Segment == race.Segment
}

func (v *valley) runClimbRace() {
	race := &v.group.Race
	if race.Entrants == nil {
		v.startClimbRace()
		return
	}
	for _, id := range v.entriesFor(race.Segment, race.Began) {
		v.enterClimbRace(id)
	}
	for _, e := range v.events { // which is as it stood before any are added
		if e.News.Topic == SegmentDone && e.News.ID == race.Segment {
			v.finishClimbRace(e.Player)
		}
	}
	if along, isRacing := v.AlongClimb(Partner); isRacing && along >= v.world.Lanes().Segments[race.Segment].Timed() {
		v.finishClimbRace(Partner)
	}
	isPersonRacing := func(id PlayerID) bool {
		_, isRacing := v.AlongClimb(id)
		return isRacing && id != Partner
	}
	if !slices.ContainsFunc(race.Entrants, isPersonRacing) {
		*race = ClimbRace{}
	}
}

func (v *valley) startClimbRace() {
	for p := range v.playing {
		a := &p.Attempt
		if !v.isAccompanied(p) || a.Began == 0 || v.world.Lanes().Segments[a.Segment].Kind != lanes.Climb {
			continue
		}
		entries := v.entriesFor(a.Segment, a.Began)
		if v.group.Partner.isThere() && len(entries) > 0 {
			entries = append(entries, Partner)
			v.group.Partner.Along = a.Along
		}
		if len(entries) < 2 {
			continue
		}
		v.group.Race = ClimbRace{Segment: a.Segment, Began: a.Began}
		for _, id := range entries {
			v.enterClimbRace(id)
		}
		return
	}
}

// entriesFor returns those on a climb, for as long as entries are open. No one races with a cart, or in a chase.
func (v *valley) entriesFor(segment int, began int64) (entries []PlayerID) {
	if v.tick-began > entriesClose {
		return nil
	}
	for p := range v.playing {
		isBusy := p.Hauling() || p.Fellow.Rope.IsTaken || p.Seen.IsRacing
		if p.Attempt.Began >= began && p.Attempt.Segment == segment && !isBusy {
			entries = append(entries, p.ID)
		}
	}
	return entries
}

func (v *valley) enterClimbRace(id PlayerID) {
	if race := &v.group.Race; !slices.Contains(race.Entrants, id) {
		race.Entrants = append(slices.Clip(race.Entrants), id)
	}
}

func (v *valley) finishClimbRace(id PlayerID) {
	race := &v.group.Race
	if !slices.Contains(race.Entrants, id) || slices.Contains(race.Finished, id) {
		return
	}
	race.Finished = append(slices.Clip(race.Finished), id)
	top := v.world.Lanes().Segments[race.Segment].Finish().At
	if len(race.Finished) > 1 {
		if id != Partner {
			v.tell(v.players[id], Completed, top, News{Topic: ClimbPlaced, Amount: float64(len(race.Finished)), ID: len(race.Entrants)})
		}
		return
	}
	if id != Partner {
		v.players[id].payForFind()
	}
	v.tellEveryone(Completed, top, News{Topic: ClimbWon, Who: v.who(id), ID: race.Segment})
}

func (r *ClimbRace) fits(n *lanes.Network, players int) bool {
	isUnknown := func(id PlayerID) bool { return !isKnownRider(id, players) }
	return r.Entrants == nil || r.Segment >= 0 && r.Segment < len(n.Segments) && !slices.ContainsFunc(slices.Concat(r.Entrants, r.Finished), isUnknown)
}

func isKnownRider(id PlayerID, players int) bool {
	return id == Partner || id >= 0 && int(id) < players
}
