package drawing

import "errors"

// ErrOldGraphics means that this computer will never draw the game, however often it tries.
var ErrOldGraphics = errors.New("this computer's graphics have only OpenGL ES 2.0, as a Raspberry Pi 3 or Zero 2 has, and the game needs 3.0; " +
	"use another computer, such as a Raspberry Pi 4 or 5")
