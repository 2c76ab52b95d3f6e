package main

import (
	"errors"
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"log"
	"os"
	"os/exec"
	"path"
	"regexp"
	"strings"
)

// The packages that SDKs import, each loaded once.
type libraries struct{ types.Importer }

// They are this program's own dependencies, so Go has compiled them.
func newLibraries() *libraries {
	text, err := exec.Command("go", "list", "-export", "-deps", "-f", "{{.ImportPath}} {{.Export}}").Output()
	if err != nil {
		log.Fatal(err)
	}
	exports := files{}
	for line := range strings.SplitSeq(string(text), "\n") {
		name, file, _ := strings.Cut(line, " ")
		exports[name] = file
	}
	open := func(name string) (io.ReadCloser, error) { return os.Open(exports[name]) }
	return &libraries{importer.ForCompiler(token.NewFileSet(), "gc", open)}
}

type goSdk struct {
	libraries *libraries
	// Both by import path.
	sources  map[string][]string
	packages map[string]*types.Package
}

var internalImport = regexp.MustCompile(`"(.+)/internal"`)

// The SDK's own import of its folder `internal` tells where it expects to be.
func loadSdk(generated files, libraries *libraries) (*goSdk, error) {
	var root, base string
	for name, text := range generated {
		if match := internalImport.FindStringSubmatch(text); path.Base(name) == "provider.go" && match != nil {
			root, base = path.Dir(name), match[1]
		}
	}
	if base == "" {
		return nil, errors.New("the SDK has no provider")
	}
	loaded := &goSdk{libraries, map[string][]string{}, map[string]*types.Package{}}
	for name, text := range generated {
		if path.Ext(name) == ".go" {
			importPath := path.Join(base, strings.TrimPrefix(path.Dir(name), root))
			loaded.sources[importPath] = append(loaded.sources[importPath], text)
		}
	}
	for importPath := range loaded.sources {
		if _, err := loaded.Import(importPath); err != nil {
			return nil, err
		}
	}
	return loaded, nil
}

func (s *goSdk) Import(importPath string) (*types.Package, error) {
	if s.sources[importPath] == nil {
		return s.libraries.Import(importPath)
	}
	if pkg, isKnown := s.packages[importPath]; pkg != nil {
		return pkg, nil
	} else if isKnown {
		return nil, errors.New("import cycle")
	}
	s.packages[importPath] = nil
	pkg, err := check(types.Config{Importer: s, IgnoreFuncBodies: true}, importPath, s.sources[importPath])
	s.packages[importPath] = pkg
	return pkg, err
}

func (s *goSdk) compile(program string) error {
	_, err := check(types.Config{Importer: s}, "calls", []string{program})
	return err
}

func (s *goSdk) texts() files {
	result := files{}
	for importPath, sources := range s.sources {
		result[importPath] = strings.Join(sources, "\n")
	}
	return result
}

func check(config types.Config, importPath string, sources []string) (*types.Package, error) {
	positions := token.NewFileSet()
	var trees []*ast.File
	for _, source := range sources {
		tree, err := parser.ParseFile(positions, "", source, parser.SkipObjectResolution)
		if err != nil {
			return nil, err
		}
		trees = append(trees, tree)
	}
	return config.Check(importPath, positions, trees, nil)
}
