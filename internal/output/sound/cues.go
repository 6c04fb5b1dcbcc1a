//go:build cgo

package sound

import (
	"time"

	"pedalvale/internal/play"
	"pedalvale/internal/play/menus"
	"pedalvale/internal/sim"
)

var eventClips = map[sim.EventKind]string{
	sim.Said: "said", sim.Refused: "refused", sim.Assigned: "assigned", sim.Chopped: "chopped", sim.Delivered: "delivered",
	sim.Placed: "placed", sim.Finished: "finished", sim.Undone: "undone", sim.MovedIn: "moved_in", sim.MovedOut: "moved_out",
	sim.Asked: "asked", sim.Completed: "completed", sim.Unlocked: "unlocked", sim.Found: "found", sim.Entered: "entered",
	sim.PickedUp: "picked_up", sim.Caught: "caught", sim.Bumped: "bumped", sim.Arrived: "found", sim.Opened: "completed",
	sim.Rang: groupBell,
}

// cue plays a clip in the listener's head. It starts over if it is still playing, so a burst of one cue never piles up.
func (s *scape) cue(clip string) {
	if len(s.clips[clip].takes) == 0 {
		return
	}
	if s.cues[clip] == nil {
		s.cues[clip] = s.newSource(clip, place{})
	}
	source := s.cues[clip]
	source.rewind()
	source.luck = s.dice.Float64()
	source.play()
}

func (s *scape) hearEvents(before, now *play.View) {
	var heard int64
	if len(before.Events) > 0 {
		heard = before.Events[len(before.Events)-1].Number
	}
	for _, e := range now.Events {
		switch clip := eventClips[e.Kind]; {
		case e.Number <= heard || clip == "" || e.Tale != nil && e.Kind == sim.Said:
		case e.Kind == sim.Chopped || e.Kind == sim.Delivered || e.Kind == sim.Rang:
			s.playOnce(clip, onGround(now, e.At), 1)
		default:
			s.cue(clip)
		}
	}
}

// hearCoach marks a workout's steps and its end. A rush of short steps passes in silence, unless one was counted down to.
func (s *scape) hearCoach(before, now *play.View) {
	const shortest = 9 * time.Second
	switch {
	case now.Coach.Done && !before.Coach.Done:
		s.cue("completed")
	case now.Coach.Step > before.Coach.Step && (now.Coach.Left > shortest || before.Countdown() > 0):
		s.cue("next_step")
	case now.Countdown() > 0 && now.Countdown() != before.Countdown():
		s.cue("countdown")
	}
}

// groupBell is the clip of another rider's bell, and of a plain bike's in company.
const groupBell = "ting"

// bellClips are by the styles of bell.
var bellClips = map[string]string{"brass": "ting", "cowbell": "cowbell", "horn": "bleat", "chimes": "chimes", "ship": "bell"}

func (s *scape) hearBell(before, now *play.View) {
	switch bell := now.Me().Kit.Bell; {
	case now.RungAt <= before.RungAt:
	case bell != nil:
		s.cue(bellClips[bell.Style])
	case len(now.Group.Names) > 0:
		s.cue(groupBell)
	}
}

// hearControls answers the rider's presses in menus, in building and on the gears.
func (s *scape) hearControls(before, now *play.View) {
	covered := func(of *play.View) bool {
		return len(of.Menu.Items) > 0 || of.MapOpen || of.State == play.InsertBuilding
	}
	switch {
	case covered(before) && !covered(now):
		s.cue("menu_close")
	case covered(now) && (!covered(before) || now.Menu.Title != before.Menu.Title):
		s.cue("menu_open")
	case now.Menu.Chosen != before.Menu.Chosen, turned(before.Menu, now.Menu), now.State == play.InsertBuilding && now.Cursor.Kind != before.Cursor.Kind:
		s.cue("menu_move")
	case now.Me().Gear != before.Me().Gear:
		s.cue("gear")
	}
}

// turned reports whether the chosen setting has changed, which lets the rider hear a new volume.
func turned(before, now menus.Menu) bool {
	i := now.Chosen
	return i >= 0 && i < min(len(before.Items), len(now.Items)) && now.Items[i].Form != menus.Button && now.Items[i].Form != menus.Link && now.Items[i] != before.Items[i]
}
