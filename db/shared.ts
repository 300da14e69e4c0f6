/**
 * One value for the whole process. Next gives each route, and each reload in development, its own copy of a
 * module, so anything that must be single is kept on `globalThis`.
 */
export function shared<Value>(name: string, make: () => Value): Value {
  const values = globalThis as unknown as Record<symbol, Value>;
  return (values[Symbol.for(`sobremesa.${name}`)] ??= make());
}
