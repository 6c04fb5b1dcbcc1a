//go:build !linux

package serialbike

// Baud is 0, for unknown: only Linux is known to show a pty's speed at its near end.
func (p *linkedPty) Baud() int { return 0 }

func isExclusive(int) bool { return false }
