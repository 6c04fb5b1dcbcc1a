//go:build !cgo || !unix

package lsl

import (
	"errors"
	"time"
)

// Outlet is a stream that is being published. This build has none.
type Outlet struct{}

// Publish fails in this build.
func Publish(string, Stream) (*Outlet, error) {
	return nil, errors.New("this build cannot load liblsl; use one from `make build`")
}

// Push does nothing.
func (*Outlet) Push(time.Time, ...float64) {}

// PushText does nothing.
func (*Outlet) PushText(time.Time, string) {}

// HasReaders is false.
func (*Outlet) HasReaders() bool { return false }

// Close does nothing.
func (*Outlet) Close() {}
