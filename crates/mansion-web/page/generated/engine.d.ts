/* tslint:disable */
/* eslint-disable */
/**
 * A field of the page, by its name in the address.
 */
export type Field = "seed" | "edition" | "mc" | "type" | "salt" | "room" | "near" | "at" | "y" | "dim" | "sketch" | "door" | "faces" | "radius" | "least" | "tries";

/**
 * All that holds for the whole map.
 */
export interface Key {
    edition: string;
    version: string;
    /**
     * By the numbers in a tile. There are none if the ground is unknown.
     */
    grounds: Ground[];
    note: string | null;
    notices: Notice[];
    /**
     * What a pin that matches does, such as `has a lava room`.
     */
    matching: string;
    start: Spot;
    spawn: Spot | null;
    is_spawn_estimated: boolean;
    player: Spot | null;
}

/**
 * An answer in words.
 */
export interface Words {
    sections: Part[][];
    notices: Notice[];
}

/**
 * From the middle of one wall to that of the opposite one.
 */
export interface Area {
    x: number;
    z: number;
    width: number;
    depth: number;
}

/**
 * The values of the page's menus.
 */
export interface Menus {
    program: string;
    editions: EditionMenu[];
    world_types: string[];
}

/**
 * What a call throws.
 */
export interface Failure {
    field: Field | null;
    text: Span[];
    /**
     * What may have been meant, each as the whole of the field.
     */
    corrections: string[];
}

/**
 * Where one worker's share of a search stands.
 */
export interface Share {
    /**
     * Such as `1/4`.
     */
    shard: string;
    cursor?: { done: number };
}

export interface CellChance {
    /**
     * What the cell must be, whether or not it is drawn.
     */
    known: string | null;
    chance: number;
    percent: string;
    rank: number | null;
}

export interface Checked {
    /**
     * What a link or a save has settled, where the fields were left open.
     */
    edition: string;
    version: string;
    matches: boolean | null;
    words: Words;
    plan: Plan | null;
}

export interface DroppedFile {
    /**
     * With the names of any dropped folders that it is in.
     */
    path: string;
    size: number;
}

export interface EditionMenu {
    id: string;
    name: string;
    /**
     * The newest first.
     */
    versions: string[];
}

export interface FloorChances {
    rows: CellChance[][];
}

export interface FoundSeed {
    /**
     * A string, since doubles round long seeds.
     */
    seed: string;
    at: string;
    distance: number;
}

export interface Ground {
    name: string;
    colour: [number, number, number];
}

export interface Guessed {
    words: Words;
    /**
     * For each prize, its map of each floor.
     */
    lava: FloorChances[];
    diamond: FloorChances[];
    secret: FloorChances[];
}

export interface Notice {
    warns: boolean;
    text: Span[];
}

export interface Outlook {
    notices: Notice[];
}

export interface Pin extends Spot {
    matches: boolean;
    is_sure: boolean;
}

export interface Plan {
    origin: Point;
    front_door: Point;
    floors: PlanFloor[];
    /**
     * Every room and every stretch of hallway that is cut off, those worth a visit first.
     */
    places: PlanPlace[];
}

export interface PlanChest {
    contents: Span[];
    slots: (PlanStack | null)[];
}

export interface PlanFloor {
    number: number;
    /**
     * Where a player stands.
     */
    y: number | null;
    /**
     * The middles of the cells.
     */
    built: Point[];
    hallway: Point[];
    cut_off: Point[];
    hall: Area;
}

export interface PlanMark {
    kind: string;
    name: string;
    at: Point;
    block: Span[];
    is_spent: boolean;
    chest: PlanChest | null;
}

export interface PlanPlace {
    name: string;
    floor: number;
    /**
     * Whether the answer lists it.
     */
    is_stop: boolean;
    /**
     * Its number in that list.
     */
    number: number | null;
    room: PlanRoom | null;
    summary: Span[];
    warning: string | null;
    directions: Span[];
    teleport: string | null;
    /**
     * The corners of the walk, each stretch with its floor, and those of the dig at its end.
     */
    walk: [number, Point[]][];
    dig: Point[];
}

export interface PlanRoom {
    kind: 'lava' | 'secret' | 'stairs' | 'plain';
    description: string;
    area: Area;
    door: Point | null;
    marks: PlanMark[];
}

export interface PlanStack {
    item: string;
    count: number;
    name: string;
    is_prize: boolean;
}

export interface Rarity {
    words: Words;
    /**
     * Whether a larger sample would tell much more.
     */
    is_rough: boolean;
}

export interface Spot {
    x: number;
    z: number;
}

export interface Step {
    share: Share;
    found: FoundSeed | null;
}

export interface Word {
    name: string;
    label: string;
    synonyms: string[];
    group: string;
}

export type Catalogue = { template: string; name: string; size: string; floors: string; secret: boolean; query: string; contents: string; description: string; other_names: string }[];

export type Fields = Partial<Record<Field, string>>;

export type Part = { kind: "headline"; text: Span[] } | { kind: "paragraph"; text: Span[] } | { kind: "list"; entries: [string, Span[]][] } | { kind: "table"; titles: string[]; rows: string[][] } | { kind: "command"; label: Span[]; line: string } | { kind: "drawn" };

export type Pins = Pin[];

export type Point = [number, number];

export type RoomChances = [number, string][];

export type Span = { kind: "plain"; text: string } | { kind: "unbroken"; text: string } | { kind: "coordinates"; text: string; copy: string } | { kind: "field"; field: Field } | { kind: "edition"; id: string; text: string } | { kind: "show_at"; at: string } | { kind: "show_plan" } | { kind: "show_loot" } | { kind: "show_map" } | { kind: "code"; text: string };

export type Vocabulary = Word[];


export class Atlas {
    free(): void;
    [Symbol.dispose](): void;
    key(): Key;
    constructor(world: World, fields: Fields);
    /**
     * At least all those within `radius` of the place.
     */
    pins(x: number, z: number, radius: number): Pins;
    /**
     * The grounds' numbers in a square of samples that lie `step` blocks apart, row by row.
     */
    tile(x: number, z: number, step: number, side: number): Uint8Array;
}

export class Hunt {
    free(): void;
    [Symbol.dispose](): void;
    /**
     * Sets up what `mansion search` would.
     */
    constructor(fields: Fields);
    /**
     * What to tell the user before it starts.
     */
    outlook(): Outlook;
    /**
     * Goes on with `share` until it ends, or `listener` gives false.
     */
    scan(share: Share, listener: (step: Step) => boolean): void;
}

export class Sketcher {
    free(): void;
    [Symbol.dispose](): void;
    /**
     * What `mansion guess` says, with its maps.
     */
    guess(fields: Fields): Guessed;
    constructor();
}

export class World {
    free(): void;
    [Symbol.dispose](): void;
    /**
     * What `mansion check` says, but for its suggestion, with the mansion's plan.
     */
    check(fields: Fields): Checked;
    /**
     * What `mansion cities` says of the one city at a place.
     */
    city(fields: Fields): Words;
    /**
     * The world of the `dropped` files, or if there are none, of the seed's field.
     */
    constructor(fields: Fields, dropped: DroppedFile[]);
    /**
     * The plan as a PNG file.
     */
    picture(fields: Fields): Uint8Array;
    /**
     * The same words with the nearest mansion that matches, which can take seconds to find.
     */
    suggest(fields: Fields): Words;
}

/**
 * The rows of floor 1 before anything is seen, with the front door on the right.
 */
export function blankFloor(): string[];

export function catalogue(fields: Fields): Catalogue;

/**
 * Makes what `mansion report` would, and hands each file to `take`.
 */
export function makeReport(fields: Fields, take: (path: string, bytes: Uint8Array<ArrayBuffer>) => void): void;

export function menus(): Menus;

/**
 * What `mansion odds` says, from so many `mansions` if it has to sample.
 */
export function rarity(fields: Fields, mansions: number): Rarity;

/**
 * The chance of each of the catalogue's rooms.
 */
export function roomChances(fields: Fields): RoomChances;

export function vocabulary(fields: Fields): Vocabulary;

export type InitInput = RequestInfo | URL | Response | BufferSource | WebAssembly.Module;

export interface InitOutput {
    readonly memory: WebAssembly.Memory;
    readonly __wbg_atlas_free: (a: number, b: number) => void;
    readonly __wbg_hunt_free: (a: number, b: number) => void;
    readonly __wbg_sketcher_free: (a: number, b: number) => void;
    readonly __wbg_world_free: (a: number, b: number) => void;
    readonly atlas_key: (a: number) => [number, number, number];
    readonly atlas_new: (a: number, b: any) => [number, number, number];
    readonly atlas_pins: (a: number, b: number, c: number, d: number) => [number, number, number];
    readonly atlas_tile: (a: number, b: number, c: number, d: number, e: number) => [number, number];
    readonly blankFloor: () => [number, number];
    readonly catalogue: (a: any) => [number, number, number];
    readonly hunt_new: (a: any) => [number, number, number];
    readonly hunt_outlook: (a: number) => [number, number, number];
    readonly hunt_scan: (a: number, b: any, c: any) => [number, number];
    readonly makeReport: (a: any, b: any) => [number, number];
    readonly menus: () => [number, number, number];
    readonly rarity: (a: any, b: number) => [number, number, number];
    readonly roomChances: (a: any) => [number, number, number];
    readonly sketcher_guess: (a: number, b: any) => [number, number, number];
    readonly sketcher_new: () => number;
    readonly vocabulary: (a: any) => [number, number, number];
    readonly world_check: (a: number, b: any) => [number, number, number];
    readonly world_city: (a: number, b: any) => [number, number, number];
    readonly world_new: (a: any, b: number, c: number) => [number, number, number];
    readonly world_picture: (a: number, b: any) => [number, number, number, number];
    readonly world_suggest: (a: number, b: any) => [number, number, number];
    readonly __wbindgen_malloc: (a: number, b: number) => number;
    readonly __wbindgen_realloc: (a: number, b: number, c: number, d: number) => number;
    readonly __wbindgen_free: (a: number, b: number, c: number) => void;
    readonly __wbindgen_exn_store: (a: number) => void;
    readonly __externref_table_alloc: () => number;
    readonly __wbindgen_externrefs: WebAssembly.Table;
    readonly __externref_table_dealloc: (a: number) => void;
    readonly __externref_drop_slice: (a: number, b: number) => void;
    readonly __wbindgen_start: () => void;
}

export type SyncInitInput = BufferSource | WebAssembly.Module;

/**
 * Instantiates the given `module`, which can either be bytes or
 * a precompiled `WebAssembly.Module`.
 *
 * @param {{ module: SyncInitInput }} module - Passing `SyncInitInput` directly is deprecated.
 *
 * @returns {InitOutput}
 */
export function initSync(module: { module: SyncInitInput } | SyncInitInput): InitOutput;

/**
 * If `module_or_path` is {RequestInfo} or {URL}, makes a request and
 * for everything else, calls `WebAssembly.instantiate` directly.
 *
 * @param {{ module_or_path: InitInput | Promise<InitInput> }} module_or_path - Passing `InitInput` directly is deprecated.
 *
 * @returns {Promise<InitOutput>}
 */
export default function __wbg_init (module_or_path: { module_or_path: InitInput | Promise<InitInput> } | InitInput | Promise<InitInput>): Promise<InitOutput>;
