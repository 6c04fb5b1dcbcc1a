package drawing

import "time"

// Cost is what one frame took, and what drew it.
type Cost struct {
	Renderer, Quality string
	// Whole includes waiting for the back end. Own is the part before it is first called.
	Whole, Own time.Duration
	// Calls and Triangles count every pass, and the overlay.
	Calls, Triangles int
}
