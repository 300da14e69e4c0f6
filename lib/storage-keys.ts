/** Where a browser keeps what it remembers. Apart from the hooks, so that a server component can name it too. */

export const storageKeyOf = (name: string): string => `sobremesa.${name}`;

export const rummyNameOf = (name: string): string => `rummy.${name}`;

/** The key of `localStorage`, for a script that runs before the bundles. */
export const rummyKeyOf = (name: string): string => storageKeyOf(rummyNameOf(name));
