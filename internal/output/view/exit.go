//go:build cgo

package view

/*
#include <stdlib.h>

extern void pedalvaleAbruptExit(void);
*/
import "C"

import (
	"slices"
	"sync"
)

// C's atexit takes no argument for its callback, so the list must be the package's.
var abruptExit struct {
	sync.Mutex
	farewells []func()
}

// OnAbruptExit runs f if a C library calls exit, as Xlib does when the display
// server dies. The latest f runs first. Go's own ways of exiting run none.
func OnAbruptExit(f func()) {
	abruptExit.Lock()
	defer abruptExit.Unlock()
	if len(abruptExit.farewells) == 0 {
		C.atexit((*[0]byte)(C.pedalvaleAbruptExit))
	}
	abruptExit.farewells = append(abruptExit.farewells, f)
}

//export pedalvaleAbruptExit
func pedalvaleAbruptExit() {
	abruptExit.Lock()
	farewells := abruptExit.farewells
	abruptExit.Unlock()
	for _, f := range slices.Backward(farewells) {
		f()
	}
}
