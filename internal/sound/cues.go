//go:build cgo

package sound

import (
	"time"

	"pedalvale/internal/game"
	"pedalvale/internal/menus"
)

var eventClips = map[game.EventKind]string{
	game.Said: "said", game.Refused: "refused", game.Assigned: "assigned", game.Chopped: "chopped", game.Delivered: "delivered",
	game.Placed: "placed", game.Finished: "finished", game.Undone: "undone", game.MovedIn: "moved_in", game.MovedOut: "moved_out",
	game.Asked: "asked", game.Completed: "completed", game.Unlocked: "unlocked", game.Found: "found", game.Entered: "entered",
	game.PickedUp: "picked_up", game.Caught: "caught", game.Bumped: "bumped", game.Sown: "picked_up",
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

func (s *scape) hearEvents(before, now *game.Snapshot) {
	var heard int64
	if len(before.Events) > 0 {
		heard = before.Events[len(before.Events)-1].Number
	}
	for _, e := range now.Events {
		switch clip := eventClips[e.Kind]; {
		case e.Number <= heard || clip == "":
		case e.Kind == game.Chopped || e.Kind == game.Delivered:
			s.playOnce(clip, onGround(now, e.At), 1)
		default:
			s.cue(clip)
		}
	}
}

// hearCoach marks a workout's steps and its end. A rush of short steps passes in silence.
func (s *scape) hearCoach(before, now *game.Snapshot) {
	const shortest = 9 * time.Second
	if now.Coach.Done && !before.Coach.Done {
		s.cue("completed")
	} else if now.Coach.Step > before.Coach.Step && now.Coach.Left > shortest {
		s.cue("next_step")
	}
}

// hearControls answers the rider's presses in menus, in building and on the gears.
func (s *scape) hearControls(before, now *game.Snapshot) {
	covered := func(of *game.Snapshot) bool {
		return len(of.Menu.Items) > 0 || of.MapOpen || of.State == game.InsertBuilding
	}
	switch {
	case covered(before) && !covered(now):
		s.cue("menu_close")
	case covered(now) && (!covered(before) || now.Menu.Title != before.Menu.Title):
		s.cue("menu_open")
	case now.Menu.Chosen != before.Menu.Chosen, turned(before.Menu, now.Menu), now.State == game.InsertBuilding && now.Ghost.Kind != before.Ghost.Kind:
		s.cue("menu_move")
	case now.Riders[0].Gear != before.Riders[0].Gear:
		s.cue("gear")
	}
}

// turned reports whether the chosen setting has changed, which lets the rider hear a new volume.
func turned(before, now game.Menu) bool {
	i := now.Chosen
	return i >= 0 && i < min(len(before.Items), len(now.Items)) && now.Items[i].Form != menus.Button && now.Items[i].Form != menus.Link && now.Items[i] != before.Items[i]
}
