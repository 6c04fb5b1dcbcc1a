package rules

import (
	"regexp"
	"strings"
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
