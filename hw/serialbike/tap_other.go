//go:build !linux

package serialbike

// preSetBaud has nothing to do where a pty's speed is not followed.
func (p *linkedPty) preSetBaud(int) error { return nil }
