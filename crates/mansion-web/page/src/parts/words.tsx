/** An answer's document as HTML. Every word is a text node, so none of it can become markup. */

import type { JSX } from "preact";
import type { Notice, Part, Span } from "../../generated/engine.js";
import { go, link } from "../address.ts";
import { CommandLine, copy } from "./copy.tsx";
import { Icon } from "./icons.tsx";
import { LABELS, fieldId, reveal } from "./labels.ts";

/** The answers set a query or a name between backticks. */
function Plain({ text }: { text: string }): JSX.Element {
  const piece = (words: string, index: number): JSX.Element | string => {
    if (index % 2 === 0) return words;
    if (words !== "mansion rooms") return <code>{words}</code>;
    return <a href={link({ view: "rooms" })}>The Rooms view</a>;
  };
  return <>{text.split(/`([^`\n]+)`/).map(piece)}</>;
}

function Jump({ to, name }: { to: string; name: string }): JSX.Element {
  return (
    <button type="button" class="inline" onClick={() => reveal(to)}>
      {name}
    </button>
  );
}

function Piece({ span }: { span: Span }): JSX.Element {
  switch (span.kind) {
    case "plain":
      return <Plain text={span.text} />;
    case "unbroken":
      return <span class="unbroken">{span.text}</span>;
    case "code":
      return <code>{span.text}</code>;
    case "coordinates":
      return (
        <button type="button" class="coordinates" title="Copy" onClick={() => void copy(span.copy)}>
          {span.text}
        </button>
      );
    case "field":
      return <Jump to={fieldId(span.field)} name={`“${LABELS[span.field]}”`} />;
    case "edition":
      return (
        <button type="button" class="inline" onClick={() => go({ edition: span.id })}>
          {span.text}
        </button>
      );
    case "show_at":
      return <a href={link({ view: "", at: span.at, y: "" })}>this link</a>;
    case "show_map":
      return <a href={link({ view: "map" })}>the map</a>;
    case "show_plan":
      return <Jump to="plan" name="The plan" />;
    case "show_loot":
      return <Jump to="chests" name="“Chests”" />;
  }
}

export function Text({ spans }: { spans: Span[] }): JSX.Element {
  return (
    <>
      {spans.map((span) => (
        <Piece span={span} />
      ))}
    </>
  );
}

function Block({ part }: { part: Part }): JSX.Element | null {
  switch (part.kind) {
    case "headline":
      return (
        <p class="lead">
          <Text spans={part.text} />
        </p>
      );
    case "paragraph":
      return (
        <p>
          <Text spans={part.text} />
        </p>
      );
    case "command":
      return (
        <p class="labelled-command">
          <span>
            <Text spans={part.label} />:{" "}
          </span>
          <CommandLine line={part.line} />
        </p>
      );
    case "list":
      return (
        <ol class="labelled-list">
          {part.entries.map(([label, text]) => (
            <li>
              <b>{label}</b>{" "}
              <span>
                <Text spans={text} />
              </span>
            </li>
          ))}
        </ol>
      );
    case "table":
      return (
        <table>
          <thead>
            <tr>
              {part.titles.map((title) => (
                <th scope="col">{title}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {part.rows.map((cells) => (
              <tr>
                {cells.map((cell) => (
                  <td>{cell}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      );
    case "drawn":
      return null;
  }
}

export function Parts({ parts }: { parts: Part[] }): JSX.Element {
  return (
    <>
      {parts.map((part) => (
        <Block part={part} />
      ))}
    </>
  );
}

/** Whether the page draws this section in its own way. */
export function isDrawn(section: Part[]): boolean {
  return section.some((part) => part.kind === "drawn");
}

export function Notices({ notices }: { notices: Notice[] }): JSX.Element {
  return (
    <>
      {notices.map(({ warns, text }) => (
        <p class={warns ? "notice warning" : "notice"}>
          <Icon name={warns ? "warning" : "note"} />
          <span>
            <b>{warns ? "Warning:" : "Note:"}</b> <Text spans={text} />
          </span>
        </p>
      ))}
    </>
  );
}
