/** Our own pictograms of what chests hold, on a square of 24. */

import type { JSX } from "preact";

const SHAPES = {
  apple: "M12 8C7 4 3 9 4 14s5 8 8 6c3 2 7-1 8-6S17 4 12 8zM12 8V3l4-1",
  armour: "M8 4L2 7l2 5 3-1v9h10v-9l3 1 2-5-6-3c-1 4-7 4-8 0z",
  axe: "M4 20L16 6l2 2L6 22zM10 4l4-2 8 7-2 5z",
  bone: "M15 7a3 3 0 1 1 4-2 3 3 0 1 1-2 4l-8 8a3 3 0 1 1-4 2 3 3 0 1 1 2-4z",
  book: "M5 5l2-2h12v18H7l-2-2zM5 19l2-2h12M10 8h6",
  bread: "M3 16C1 8 21 4 21 12c0 5-16 9-18 4zM8 10l2 4M13 8l2 4",
  bucket: "M4 9h16l-3 12H7zM4 9c2-8 14-8 16 0",
  coil: "M4 10a7 6 0 1 0 14 0a7 6 0 1 0-14 0M8 10a3 2 0 1 1 6 0a3 2 0 1 1-6 0M15 15l5 7",
  disc: "M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0M10 12a2 2 0 1 1 4 0a2 2 0 1 1-4 0",
  dust: "M2 19l5-6 2 1 3-8 4 7 2-1 4 7z",
  flower: "M12 14v8M12 19l4-2M7 8a5 5 0 1 0 10 0a5 5 0 1 0-10 0",
  hoe: "M4 20L17 6l2 2L6 22zM9 3h8l3 4-2 2-3-3H9z",
  ingot: "M2 17l4-8h12l4 8zM6 9l2 4h8l2-4",
  lump: "M4 12l4-7 8-1 5 7-3 8-10 1z",
  pearl: "M4 12a8 8 0 1 0 16 0a8 8 0 1 0-16 0M8 11a4 4 0 0 1 3-3",
  sapling: "M12 15v7M12 2l7 13H5z",
  seeds: "M7 3l3 4-3 4-3-4zM17 6l3 4-3 4-3-4zM10 13l3 4-3 4-3-4z",
  tablet: "M5 3h14v18H5zM8 8l4 8 4-8",
  tag: "M2 12l6-6h13v12H8zM8 12h1M12 12h6",
  wheat: "M12 22V12M12 2l3 4-3 4-3-4zM4 8l6 2 2 6-6-2zM20 8l-6 2-2 6 6-2z",
};

type Look = [keyof typeof SHAPES, string];

const LOOKS: Record<string, Look> = {
  allium: ["flower", "#c58af0"],
  beetroot_seeds: ["seeds", "#c98a70"],
  bone: ["bone", "#f4f0e2"],
  bread: ["bread", "#d9a45b"],
  bucket: ["bucket", "#c3c9cf"],
  chainmail_chestplate: ["armour", "#aab1b8"],
  coal: ["lump", "#4a4a50"],
  dark_oak_sapling: ["sapling", "#3f8a43"],
  diamond_chestplate: ["armour", "#5fe8e0"],
  diamond_hoe: ["hoe", "#5fe8e0"],
  enchanted_book: ["book", "#b477e6"],
  enchanted_golden_apple: ["apple", "#f2a0ee"],
  ender_pearl: ["pearl", "#2fa58f"],
  gold_ingot: ["ingot", "#f7cf3e"],
  golden_apple: ["apple", "#f7cf3e"],
  gunpowder: ["dust", "#8b8d90"],
  iron_axe: ["axe", "#d8dce0"],
  iron_ingot: ["ingot", "#d8dce0"],
  lead: ["coil", "#b98a52"],
  melon_seeds: ["seeds", "#5c4630"],
  music_disc_13: ["disc", "#e3c94a"],
  music_disc_cat: ["disc", "#62c554"],
  name_tag: ["tag", "#e6d3ab"],
  pumpkin_seeds: ["seeds", "#f0e6b4"],
  redstone: ["dust", "#e0362b"],
  resin_clump: ["lump", "#f08a24"],
  rotten_flesh: ["lump", "#a8684a"],
  string: ["coil", "#f7f7f7"],
  vex_armor_trim_smithing_template: ["tablet", "#8fb4d6"],
  wheat: ["wheat", "#dcc055"],
};

export function ItemIcon({ item }: { item: string }): JSX.Element {
  const [shape, colour] = LOOKS[item] ?? ["lump", "#bbb"];
  return (
    <svg class="mark" viewBox="0 0 24 24" aria-hidden="true">
      <path d={SHAPES[shape]} fill={colour} />
    </svg>
  );
}
