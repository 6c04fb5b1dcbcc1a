package yamlfile

import (
	"errors"
	"io"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v4"
)

// Limits on a file once its aliases are expanded.
const (
	maxNodes = 500_000
	maxDepth = 64
	maxText  = 4 * MaxBytes
)

// Parse reads one YAML document. It refuses repeated keys, tags and a second document.
func Parse(name string, data []byte) (*Node, error) {
	text, err := Text(name, data)
	if err != nil {
		return nil, err
	}
	b := builder{name: name, text: text, lineStarts: []int{0}}
	for i := range len(text) {
		if text[i] == '\n' {
			b.lineStarts = append(b.lineStarts, i+1)
		}
	}
	if err := b.pastedWhole(); err != nil {
		return nil, err
	}
	root := &Node{Pos: Pos{name, 1, 1}}
	for documents := yaml.NewDecoder(strings.NewReader(text)); ; {
		var doc yaml.Node
		if err := documents.Decode(&doc); errors.Is(err, io.EOF) {
			return root, nil
		} else if err != nil {
			return nil, b.syntaxError(err)
		}
		for _, content := range doc.Content {
			n, err := b.build(content, 0, false)
			switch {
			case err != nil:
				return nil, err
			case n.Kind == Null:
			case root.Kind != Null:
				return nil, n.Pos.Errorf("a second document starts here; remove the `---` above it")
			default:
				root = n
			}
		}
	}
}

type builder struct {
	name, text string
	lineStarts []int
	nodes      int
	textBytes  int
	// The last place looked up, so that one long line is not rescanned for each of its nodes.
	last       Pos
	lastOffset int
}

// sourceFrom returns the text from p to the end of the file.
func (b *builder) sourceFrom(p Pos) string {
	if p.Line < 1 || p.Line > len(b.lineStarts) {
		return ""
	}
	if p.Line != b.last.Line || p.Col < b.last.Col {
		b.last, b.lastOffset = Pos{Line: p.Line, Col: 1}, b.lineStarts[p.Line-1]
	}
	for ; b.last.Col < p.Col; b.last.Col++ {
		_, size := utf8.DecodeRuneInString(b.text[b.lastOffset:])
		b.lastOffset += size
	}
	return b.text[b.lastOffset:]
}

func (b *builder) build(raw *yaml.Node, depth int, isEntry bool) (*Node, error) {
	n := &Node{Pos: Pos{b.name, raw.Line, raw.Column}}
	if b.nodes++; b.nodes > maxNodes {
		return nil, n.Pos.Errorf("more than the limit of %d values, counting those that aliases repeat", maxNodes)
	}
	if b.textBytes += len(raw.Value); b.textBytes > maxText {
		return nil, n.Pos.Errorf("more than the limit of %d MiB of text, counting what aliases repeat", maxText>>20)
	}
	if depth > maxDepth {
		return nil, n.Pos.Errorf("nested deeper than the limit of %d levels", maxDepth)
	}
	if n.source = b.sourceFrom(n.Pos); strings.HasPrefix(n.source, "!") && (raw.Value != "" || raw.Style&yaml.TaggedStyle != 0) {
		return nil, tagError(n.Pos, n.source)
	}
	switch raw.Kind {
	case yaml.AliasNode:
		return b.build(raw.Alias, depth+1, false)
	case yaml.ScalarNode:
		if raw.ShortTag() != "!!null" {
			n.Kind, n.Text = Scalar, raw.Value
		}
		return n, nil
	}
	n.Kind = List
	for _, child := range raw.Content {
		item, err := b.build(child, depth+1, raw.Kind == yaml.SequenceNode)
		if err != nil {
			return nil, err
		}
		n.Items = append(n.Items, item)
	}
	if raw.Kind == yaml.MappingNode {
		return n, n.pairUp(isEntry)
	}
	return n, nil
}

// pairUp turns alternating keys and values into a Map, and expands `<<` merges.
func (n *Node) pairUp(isEntry bool) error {
	flat := n.Items
	n.Kind, n.Items = Map, nil
	seen := map[string]Pos{}
	var merged []*Node
	for i := 0; i+1 < len(flat); i += 2 {
		key, value := flat[i], flat[i+1]
		if key.Kind != Scalar {
			return key.Pos.Errorf("a key must be a word, not %v", key.Kind)
		}
		if first, repeated := seen[key.Text]; repeated {
			advice := "keep one"
			if isEntry && i > 0 && key.Text == flat[0].Text && first.Line != key.Pos.Line {
				advice = "if a new entry starts here, put a dash before it"
			}
			return key.Pos.Errorf("%.40q is given twice (first on line %d); %s", key.Text, first.Line, advice)
		}
		seen[key.Text] = key.Pos
		switch {
		case key.Text != "<<":
			n.Keys, n.Items, value.key = append(n.Keys, key), append(n.Items, value), key.Text
			for _, entry := range value.Items {
				if value.Kind == List {
					entry.key, entry.isEntry = key.Text, true
				}
			}
		case value.Kind == List:
			merged = value.Items
		default:
			merged = []*Node{value}
		}
	}
	for _, from := range merged {
		if from.Kind != Map {
			return from.Pos.Errorf("<< merges %v, not %v", Map, from.Kind)
		}
		for i, key := range from.Keys {
			if _, overridden := seen[key.Text]; !overridden {
				seen[key.Text] = key.Pos
				n.Keys, n.Items = append(n.Keys, key), append(n.Items, from.Items[i])
			}
		}
	}
	return nil
}
