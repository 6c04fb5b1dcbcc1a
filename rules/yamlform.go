package rules

import (
	"slices"
	"strings"

	"pedalvale/internal/base/yamlfile"
)

type yamlForm struct {
	Params  map[string]float64 `yaml:"params" help:"Named numbers, for conditions and arguments."`
	Symbols []*yamlfile.Node   `yaml:"symbols" help:"Your own flags, which each villager keeps between steps."`
	Jobs    []*yamlfile.Node   `yaml:"jobs" help:"New jobs, which need no workshop."`
	Rules   []*yamlfile.Node   `yaml:"rules,required" help:"Tried from the top. Only the first whose condition holds fires."`
}

type yamlRule struct {
	Name string           `yaml:"name" help:"What reports and tests call the rule."`
	If   *yamlfile.Node   `yaml:"if,required" help:"A condition, such as: job_chop and energy < 0.2"`
	Then []*yamlfile.Node `yaml:"then,required" help:"Effects joined by and, or a list of them, such as: go_home and move and not chop"`
	// Include is here to be suggested. A rule that has it is not decoded.
	Include string `yaml:"include" help:"A rule file beside this one, or builtin. Its rules stand here."`
}

// Schema describes the YAML form to an editor. It does not look inside conditions and effects.
func (v Vocabulary[T]) Schema() yamlfile.Schema {
	text := func() yamlfile.Schema { return yamlfile.Schema{"type": "string"} }
	rule := yamlfile.SchemaOf[yamlRule]().Put("if", yamlfile.Schema{"type": []string{"string", "boolean"}}).Put("then", yamlfile.ListOf(text()))
	delete(rule, "required")
	rule["type"], rule["oneOf"] = "object", []yamlfile.Schema{
		{"required": []string{"if", "then"}, "not": yamlfile.Schema{"required": []string{"include"}}},
		{"required": []string{"include"}, "maxProperties": 1},
	}
	job := yamlfile.SchemaOf[Job]().Put("tool", yamlfile.Schema{"enum": v.Tools}).Put("id", yamlfile.Schema{"type": "string", "pattern": jobName.String()})
	return yamlfile.SchemaOf[yamlForm]().Put("symbols", yamlfile.ListOf(text())).Put("jobs", yamlfile.ListOf(job)).Put("rules", yamlfile.ListOf(rule))
}

func readYAML(name, text string, found *faults) *document {
	var form yamlForm
	doc := &document{}
	root, err := yamlfile.Decode(name, []byte(text), &form)
	if root == nil {
		found.adopt(err)
		return doc
	} else if isMisshapen(root, found) {
		return doc
	}
	found.adopt(err)
	if params := root.Get("params"); params != nil {
		for _, key := range params.Keys {
			value := form.Params[key.Text]
			if err != nil && value == 0 {
				value = 1 // perhaps refused, and then dividing by it is no second fault
			}
			doc.params = append(doc.params, paramText{phraseOf(key), value})
		}
	}
	doc.symbols = phrasesOf(form.Symbols, "a symbol is one name", found)
	if list := root.Get("symbols"); list != nil && list.Kind == yamlfile.Scalar && strings.ContainsAny(list.Text, ", ") {
		found.add(list.Pos, "put the symbols in square brackets with commas between, as in [a, b]")
		doc.incomplete = true
	}
	doc.jobs = readJobs(form.Jobs, found)
	for i, n := range form.Rules {
		if n == nil || found.full() {
			continue
		}
		if i == maxRules {
			found.add(n.Pos, tooManyRules, maxRules)
			break
		}
		doc.rules = append(doc.rules, readYAMLRule(n, found))
	}
	return doc
}

// isMisshapen reports a file whose outline is wrong, since any other fault in it would only follow from that.
func isMisshapen(root *yamlfile.Node, found *faults) bool {
	switch list := root.Get("rules"); {
	case root.Kind == yamlfile.Null:
		found.add(root.Pos, "the file is empty; start with the line `rules:`, and list the rules under it")
	case root.Kind == yamlfile.List:
		found.add(root.Pos, "the list of rules needs the line `rules:` above it")
	case root.Get("include") != nil:
		found.add(root.Keys[slices.Index(root.Items, root.Get("include"))].Pos, `an include goes in the list of rules, as "- include: FILE", at the place for that file's rules`)
	case list != nil && list.Kind == yamlfile.Null:
		found.add(list.Pos, "no rules are listed; "+aRule)
	default:
		return false
	}
	return true
}

const aRule = "a rule is a line such as `- if: a and b`, with `then: c` under its if"

func readYAMLRule(n *yamlfile.Node, found *faults) ruleText {
	rule := ruleText{at: n.Pos}
	if file := n.Get("include"); file != nil {
		if len(n.Keys) > 1 || file.Kind != yamlfile.Scalar {
			found.add(n.Pos, `an include stands alone and names one file, as in "- include: needs.yaml"`)
		} else {
			rule.include = new(phraseOf(file))
		}
		return rule
	}
	if n.Kind != yamlfile.Map {
		found.add(n.Pos, "this is not a rule; "+aRule)
		return rule
	}
	if then := n.Get("then"); then != nil && len(n.Keys) == 1 {
		found.add(n.Pos, `"if" is missing; if it is in the lines above, remove the dash before this then`)
		return rule
	}
	var r yamlRule
	found.adopt(n.Decode(&r))
	if r.Then != nil && len(r.Then) == 0 {
		found.add(n.At("then"), "this list names no symbol or action")
	}
	rule.name, rule.effects = r.Name, phrasesOf(r.Then, "an effect is a symbol or an action", found)
	if condition := phrasesOf([]*yamlfile.Node{r.If}, "a condition is one expression", found); condition != nil {
		rule.condition = &condition[0]
	}
	return rule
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
			phrases = append(phrases, phraseOf(n))
		}
	}
	return phrases
}
