package rules

import (
	"errors"
	"slices"
	"strings"

	"pedalvale/internal/base/yamlfile"
)

// Includer fetches the file that another includes by some name. The path that
// it returns must be the same for every way of naming one file.
type Includer func(from, name string) (path string, data []byte, err error)

// gatherer makes one document of a file and all that it includes.
type gatherer struct {
	include Includer
	found   *faults
	// read has every file so far, and open those that are still being read, outermost first.
	read, open []string
}

// gather puts an included file's rules where its include stands. A parameter
// keeps the value that the including file, or else the first included, gives it.
func (g *gatherer) gather(name, text string) *document {
	g.read, g.open = append(g.read, name), append(g.open, name)
	defer func() { g.open = g.open[:len(g.open)-1] }()
	own := readDocument(name, text, g.found)
	whole := &document{name: name, params: own.params, symbols: own.symbols, jobs: own.jobs, incomplete: own.incomplete, isText: own.isText, comments: own.comments}
	for _, rule := range own.rules {
		if rule.include == nil {
			whole.rules = append(whole.rules, rule)
		} else if inner := g.fetch(name, *rule.include); inner != nil {
			whole.absorb(inner)
		} else {
			whole.incomplete = true
		}
		if len(whole.rules) > maxRules {
			g.found.add(rule.at, tooManyRules, maxRules)
			return &document{incomplete: true}
		}
	}
	return whole
}

func (d *document) absorb(inner *document) {
	given := map[string]*paramText{}
	for i := range d.params {
		given[strings.ToLower(d.params[i].name.text)] = &d.params[i]
	}
	for _, p := range inner.params {
		if given[strings.ToLower(p.name.text)] == nil {
			d.params = append(d.params, p)
		}
	}
	d.jobs = append(d.jobs, inner.jobs...)
	d.symbols, d.rules, d.incomplete = append(d.symbols, inner.symbols...), append(d.rules, inner.rules...), d.incomplete || inner.incomplete
}

// fetch returns nil after a fault. A file that has been included already adds nothing more.
func (g *gatherer) fetch(from string, name phrase) *document {
	if g.include == nil || len(g.read) == maxFiles {
		g.found.add(name.at(0), "no more files can be included here; the limit is %d in all", len(g.read))
		return nil
	}
	path, data, err := g.include(from, name.text)
	var text string
	if err == nil {
		text, err = yamlfile.Text(path, data)
	}
	fault, placed := errors.AsType[*yamlfile.Error](err)
	switch first := slices.Index(g.open, path); {
	case placed && fault.Pos.Line > 0:
		g.found.adopt(err)
	case err != nil:
		g.found.add(name.at(0), "cannot include %v", err)
	case first >= 0:
		g.found.add(name.at(0), "these files include each other: %s; remove one of the includes", strings.Join(append(slices.Clone(g.open[first:]), path), " > "))
	case slices.Contains(g.read, path):
		return &document{}
	default:
		return g.gather(path, text)
	}
	return nil
}
