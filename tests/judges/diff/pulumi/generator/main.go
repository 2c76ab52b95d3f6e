// Runs Pulumi's generators, and asks Go's type checker whether old calls compile with a new SDK.
// Each line of standard input is a family, and gets one line of standard output.
package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"log"
	"os"
	"runtime/debug"

	golang "github.com/pulumi/pulumi/pkg/v3/codegen/go"
	"github.com/pulumi/pulumi/pkg/v3/codegen/nodejs"
	"github.com/pulumi/pulumi/pkg/v3/codegen/python"
	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"

	// Generated SDKs import these, and what they import.
	_ "github.com/pulumi/pulumi/sdk/v3/go/pulumi/config"
	_ "github.com/pulumi/pulumi/sdk/v3/go/pulumi/internals"
	_ "github.com/pulumi/pulumi/sdk/v3/go/pulumix"
)

// An old schema, and new ones that each make a pair with it.
type family struct {
	Old  json.RawMessage
	News []json.RawMessage
}

type files = map[string]string

type sdk struct {
	// Why Pulumi gives no working SDK for the schema.
	Refusal string `json:"refusal,omitempty"`
	// The first error of the old Go calls.
	GoError string `json:"goError,omitempty"`
	// By import path.
	Go     files `json:"go,omitempty"`
	Nodejs files `json:"nodejs,omitempty"`
	Python files `json:"python,omitempty"`
}

func main() {
	debug.SetGCPercent(800)
	libraries := newLibraries()
	input, output := json.NewDecoder(bufio.NewReader(os.Stdin)), json.NewEncoder(os.Stdout)
	for {
		var next family
		if err := input.Decode(&next); err == io.EOF {
			return
		} else if err != nil {
			log.Fatal(err)
		}
		if err := output.Encode(judge(next, libraries)); err != nil {
			log.Fatal(err)
		}
	}
}

// The old SDK, then the new ones.
func judge(next family, libraries *libraries) []sdk {
	old, err := generateGo(next.Old, libraries)
	if err != nil {
		return []sdk{{Refusal: err.Error()}}
	}
	calls := callsOf(old)
	if err := old.compile(calls); err != nil {
		log.Fatalf("The calls do not compile with their own SDK: %v\n%s", err, calls)
	}
	results := []sdk{{
		Go:     old.texts(),
		Nodejs: generateNodejs(next.Old),
		Python: texts(python.GeneratePackage("judge", bind(next.Old), nil, nil)),
	}}
	for _, text := range next.News {
		if now, err := generateGo(text, libraries); err != nil {
			results = append(results, sdk{Refusal: err.Error()})
		} else if err := now.compile(calls); err != nil {
			results = append(results, sdk{GoError: err.Error()})
		} else {
			results = append(results, sdk{Nodejs: generateNodejs(text)})
		}
	}
	return results
}

// Generators change the package that they are given, so each gets its own.
func bind(text []byte) *schema.Package {
	var spec schema.PackageSpec
	if err := json.Unmarshal(text, &spec); err != nil {
		panic(err)
	}
	pkg, diagnostics, err := schema.BindSpec(spec, schema.NewNullLoader(), schema.ValidationOptions{})
	if err != nil {
		panic(err)
	} else if diagnostics.HasErrors() {
		panic(diagnostics)
	}
	return pkg
}

func generateGo(text []byte, libraries *libraries) (generated *goSdk, err error) {
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("%v", fault)
		}
	}()
	return loadSdk(texts(golang.GeneratePackage("judge", bind(text), nil)), libraries)
}

func generateNodejs(text []byte) files {
	return texts(nodejs.GeneratePackage("judge", bind(text), nil, nil, false, nil))
}

func texts(generated map[string][]byte, err error) files {
	if err != nil {
		panic(err)
	}
	result := files{}
	for name, content := range generated {
		result[name] = string(content)
	}
	return result
}
