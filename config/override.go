package config

import (
	"slices"
	"strings"

	"pedalvale/internal/base/yamlfile"
)

// parseOverride turns a.b=c into the tree of a file that says the same.
func parseOverride(override string) (*yamlfile.Node, error) {
	at := yamlfile.Pos{File: "--set " + override}
	path, value, ok := strings.Cut(override, "=")
	if !ok {
		return nil, at.Errorf("write key=value, such as rider.ceiling_w=180")
	}
	word := func(text string) *yamlfile.Node {
		return &yamlfile.Node{Pos: at, Kind: yamlfile.Scalar, Text: unquoted(strings.TrimSpace(text))}
	}
	node := word(value)
	if value = strings.TrimSpace(value); strings.HasPrefix(value, "[") && strings.HasSuffix(value, "]") {
		node = &yamlfile.Node{Pos: at, Kind: yamlfile.List}
		for item := range strings.SplitSeq(value[1:len(value)-1], ",") {
			if strings.TrimSpace(item) != "" {
				node.Items = append(node.Items, word(item))
			}
		}
	}
	for _, key := range slices.Backward(strings.Split(path, ".")) {
		node = &yamlfile.Node{Pos: at, Kind: yamlfile.Map, Keys: []*yamlfile.Node{word(key)}, Items: []*yamlfile.Node{node}}
	}
	return node, nil
}

// unquoted takes off the quotes that the value would have in a file.
func unquoted(text string) string {
	for _, quote := range []string{`"`, `'`} {
		if len(text) >= 2 && strings.HasPrefix(text, quote) && strings.Index(text[1:], quote) == len(text)-2 {
			return text[1 : len(text)-1]
		}
	}
	return text
}
