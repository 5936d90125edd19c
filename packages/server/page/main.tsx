import { render } from "preact";
import { App } from "./app.js";
import { takeKey } from "./lib/key.js";
import { applyTheme } from "./parts/theme.js";
import "./styles/index.css";

// Before the first paint, so that the other theme never flashes.
applyTheme();
takeKey();
addEventListener("DOMContentLoaded", () => render(<App />, document.body));
