package console

import (
	"math"
	"time"

	"pedalvale/hw"
	"pedalvale/internal/play"
	"pedalvale/internal/session"
)

// stamp begins every line of the stream. Its clock is that of a study's export.
type stamp struct {
	Type string  `json:"type"`
	Time float64 `json:"t_s"`
	Tick int64   `json:"tick"`
}

type status struct {
	stamp
	Anchor time.Time `json:"anchor"`
	Rider  string    `json:"rider"`
	State  string    `json:"state"`
	// Riding is false in the Start menu, and while a kiosk attracts.
	Riding bool `json:"riding"`
	Kiosk  bool `json:"kiosk,omitempty"`
	session.Effort
	Speed    float64 `json:"speed_kmh"`
	Grade    float64 `json:"grade_pct"`
	Distance float64 `json:"distance_m"`

	// Plan names the one that is being followed. Asked is its target, and Shortfall what keeps the load under its demand.
	Plan      string    `json:"plan,omitempty"`
	PlanLeft  float64   `json:"plan_left_s,omitempty"`
	Asked     *hw.Watts `json:"asked_w,omitempty"`
	Shortfall string    `json:"limited_by,omitempty"`
	// Segment names the climb or sprint that is being timed.
	Segment string `json:"segment,omitempty"`

	Bike        string `json:"bike"`
	BikeLive    bool   `json:"bike_live"`
	BikeProblem string `json:"bike_problem,omitempty"`
	Pad         string `json:"pad,omitempty"`
	// Stopped means that the console's stop is in force. Held and Paused say why the load is off, if it is.
	Stopped bool   `json:"stopped"`
	Held    string `json:"held,omitempty"`
	Paused  string `json:"paused,omitempty"`
	Warning string `json:"warning,omitempty"`

	// Blind means that the village, the plan and the avatar's figures are left out.
	Blind     bool    `json:"blind,omitempty"`
	Phase     string  `json:"phase,omitempty"`
	PhaseLeft float64 `json:"phase_left_s,omitempty"`
	Question  string  `json:"question,omitempty"`
}

func (c *Console) statusOf(s *play.View, load hw.Load) status {
	me, bike := s.Me(), c.session.Bike.Status()
	now := status{
		stamp: stamp{"status", math.Round(c.session.Journal.Clock().Seconds()*1000) / 1000, s.Tick}, Anchor: c.session.Journal.Anchor(),
		Rider: c.session.Riders.Current().Name, State: s.State.String(), Riding: s.State != play.Start && !c.session.Touring, Effort: session.EffortOf(me.Reading, load),
		Speed: tenths(me.Speed * 3.6), Grade: tenths(me.Grade * 100), Distance: tenths(s.Ride.Distance),
		Bike: c.session.Bike.Name(), BikeLive: bike.Live, BikeProblem: bike.Problem,
		Stopped: c.holdsLoad, Pad: c.session.Pad(), Held: s.Eased.Words, Warning: s.Warning, Kiosk: c.session.Setup.Shared,
	}
	switch {
	case c.session.Touring:
		now.Effort, now.Speed, now.Grade, now.Distance = session.EffortOf(bike.Reading, hw.Load{}), 0, 0, 0
	case c.options.Blind:
		now.Blind = true
		now.Speed, now.Grade, now.Distance = 0, 0, 0
		now.Shortfall = holdNames[s.Shortfall]
	default:
		now.addTraining(s)
	}
	if c.options.Blind && s.State != play.Paused && s.State != play.Summary {
		now.State = play.Standard.String() // the others come only with the game
	}
	if s.State == play.Paused {
		now.Paused = s.Menu.Note
	}
	if c.options.NextPhase != nil {
		now.Phase, now.PhaseLeft = s.Host.Title, tenths(s.Host.Left.Seconds())
	}
	if s.Host.Question != nil {
		now.Question = s.Host.Question.Text
	}
	return now
}

var holdNames = map[hw.Hold]string{hw.HeldByCeiling: "ceiling", hw.HeldByTorque: "torque_cap", hw.HeldByBike: "bike", hw.HeldByTopLevel: "top_level"}

func (s *status) addTraining(v *play.View) {
	s.Shortfall = holdNames[v.Shortfall]
	if v.Coach.Active() {
		s.Plan = session.PlanName(v.Coach.Plan)
		s.PlanLeft = tenths(v.Coach.Remaining().Seconds())
	}
	if v.Asked.Known {
		s.Asked = new(hw.Watts(tenths(float64(v.Asked.Value))))
	}
	if a := v.Attempt; a != nil && !a.IsOver {
		s.Segment = v.SegmentNames[a.Segment]
	}
}

func tenths(x float64) float64 { return math.Round(x*10)/10 + 0 }
