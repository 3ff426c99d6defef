import { readFileSync } from 'node:fs';
import type { DefinedError, ValidateFunction } from 'ajv';
import { packagePath } from '../core/package.js';
import { exportOf, precompiled, require } from '../io/precompiled.js';

/** Something wrong in a JSON document. */
export interface Fault {
  /** A JSON Pointer, such as `/entries/3/count`. */
  readonly path: string;
  readonly message: string;
}

const validators = new Map<string, ValidateFunction>();

function validatorCode(schema: string): string {
  const { Ajv2020 } = require('ajv/dist/2020.js') as typeof import('ajv/dist/2020.js');
  const standalone = require('ajv/dist/standalone') as (ajv: unknown, validate: ValidateFunction) => string;
  const ajv = new Ajv2020({ allErrors: true, verbose: true, code: { source: true } });
  return standalone(ajv, ajv.compile(JSON.parse(schema) as object));
}

function validator(name: string): ValidateFunction {
  if (!validators.has(name)) {
    const schema = readFileSync(packagePath(`schemas/${name}.schema.json`), 'utf8');
    validators.set(name, exportOf(precompiled(schema, () => validatorCode(schema))) as ValidateFunction);
  }
  return validators.get(name)!;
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
