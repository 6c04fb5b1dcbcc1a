package main

import (
	"fmt"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"pedalvale/internal/programtest"
)

// libraryExports gives a line for each exported name, field and method of the packages that another module can import.
func libraryExports(t *testing.T) (lines []string) {
	t.Helper()
	list := func(args ...string) []string {
		cmd := exec.Command("go", append([]string{"list"}, args...)...)
		cmd.Dir, cmd.Env, cmd.Stderr = programtest.Root(), append(os.Environ(), "CGO_ENABLED=1"), t.Output()
		out, err := cmd.Output()
		if err != nil {
			t.Fatalf("go list %v: %v", args, err)
		}
		return strings.FieldsFunc(string(out), func(r rune) bool { return r == '\n' })
	}
	libraries := slices.DeleteFunc(list("-f", `{{if ne .Name "main"}}{{.ImportPath}}{{end}}`, "./..."), func(path string) bool {
		return strings.Contains(path+"/", "/internal/")
	})
	compiled := list(append([]string{"-export", "-f", "{{.Export}}"}, libraries...)...)
	from := importer.ForCompiler(token.NewFileSet(), "gc", func(path string) (io.ReadCloser, error) {
		return os.Open(compiled[slices.Index(libraries, path)])
	})
	for _, path := range libraries {
		library := must(from.Import(path))
		for _, name := range library.Scope().Names() {
			if object := library.Scope().Lookup(name); object.Exported() {
				lines = append(lines, describeExport("go "+strings.TrimPrefix(path, "pedalvale/")+"."+name, object)...)
			}
		}
	}
	return lines
}

func describeExport(name string, object types.Object) []string {
	switch object := object.(type) {
	case *types.Const:
		return []string{fmt.Sprintf("%s const %s = %s", name, typeText(object.Type()), object.Val())}
	case *types.Var:
		return []string{name + " var " + typeText(object.Type())}
	case *types.TypeName:
		if named, ok := object.Type().(*types.Named); ok {
			return describeType(name, named)
		}
		// What an alias of an internal type lets through is promised too.
		lines := []string{name + " = " + typeText(types.Unalias(object.Type()))}
		if named, ok := types.Unalias(object.Type()).(*types.Named); ok && strings.Contains(typeText(named), "internal/") {
			lines = append(lines, describeType(name, named)...)
		}
		return lines
	}
	return []string{name + " " + typeText(object.Type())}
}

// describeType keeps an interface on one line, since one that gains a method is broken. A struct may gain fields.
func describeType(name string, named *types.Named) (lines []string) {
	head := name + " type" + typeParams(named.TypeParams())
	switch shape := named.Underlying().(type) {
	case *types.Interface:
		var methods []string
		for method := range shape.Methods() {
			methods = append(methods, method.Name()+strings.TrimPrefix(typeText(method.Type()), "func"))
		}
		return []string{head + " interface{" + strings.Join(methods, "; ") + "}"}
	case *types.Struct:
		lines = append(describeFields(name, shape), head+" struct")
	default:
		lines = []string{head + " " + typeText(shape)}
	}
	ofValue := types.NewMethodSet(named)
	for method := range types.NewMethodSet(types.NewPointer(named)).Methods() {
		if m := method.Obj(); m.Exported() {
			receiver := "method"
			if ofValue.Lookup(m.Pkg(), m.Name()) == nil {
				receiver = "pointer method"
			}
			lines = append(lines, fmt.Sprintf("%s.%s %s %s", name, m.Name(), receiver, typeText(m.Type())))
		}
	}
	return lines
}

func describeFields(name string, shape *types.Struct) (lines []string) {
	for field := range shape.Fields() {
		if inner, ok := field.Type().Underlying().(*types.Struct); ok && field.Embedded() {
			lines = append(lines, describeFields(name, inner)...)
		}
		if field.Exported() {
			lines = append(lines, fmt.Sprintf("%s.%s field %s", name, field.Name(), typeText(field.Type())))
		}
	}
	return lines
}

// typeText leaves out the names of a function's parameters, which no caller depends on.
func typeText(of types.Type) string {
	signature, ok := of.(*types.Signature)
	if !ok {
		return types.TypeString(of, func(p *types.Package) string { return strings.TrimPrefix(p.Path(), "pedalvale/") })
	}
	list := func(tuple *types.Tuple, variadic bool) string {
		var each []string
		for v := range tuple.Variables() {
			each = append(each, typeText(v.Type()))
		}
		if last := len(each) - 1; variadic {
			each[last] = "..." + strings.TrimPrefix(each[last], "[]")
		}
		return "(" + strings.Join(each, ", ") + ")"
	}
	text := "func" + typeParams(signature.TypeParams()) + list(signature.Params(), signature.Variadic())
	if signature.Results().Len() > 0 {
		text += " " + list(signature.Results(), false)
	}
	return text
}

func typeParams(params *types.TypeParamList) string {
	var each []string
	for param := range params.TypeParams() {
		each = append(each, param.Obj().Name()+" "+typeText(param.Constraint()))
	}
	if each == nil {
		return ""
	}
	return "[" + strings.Join(each, ", ") + "]"
}
