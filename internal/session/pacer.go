package session

import (
	"time"

	"pedalvale/internal/sim/gametime"
)

// pacer spaces ticks in real time.
type pacer struct {
	began time.Time
	ticks int64
}

// longestCatchUp is the most lost time that is made up. After a longer stall, as
// on waking from sleep, the game goes on from where it was.
const longestCatchUp = 500 * time.Millisecond

func (p *pacer) wait() {
	p.ticks++
	ahead := time.Until(p.began.Add(gametime.At(p.ticks)))
	if ahead < -longestCatchUp {
		p.began, p.ticks = time.Now(), 0
	}
	time.Sleep(ahead)
}
