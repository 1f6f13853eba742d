/** The fields' names, and the way to one that a message mentions. */

import type { Field } from "../../generated/engine.js";

export const LABELS: Record<Field, string> = {
  seed: "Seed",
  edition: "Edition",
  mc: "Version",
  type: "World type",
  salt: "Salt",
  room: "Looking for",
  near: "Look from",
  at: "Mansion seen at",
  y: "Floor height",
  dim: "Dimension",
  sketch: "Sketch",
  door: "Front door",
  faces: "The door faces",
  radius: "Within blocks",
  least: "How many mansions",
  tries: "Tries in each family",
};

export function fieldId(field: Field): string {
  return `field-${field}`;
}

/** Brings the element with this id into view and focus, unfolding whatever hides it. */
export function reveal(id: string): void {
  const element = document.getElementById(id);
  element?.closest("details")?.setAttribute("open", "");
  element?.focus({ preventScroll: true });
  element?.scrollIntoView({ block: element.matches("input, select") ? "center" : "start" });
}
