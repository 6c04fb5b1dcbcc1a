package play

import "pedalvale/internal/sim"

// journalReader keeps the journal's pages while the village stands still, as it does in a menu.
type journalReader struct {
	*seatContext
	readAt int64
	pages  []sim.Page
}

func (r *journalReader) read() []sim.Page {
	if now := r.game.Village().Tick; now != r.readAt {
		r.readAt = now
		r.pages = r.game.Journal()
	}
	return r.pages
}
