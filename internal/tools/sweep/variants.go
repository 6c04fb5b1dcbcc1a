package sweep

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"pedalvale/config"
	"pedalvale/internal/base/yamlfile"
	"pedalvale/internal/content"
	"pedalvale/internal/play"
	"pedalvale/internal/sim"
	"pedalvale/internal/tools/lab"
)

// variant is one point of the grid. The first is what the others are compared with.
type variant struct {
	number   int   // from 1
	levels   []int // one for each factor
	setup    play.Setup
	scenario lab.Scenario
}

// makeVariants has the last factor change fastest.
func (p *Plan) makeVariants(count int, base config.Settings) error {
	loaded, warned := map[config.Files]content.Content{}, map[string]bool{}
	riders, err := p.readRiders()
	if err != nil {
		return err
	}
	for i := range count {
		v := variant{number: i + 1, levels: make([]int, len(p.factors)), setup: play.Setup{Workers: 1}, scenario: p.Scenario}
		for f, rest := len(p.factors)-1, i; f >= 0; f-- {
			v.levels[f], rest = rest%len(p.factors[f].levels), rest/len(p.factors[f].levels)
		}
		params, err := p.choose(&v, base, riders)
		if err != nil {
			return err
		}
		files := v.setup.Settings.Files
		if _, known := loaded[files]; !known {
			if loaded[files], err = content.Load(files); err != nil {
				return err
			}
		}
		if v.setup.Content, err = loaded[files].WithParams(params); err != nil {
			return p.Params.Pos.Errorf("%v", err)
		}
		for _, warning := range v.setup.Warnings() {
			if !warned[warning.Error()] {
				warned[warning.Error()], p.Warnings = true, append(p.Warnings, warning)
			}
		}
		p.variants = append(p.variants, v)
	}
	return nil
}

// readRiders returns the one that each level of that factor names.
func (p *Plan) readRiders() (riders map[*yamlfile.Node]*lab.Rider, err error) {
	riders = map[*yamlfile.Node]*lab.Rider{}
	if i := slices.IndexFunc(p.factors, func(f factor) bool { return f.kind == rider }); i >= 0 {
		for _, level := range p.factors[i].levels {
			if riders[level], err = lab.RiderNamed(level.Text, p.path); err != nil {
				return nil, level.Pos.Errorf("%v", err)
			}
		}
	}
	return riders, nil
}

// choose gives a variant its rider and settings, and returns its parameters.
func (p *Plan) choose(v *variant, base config.Settings, riders map[*yamlfile.Node]*lab.Rider) (params map[string]float64, err error) {
	settings, values := &yamlfile.Node{Kind: yamlfile.Map}, &yamlfile.Node{Kind: yamlfile.Map}
	var rules *yamlfile.Node
	for i, f := range p.factors {
		switch level := f.levels[v.levels[i]]; f.kind {
		case setting:
			put(settings, f.key.Pos, strings.Split(f.key.Text, "."), level)
		case parameter:
			put(values, f.key.Pos, []string{f.key.Text}, level)
		case rider:
			v.scenario.Rider = riders[level]
		case ruleFile:
			rules = level
		}
	}
	if v.setup.Settings, err = base.Amended(settings, filepath.Dir(p.path)); err != nil {
		return nil, err
	}
	if rules != nil {
		if v.setup.Settings.Files.Rules, err = content.RulesBeside(rules); err != nil {
			return nil, err
		}
	}
	err = values.Decode(&params)
	return params, err
}

// put adds a value to a tree of keys.
func put(tree *yamlfile.Node, at yamlfile.Pos, path []string, value *yamlfile.Node) {
	branch := value
	if len(path) > 1 {
		branch = tree.Get(path[0])
		if branch != nil && branch.Kind == yamlfile.Map {
			put(branch, at, path[1:], value)
			return
		}
		branch = &yamlfile.Node{Pos: at, Kind: yamlfile.Map}
		put(branch, at, path[1:], value)
	}
	tree.Keys, tree.Items = append(tree.Keys, &yamlfile.Node{Pos: at, Kind: yamlfile.Scalar, Text: path[0]}), append(tree.Items, branch)
}

func (p *Plan) digest(ofMap MapDigest) (string, error) {
	sum := sha256.New()
	fmt.Fprintln(sum, sim.Logic, p.For, p.Villagers, p.Autopilot, p.Shape)
	if !p.isTuning { // whose runs are kept by their values and seeds, and so serve any search
		fmt.Fprintln(sum, p.FirstSeed, p.Seeds)
	}
	if err := p.digestLand(sum, ofMap); err != nil {
		return "", err
	}
	for _, v := range p.variants {
		s, b := v.setup.Settings, v.setup.Bundle
		if v.scenario.Rider != nil {
			fmt.Fprintln(sum, v.scenario.Rider.Digest())
		}
		var all []string
		for _, data := range b.Files {
			all = append(all, fmt.Sprintf("%x", sha256.Sum256(data)))
		}
		slices.Sort(all)
		// The other settings are of one machine's devices and folders.
		err := json.NewEncoder(sum).Encode([]any{
			s.Rider, config.GameOf(&s), b.Params, slices.Compact(all), sha256.Sum256(b.Files[b.Rules]), sha256.Sum256(b.Files[b.Goats]),
		})
		if err != nil {
			return "", err
		}
	}
	return fmt.Sprintf("%.8x", sum.Sum(nil)), nil
}

// digestLand writes the digest of the stored village or the map, if there is one.
func (p *Plan) digestLand(to io.Writer, ofMap MapDigest) error {
	if p.Village != "" {
		data, err := os.ReadFile(p.Village)
		fmt.Fprintf(to, "%x\n", sha256.Sum256(data))
		return err
	}
	checked := map[string]bool{}
	for _, v := range p.variants {
		if buildings := v.setup.Bundle.Buildings; p.Map != "" && !checked[buildings] {
			drawn, err := ofMap(p.Map, v.setup)
			if err != nil {
				return err
			}
			checked[buildings] = true
			fmt.Fprintln(to, drawn)
		}
	}
	return nil
}
