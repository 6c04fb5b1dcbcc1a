package console

import (
	"bytes"
	"image/png"
	"net/http"
	"path/filepath"
	"strconv"
	"sync"

	"pedalvale/geom"
	"pedalvale/internal/output/preview"
	"pedalvale/internal/play"
	"pedalvale/internal/sim"
	"pedalvale/rules"
	"pedalvale/terrain"
)

// point is x and z, in metres.
type point [2]float64

func pointOf(p geom.Vec2) point { return point{tenths(p.X), tenths(p.Z)} }

type village struct {
	// Valley changes when the map's picture does.
	Valley     string         `json:"valley"`
	Extent     float64        `json:"extent_m"`
	Green      point          `json:"green"`
	Rider      point          `json:"rider"`
	Heading    float64        `json:"heading_rad"`
	Stock      map[string]int `json:"stock"`
	Structures []structure    `json:"structures"`
	People     []person       `json:"people"`
	Inspection *inspection    `json:"inspection,omitempty"`
}

type structure struct {
	Name     string   `json:"name"`
	Form     string   `json:"form"`
	Finished bool     `json:"finished"`
	Corners  [4]point `json:"corners"`
}

type person struct {
	ID   int    `json:"id"`
	Goat bool   `json:"goat"`
	Name string `json:"name"`
	Job  string `json:"job"`
	At   point  `json:"at"`
}

type inspection struct {
	person
	Says     string           `json:"says"`
	Energy   float64          `json:"energy"`
	Satiety  float64          `json:"satiety"`
	Symbols  []string         `json:"symbols"`
	Kept     rules.KeptValues `json:"kept"`
	Verdicts []verdict        `json:"verdicts"`
}

type verdict struct {
	Rule int    `json:"rule"`
	Name string `json:"name"`
	At   string `json:"at"`
	// Failed is empty for the rule that fired.
	Failed string `json:"failed"`
}

func personOf(v sim.Villager, goat bool) person {
	p := person{ID: v.ID, Goat: goat, Name: v.Name, At: pointOf(v.At)}
	if v.Job != nil && !goat {
		p.Job = v.Job.ID
	}
	return p
}

func villageOf(s *play.View) village {
	me := s.Me()
	v := village{
		Valley: strconv.FormatUint(s.Seed, 10), Extent: s.Land.Extent(), Green: pointOf(s.Land.Places().Start), Rider: pointOf(me.At), Heading: me.Heading,
		Stock: map[string]int{}, Structures: []structure{}, People: []person{},
	}
	for _, amount := range s.Stock {
		v.Stock[amount.Good] = amount.Have
	}
	for i := range s.Structures {
		built := &s.Structures[i]
		corner := func(right, ahead float64) point {
			return pointOf(built.Site.At(right*built.Site.HalfWidth, ahead*built.Site.HalfDepth))
		}
		v.Structures = append(v.Structures, structure{built.Kind.Name, string(built.Kind.Form), built.Finished, [4]point{corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)}})
	}
	for _, each := range s.Villagers {
		v.People = append(v.People, personOf(each, false))
	}
	for _, each := range s.Goats {
		v.People = append(v.People, personOf(each, true))
	}
	if seen := s.Inspection; seen != nil {
		v.Inspection = &inspection{personOf(seen.Who, seen.Goat), seen.Says, seen.Energy, seen.Satiety, seen.Symbols, seen.Kept, []verdict{}}
		for _, each := range seen.Verdicts {
			each.At.File = filepath.Base(each.At.File)
			v.Inspection.Verdicts = append(v.Inspection.Verdicts, verdict{each.Number, each.Name, each.At.String(), each.Failed})
		}
	}
	return v
}

// groundPicture is drawn once for each valley.
type groundPicture struct {
	mu  sync.Mutex
	of  *terrain.Places
	png []byte
}

func (g *groundPicture) serve(w http.ResponseWriter, now moment) {
	g.mu.Lock()
	if land := now.snapshot.Land; g.of != land.Places() {
		var packed bytes.Buffer
		_ = (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&packed, preview.Ground(land, land.Walks())) // to memory
		g.of, g.png = land.Places(), packed.Bytes()
	}
	picture := g.png
	g.mu.Unlock()
	w.Header().Set("Content-Type", "image/png")
	_, _ = w.Write(picture) // the client has gone
}
