//go:build !linux

package system

import (
	"errors"
	"os"
)

// Allocate makes a file take up room on its disk.
func Allocate(file *os.File, bytes int64) error {
	_, err := file.Write(make([]byte, bytes))
	return err
}

// CreateNameless is for Linux only.
func CreateNameless(string) (*os.File, error) { return nil, errors.ErrUnsupported }
