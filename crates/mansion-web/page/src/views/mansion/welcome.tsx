/** What a first visit shows. */

import type { JSX } from "preact";
import { link, type Address } from "../../address.ts";
import { Emblem } from "../../parts/emblem.tsx";
import { Icon, type IconName } from "../../parts/icons.tsx";

const EXAMPLES: [string, Address][] = [
  ["Seed 272", { seed: "272" }],
  ["Seed 86 in Bedrock", { seed: "86", edition: "bedrock" }],
];

const OTHER_WAYS: { view: string; icon: IconName; title: string; text: string }[] = [
  {
    view: "sketch",
    icon: "sketch",
    title: "Don’t know the seed?",
    text: "Sketch the hallways that you have seen, and we say where to dig.",
  },
  {
    view: "find",
    icon: "find",
    title: "Starting a new world?",
    text: "Find a seed whose mansion has the rooms and loot that you want.",
  },
  {
    view: "rooms",
    icon: "rooms",
    title: "What is there to find?",
    text: "See every room, what it holds, and how rare it is.",
  },
];

export function Welcome(): JSX.Element {
  return (
    <div class="welcome">
      <Emblem />
      <div>
        <h1>Has your woodland mansion a lava room?</h1>
        <p>
          Give your Minecraft seed or save. You get every room, what the chests hold, and where to
          dig for the diamond block.
        </p>
      </div>
    </div>
  );
}

export function Examples(): JSX.Element {
  return (
    <>
      <p class="examples">
        <span>Try an example:</span>
        {EXAMPLES.map(([name, example]) => (
          <a class="button" href={link(example, {})}>
            {name} <Icon name="next" />
          </a>
        ))}
      </p>
      <p class="faint">
        To see your seed, type <code>/seed</code> in Java Edition’s chat, or look in Bedrock
        Edition’s world settings. A save can be a folder, a zip, a <code>level.dat</code> or an{" "}
        <code>.mcworld</code>: drop it anywhere on this page. It never leaves your device.
      </p>
      <div class="other-ways">
        {OTHER_WAYS.map(({ view, icon, title, text }) => (
          <a class="card" href={link({ view })}>
            <Icon name={icon} />
            <b>{title}</b>
            <span>{text}</span>
          </a>
        ))}
      </div>
    </>
  );
}
