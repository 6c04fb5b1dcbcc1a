package study

import (
	"fmt"
	"hash/fnv"

	"pedalvale/internal/mode/study/design"
	"pedalvale/internal/records/store"
	"pedalvale/internal/session"
	"pedalvale/internal/session/recording"
)

// valleyFor returns the number of a visit's valley. A rehearsal has valleys of its own, so no person meets what a bot built.
//
// The first release let a rehearsal go on in a person's valley. The person then moves to another, and
// salvaged is their village as the rehearsal found it. That is nil if they had none, or the replay has gone.
func (r Roster) valleyFor(a *Attendance, c *design.Condition, visit int) (valley uint64, salvaged *store.Village) {
	if c.Village.Reset != nil && !*c.Village.Reset {
		visit = 0
	}
	if a.Rehearsal {
		return valleyNumber(c.Name, visit, "rehearsal"), nil
	}
	valley = valleyNumber(c.Name, visit)
	var intruder *part
	riddenByPerson := false
	for _, p := range a.stored {
		switch {
		case p.ride.Seed != valley:
		case !p.isRehearsal():
			riddenByPerson = true
			intruder = nil
		case intruder == nil:
			intruder = p
		}
	}
	if intruder == nil {
		return valley, nil
	}
	if riddenByPerson {
		opening, _ := recording.ReadOpening(r.replayOf(intruder)) // without it, they start from the condition's village
		salvaged = opening.Village
	}
	return valleyNumber(c.Name, visit, "after a rehearsal"), salvaged
}

func valleyNumber(names ...any) uint64 {
	key := fnv.New64a()
	fmt.Fprintln(key, names...)
	return session.MapSeed(key.Sum64())
}
