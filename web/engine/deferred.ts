// The core takes most of the first load's budget, so the library's wording and zip codec come with the first file.
// The build points the library's imports of them here, where they are bound once `loadExtras` has run.
type Extras = typeof import("./extras.ts");

export let Inflate: Extras["Inflate"];
export let inflateSync: Extras["inflateSync"];
export let Zip: Extras["Zip"];
export let ZipDeflate: Extras["ZipDeflate"];

/** Gives only an error's `message`, which the page never shows. */
export const describeRefusal = ({ code }: { code: string }): string => code;

export async function loadExtras(): Promise<Extras> {
  const extras = await import("./extras.ts");
  ({ Inflate, inflateSync, Zip, ZipDeflate } = extras);
  return extras;
}
