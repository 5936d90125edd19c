import type { VNode } from "preact";
import { href, route } from "../../lib/route.js";
import { useFirst } from "../../parts/controls.js";
import type { Model } from "./model.js";

interface Listed {
  model: Model;
  names: string[];
  noteOf(name: string): string;
  none: string;
}

export function NodeList({ model, names, noteOf, none }: Listed): VNode {
  const [shown, more] = useFirst(names, 24);
  if (names.length === 0) return <p class="panel-body about">{none}</p>;
  return (
    <>
      <ul class="node-list">
        {shown.map((name) => (
          <li key={name}>
            <a href={href("graph", name, { packages: route.value.params.packages })} onClick={() => scrollTo(0, 0)}>
              <i class={`kind ${model.nodes.get(name)!.kind}`} />
              <span class="name cut">{name}</span>
              <span class="about cut">{noteOf(name)}</span>
            </a>
          </li>
        ))}
      </ul>
      {more}
    </>
  );
}
