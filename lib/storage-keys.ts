/** Where a browser keeps what it remembers. Apart from the hooks, so that a server component can name it too. */

export const rummyNameOf = (name: string): string => `rummy.${name}`;

/** The key of `localStorage`, for a script that runs before the bundles. */
export const rummyKeyOf = (name: string): string => `sobremesa.${rummyNameOf(name)}`;
