import { signal } from "@preact/signals";

declare global {
  interface Window {
    /** Chromium only: the files that the installed app was opened with. */
    launchQueue?: { setConsumer(consumer: (launch: { files: readonly FileSystemFileHandle[] }) => void): void };
  }
}

/** A new version that is stored and waits for the user. */
export const nextVersion = signal<ServiceWorker | undefined>(undefined);

/** Stores the site for use offline. Where that is not allowed, as over plain HTTP, the page works without it. */
export async function install(): Promise<void> {
  const registration = await navigator.serviceWorker?.register("./sw.js").catch(() => undefined);
  const look = (): void => {
    // The first version has none before it to wait for.
    if (registration?.waiting && registration.active) {
      nextVersion.value = registration.waiting;
    }
    registration?.installing?.addEventListener("statechange", look, { once: true });
  };
  registration?.addEventListener("updatefound", look);
  look();
}

/** Reloads this tab alone, since others may hold work. */
export function update(version: ServiceWorker): void {
  if (version.state === "installed") {
    version.addEventListener("statechange", () => location.reload());
    version.postMessage({ type: "SKIP_WAITING" });
  } else {
    location.reload();
  }
}

export function onLaunch(open: (files: Promise<File[]>) => void): void {
  window.launchQueue?.setConsumer(({ files }) => {
    if (files.length > 0) {
      open(Promise.all(files.map((handle) => handle.getFile())));
    }
  });
}
