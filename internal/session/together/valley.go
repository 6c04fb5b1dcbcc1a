package together

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"go.yaml.in/yaml/v4"

	"pedalvale/config"
	"pedalvale/internal/base/yamlfile"
	"pedalvale/internal/content"
	"pedalvale/internal/play"
	"pedalvale/internal/sim"
	"pedalvale/terrain"
)

// valley is this computer's copy of the shared game.
type valley struct {
	// setup has the host's content, with the rules that are in force.
	setup play.Setup
	game  *sim.Game
}

// play refuses a step that no host could have ordered, and then leaves the game as it was.
func (v *valley) play(s *step) error {
	frame, err := v.frameOf(s)
	if err != nil {
		return err
	}
	if s.Rules != nil {
		changed, err := v.setup.WithRulesOf(*s.Rules)
		if err != nil {
			return err
		}
		v.setup.Content = changed
		frame.Rules = &sim.Rules{Villagers: changed.Rules, Goats: changed.Goats}
	}
	v.game.Step(frame)
	return nil
}

func (v *valley) frameOf(s *step) (frame sim.Frame, err error) {
	g := v.game
	if s.Tick != g.Tick()+1 || len(s.Joining) > 1 || g.Headcount()+len(s.Joining) > sim.MostRiders {
		return frame, errors.New("a step is out of turn, or has too many riders")
	}
	var mayMove [sim.MostRiders + 1]bool
	for id := range mayMove {
		mayMove[id] = g.HasPlayer(sim.PlayerID(id))
	}
	for _, joining := range s.Joining {
		rider, err := joining.rider()
		if err != nil {
			return frame, err
		}
		frame.Joining = append(frame.Joining, rider)
		mayMove[g.NextPlayer()] = true
	}
	takeTurn := func(id sim.PlayerID) bool {
		if id < 0 || int(id) >= len(mayMove) || !mayMove[id] {
			return false
		}
		mayMove[id] = false
		return true
	}
	for _, id := range s.Leaving {
		if !takeTurn(id) {
			return frame, errors.New("a rider leaves who is not there")
		}
	}
	frame.Leaving = s.Leaving
	for i := range s.Moves {
		in, err := s.Moves[i].inputFor(g)
		if err != nil {
			return frame, err
		}
		if !takeTurn(in.Player) {
			return frame, errors.New("a rider moves who is not there, or moves twice")
		}
		frame.Inputs = append(frame.Inputs, in)
	}
	return frame, nil
}

// parcel is a save on its way to a guest. Writing it out takes longer than a tick, so that is left to the link.
type parcel struct {
	// welcome is nil for a guest who has had one.
	welcome  *welcome
	settings config.Settings
	saved    *sim.Saved
}

func (p parcel) MarshalBinary() ([]byte, error) {
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	if err := errors.Join(json.NewEncoder(packer).Encode(p.saved), packer.Close()); err != nil {
		return nil, err
	}
	if p.welcome != nil {
		settings, err := yaml.Marshal(config.GameOf(&p.settings))
		if err != nil {
			return nil, err
		}
		p.welcome.Settings = string(settings)
	}
	return encode(fromHost{Welcome: p.welcome, Save: packed.Bytes()}), nil
}

// copyOf is what a guest needs to open the host's saves.
type copyOf struct {
	valley
	land *terrain.Land
	// landAsSent is what that was decoded from.
	landAsSent []byte
}

// welcomed takes the guest's own setup, for its words and its workers.
func welcomed(w *welcome, own play.Setup) (*copyOf, error) {
	c := &copyOf{valley: valley{setup: play.Setup{Settings: config.Defaults(), Workers: own.Workers, Shared: w.Shared, Together: true}}}
	s := &c.setup.Settings
	shared := config.GameOf(s)
	if _, err := yamlfile.Decode("its settings", []byte(w.Settings), &shared); err != nil {
		return nil, err
	}
	shared.PutIn(s)
	if _, err := s.With(nil); err != nil {
		return nil, err
	}
	var err error
	c.setup.Content, err = content.Unpack(w.Content, own.Words)
	if err != nil {
		return nil, err
	}
	c.landAsSent = w.Land
	c.land, err = terrain.Decode(w.Land)
	return c, err
}

// largestSave is unpacked.
const largestSave = 128 << 20

func (c *copyOf) open(save []byte, player sim.PlayerID) error {
	unpacked, err := gzip.NewReader(bytes.NewReader(save))
	if err != nil {
		return err
	}
	state, err := io.ReadAll(io.LimitReader(unpacked, largestSave+1))
	if err != nil {
		return err
	}
	if len(state) > largestSave {
		return fmt.Errorf("it is larger than the limit of %d MiB", largestSave>>20)
	}
	g, _, err := sim.Open(c.setup.Sim(), c.land, state)
	if err != nil {
		return err
	}
	if player == g.Owner() || !g.HasPlayer(player) {
		return errors.New("it has no place for this rider")
	}
	c.game = g
	return nil
}
