import { readFileSync } from 'node:fs';
import type { DefinedError, ValidateFunction } from 'ajv';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { packagePath } from '../core/package.js';

/** Something wrong in a JSON document. */
export interface Fault {
  /** A JSON Pointer, such as `/entries/3/count`. */
  readonly path: string;
  readonly message: string;
}

const validators = new Map<string, ValidateFunction>();

function validator(name: string): ValidateFunction {
  let validate = validators.get(name);
  if (!validate) {
    const schema = JSON.parse(readFileSync(packagePath(`schemas/${name}.schema.json`), 'utf8')) as object;
    // Our own schemas are checked by the tests; checking them here too would treble the time to compile.
    const options = { allErrors: true, verbose: true, meta: false, validateSchema: false, code: { optimize: false } };
    validate = new Ajv2020(options).compile(schema);
    validators.set(name, validate);
  }
  return validate;
}

function describe(error: DefinedError): string {
  const found = typeof error.data === 'object' && error.data ? '' : `, but is ${JSON.stringify(error.data)}`;
  switch (error.keyword) {
    case 'required':
      return `lacks the field "${error.params.missingProperty}"`;
    case 'additionalProperties':
      return `has the unknown field ${JSON.stringify(error.params.additionalProperty)}`;
    case 'enum':
      return `must be one of ${error.params.allowedValues.join(', ')}${found}`;
    case 'const':
      return `must be ${JSON.stringify(error.params.allowedValue)}${found}`;
    case 'pattern': {
      const { description } = error.parentSchema as { description?: string };
      return `${description?.startsWith('Must be ') ? `m${description.slice(1, -1)}` : error.message}${found}`;
    }
    default:
      return `${error.message}${found}`;
  }
}

/** Every way in which the data breaks `schemas/<name>.schema.json`. */
export function schemaFaults(name: string, data: unknown): Fault[] {
  const validate = validator(name);
  if (validate(data)) return [];
  return (validate.errors as DefinedError[])
    .filter((error) => !['propertyNames', 'if'].includes(error.keyword))
    .map((error) => ({ path: error.instancePath, message: describe(error) }));
}
