package hw

import (
	"slices"
	"time"
)

// Display is what a console shows that moves while someone pedals. The load and the
// power are no part of it, since a frozen console may go on echoing what it is told.
type Display struct {
	// Clock is the console's count of seconds, or 0 if it keeps none.
	Clock   float64
	Cadence RPM
	Speed   KMH
	Pulse   BPM
}

// FreezeWatch notices a console that goes on answering with an old status: it shows
// pedalling, yet its clock stands still. The zero FreezeWatch has seen nothing.
type FreezeWatch struct {
	seen []sighting // of the last few seconds, oldest first
	// stuck is what a frozen console shows. unlike counts the other displays since, in a row.
	stuck  *Display
	unlike int
}

type sighting struct {
	at      time.Time
	display Display
}

// See takes each status that the console sends.
func (w *FreezeWatch) See(now time.Time, d Display) {
	// On a line with no checksum, a status or two may differ only through noise.
	const toThaw = 3
	if w.stuck == nil {
		w.lookForRepeats(now, d)
		return
	}
	w.unlike++
	if d == *w.stuck {
		w.unlike = 0
	}
	if w.unlike >= toThaw {
		*w = FreezeWatch{}
	}
}

func (w *FreezeWatch) lookForRepeats(now time.Time, d Display) {
	const span, standingFor = 3 * StaleAfter, 3500 * time.Millisecond
	w.seen = append(w.seen, sighting{now, d})
	for now.Sub(w.seen[0].at) > span {
		w.seen = w.seen[1:]
	}
	if d.Clock == 0 || d.Cadence == 0 {
		return
	}
	same := 0
	for back := 1; back <= len(w.seen); back++ {
		earlier := w.seen[len(w.seen)-back]
		if earlier.display != d {
			continue
		}
		same++
		mostly := 3*same >= 2*back
		if mostly && now.Sub(earlier.at) >= standingFor {
			*w = FreezeWatch{stuck: &d}
			return
		}
	}
}

// Frozen reports whether the console's readings are old ones.
func (w *FreezeWatch) Frozen() bool { return w.stuck != nil }

// MayBeFrozen is true sooner than Frozen, and also of a console at rest: its clock has missed a second.
func (w *FreezeWatch) MayBeFrozen() bool {
	const oneStep = 900 * time.Millisecond
	if len(w.seen) == 0 {
		return w.Frozen()
	}
	last := w.seen[len(w.seen)-1]
	return last.display.Clock != 0 && slices.ContainsFunc(w.seen, func(s sighting) bool {
		return s.display.Clock == last.display.Clock && last.at.Sub(s.at) >= oneStep
	})
}
