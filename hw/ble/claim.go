package ble

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"net"
	"os"
	"syscall"
)

// Claimer takes a bike for this process, or reports that another has it.
type Claimer func(address string) (unclaim func(), ours bool)

// claimOnComputer is needed since BlueZ lets programs share a link, and the load would leap between theirs.
// The lock is a name among Linux's abstract sockets, which binds every user and ends with its process.
func claimOnComputer(address string) (unclaim func(), ours bool) {
	bus := sha256.Sum256([]byte(os.Getenv("DBUS_SYSTEM_BUS_ADDRESS")))
	lock, err := net.ListenPacket("unixgram", fmt.Sprintf("@pedalvale/%x/%s", bus[:8], address))
	if err != nil { // a sandbox that forbids the lock must not keep a load from being dropped
		return func() {}, !errors.Is(err, syscall.EADDRINUSE)
	}
	return func() { lock.Close() }, true
}

// awaitClaim waits until the bike is this process's, or ctx ends. A sensor may be shared.
func (k *keeper) awaitClaim(ctx context.Context) (unclaim func(), ours bool) {
	if k.claim == nil || !k.device.isBike {
		return func() {}, true
	}
	for ; ctx.Err() == nil; pause(ctx, redialAfter) {
		if unclaim, ours = k.claim(k.device.address); ours {
			return unclaim, true
		}
		k.device.lose(claimedElsewhere(k.device.title()))
	}
	return nil, false
}
