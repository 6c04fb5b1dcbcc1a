package rules

import (
	"regexp"
	"strings"

	"github.com/expr-lang/expr/ast"

	"pedalvale/internal/base/yamlfile"
)

// wordPattern matches quoted text, or else a name and the bracket that would make it a call.
var wordPattern = regexp.MustCompile(`"[^"]*"|'[^']*'|([\pL_][\pL\p{Nd}_]*)\s*(\(?)`)

func noteBareNames(p phrase, into map[string]bool) {
	for _, match := range wordPattern.FindAllStringSubmatch(p.text, -1) {
		if match[1] != "" && match[2] == "" {
			into[strings.ToLower(match[1])] = true
		}
	}
}

// declareClaimed makes a symbol of each added built-in, and each parameter of the host's own files, that rules in the text form use as only a symbol could be used.
func (c *compiler[T]) declareClaimed(all []ruleText) {
	read, written := map[string]bool{}, map[string]bool{}
	for _, text := range all {
		if !text.inferSymbols {
			continue
		}
		if text.condition != nil {
			noteBareNames(*text.condition, read)
		}
		for _, effect := range text.effects {
			noteBareNames(effect, written)
		}
	}
	for _, b := range c.set.vocabulary.Builtins {
		couldBeTheAction := b.kind() == actionKind && len(b.Params) == 0 && !read[b.Name]
		if b.IsAddition && written[b.Name] && !couldBeTheAction && c.scope.find(b.Name).fromHost {
			c.scope.add(&meaning{name: b.Name, kind: symbolKind, inferred: true})
		}
	}
	for _, p := range c.set.source.params {
		if m := c.scope.find(p.name.text); m != nil && m.overridable && written[p.name.text] {
			c.scope.add(&meaning{name: p.name.text, kind: symbolKind, inferred: true})
		}
	}
}

// ships reports whether a place is in one of the host's own rule files.
func (v *Vocabulary[T]) ships(at yamlfile.Pos) bool {
	return v.ShippedPrefix != "" && strings.HasPrefix(at.File, v.ShippedPrefix)
}

// asShipped comes before the name of an added built-in or a shipped parameter, to name it whatever a file has declared. No file can write it.
const asShipped = "builtin."

// reclaimer makes the host's own rule files use its added built-ins and their own parameters, even where a file that includes them has taken their names.
type reclaimer struct{ *scope }

func (r reclaimer) Visit(n *ast.Node) {
	if word, is := (*n).(*ast.IdentifierNode); is {
		if added := r.find(asShipped + word.Value); added != nil && added != r.find(word.Value) {
			word.Value = asShipped + word.Value
		}
	}
}
