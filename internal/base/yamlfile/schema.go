package yamlfile

import (
	"encoding"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"time"
)

// Schema is a JSON Schema, of draft 7, or a part of one. It is made to be JSON.
type Schema map[string]any

// SchemaOf describes, for an editor, the files that [Decode] stores in a T. A field's
// `help` tag is its description. A *Node takes anything, until [Schema.Put] says more,
// and so does a struct within one of its own type.
func SchemaOf[T any]() Schema { return schemaOf(reflect.TypeFor[T](), "", nil) }

// Put describes the value of one of a struct's keys anew, and keeps its description. It changes s, and returns it.
func (s Schema) Put(key string, value Schema) Schema {
	keys := s["properties"].(map[string]Schema)
	if help, has := keys[key]["description"]; has {
		value["description"] = help
	}
	keys[key] = value
	return s
}

// ListOf describes a list, for which a single value may stand if an entry can be one.
func ListOf(entry Schema) Schema {
	list := Schema{"type": []string{"array", "null"}, "items": entry}
	if entry["properties"] != nil || entry["oneOf"] != nil {
		return list
	}
	return Schema{"anyOf": []Schema{list, entry}}
}

func schemaOf(t reflect.Type, tag reflect.StructTag, within []reflect.Type) Schema {
	// A key that is left empty keeps its default, and any single value can be read as text.
	kinds := func(names ...string) Schema { return Schema{"type": append(names, "null")} }
	switch v := reflect.New(t).Elem(); {
	case t == reflect.TypeFor[*Node](), slices.Contains(within, t):
		return Schema{}
	case t == reflect.TypeFor[time.Duration]():
		return Schema{"anyOf": []Schema{{"type": "string", "pattern": `^[-+]? *([0-9.]+ *(ns|us|µs|ms|s|m|h) *)+$`}, {"enum": []any{0, nil}}}}
	case t.Kind() == reflect.String && tag.Get("oneof") != "":
		var allowed []any
		for word := range strings.FieldsSeq(tag.Get("oneof")) {
			allowed = append(allowed, word)
		}
		return Schema{"enum": append(allowed, nil)}
	case t.Kind() == reflect.String, reflect.PointerTo(t).Implements(reflect.TypeFor[encoding.TextUnmarshaler]()):
		return kinds("string", "number", "boolean")
	case t.Kind() == reflect.Bool:
		return Schema{"enum": []any{true, false, "yes", "no", "on", "off", nil}}
	case t.Kind() == reflect.Pointer:
		return schemaOf(t.Elem(), tag, within)
	case t.Kind() == reflect.Slice:
		return ListOf(schemaOf(t.Elem(), tag, within))
	case t.Kind() == reflect.Map:
		return Schema{"type": []string{"object", "null"}, "additionalProperties": schemaOf(t.Elem(), tag, within)}
	case t.Kind() == reflect.Struct:
		return structSchema(v, append(within, t))
	case v.CanFloat():
		return bounded(kinds("number"), tag)
	}
	return bounded(kinds("integer"), tag)
}

func bounded(s Schema, tag reflect.StructTag) Schema {
	for ours, theirs := range map[string]string{"min": "minimum", "max": "maximum"} {
		if bound, err := strconv.ParseFloat(tag.Get(ours), 64); err == nil {
			s[theirs] = bound
		}
	}
	return s
}

func structSchema(v reflect.Value, within []reflect.Type) Schema {
	keys, required := map[string]Schema{}, []string{}
	for _, f := range fieldsOf(v) {
		keys[f.key] = schemaOf(f.value.Type(), f.tag, within)
		if help := f.tag.Get("help"); help != "" {
			keys[f.key]["description"] = help
		}
		if f.required {
			required = append(required, f.key)
		}
	}
	s := Schema{"type": []string{"object", "null"}, "properties": keys, "additionalProperties": false}
	if len(required) > 0 {
		s["required"] = required
	}
	return s
}
