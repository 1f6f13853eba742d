/** Which part of the world the map shows. */

export interface Camera {
  /** The block in the middle. */
  x: number;
  z: number;
  blocksPerPixel: number;
  /** The map's size in pixels. */
  width: number;
  height: number;
}

export function toPixel(camera: Camera, x: number, z: number): [number, number] {
  const { blocksPerPixel, width, height } = camera;
  return [
    width / 2 + (x - camera.x) / blocksPerPixel,
    height / 2 + (z - camera.z) / blocksPerPixel,
  ];
}

export function toBlock(camera: Camera, left: number, top: number): [number, number] {
  const { x, z, blocksPerPixel, width, height } = camera;
  return [
    Math.round(x + (left - width / 2) * blocksPerPixel),
    Math.round(z + (top - height / 2) * blocksPerPixel),
  ];
}

export function isInView(camera: Camera, x: number, z: number, margin = 0): boolean {
  const [left, top] = toPixel(camera, x, z);
  return Math.min(left, top, camera.width - left, camera.height - top) >= -margin;
}

/** In blocks, from the middle to a corner. */
export function reach({ blocksPerPixel, width, height }: Camera): number {
  return (Math.hypot(width, height) / 2) * blocksPerPixel;
}

/** A round number of blocks that takes at most `pixels`. */
export function roundLength({ blocksPerPixel }: Camera, pixels: number): number {
  const most = blocksPerPixel * pixels;
  const power = 10 ** Math.floor(Math.log10(most));
  return power * ([5, 2].find((times) => times * power <= most) ?? 1);
}
