// Package soundfile reads the sound file: clips, attenuation, ambient sources and the preferred device.
package soundfile

import (
	"time"

	"pedalvale/internal/base/yamlfile"
)

// File is the built-in sound file, with perhaps a user's laid over it.
type File struct {
	Output
	Clips map[string]*Clip
	// Ambient is in the files' order.
	Ambient []*Ambient
	// Warnings are of what is allowed, but probably a slip.
	Warnings []error
}

// Output is what holds for all sounds.
type Output struct {
	// Device is part of the preferred one's name, in any letter case.
	Device  string  `yaml:"device"`
	Doppler float64 `yaml:"doppler" min:"0" max:"5"`
	Voices  int     `yaml:"voices" min:"1" max:"128"`
}

// Attenuation is how a sound fades with distance, in metres.
type Attenuation struct {
	Near    float64 `yaml:"near_m" min:"0.1" max:"10000"`
	Far     float64 `yaml:"far_m" min:"0.1" max:"10000"`
	Rolloff float64 `yaml:"rolloff" min:"0" max:"10"`
	Reach   float64 `yaml:"reach_m" min:"1" max:"10000"`
}

// Cone makes a sound quieter behind its source.
type Cone struct {
	Inner  float64 `yaml:"inner_deg" min:"0" max:"360"`
	Outer  float64 `yaml:"outer_deg" min:"0" max:"360"`
	Behind float64 `yaml:"behind" min:"0" max:"1"`
}

// Clip is a named sound.
type Clip struct {
	// Files are its takes. With none, it is synthesized.
	Files       []string `yaml:"file"`
	Gain        float64  `yaml:"gain" min:"0" max:"1"`
	Attenuation `yaml:",inline"`
	Cone        Cone `yaml:"cone"`
	// Pos is where its files are named.
	Pos yamlfile.Pos
}

// Ambient is a source that no villager or event stands behind.
type Ambient struct {
	Clip string `yaml:"clip"`
	// Land, unless it is empty, is the only landscape in which it sounds.
	Land string `yaml:"land" oneof:"valley coast highlands"`
	// With none of these three, it travels with the rider.
	Buildings []string  `yaml:"building"`
	Landmark  string    `yaml:"landmark" oneof:"summit falls shore great_tree stones ruin"`
	Place     []float64 `yaml:"place" min:"0" max:"10000"`

	By      Factors `yaml:"by" min:"-20" max:"20"`
	PitchBy Factors `yaml:"pitch_by" min:"0.25" max:"4"`

	Loop       bool   `yaml:"loop"`
	WhenSilent string `yaml:"when_silent" oneof:"play pause stop"`
	// Every, unless 0, has it sound at chance times, this far apart on average at a level of 1, and up to Spread metres off.
	Every  time.Duration `yaml:"every" min:"0s" max:"24h"`
	Spread float64       `yaml:"spread_m" min:"0" max:"1000"`
}

// Measure is something about the rider's moment, from 0 to 1.
type Measure string

// The measures.
const (
	Altitude Measure = "altitude"
	Forest   Measure = "forest"
	Water    Measure = "water"
	Sea      Measure = "sea"
	Day      Measure = "day"
	Wind     Measure = "wind"
	Rain     Measure = "rain"
	Snow     Measure = "snow"
	Speed    Measure = "speed"
	Rough    Measure = "rough"
	Cadence  Measure = "cadence"
	Coasting Measure = "coasting"
)

var measures = []Measure{Altitude, Forest, Water, Sea, Day, Wind, Rain, Snow, Speed, Rough, Cadence, Coasting}

// Factors gives, for some measures, a factor at 0 and one at 1.
type Factors map[Measure][]float64

// At multiplies the factors. One below 0 counts as 0, which makes a threshold.
func (f Factors) At(now map[Measure]float64) float64 {
	product := 1.0
	for measure, ends := range f {
		product *= max(0, ends[0]+(ends[1]-ends[0])*now[measure])
	}
	return product
}
