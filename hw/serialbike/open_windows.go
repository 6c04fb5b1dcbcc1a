package serialbike

import (
	"errors"
	"os"
)

var errOnWindows = errors.New("serial bikes are not supported on Windows")

func (p *devicePort) open(string, Use) error { return errOnWindows }

func openPty() (near, far *os.File, err error) { return nil, nil, errOnWindows }
