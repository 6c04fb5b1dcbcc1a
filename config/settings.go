// Package config is the settings file as plain structs. The file that
// [DefaultsFile] returns explains every key and gives its default, and a field's yaml tag is its key.
//
// [Load] checks what it returns. Settings that are changed in Go are not checked; use [Settings.With] for that.
package config

import (
	"time"

	"pedalvale/hw"
)

// Settings is everything that a settings file can say.
type Settings struct {
	Bike      Bike      `yaml:"bike"`
	Rider     Rider     `yaml:"rider"`
	Load      Loads     `yaml:"load"`
	Motion    Motion    `yaml:"motion"`
	Energy    Energy    `yaml:"energy"`
	Valley    Valley    `yaml:"valley"`
	Town      Town      `yaml:"town"`
	Villagers Villagers `yaml:"villagers"`
	Files     Files     `yaml:"files"`
	Display   Display   `yaml:"display"`
	Sound     Sound     `yaml:"sound"`
	Controls  Controls  `yaml:"controls"`
	Kiosk     Kiosk     `yaml:"kiosk"`
	Console   Console   `yaml:"console"`
	Records   Records   `yaml:"records"`
}

// Bike says which bike to ride.
type Bike struct {
	Kind string `yaml:"kind"`
	Port string `yaml:"port"`
	// Sensors are Bluetooth addresses.
	Sensors []string `yaml:"sensors"`
	Search  bool     `yaml:"search"`
	Power   string   `yaml:"power" oneof:"measured estimated"`
	LoadBy  string   `yaml:"load_by" oneof:"auto watts levels slope"`
}

// Loads says how gears and hills become watts, for a rider whose level is 150 W.
type Loads struct {
	Base           hw.Watts      `yaml:"base_w" min:"0" max:"400"`
	GearStep       hw.Watts      `yaml:"gear_step_w" min:"0" max:"100"`
	Gears          int           `yaml:"gears" min:"1" max:"30"`
	Hill           hw.Watts      `yaml:"hill_w" min:"0" max:"5000"`
	Difficulty     float64       `yaml:"difficulty" min:"0" max:"4"`
	Cart           float64       `yaml:"cart" min:"0" max:"0.5"`
	FollowsCadence bool          `yaml:"follows_cadence"`
	Smoothing      time.Duration `yaml:"smoothing" min:"100ms" max:"20s"`
	TorqueCap      float64       `yaml:"torque_cap_nm" min:"5" max:"80"`
	Rise           hw.Watts      `yaml:"rise_w_per_s" min:"1" max:"10"`
}

// Motion says how pedalling moves the avatar.
type Motion struct {
	Model      string        `yaml:"model" oneof:"effort cadence road"`
	Road       Road          `yaml:"road"`
	LowGear    float64       `yaml:"low_gear_m" min:"0.5" max:"12"`
	HighGear   float64       `yaml:"high_gear_m" min:"0.5" max:"12"`
	Slowest    hw.KMH        `yaml:"slowest_kmh" min:"0" max:"30"`
	Turn       float64       `yaml:"turn_deg_per_s" min:"20" max:"360"`
	PushOff    time.Duration `yaml:"push_off" min:"0s" max:"15s"`
	SimCadence hw.RPM        `yaml:"sim_cadence_rpm" min:"20" max:"150"`
}

// Road is the bicycle and the air of the road power model.
type Road struct {
	BikeKg   float64 `yaml:"bike_kg" min:"3" max:"60"`
	DragArea float64 `yaml:"drag_area_m2" min:"0.1" max:"1.5"`
	Rolling  float64 `yaml:"rolling" min:"0.001" max:"0.05"`
	Air      float64 `yaml:"air_kg_m3" min:"0.5" max:"1.5"`
}

// Energy is what pedalling earns, and commands spend.
type Energy struct {
	Start     float64 `yaml:"start" min:"0" max:"100000"`
	PerSecond float64 `yaml:"per_second" min:"0" max:"1000"`
	Command   float64 `yaml:"command" min:"0" max:"100000"`
	Find      float64 `yaml:"find" min:"0" max:"100000"`
}

// Valley shapes a new valley, and sets the sky over any. A stored one keeps its land.
type Valley struct {
	Landscape string `yaml:"landscape" oneof:"valley coast highlands"`
	Size      int    `yaml:"size" min:"129" max:"2049"`
	Weather   string `yaml:"weather" oneof:"changing fair rain snow"`
}

// Town says what the village asks of a rider.
type Town struct {
	Plans   bool `yaml:"plans"`
	Carts   bool `yaml:"carts"`
	Stories bool `yaml:"stories"`
}

// Villagers sets the pace of village life.
type Villagers struct {
	RulesPerSecond int           `yaml:"rules_per_second" min:"1" max:"30"`
	Walk           float64       `yaml:"walk_m_per_s" min:"0.2" max:"15"`
	ChopTime       time.Duration `yaml:"chop_time" min:"100ms" max:"10m"`
	Armful         int           `yaml:"armful" min:"1" max:"100"`
	Day            time.Duration `yaml:"day" min:"10s" max:"24h"`
	Night          time.Duration `yaml:"night" min:"0s" max:"24h"`
}

// Files names replacements for built-in content. An empty path keeps the built-in.
type Files struct {
	Rules     string `yaml:"rules"`
	Buildings string `yaml:"buildings"`
	Story     string `yaml:"story"`
	Goats     string `yaml:"goats"`
	// Pen is a folder with layout.png and legend.yaml.
	Pen      string `yaml:"pen"`
	Words    string `yaml:"words"`
	Sounds   string `yaml:"sounds"`
	Training string `yaml:"training"`
}

// Display describes the picture.
type Display struct {
	Size        Size   `yaml:"size"`
	Quality     string `yaml:"quality" oneof:"low medium high auto"`
	Fullscreen  bool   `yaml:"fullscreen"`
	Units       string `yaml:"units" oneof:"metric imperial"`
	LargeText   bool   `yaml:"large_text"`
	HideFigures bool   `yaml:"hide_figures"`
	// HideTrail leaves out the arrows that lead to the goal.
	HideTrail     bool `yaml:"hide_trail"`
	ReducedMotion bool `yaml:"reduced_motion"`
}

// Sound sets what is heard. Volumes are from 0 to 1.
type Sound struct {
	Volume      float64 `yaml:"volume" min:"0" max:"1"`
	Music       float64 `yaml:"music" min:"0" max:"1"`
	MusicFolder string  `yaml:"music_folder"`
}

// Console says where the page for an experimenter or an operator is served, and to whom.
type Console struct {
	Address   string   `yaml:"address"`
	TokenFile string   `yaml:"token_file"`
	Hosts     []string `yaml:"hosts"`
}

// Records says what is kept of rides, beside the database.
type Records struct {
	ExportFolder string `yaml:"export_folder"`
	ExportFormat string `yaml:"export_format" oneof:"fit tcx csv"`
	Backups      int    `yaml:"backups" min:"0" max:"1000"`
}

// Controls says how devices work the game.
type Controls struct {
	DeadZone  float64     `yaml:"dead_zone" min:"0" max:"0.9"`
	Rumble    float64     `yaml:"rumble" min:"0" max:"1"`
	AutoSteer bool        `yaml:"auto_steer"`
	HandsFree bool        `yaml:"hands_free"`
	Bindings  hw.Bindings `yaml:"bindings"`
}
