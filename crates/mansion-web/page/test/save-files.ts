/** Small saves, written as the game lays its files out. */

import { gzipSync, deflateSync } from "node:zlib";

/** Numbers are 32-bit tags, and big integers 64-bit ones. Lists hold numbers. */
type Tag = number | bigint | string | number[] | { [name: string]: Tag };

const SECTOR = 4096;

function nbt(root: Tag, isLittleEndian = false): Buffer {
  const integer = (value: number | bigint, size: number): Buffer => {
    const bytes = Buffer.alloc(8);
    bytes.writeBigInt64BE(BigInt(value));
    return isLittleEndian ? bytes.subarray(-size).reverse() : bytes.subarray(-size);
  };
  const text = (value: string): Buffer[] => [
    integer(Buffer.byteLength(value), 2),
    Buffer.from(value),
  ];
  const typed = (tag: Tag): [number, Buffer[]] => {
    if (typeof tag === "number") return [3, [integer(tag, 4)]];
    if (typeof tag === "bigint") return [4, [integer(tag, 8)]];
    if (typeof tag === "string") return [8, text(tag)];
    if (Array.isArray(tag))
      return [9, [Buffer.of(3), ...[tag.length, ...tag].map((it) => integer(it, 4))]];
    return [
      10,
      [...Object.entries(tag).flatMap(([name, value]) => named(name, value)), Buffer.of(0)],
    ];
  };
  const named = (name: string, tag: Tag): Buffer[] => {
    const [type, payload] = typed(tag);
    return [Buffer.of(type), ...text(name), ...payload];
  };
  return Buffer.concat(named("", root));
}

/** A world of Java Edition 1.21.4. */
export function javaLevel(name: string, seed: bigint): Buffer {
  const biome_source = { type: "minecraft:multi_noise", preset: "minecraft:overworld" };
  const generator = { type: "minecraft:noise", settings: "minecraft:overworld", biome_source };
  const dimensions = { "minecraft:overworld": { type: "minecraft:overworld", generator } };
  const WorldGenSettings = { seed, generate_features: 1, dimensions };
  const Version = { Name: "1.21.4", Id: 4189 };
  const spawn = { SpawnX: 100, SpawnY: 70, SpawnZ: 200 };
  return gzipSync(
    nbt({ Data: { LevelName: name, DataVersion: 4189, Version, WorldGenSettings, ...spawn } }),
  );
}

export function bedrockLevel(name: string, seed: bigint): Buffer {
  const fields = {
    LevelName: name,
    RandomSeed: seed,
    Generator: 1,
    WorldVersion: 1,
    lastOpenedWithVersion: [1, 21, 50, 7, 0],
  };
  const body = nbt(fields, true);
  return Buffer.concat([Buffer.from(Uint32Array.of(10, body.length).buffer), body]);
}

/** A region file in which this chunk is built, and has no mansion. */
export function regionWithout(xPos: number, zPos: number): Buffer {
  const chunk = deflateSync(
    nbt({ DataVersion: 4189, xPos, zPos, Status: "minecraft:full", structures: { starts: {} } }),
  );
  const region = Buffer.alloc(3 * SECTOR);
  region.writeUInt32BE((2 << 8) | 1, 4 * ((xPos & 31) + 32 * (zPos & 31)));
  region.writeUInt32BE(chunk.length + 1, 2 * SECTOR);
  region.set([2, ...chunk], 2 * SECTOR + 4);
  return region;
}
