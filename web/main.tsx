import "./app/theme.css";
import "./ui/controls.css";
import { render } from "preact";
import { App } from "./app/App.tsx";
import { warmUp } from "./engine/client.ts";

warmUp();
render(<App />, document.body);
