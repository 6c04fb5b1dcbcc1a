//go:build !cgo

package clip

import "os"

type decoder struct{ Stream }

func openDecoder(*os.File) (*decoder, error) { return nil, ErrNoDecoder }

func (*decoder) close() {}
