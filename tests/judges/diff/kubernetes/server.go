// Does to manifests what the API server does, with the server's own code.
// Each line of standard input is a pair of definitions and gets one line of standard output.
package main

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"log"
	"os"
	"reflect"

	"k8s.io/apiextensions-apiserver/pkg/apis/apiextensions"
	v1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	definitions "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/validation"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/schema"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/schema/cel"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/schema/defaulting"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/schema/listtype"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/schema/objectmeta"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/schema/pruning"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/validation"
	"k8s.io/apimachinery/pkg/runtime"
	wire "k8s.io/apimachinery/pkg/util/json"
	limits "k8s.io/apiserver/pkg/apis/cel"
)

type question struct {
	Definitions [2]v1.CustomResourceDefinition
	Manifests   []json.RawMessage
}

type answer struct {
	// Why the server refuses one of the definitions.
	Invalid string `json:"invalid,omitempty"`
	// How many manifests the old definition accepts.
	Accepted int `json:"accepted"`
	// One of those that the new definition refuses or prunes, and what happens to it.
	Witness string `json:"witness,omitempty"`
}

type server struct {
	structure     *schema.Structural
	schema        validation.SchemaValidator
	rules         *cel.Validator
	ignoresStatus bool
}

func install(external *v1.CustomResourceDefinition) (*server, error) {
	v1.SetObjectDefaults_CustomResourceDefinition(external)
	var definition apiextensions.CustomResourceDefinition
	err := v1.Convert_v1_CustomResourceDefinition_To_apiextensions_CustomResourceDefinition(external, &definition, nil)
	if err != nil {
		return nil, err
	}
	if errs := definitions.ValidateCustomResourceDefinition(context.Background(), &definition); len(errs) > 0 {
		return nil, errs[0]
	}
	// The conversion moves what all versions share to the top.
	root, subresources := definition.Spec.Validation.OpenAPIV3Schema, definition.Spec.Subresources
	structure, err := schema.NewStructural(root)
	if err != nil {
		return nil, err
	}
	if err := defaulting.PruneDefaults(structure); err != nil {
		return nil, err
	}
	validator, _, err := validation.NewSchemaValidator(root)
	rules := cel.NewValidator(structure, true, limits.PerCallLimit)
	return &server{structure, validator, rules, subresources != nil && subresources.Status != nil}, err
}

// create returns what is kept of a manifest, before defaults, or why it is refused.
func (s *server) create(manifest map[string]any) (map[string]any, error) {
	object := runtime.DeepCopyJSON(manifest)
	pruning.Prune(object, s.structure, true)
	defaulting.PruneNonNullableNullsWithoutDefaults(object, s.structure)
	if err := objectmeta.Coerce(nil, object, s.structure, false, false); err != nil {
		return nil, err
	}
	kept := runtime.DeepCopyJSON(object)
	defaulting.Default(object, s.structure)
	dropReplacedNulls(kept, object)
	if s.ignoresStatus {
		delete(object, "status")
		delete(kept, "status")
	}
	ctx := context.Background()
	errs := validation.ValidateCustomResource(nil, object, s.schema)
	errs = append(errs, objectmeta.Validate(nil, object, s.structure, false)...)
	errs = append(errs, listtype.ValidateListSetsAndMaps(nil, s.structure, object)...)
	if len(errs) == 0 && s.rules != nil {
		errs, _ = s.rules.Validate(ctx, nil, s.structure, object, nil, limits.RuntimeCELCostBudget)
	}
	if len(errs) > 0 {
		return nil, errs[0]
	}
	return kept, nil
}

// A null that a default replaces is the same as a field that is left out.
func dropReplacedNulls(kept, defaulted any) {
	switch holder := kept.(type) {
	case map[string]any:
		for key, value := range holder {
			other := defaulted.(map[string]any)[key]
			if value == nil && other != nil {
				delete(holder, key)
			}
			dropReplacedNulls(value, other)
		}
	case []any:
		for at, value := range holder {
			dropReplacedNulls(value, defaulted.([]any)[at])
		}
	}
}

// survives tells whether all of before is still in after.
func survives(before, after any) bool {
	switch old := before.(type) {
	case map[string]any:
		now, ok := after.(map[string]any)
		for key, value := range old {
			other, isKept := now[key]
			ok = ok && isKept && survives(value, other)
		}
		return ok
	case []any:
		now, ok := after.([]any)
		ok = ok && len(now) == len(old)
		for at, value := range old {
			ok = ok && survives(value, now[at])
		}
		return ok
	}
	return reflect.DeepEqual(before, after)
}

func judge(asked question) (found answer) {
	var servers [2]*server
	for side := range servers {
		var err error
		if servers[side], err = install(&asked.Definitions[side]); err != nil {
			return answer{Invalid: err.Error()}
		}
	}
	for _, text := range asked.Manifests {
		var manifest map[string]any
		if err := wire.Unmarshal(text, &manifest); err != nil {
			log.Fatal(err)
		}
		// What the old definition prunes was never part of the object.
		pruning.Prune(manifest, servers[0].structure, true)
		before, err := servers[0].create(manifest)
		if err != nil {
			continue
		}
		found.Accepted++
		if _, isKept := before["status"]; !isKept {
			delete(manifest, "status")
		}
		after, err := servers[1].create(manifest)
		if err == nil && !survives(before, after) {
			err = fmt.Errorf("it is pruned to %v", after)
		}
		if err != nil {
			kept, _ := json.Marshal(manifest)
			found.Witness = fmt.Sprintf("%s: %v", kept, err)
			break
		}
	}
	return found
}

func main() {
	input, output := json.NewDecoder(bufio.NewReader(os.Stdin)), json.NewEncoder(os.Stdout)
	for input.More() {
		var asked question
		if err := input.Decode(&asked); err != nil {
			log.Fatal(err)
		}
		if err := output.Encode(judge(asked)); err != nil {
			log.Fatal(err)
		}
	}
}
