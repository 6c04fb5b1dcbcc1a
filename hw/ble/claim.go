package ble

import (
	"context"
	"crypto/sha256"
	"fmt"
	"os"
	"time"

	"pedalvale/hw/internal/turn"
)

// Claimer takes a bike for this process, or reports that another has it.
// A process that is only to release the bike may share it with one that has it and is stopped.
type Claimer func(address string, toRelease bool) (unclaim func(), ours bool)

// claimOnComputer is needed since BlueZ lets programs share a link, and the load would leap between theirs.
func claimOnComputer(address string, toRelease bool) (unclaim func(), ours bool) {
	bus := sha256.Sum256([]byte(os.Getenv("DBUS_SYSTEM_BUS_ADDRESS")))
	name := fmt.Sprintf("%x/%s", bus[:8], address)
	unclaim, ours = turn.Take(name)
	return unclaim, ours || toRelease && turn.HolderIsStopped(name)
}

// stepAsideFor is longer than a waiting guardian rests between two tries at the claim.
const stepAsideFor = 400 * time.Millisecond

// claim is this process's turn at a bike.
type claim struct {
	device  *device
	claimer Claimer // nil for a device that may be shared
	unclaim func()  // nil while the claim is not held
}

func (c *claim) isHeld() bool { return c.claimer == nil || c.unclaim != nil }

// take waits until the bike is this process's. It reports false if ctx ends first.
func (c *claim) take(ctx context.Context) bool {
	if c.isHeld() {
		return true
	}
	for ; ctx.Err() == nil; pause(ctx, redialAfter) {
		if unclaim, ours := c.claimer(c.device.address, c.device.options.ToRelease); ours {
			c.unclaim = unclaim
			c.device.setWaiting(false)
			return true
		}
		c.device.setWaiting(true)
	}
	return false
}

func (c *claim) free() {
	if c.unclaim != nil {
		c.unclaim()
	}
	c.unclaim = nil
}

// stepAside lets a process that waits for the bike have its turn. It returns with the claim held, unless ctx has ended.
func (c *claim) stepAside(ctx context.Context) {
	if c.claimer == nil {
		return
	}
	c.free()
	pause(ctx, stepAsideFor)
	c.take(ctx)
}
