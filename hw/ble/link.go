package ble

import "context"

// Dialer waits for a device and connects to it. It calls searching if Bluetooth
// works and the device has yet to be heard.
type Dialer func(ctx context.Context, address string, searching func()) (Link, error)

// Link is one connection to a device, as [bluez.Link] describes it.
type Link interface {
	Name() string
	Has(characteristic string) bool
	Read(ctx context.Context, characteristic string) ([]byte, error)
	Write(ctx context.Context, characteristic string, value []byte) error
	Subscribe(ctx context.Context, characteristic string, heard func([]byte)) error
	Lost() <-chan struct{}
	Close(ctx context.Context)
}

func isClosed(c <-chan struct{}) bool {
	select {
	case <-c:
		return true
	default:
		return false
	}
}

// offer drops a value for which there is no room.
func offer[T any](to chan<- T, v T) {
	select {
	case to <- v:
	default:
	}
}
