/** Chests, with their items in their slots. */

import type { JSX } from "preact";
import type { Plan, PlanChest, PlanPlace } from "../../../generated/engine.js";
import { announce } from "../../parts/copy.tsx";
import { Text } from "../../parts/words.tsx";
import { ItemIcon } from "./items.tsx";
import { MarkIcon } from "./marks.tsx";

export function Slots({ chest }: { chest: PlanChest }): JSX.Element {
  return (
    <>
      {chest.slots.some(Boolean) && (
        <ol class="slots" aria-label="Slots">
          {chest.slots.map((stack) =>
            stack ? (
              <li
                class={stack.is_prize ? "prize" : undefined}
                title={stack.name}
                onClick={() => announce(stack.name)}
              >
                <ItemIcon item={stack.item} />
                {stack.count > 1 && <b aria-hidden="true">{stack.count}</b>}
                <span class="unseen">{stack.name}</span>
              </li>
            ) : (
              <li aria-hidden="true" />
            ),
          )}
        </ol>
      )}
      <p class="contents">
        <Text spans={chest.contents} />
      </p>
    </>
  );
}

export function Chests(props: { plan: Plan; onShow(place: PlanPlace): void }): JSX.Element | null {
  const chests = props.plan.places.flatMap((place) =>
    (place.room?.marks ?? []).flatMap((mark) =>
      mark.chest ? [{ place, mark, chest: mark.chest }] : [],
    ),
  );
  if (chests.length === 0) return null;
  return (
    <section class="card" id="chests" tabIndex={-1} aria-labelledby="chests-title">
      <h2 id="chests-title">Chests</h2>
      <ul class="rows">
        {chests.map(({ place, mark, chest }) => (
          <li>
            <button type="button" class="row-title" onClick={() => props.onShow(place)}>
              <MarkIcon mark={mark} /> {place.name}
            </button>
            <p>
              floor {place.floor}, at <Text spans={mark.block} />: <Text spans={chest.contents} />
            </p>
          </li>
        ))}
      </ul>
    </section>
  );
}
