package yamlfile

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Kind is the shape of a [Node].
type Kind uint8

// The shapes. Null is a missing value, or an empty file.
const (
	Null Kind = iota
	Scalar
	List
	Map
)

func (k Kind) String() string {
	return [...]string{"nothing", "a single value", "a list", "a set of `key: value` lines"}[k]
}

// Node is a value in a file, with its place. Aliases and merges are already expanded.
type Node struct {
	Pos  Pos
	Kind Kind
	// Text is a Scalar's value, never converted: 010 stays 010.
	Text string
	// Items are a List's entries or a Map's values, in the file's order.
	Items []*Node
	// Keys are a Map's keys, one for each of Items.
	Keys []*Node

	source string // the file from this node on
	// key is the one that it is the value of, or an entry in the value of.
	key     string
	isEntry bool
}

// name is what a message calls n.
func (n *Node) name() string {
	switch {
	case n.isEntry:
		return "an entry of " + n.key
	case n.key != "":
		return n.key
	}
	return "the file"
}

// Get returns a Map's value for key, or nil.
func (n *Node) Get(key string) *Node {
	for i, k := range n.Keys {
		if k.Text == key {
			return n.Items[i]
		}
	}
	return nil
}

// At follows a path of keys and list indexes, such as "polls.0.send", and
// returns the place of the deepest node on it that exists.
func (n *Node) At(path string) Pos {
	for step := range strings.SplitSeq(path, ".") {
		next := n.Get(step)
		if i, err := strconv.Atoi(step); err == nil && n.Kind == List && i >= 0 && i < len(n.Items) {
			next = n.Items[i]
		}
		if next == nil {
			break
		}
		n = next
	}
	return n.Pos
}

// AtOffset returns the place in the file of a byte offset into a Scalar's Text,
// however the scalar is quoted or folded.
func (n *Node) AtOffset(offset int) Pos {
	read := 0
	if strings.HasPrefix(n.source, "|") || strings.HasPrefix(n.source, ">") {
		read = strings.IndexByte(n.source, '\n') + 1
	} else if strings.HasPrefix(n.source, `"`) || strings.HasPrefix(n.source, "'") {
		read = 1
	}
	for i, r := range n.Text {
		if unicode.IsSpace(r) {
			continue
		}
		skip := strings.IndexRune(n.source[read:], r)
		if skip < 0 {
			return n.Pos
		}
		if read += skip; i >= offset {
			break
		}
		read += utf8.RuneLen(r)
	}
	return n.Pos.after(n.source[:read])
}
