import "./ui/theme.css";
import "./ui/controls.css";
import { render } from "preact";
import { App } from "./app/App.tsx";
import { engine, goHome, hasEdits, open } from "./app/session.ts";
import { fromFiles } from "./intake/collect.ts";
import { install, onLaunch } from "./pwa/install.ts";

// The first screen needs no core. It is made ready at the first sign of use, or once it is stored and costs no download.
for (const sign of ["pointermove", "pointerdown", "keydown", "dragenter"]) {
  addEventListener(sign, () => engine.warmUp(), { once: true });
}
navigator.serviceWorker?.ready.then(() => engine.warmUp());
onLaunch((files) => open(files.then(fromFiles)));
render(<App />, document.body);
addEventListener("popstate", goHome);
addEventListener("beforeunload", (event) => hasEdits() && event.preventDefault());
addEventListener("load", install);
