package play

import "time"

// Time is that of the whole segment.
func (p *Pass) Time() time.Duration { return p.Splits.Whole() }

// IsBest reports whether it beat an earlier time.
func (p *Pass) IsBest() bool { return beats(p.Time(), p.Best) }

// IsBest reports whether it has ended, and beat an earlier time.
func (a *Attempt) IsBest() bool { return a.IsOver && beats(a.Elapsed, a.Best) }

// beats allows for a best that was rounded as it was stored.
func beats(taken, best time.Duration) bool { return taken < best-time.Millisecond }
