package rules

import (
	"strings"

	"pedalvale/yamlfile"
)

type yamlForm struct {
	Params  map[string]float64 `yaml:"params"`
	Symbols []*yamlfile.Node   `yaml:"symbols"`
	Rules   []struct {
		Name string           `yaml:"name"`
		If   *yamlfile.Node   `yaml:"if,required"`
		Then []*yamlfile.Node `yaml:"then,required"`
	} `yaml:"rules,required"`
}

func readYAML(name, text string, found *faults) *document {
	var form yamlForm
	doc := &document{}
	root, err := yamlfile.Decode(name, []byte(text), &form)
	found.adopt(err)
	if root == nil {
		return doc
	}
	if params := root.Get("params"); params != nil {
		for _, key := range params.Keys {
			value := form.Params[key.Text]
			if err != nil && value == 0 {
				value = 1 // perhaps refused, and then dividing by it is no second fault
			}
			doc.params = append(doc.params, paramText{phrase{key.Text, key.Within}, value})
		}
	}
	doc.symbols = phrasesOf(form.Symbols, "a symbol is one name", found)
	for i, r := range form.Rules {
		if i == maxRules {
			found.add(root.Get("rules").Items[i].Pos, tooManyRules, maxRules)
			break
		}
		if r.Then != nil && len(r.Then) == 0 {
			found.add(root.Get("rules").Items[i].At("then"), "this list names no symbol or action")
		}
		rule := ruleText{name: r.Name, effects: phrasesOf(r.Then, "an effect is a symbol or an action", found)}
		if condition := phrasesOf([]*yamlfile.Node{r.If}, "a condition is one expression", found); condition != nil {
			rule.condition = &condition[0]
		}
		doc.rules = append(doc.rules, rule)
	}
	return doc
}

// phrasesOf passes over empty nodes, which decoding has reported.
func phrasesOf(nodes []*yamlfile.Node, expected string, found *faults) []phrase {
	var phrases []phrase
	for _, n := range nodes {
		switch {
		case n == nil || n.Kind == yamlfile.Null:
		case n.Kind != yamlfile.Scalar:
			found.add(n.Pos, "%s, not %v", expected, n.Kind)
		default:
			phrases = append(phrases, phrase{strings.TrimRight(n.Text, " \t\n"), n.Within})
		}
	}
	return phrases
}
