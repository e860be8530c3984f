import "./app/theme.css";
import "./ui/controls.css";
import { render } from "preact";
import { App } from "./app/App.tsx";
import { engine, goHome, isCostly, open } from "./app/session.ts";
import { fromFiles } from "./intake/collect.ts";
import { install, onLaunch } from "./pwa/install.ts";

engine.warmUp();
onLaunch((files) => open(files.then(fromFiles)));
render(<App />, document.body);
addEventListener("popstate", goHome);
addEventListener("beforeunload", (event) => isCostly() && event.preventDefault());
addEventListener("load", install);
