declare const BUILD: string;
/** The hash of each file to store, by its path from the root of the site. */
declare const FILES: Record<string, string>;
