/**
 * Preloaded into a site that a test starts, to answer the test's SQL on the site's own connection: the embedded
 * database lives in that process, and nothing else can open it.
 */
process.on(
  'message',
  async (/** @type {{ id: string, text: string, parameters: unknown[] }} */ { id, text, parameters }) => {
    try {
      const connection = await Reflect.get(globalThis, Symbol.for('sobremesa.connection')).connection;
      process.send?.({ id, rows: [...(await connection.query(text, parameters))] });
    } catch (error) {
      process.send?.({ id, error: String(error) });
    }
  },
);
