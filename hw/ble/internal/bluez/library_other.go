//go:build !linux

package bluez

import (
	"context"
	"errors"
	"io"
)

var errNotLinux = errors.New("only Linux has BlueZ")

type handle interface {
	io.ReadWriter
	WriteWithoutResponse([]byte) (int, error)
}

func (l *Link) libraryCharacteristics() (map[string]Characteristic, error) { return nil, errNotLinux }

func (a adapter) libraryScan(context.Context, func(Sighting)) error { return errNotLinux }
