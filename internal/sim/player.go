package sim

import (
	"math"

	"pedalvale/config"
	"pedalvale/geom"
	"pedalvale/hw"
	"pedalvale/internal/sim/coach"
	"pedalvale/internal/sim/rider"
	"pedalvale/villagers"
)

// PlayerID names a player, for as long as they are in the valley.
type PlayerID int

const (
	owner PlayerID = 0
	// Everyone stands for no one player.
	Everyone PlayerID = -1
)

// Player is all that belongs to one rider. It is made to be JSON.
type Player struct {
	ID          PlayerID `json:"id"`
	rider.Rider `json:"avatar"`
	Record      `json:"record"`

	// The rest lasts for one ride.

	Profile config.Rider `json:"profile"`
	Stance  Stance       `json:"stance"`
	// Suggested is the ID of the kind with which planning began, or empty.
	Suggested string      `json:"suggested,omitempty"`
	Goal      Goal        `json:"goal"`
	Coach     coach.Coach `json:"coach"`
	Figures   Figures     `json:"figures"`
	Senses    senses      `json:"senses"`
	Assist    Assist      `json:"assist,omitempty"`
	Journey   journey     `json:"journey"`
	Choice    Choice      `json:"choice,omitzero"`
	Haul      hauling     `json:"haul,omitzero"`
	Fellow    Fellow      `json:"fellow,omitzero"`
	// Laying is the track that is to become a road, or nil. It only grows.
	Laying []geom.Vec2 `json:"laying,omitempty"`
	// Seen is what the villagers' rules can tell of the player, and Heard what they have lately had from them.
	Seen     villagers.Rider `json:"seen"`
	Heard    heard           `json:"heard,omitzero"`
	Recalled villagers.Past  `json:"recalled,omitzero"`
	Week     Week            `json:"week,omitzero"`
	// Bests has the ticks of their best time on each segment, or 0. It is replaced, never changed.
	Bests []int64 `json:"bests,omitempty"`
	// BestSetAt is the tick on which they last beat one, or 0.
	BestSetAt int64 `json:"best_set_at,omitempty"`
	// Attempt is the climb or sprint that is being timed, or zero.
	Attempt       Attempt `json:"attempt,omitzero"`
	SecondAttempt Attempt `json:"second_attempt,omitzero"`
	// Shifted is how many gears the player has gone above a shaped ride's own.
	Shifted int `json:"shifted,omitempty"`
	// Covered is the metres ridden in the last tick.
	Covered float64 `json:"covered,omitempty"`
	// Changes are what the player has built and taken down, for undoing.
	Changes []change `json:"changes,omitempty"`
	// Rested is the ticks since the player last played.
	Rested int64 `json:"rested"`

	// settings are the game's, with Profile as their Rider.
	settings config.Settings
	input    Input
}

// Record is what a player has done that stays with them from ride to ride. Its slices only grow, or are replaced.
type Record struct {
	// Learned has the IDs of the lessons that they have read.
	Learned []string `json:"learned,omitempty"`
	// Worn has the IDs of the gifts that they are using.
	Worn []string `json:"worn,omitempty"`
	// Outing is where their Explore goal leads.
	Outing geom.Vec2 `json:"outing,omitzero"`
	// Races has their best to each finish, and Racing is the one under way.
	Races  []Race `json:"races,omitempty"`
	Racing Race   `json:"racing,omitzero"`
	// Rematch is the finish of the best race that they have asked to ride again.
	Rematch geom.Vec2 `json:"rematch,omitzero"`
}

// Stance is what a player's hands are busy with.
type Stance uint8

// The stances. A player who is Prompted is riding past something to act on, and one who is Planning stands still.
const (
	Riding Stance = iota
	Prompted
	Planning
)

func (p *Player) setProfile(profile config.Rider) {
	p.Profile = profile
	p.settings.Rider = profile
}

// Demand is the load that the hills or the player's plan ask for. Their seat and their governor have the last word.
func (p *Player) Demand() hw.Demand {
	if p.Coach.Sets {
		return p.Coach.Demand(p.input.Reading)
	}
	grade := p.Felt
	if p.isOn(coach.Shaped) {
		grade = float64(grade * p.Coach.Part.Hills)
	}
	demand := hw.Demand{Target: rider.Load(p.Gear, grade, &p.settings) * hw.Watts(1+p.cartWeight())}
	if p.settings.Load.FollowsCadence {
		demand.AtCadence = p.Profile.UsualCadence()
	}
	return demand
}

// Limits are the player's own, as their plan needs them.
func (p *Player) Limits() hw.Limits { return p.Coach.Limits(&p.settings) }

// Reading is what their bike reported in the last tick.
func (p *Player) Reading() hw.Reading { return p.input.Reading }

// startPlanning does nothing in a calibration, where gear_down must go on meaning "enough".
func (p *Player) startPlanning(suggested string) {
	if p.Stance == Planning || p.isOn(coach.Calibration) {
		return
	}
	p.Stop()
	p.Stance = Planning
	p.Suggested = suggested
	p.Choice.Plans = nil
	p.Senses.Prompt = trigger{}
}

func (p *Player) stopPlanning() {
	if p.Stance == Planning {
		p.Stance = Riding
	}
}

// canPay returns the refusal, if any, of something that costs energy.
func (p *Player) canPay(cost float64) Refusal {
	if short := cost - p.Energy; short > 0 {
		return Refusal{Reason: ShortOfEnergy, Energy: math.Ceil(short)}
	}
	return Refusal{}
}

// payForFind pays only a player who pedals.
func (p *Player) payForFind() {
	if p.Figures.PedalledTicks > 0 || rider.Pedalling(p.input.Reading) {
		p.Energy += p.settings.Energy.Find
	}
}
