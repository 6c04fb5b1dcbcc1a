package recording

import (
	"cmp"
	"encoding/json"
	"io"
	"time"

	"pedalvale/hw"
	"pedalvale/internal/session"
	"pedalvale/internal/sim/gametime"
)

// stamp begins each line that WriteAccount writes.
type stamp struct {
	Type string  `json:"type"`
	Time float64 `json:"t_s"`
}

func stampAt(kind string, tick int64) stamp {
	return stamp{kind, hundredths(gametime.At(tick).Seconds())}
}

// WriteAccount writes what happened as lines of JSON, and plays nothing, so it serves for a recording by any game logic.
func (r *Recording) WriteAccount(to io.Writer) error {
	out := json.NewEncoder(to)
	start := func([]byte) error {
		return out.Encode(struct {
			stamp
			Started time.Time `json:"started"`
			Build   string    `json:"build"`
			Logic   int       `json:"logic"`
		}{stampAt("start", 0), r.Started, r.Build, r.Logic})
	}
	var reading hw.Reading
	var told hw.Load
	err := eachTick(r, start, func(tick int64, a *account) (err error) {
		if a.Bike != nil {
			reading = a.Bike.status().Reading
		}
		if a.Load != nil {
			told = hw.Load{Watts: a.Load.Watts, Level: a.Load.Level}
		}
		for _, event := range a.Events {
			err = cmp.Or(err, out.Encode(struct {
				stamp
				Event
			}{stampAt("event", tick), event}))
		}
		if err != nil || tick%gametime.TicksPerSecond != 0 {
			return err
		}
		return out.Encode(struct {
			stamp
			session.Effort
			*scene
		}{stampAt("second", tick), session.EffortOf(reading, told), a.Scene})
	})
	if err != nil || r.End == nil {
		return err
	}
	return out.Encode(struct {
		stamp
		Summary json.RawMessage `json:"summary"`
	}{stampAt("end", r.Ticks), r.End.Summary})
}
