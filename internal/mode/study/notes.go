package study

import (
	"encoding/json"
	"math"
	"time"

	"pedalvale/config"
	"pedalvale/hw"
	"pedalvale/internal/records/store"
	"pedalvale/internal/session"
)

// The streams of notes that a visit leaves with its ride, beside session.Happenings. Their JSON is a stored format.
const (
	beginnings = "visit"
	endings    = "outcome"
	readings   = "readings"
	commands   = "commands"
	derived    = "derived"
	events     = "events"
	answers    = session.Answers
	arrivals   = "arrivals"
	beats      = "beats"
)

// phaseSkipped is the happening of a phase that the console cut short.
const phaseSkipped = "phase_skipped"

// notesFormat is the version of those streams. Keys can be added under it, and none changed.
const notesFormat = 1

// beginning opens a part of a visit. A visit has more than one if it was interrupted.
type beginning struct {
	Format    int       `json:"format"`
	Visit     int       `json:"visit"`
	Part      int       `json:"part"`
	Condition string    `json:"condition"`
	Anchor    time.Time `json:"anchor"`
	// Clock is "monotonic", or "simulated" for a rehearsal that ran as fast as it could.
	Clock      string       `json:"clock"`
	From       float64      `json:"resumed_at_s"`
	Build      string       `json:"build"`
	Logic      int          `json:"logic"`
	StudySeed  uint64       `json:"study_seed"`
	ValleySeed uint64       `json:"valley_seed"`
	Rider      config.Rider `json:"rider"`
	// Replay is a file in the participant's folder. Files has the SHA-256 of each that was read.
	Replay string            `json:"replay"`
	Files  map[string]string `json:"files"`

	// The rest is missing from the parts that the first release stored.
	Edition *edition `json:"edition,omitempty"`
	// InForce has the settings and files of every condition, so that one amendment covers them all.
	InForce   map[string]terms `json:"in_force,omitempty"`
	Equipment terms            `json:"equipment,omitempty"`
	// Limits are those that the study file did not ask for, and the loads that a ceiling cut.
	Limits []change `json:"limits,omitempty"`
	// Amendment is the reason for the last change of protocol. Each later part repeats it, so that it outlasts a withdrawal.
	Amendment string `json:"amendment,omitempty"`
	// FiguresAmendment is the reason why the rider's own figures changed with this part.
	FiguresAmendment string `json:"figures_amendment,omitempty"`
}

// How a part ends. One that was cut off has no ending, and is Interrupted.
const (
	Complete    = "complete"
	Stopped     = "stopped"
	Interrupted = "interrupted"
)

// What the experimenter can mark a visit as.
const (
	Missed    = "missed"
	Abandoned = "abandoned"
)

type ending struct {
	Outcome string `json:"outcome"`
}

type reading struct {
	Live    bool      `json:"live"`
	Cadence *hw.RPM   `json:"cadence_rpm,omitempty"`
	Power   *hw.Watts `json:"power_w,omitempty"`
	Pulse   *hw.BPM   `json:"hr_bpm,omitempty"`
	Speed   *hw.KMH   `json:"bike_speed_kmh,omitempty"`
}

// arrival is one packet or reply, stamped as it reached the computer.
type arrival struct {
	Sensor  string    `json:"sensor,omitempty"`
	Cadence *hw.RPM   `json:"cadence_rpm,omitempty"`
	Power   *hw.Watts `json:"power_w,omitempty"`
	Pulse   *hw.BPM   `json:"hr_bpm,omitempty"`
	Speed   *hw.KMH   `json:"bike_speed_kmh,omitempty"`
}

// beat is a note of the stream beats, stamped with its packet's arrival.
type beat struct {
	Interval hw.Milliseconds `json:"rr_ms"`
	// Phase is left out while the protocol's clock stands.
	Phase string `json:"phase,omitempty"`
	// Follows is false where beats may be missing before it.
	Follows bool `json:"follows"`
}

// resting is the state of a second in a phase of rest. The game itself is paused then.
const resting = "resting"

type command struct {
	Asked    *float64 `json:"asked_w,omitempty"`
	Target   hw.Watts `json:"target_w"`
	Level    int      `json:"level,omitempty"`
	Released bool     `json:"released"`
}

// moment says how far a visit has got, and so where it resumes.
type moment struct {
	Phase   string  `json:"phase"`
	InPhase float64 `json:"phase_s"`
	InVisit float64 `json:"visit_s"`
}

type derivation struct {
	moment
	State            string    `json:"state"`
	Effort           string    `json:"effort,omitempty"`
	Gear             int       `json:"gear"`
	Work             float64   `json:"work_kj"`
	Calories         float64   `json:"calories_kcal"`
	EstimatedCadence *hw.RPM   `json:"estimated_cadence_rpm,omitempty"`
	EstimatedPower   *hw.Watts `json:"estimated_power_w,omitempty"`
	*inGame
}

// inGame is left out of plain cycling.
type inGame struct {
	X         float64 `json:"x_m"`
	Z         float64 `json:"z_m"`
	Speed     float64 `json:"speed_kmh"`
	Grade     float64 `json:"grade_pct"`
	Distance  float64 `json:"distance_m"`
	Energy    float64 `json:"energy_earned"`
	Villagers int     `json:"villagers"`
	Buildings int     `json:"buildings"`
}

type answer struct {
	Phase  string  `json:"phase"`
	Prompt string  `json:"prompt"`
	Due    float64 `json:"due_s"`
	Asked  float64 `json:"asked_s"`
	// Value is the number on a scale, or a choice's place from 1. Both are left out if no answer came.
	Value *int   `json:"value,omitempty"`
	Label string `json:"label,omitempty"`
}

// lastNoteOf returns the zero value if a ride has no note in the stream.
func lastNoteOf[T any](data *store.Store, ride store.Ride, stream string) (value T, err error) {
	note, err := data.LastNote(ride.ID, stream)
	if note != nil && err == nil {
		err = json.Unmarshal(note.Data, &value)
	}
	return value, err
}

// notesOf returns all of one stream of a part, oldest first.
func notesOf[T any](data *store.Store, p *part, stream string) ([]T, error) {
	notes, err := data.Notes(p.ride.ID, stream)
	if err != nil {
		return nil, err
	}
	values := make([]T, len(notes))
	for i, note := range notes {
		if err := json.Unmarshal(note.Data, &values[i]); err != nil {
			return nil, err
		}
	}
	return values, nil
}

func hundredths(x float64) float64 { return math.Round(x*100)/100 + 0 }
