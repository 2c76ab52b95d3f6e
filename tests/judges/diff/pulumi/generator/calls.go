package main

import (
	"fmt"
	"go/types"
	"maps"
	"path"
	"slices"
	"strings"
)

const maxDepth = 5

type callWriter struct {
	sdk     *goSdk
	aliases map[string]string
	body    strings.Builder
}

// A program that names every constant, calls every function and method with every argument, and
// reads every result into a variable of its type. It is made from the SDK's own declarations.
func callsOf(sdk *goSdk) string {
	w := &callWriter{sdk: sdk, aliases: map[string]string{}}
	for _, importPath := range slices.Sorted(maps.Keys(sdk.packages)) {
		if path.Base(importPath) == "internal" {
			continue
		}
		pkg := sdk.packages[importPath]
		for _, name := range pkg.Scope().Names() {
			switch object := pkg.Scope().Lookup(name).(type) {
			case *types.Const:
				fmt.Fprintf(&w.body, "_ = %s.%s\n", w.alias(pkg), name)
			case *types.Func:
				if takesContext(object) {
					w.call(w.alias(pkg), object, 0)
				}
			}
		}
	}
	program := "package calls\n"
	for importPath, alias := range w.aliases {
		program += fmt.Sprintf("import %s %q\n", alias, importPath)
	}
	return program + "func _() {\n" + w.body.String() + "}\n"
}

func takesContext(function *types.Func) bool {
	parameters := function.Signature().Params()
	return function.Exported() && parameters.Len() > 0 &&
		strings.HasSuffix(parameters.At(0).Type().String(), "pulumi.Context")
}

func (w *callWriter) alias(pkg *types.Package) string {
	if w.aliases[pkg.Path()] == "" {
		w.aliases[pkg.Path()] = fmt.Sprintf("p%d", len(w.aliases))
	}
	return w.aliases[pkg.Path()]
}

func (w *callWriter) name(t types.Type) string { return types.TypeString(t, w.alias) }

func (w *callWriter) call(owner string, function *types.Func, depth int) {
	signature := function.Signature()
	var arguments, results []string
	for parameter := range signature.Params().Variables() {
		t := parameter.Type()
		if signature.Variadic() && len(arguments) == signature.Params().Len()-1 {
			t = t.(*types.Slice).Elem()
		}
		arguments = append(arguments, w.value(t, 0))
	}
	for index := range signature.Results().Len() {
		results = append(results, fmt.Sprintf("r%d", index))
	}
	fmt.Fprintf(&w.body, "{\n%s := %s.%s(%s)\n", strings.Join(results, ", "), owner, function.Name(), strings.Join(arguments, ", "))
	for index, result := range results {
		w.read(result, signature.Results().At(index).Type(), depth)
	}
	w.body.WriteString("}\n")
}

func (w *callWriter) isOwn(t types.Type) bool {
	named, isNamed := t.(*types.Named)
	return isNamed && named.Obj().Pkg() != nil && w.sdk.packages[named.Obj().Pkg().Path()] != nil
}

// As people write it: a literal, and for a `FooInput` the `FooArgs` or `Foo` that is made for it.
func (w *callWriter) value(t types.Type, depth int) string {
	zero := "*new(" + w.name(t) + ")"
	if depth > maxDepth {
		return zero
	}
	switch shape := t.Underlying().(type) {
	case *types.Pointer:
		if _, isStruct := shape.Elem().Underlying().(*types.Struct); isStruct && w.isOwn(shape.Elem()) {
			return "&" + w.value(shape.Elem(), depth)
		}
	case *types.Slice:
		return w.name(t) + "{" + w.value(shape.Elem(), depth+1) + "}"
	case *types.Map:
		return w.name(t) + `{"key": ` + w.value(shape.Elem(), depth+1) + "}"
	case *types.Struct:
		if w.isOwn(t) {
			var fields []string
			for field := range shape.Fields() {
				if field.Exported() && !field.Embedded() {
					fields = append(fields, field.Name()+": "+w.value(field.Type(), depth+1))
				}
			}
			return w.name(t) + "{" + strings.Join(fields, ", ") + "}"
		}
	case *types.Interface:
		if named, isNamed := t.(*types.Named); isNamed && strings.HasSuffix(named.Obj().Name(), "Input") {
			stem := strings.TrimSuffix(strings.TrimSuffix(named.Obj().Name(), "Input"), "Ptr")
			for _, name := range []string{stem + "Args", stem} {
				if made := named.Obj().Pkg().Scope().Lookup(name); made != nil && types.Implements(made.Type(), shape) {
					return w.value(made.Type(), depth)
				}
			}
		}
	}
	return zero
}

func (w *callWriter) read(expression string, t types.Type, depth int) {
	fmt.Fprintf(&w.body, "var _ %s = %s\n", w.receiver(t), expression)
	if pointer, isPointer := t.(*types.Pointer); isPointer {
		t = pointer.Elem()
	}
	if depth > maxDepth {
		return
	}
	switch shape := t.Underlying().(type) {
	case *types.Slice:
		w.read(expression+"[0]", shape.Elem(), depth+1)
	case *types.Map:
		w.read(expression+`["key"]`, shape.Elem(), depth+1)
	case *types.Struct:
		if !w.isOwn(t) {
			return
		}
		for field := range shape.Fields() {
			if field.Exported() && !field.Embedded() {
				w.read(expression+"."+field.Name(), field.Type(), depth+1)
			}
		}
		for method := range t.(*types.Named).Methods() {
			name := method.Name()
			if takesContext(method) {
				w.call(expression, method, depth+1)
			} else if name == "ElementType" && strings.HasSuffix(t.String(), "Output") {
				w.readOutput(expression, t.(*types.Named), depth)
			}
		}
	}
}

// An output that may be absent is passed on to an input that may be, as programs do.
func (w *callWriter) receiver(t types.Type) string {
	stem, mayBeAbsent := strings.CutSuffix(w.name(t), "PtrOutput")
	if !mayBeAbsent {
		return w.name(t)
	} else if w.isOwn(t) {
		return "any" // The SDK has an input for it only where one is needed.
	}
	return stem + "PtrInput"
}

// What an output resolves to, by the methods that lead into it.
func (w *callWriter) readOutput(expression string, output *types.Named, depth int) {
	for method := range output.Methods() {
		name, signature := method.Name(), method.Signature()
		if name == "ElementType" || name == "Elem" || strings.HasPrefix(name, "To") || signature.Results().Len() != 1 {
			continue
		}
		var arguments []string
		for parameter := range signature.Params().Variables() {
			arguments = append(arguments, w.value(parameter.Type(), 0))
		}
		w.read(expression+"."+name+"("+strings.Join(arguments, ", ")+")", signature.Results().At(0).Type(), depth+2)
	}
}
