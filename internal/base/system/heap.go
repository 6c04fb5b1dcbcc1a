package system

import (
	"os"
	"runtime/debug"
)

// CollectEarly is for work whose heap is mostly a land and what stands on it. Those stay, so it need not double between collections.
func CollectEarly() {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(25)
	}
}
