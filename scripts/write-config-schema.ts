import { writeFile } from 'node:fs/promises';
import { format, resolveConfig } from 'prettier';
import { configJsonSchema } from '../src/input/config/schema.ts';

const filepath = `${import.meta.dirname}/../provdoc.schema.json`;
const options = { ...(await resolveConfig(filepath)), filepath };
await writeFile(filepath, await format(JSON.stringify(configJsonSchema(), null, 2), options));
