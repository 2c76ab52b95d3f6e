// A provider with one resource. It answers only the request for its schema.
package main

import (
	"context"
	"log"

	"github.com/hashicorp/terraform-plugin-go/tfprotov6"
	"github.com/hashicorp/terraform-plugin-go/tfprotov6/tf6server"
	"github.com/hashicorp/terraform-plugin-go/tftypes"
)

type server struct{ tfprotov6.ProviderServer }

func (server) GetProviderSchema(context.Context, *tfprotov6.GetProviderSchemaRequest) (*tfprotov6.GetProviderSchemaResponse, error) {
	size := &tfprotov6.SchemaAttribute{Name: "size", Type: tftypes.Number, Required: true}
	return &tfprotov6.GetProviderSchemaResponse{
		Provider: &tfprotov6.Schema{Block: &tfprotov6.SchemaBlock{}},
		ResourceSchemas: map[string]*tfprotov6.Schema{
			"tiny_box": {Block: &tfprotov6.SchemaBlock{Attributes: []*tfprotov6.SchemaAttribute{size}}},
		},
	}, nil
}

func (server) GetResourceIdentitySchemas(context.Context, *tfprotov6.GetResourceIdentitySchemasRequest) (*tfprotov6.GetResourceIdentitySchemasResponse, error) {
	return &tfprotov6.GetResourceIdentitySchemasResponse{}, nil
}

func main() {
	if err := tf6server.Serve("example.com/acme/tiny", func() tfprotov6.ProviderServer { return server{} }); err != nil {
		log.Fatal(err)
	}
}
