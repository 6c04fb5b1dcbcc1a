package rules

import (
	"regexp"
	"strings"

	"github.com/expr-lang/expr/ast"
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

// declareClaimed makes a symbol of each added built-in that rules in the text form use as only a symbol could be used.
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
}

// asShipped comes before the name of an added built-in, to name it whatever a file has declared. No file can write it.
const asShipped = "builtin."

// reclaimer makes the host's own rule files use its added built-ins, even where a file that includes them has taken their names.
type reclaimer struct{ *scope }

func (r reclaimer) Visit(n *ast.Node) {
	if word, is := (*n).(*ast.IdentifierNode); is {
		if added := r.find(asShipped + word.Value); added != nil && added != r.find(word.Value) {
			word.Value = asShipped + word.Value
		}
	}
}
