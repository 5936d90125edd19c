import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "./icon.js";

const NAME = "agent-skills.theme";
const THEMES = ["system", "light", "dark"] as const;

export function applyTheme(): string {
  return (document.documentElement.dataset.theme = localStorage.getItem(NAME) ?? "system");
}

export function ThemeSwitch(): VNode {
  const [chosen, setChosen] = useState(applyTheme);
  function choose(theme: string): void {
    localStorage.setItem(NAME, theme);
    setChosen(applyTheme());
  }
  return (
    <div class="segments" role="group" aria-label="Theme">
      {THEMES.map((theme) => (
        <button
          key={theme}
          aria-label={`Use the ${theme} theme`}
          title={`Use the ${theme} theme`}
          aria-pressed={theme === chosen}
          onClick={() => choose(theme)}
        >
          <Icon name={theme} />
        </button>
      ))}
    </div>
  );
}
