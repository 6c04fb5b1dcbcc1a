package yamlfile

import (
	"cmp"
	"encoding"
	"errors"
	"reflect"
	"slices"
	"strings"
)

// maxFaults bounds a report, so that a wrong kind of file does not flood a terminal.
const maxFaults = 25

// Decode parses a file and stores it in the value that into points to, as
// [Node.Decode] does. It returns the root, for placing later faults.
func Decode(name string, data []byte, into any) (*Node, error) {
	root, err := Parse(name, data)
	if err != nil {
		return nil, err
	}
	return root, root.Decode(into)
}

// Decode stores n in the value that into points to, and reports all faults at once.
//
// What the file leaves out or leaves empty keeps its value, so into can hold
// defaults. Maps are added to, slices are replaced, and a single value stands
// for a list of one. A *Node takes the value as it is, and an
// [encoding.TextUnmarshaler] its text. Struct fields are chosen by tags:
//
//	yaml:"key"  yaml:"key,required"  yaml:",inline"
//	min:"0" max:"400"   bounds of a number or a time.Duration
//	oneof:"low high"    the allowed strings
func (n *Node) Decode(into any) error {
	var d decoder
	d.value(n, reflect.ValueOf(into).Elem(), field{key: n.name()})
	return errors.Join(d.faults...)
}

type decoder struct{ faults []error }

// field is where a value is going: its key, for messages, and its constraints.
type field struct {
	key      string
	tag      reflect.StructTag
	required bool
	value    reflect.Value
}

func (d *decoder) fail(at Pos, format string, args ...any) {
	if len(d.faults) < maxFaults {
		d.faults = append(d.faults, at.Errorf(format, args...))
	}
}

func (d *decoder) expect(n *Node, kind Kind, f field) bool {
	switch n.Kind {
	case kind:
		return true
	case Scalar:
		d.fail(n.Pos, "%s must be %v, not %.40q", f.key, kind, n.Text)
	default:
		d.fail(n.Pos, "%s must be %v, not %v", f.key, kind, n.Kind)
	}
	return false
}

func (d *decoder) value(n *Node, v reflect.Value, f field) {
	if v.Type() == reflect.TypeFor[*Node]() {
		v.Set(reflect.ValueOf(n))
		return
	}
	if len(d.faults) >= maxFaults {
		return
	}
	parser, parses := v.Addr().Interface().(encoding.TextUnmarshaler)
	switch {
	case v.Kind() == reflect.Struct && !parses:
		if n.Kind == Null || d.expect(n, Map, f) {
			d.structure(n, v)
		}
	case n.Kind == Null:
	case parses:
		if d.expect(n, Scalar, f) {
			if err := parser.UnmarshalText([]byte(n.Text)); err != nil {
				d.fail(n.Pos, "%v", err)
			}
		}
	case v.Kind() == reflect.Pointer:
		if v.IsNil() {
			v.Set(reflect.New(v.Type().Elem()))
		}
		d.value(n, v.Elem(), f)
	case v.Kind() == reflect.Slice:
		d.slice(n, v, f)
	case v.Kind() == reflect.Map:
		d.mapping(n, v, f)
	case d.expect(n, Scalar, f):
		if err := setScalar(v, n.Text, f.tag); err != nil {
			d.fail(n.Pos, "%s %v", f.key, err)
		}
	}
}

func (d *decoder) slice(n *Node, v reflect.Value, f field) {
	items := n.Items
	if n.Kind == Scalar {
		items = []*Node{n}
	} else if !d.expect(n, List, f) {
		return
	}
	v.Set(reflect.MakeSlice(v.Type(), len(items), len(items)))
	f.key = "an entry of " + f.key
	for i, item := range items {
		if item.Kind == Null {
			d.fail(item.Pos, "%s is empty; fill it in or remove it", f.key)
			continue
		}
		d.value(item, v.Index(i), f)
	}
}

func (d *decoder) mapping(n *Node, v reflect.Value, f field) {
	if !d.expect(n, Map, f) {
		return
	}
	if v.IsNil() {
		v.Set(reflect.MakeMap(v.Type()))
	}
	for i, keyNode := range n.Keys {
		key, item := reflect.New(v.Type().Key()).Elem(), reflect.New(v.Type().Elem()).Elem()
		d.value(keyNode, key, field{key: "a key of " + f.key})
		if n.Items[i].Kind == Null {
			d.fail(keyNode.Pos, "%.40s has no value; give it one or remove it", keyNode.Text)
			continue
		}
		d.value(n.Items[i], item, field{key: keyNode.Text, tag: f.tag})
		v.SetMapIndex(key, item)
	}
}

func (d *decoder) structure(n *Node, v reflect.Value) {
	fields := fieldsOf(v)
	keys := make([]string, len(fields))
	for i, f := range fields {
		keys[i] = f.key
	}
	misspelt := false
	for i, key := range n.Keys {
		if len(d.faults) >= maxFaults {
			return
		}
		if at := slices.Index(keys, key.Text); at >= 0 {
			d.value(n.Items[i], fields[at].value, fields[at])
			continue
		}
		misspelt = true
		if outer, inner, dotted := strings.Cut(key.Text, "."); dotted && slices.Contains(keys, outer) {
			d.fail(key.Pos, "unknown key %.40q; put one key within the other, as in `%s: {%.40s: ...}`", key.Text, outer, inner)
			continue
		}
		// A key that is there already is not the one that was meant.
		absent := slices.DeleteFunc(slices.Clone(keys), func(k string) bool { return n.Get(k) != nil })
		d.fail(key.Pos, "unknown key %.40q%s", key.Text, cmp.Or(guess(key.Text, absent), listing(keys), guess(key.Text, keys)))
	}
	for _, f := range fields {
		// An unknown key is usually the missing one, and needs no second report.
		if given := n.Get(f.key); f.required && !misspelt && (given == nil || given.Kind == Null) {
			d.fail(n.At(f.key), "%q is missing", f.key)
		}
	}
}

func fieldsOf(v reflect.Value) []field {
	var fields []field
	for i := range v.NumField() {
		tag := v.Type().Field(i).Tag
		switch key, option, _ := strings.Cut(tag.Get("yaml"), ","); {
		case option == "inline":
			fields = append(fields, fieldsOf(v.Field(i))...)
		case key != "" && key != "-":
			fields = append(fields, field{key, tag, option == "required", v.Field(i)})
		}
	}
	return fields
}
