package console

import (
	"net/http"
	"time"

	"pedalvale/internal/records/footfall"
)

// withVisitors serves a kiosk's figures. It reads the store directly, and so never holds up the game.
func (c *Console) withVisitors(serve func(http.ResponseWriter, footfall.Hours)) http.HandlerFunc {
	return c.onceRunning(func(w http.ResponseWriter, _ moment) {
		visitors := c.visitors.Load()
		if visitors == nil {
			refuse(w, http.StatusNotFound, "only a kiosk has visitors")
			return
		}
		hours, err := visitors.Footfall()
		if err != nil {
			refuse(w, http.StatusServiceUnavailable, "%v", err)
			return
		}
		serve(w, hours)
	})
}

// serveVisitors gives the kiosk's own date too, since a browser's may differ.
func serveVisitors(w http.ResponseWriter, hours footfall.Hours) {
	reply(w, http.StatusOK, map[string]any{"today": time.Now().Format(time.DateOnly), "hours": hours.Rows()})
}

func serveVisitorsCSV(w http.ResponseWriter, hours footfall.Hours) {
	w.Header().Set("Content-Type", "text/csv")
	w.Header().Set("Content-Disposition", `attachment; filename="visitors.csv"`)
	_ = hours.WriteCSV(w) // the client has gone
}
