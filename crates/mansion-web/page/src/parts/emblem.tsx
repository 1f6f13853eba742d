/** Our own picture of a mansion, with one window aglow. */

import type { JSX } from "preact";

export function Emblem(): JSX.Element {
  return (
    <svg class="emblem" viewBox="0 0 32 32" aria-hidden="true">
      <path fill="#3d8557" d="M0 27l2-6H1l3-9 3 9H6l2 6zM24 27l2-7h-1l3-11 3 11h-1l2 7z" />
      <path fill="#b07c4c" d="M5 30V19h4v-8h14v8h4v11z" />
      <path fill="#6d4526" d="M6 12l4-6h12l4 6zM2 21l3-4h22l3 4z" />
      <path fill="#9a958c" d="M3 29h26v2H3z" />
      <path
        fill="#2b2018"
        d="M11 13h2.5v3H11zM14.75 13h2.5v3h-2.5zM7.5 23H10v3.5H7.5zM22 23h2.5v3.5H22zM14 23h4v6h-4z"
      />
      <path fill="#ffc94d" d="M18.5 13H21v3h-2.5z" />
    </svg>
  );
}
