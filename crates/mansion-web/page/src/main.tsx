/** The page: its views, the way between them, and dropping a save anywhere on it. */

import { render, type JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { address, link } from "./address.ts";
import { droppedFiles } from "./dropped.ts";
import { Toast } from "./parts/copy.tsx";
import { menus } from "./parts/fields.tsx";
import { Icon, type IconName } from "./parts/icons.tsx";
import { Emblem } from "./parts/emblem.tsx";
import { openSave } from "./save.ts";
import { FindView } from "./views/find/view.tsx";
import { MansionView } from "./views/mansion/view.tsx";
import { MapView } from "./views/map/view.tsx";
import { RoomsView } from "./views/rooms/view.tsx";
import { SketchView } from "./views/sketch/view.tsx";

interface View {
  /** As the address has it. */
  id: string;
  name: string;
  icon: IconName;
  Content: () => JSX.Element;
}

const VIEWS: [View, ...View[]] = [
  { id: "", name: "My mansion", icon: "mansion", Content: MansionView },
  { id: "map", name: "Map", icon: "map", Content: MapView },
  { id: "sketch", name: "No seed", icon: "sketch", Content: SketchView },
  { id: "find", name: "Find a seed", icon: "find", Content: FindView },
  { id: "rooms", name: "Rooms", icon: "rooms", Content: RoomsView },
];

function DropZone(): JSX.Element | null {
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    const hasFiles = (event: DragEvent): boolean =>
      Boolean(event.dataTransfer?.types.includes("Files"));
    window.ondragover = (event) => {
      if (hasFiles(event)) event.preventDefault();
      setOver(hasFiles(event));
    };
    window.ondragleave = (event) => setOver(event.relatedTarget !== null && hasFiles(event));
    window.ondrop = (event) => {
      setOver(false);
      if (!event.dataTransfer || !hasFiles(event)) return;
      event.preventDefault();
      droppedFiles(event.dataTransfer).then(openSave, (error: Error) =>
        alert(`The browser can't list what you dropped: ${error.message}`),
      );
    };
  }, []);
  return isOver ? <div class="drop-zone">Drop a save. It stays on this device.</div> : null;
}

function Page(): JSX.Element {
  const view = VIEWS.find(({ id }) => id === address.value.view) ?? VIEWS[0];
  const world = address.value.save ?? (address.value.seed && `Seed ${address.value.seed}`);
  const main = useRef<HTMLElement>(null);
  const shown = useRef(view);

  useEffect(() => {
    const subject = world ? `${view.name}: ${world}` : view.name;
    document.title = `${subject} · Woodland mansion floor plans`;
  }, [view, world]);
  useEffect(() => {
    if (shown.current === view) return;
    shown.current = view;
    main.current?.focus({ preventScroll: true });
    window.scrollTo(0, 0);
  }, [view]);

  return (
    <>
      <header class="masthead">
        <a class="brand" href="#">
          <Emblem /> mansion
        </a>
        <nav aria-label="Views">
          {VIEWS.map(({ id, name, icon }) => (
            <a href={link({ view: id })} aria-current={id === view.id ? "page" : undefined}>
              <Icon name={icon} />
              {name}
            </a>
          ))}
        </nav>
      </header>
      <main ref={main} tabIndex={-1} class={`view-${view.id || "mansion"}`}>
        <view.Content />
      </main>
      <footer>
        mansion {menus.value?.program} runs on your device, and sends nothing anywhere. It is free
        under the MIT licence, and is not affiliated with Mojang or Microsoft.
        <Toast />
        <DropZone />
      </footer>
    </>
  );
}

render(<Page />, document.getElementById("page") ?? document.body);
