import { registerSW } from "virtual:pwa-register";
import { signal } from "@preact/signals";

declare global {
  interface Window {
    /** Chromium only: the files that the installed app was opened with. */
    launchQueue?: { setConsumer(consumer: (launch: { files: readonly FileSystemFileHandle[] }) => void): void };
  }
}

export const updateReady = signal(false);

// Every open tab hears that the new version took over, and the others may hold work: only `update` reloads.
const activate = registerSW({
  onNeedRefresh: () => {
    updateReady.value = true;
  },
  onNeedReload: () => {},
});

export async function update(): Promise<void> {
  const registration = await navigator.serviceWorker.getRegistration();
  if (registration?.waiting) {
    navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
    await activate();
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
