// Writes licenses.txt. Vite's own `build.license` sees neither workers, the service worker, copied files nor the core.
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { Plugin } from "vite";

const root = join(import.meta.dirname, "../..");
const read = (...path: string[]): string => readFileSync(join(...path), "utf8").trim();
const section = (title: string, body: string): string => `${"=".repeat(80)}\n${title}\n${"=".repeat(80)}\n\n${body}\n`;

function packageSection(name: string): string {
  const folder = join(root, "node_modules", name);
  const { version, license, homepage = "" } = JSON.parse(read(folder, "package.json"));
  const texts = readdirSync(folder)
    .filter((file) => /^(licen[cs]e|notice)/i.test(file))
    .map((file) => read(folder, file));
  return section(`${name} ${version} (${license})`, [homepage, ...texts].join("\n\n").trim());
}

/** What is compiled into the wasm core: libraries, and a network that has learned from others' data. */
function coreSections(): string[] {
  const folder = join(import.meta.dirname, "core");
  const libraries = readdirSync(folder).map((file) => section(basename(file, ".txt"), read(folder, file)));
  return [section("The solver's network", read(root, "core/capture/network/CREDITS.md")), ...libraries];
}

/** `note` goes in every bundle's plugins, and `write` in the page's. `unbundled` names packages shipped otherwise. */
export function licenses(unbundled: readonly string[]): { note(): Plugin; write: Plugin } {
  const names = new Set(unbundled);
  return {
    note: () => ({
      name: "note-licenses",
      renderChunk(_code, { moduleIds }) {
        for (const id of moduleIds) {
          const name = /.*\/node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(id)?.[1];
          if (name) {
            names.add(name);
          }
        }
      },
    }),
    write: {
      name: "write-licenses",
      generateBundle() {
        const own = section("Sugatami", read(root, "LICENSE"));
        const sections = [own, ...coreSections(), ...[...names].sort().map(packageSection)];
        // The byte-order mark stands in for a charset header.
        this.emitFile({ type: "asset", fileName: "licenses.txt", source: `\ufeff${sections.join("\n")}` });
      },
    },
  };
}
