package words

import (
	"slices"

	"golang.org/x/text/feature/plural"

	"pedalvale/internal/base/yamlfile"
)

// Schema describes a words file to an editor, with the English as each key's description. It does not look inside a phrase.
func Schema() yamlfile.Schema {
	closed := func(keys map[string]yamlfile.Schema) yamlfile.Schema {
		return yamlfile.Schema{"type": []string{"object", "null"}, "properties": keys, "additionalProperties": false}
	}
	text, forms := yamlfile.Schema{"type": []string{"string", "number", "boolean"}}, map[string]yamlfile.Schema{}
	for _, name := range formNames {
		forms[name] = text
	}
	withForms := closed(forms)
	withForms["required"] = []string{formNames[plural.Other]}

	english := BuiltIn()
	sections := map[string]yamlfile.Schema{"language": {"type": "string", "description": "A code such as fr or pt-BR. It picks the rules for plurals."}}
	for _, section := range english.keysUnder("") {
		keys := map[string]yamlfile.Schema{}
		for _, key := range english.keysUnder(section) {
			full, shapes := section+"."+key, []yamlfile.Schema{text}
			if slices.Contains(english.blanksOf(full), count) {
				shapes = append(shapes, withForms)
			}
			keys[key] = yamlfile.Schema{"anyOf": shapes, "description": english.phrases[full][plural.Other]}
		}
		if sections[section] = closed(keys); slices.Contains(openSections, section) {
			sections[section]["additionalProperties"] = text
		}
	}
	return closed(sections)
}
